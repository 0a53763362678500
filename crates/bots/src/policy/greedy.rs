//! One move deep.

use tilefall::{Game, Move};

use super::simulate;
use crate::judge::Judge;

/// The first of the best of `moves`, which is not empty, and its value.
pub(super) fn best(judge: &Judge, game: &Game, moves: &[Move], scratch: &mut Game) -> (Move, i64) {
    let mut best = (moves[0], i64::MIN);
    for &candidate in moves {
        simulate(scratch, game, candidate);
        let value = judge.value(scratch);
        if value > best.1 {
            best = (candidate, value);
        }
    }
    best
}
