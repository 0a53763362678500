//! How good a position is, in whole points. A layer of jelly that is a goal is worth about 100.

mod bottle;
mod tiles;

use tilefall::{Game, GoalKind, Mode, Status};

const VERDICT: i64 = 5_000;
const WASTED_MOVE: i64 = 300;

/// Values the positions that follow from one game. Only differences between its values mean anything.
pub(crate) struct Judge {
    /// For each goal: how much of it was left, and what one of that is worth.
    goals: Vec<(u64, i64)>,
    score: u64,
    moves_made: u32,
}

impl Judge {
    pub fn new(game: &Game) -> Self {
        let goals = game.level().goals().iter().map(|&goal| (game.left(goal), worth(goal.kind))).collect();
        Self { goals, score: game.score(), moves_made: game.moves_made() }
    }

    pub fn value(&self, game: &Game) -> i64 {
        let (goals, mut value, mut is_met) = (game.level().goals(), 0, true);
        for (&goal, &(was_left, worth)) in goals.iter().zip(&self.goals) {
            let left = game.left(goal);
            value += worth * (was_left as i64 - left as i64);
            is_met &= left == 0;
        }
        if goals.is_empty() {
            value += (game.score() - self.score) as i64;
        } else if is_met {
            return value + VERDICT - WASTED_MOVE * i64::from(game.moves_made() - self.moves_made);
        }
        if game.status() == Status::Lost && game.moves_left() != Some(0) {
            value -= 20 * VERDICT;
        }
        value
            + if game.level().mode() == Mode::Capsule {
                bottle::promise(game) - 1_000
            } else {
                tiles::promise(game)
            }
    }
}

fn worth(kind: GoalKind) -> i64 {
    match kind {
        GoalKind::Score => 1,
        GoalKind::Tiles => 30,
        GoalKind::Color(_) => 50,
        GoalKind::Special | GoalKind::Virus => 300,
        GoalKind::Cargo => 300,
        _ => 100,
    }
}
