//! The expert at capsules: places this capsule and the next.

use tilefall::{Game, Move, Rng};

use super::{greedy, simulate};
use crate::judge::Judge;

pub(super) fn choose(
    judge: &Judge,
    seen: &mut Game,
    moves: &[Move],
    [game, scratch, _]: [&mut Game; 3],
    _budget: u32,
    _rng: &mut Rng,
) -> Move {
    let mut best = (moves[0], i64::MIN);
    for &candidate in moves {
        simulate(game, seen, candidate);
        let value = match game.legal_moves() {
            [] => judge.value(game),
            next => greedy::best(judge, game, next, scratch).1,
        };
        if value > best.1 {
            best = (candidate, value);
        }
    }
    best.0
}
