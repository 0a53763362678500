//! What a step is worth.

use tilefall::{Game, Status};

/// Each is the rise, over one step, of a value of the position.
#[derive(Clone, Copy, PartialEq)]
pub enum Reward {
    Score,
    Goals,
    Win,
}

impl Reward {
    pub fn named(name: &str) -> Option<Self> {
        [Self::Score, Self::Goals, Self::Win]
            .into_iter()
            .find(|reward| reward.name().eq_ignore_ascii_case(name))
    }

    pub fn name(self) -> &'static str {
        ["score", "goals", "win"][self as usize]
    }

    /// `at_start` is how much of each goal was left when the episode began.
    #[inline]
    pub(super) fn value(self, game: &Game, at_start: &[u64]) -> f64 {
        match self {
            Self::Score => game.score() as f64,
            Self::Win => f64::from(game.status() == Status::Won),
            Self::Goals => {
                let goals = game.level().goals().iter().zip(at_start);
                let shares_left = goals.map(|(&goal, &start)| game.left(goal) as f64 / start.max(1) as f64);
                let open_goals = at_start.iter().filter(|&&start| start > 0).count();
                1.0 - shares_left.sum::<f64>() / open_goals.max(1) as f64
            }
        }
    }
}
