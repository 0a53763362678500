//! The expert at swaps and slides: plays each move on in many imagined futures, and keeps halving the
//! field. All moves meet the same futures, so that luck mostly cancels.

use tilefall::{Game, Move, Rng};

use super::{greedy, simulate};
use crate::judge::Judge;

/// Moves played greedily after the one on trial.
const DEPTH: u32 = 2;

pub(super) fn choose(
    judge: &Judge,
    seen: &mut Game,
    moves: &[Move],
    [game, scratch]: [&mut Game; 2],
    budget: u32,
    rng: &mut Rng,
) -> Move {
    let mut field: Vec<(Move, i64)> = moves.iter().map(|&candidate| (candidate, 0)).collect();
    let mut left = i64::from(budget);
    while field.len() > 1 {
        let stop_at = left - left / i64::from(field.len().next_power_of_two().ilog2());
        while left > stop_at {
            seen.redraw_future(rng.next_u64());
            for (candidate, total) in &mut field {
                simulate(game, seen, *candidate);
                left -= 1;
                for _ in 0..DEPTH {
                    if game.legal_moves().is_empty() {
                        break;
                    }
                    left -= game.legal_moves().len() as i64 + 1;
                    let (next, _) = greedy::best(judge, game, game.legal_moves(), scratch);
                    simulate(scratch, game, next);
                    std::mem::swap(game, scratch);
                }
                *total += judge.value(game);
            }
        }
        field.sort_by_key(|&(_, total)| -total);
        field.truncate(field.len().div_ceil(2));
    }
    field[0].0
}
