//! One move deep.

use tilefall::{Game, Move, Rng, Status};

use super::{GoOn, simulate};
use crate::judge::Judge;

/// A win may have come from a lucky refill, and a sure one must be preferred.
const SECOND_LOOKS: usize = 3;

pub(super) fn choose(
    judge: &Judge,
    seen: &mut Game,
    moves: &[Move],
    scratch: &mut Game,
    rng: &mut Rng,
    go_on: GoOn,
) -> Move {
    let (mut chosen, mut wins) = best(judge, seen, moves, scratch, go_on);
    for _ in 0..SECOND_LOOKS {
        if !wins {
            break;
        }
        seen.redraw_future(rng.next_u64());
        simulate(scratch, seen, chosen);
        if scratch.status() != Status::Won {
            (chosen, wins) = best(judge, seen, moves, scratch, go_on);
        }
    }
    chosen
}

/// The first of the best of `moves`, which is not empty, and whether it wins.
pub(super) fn best(
    judge: &Judge,
    game: &Game,
    moves: &[Move],
    scratch: &mut Game,
    go_on: GoOn,
) -> (Move, bool) {
    let (mut best, mut highest) = ((moves[0], false), i64::MIN);
    for &candidate in moves.iter().take_while(|_| go_on()) {
        simulate(scratch, game, candidate);
        let value = judge.value(scratch);
        if value > highest {
            (best, highest) = ((candidate, scratch.status() == Status::Won), value);
        }
    }
    best
}
