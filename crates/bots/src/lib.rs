//! Bots for the Tilefall engine. A [`Bot`] chooses moves, a [`Playtest`] measures how hard a level is,
//! a [`Tuner`] sets its limit and stars, and [`solve`] finds a winning line. Each gives the same result on
//! every platform.
//!
//! ```
//! use tilefall::{Game, Level};
//! use tilefall_bots::{Bot, Playtest, Policy};
//!
//! let level = Level::parse("size = '8x8'\nmoves = 20\ngoals = { red = 15 }")?;
//! let mut game = Game::new(&level, 7);
//! let mut bot = Bot::new(Policy::Greedy, 1);
//! while let Some(chosen) = bot.choose(&game) {
//!     game.play(chosen)?;
//! }
//!
//! let playtest = Playtest::new(&level, Bot::new(Policy::Casual, 1));
//! let report = playtest.report(&playtest.run(0..100), "reds.toml", 0.0);
//! println!("casual wins {:.0}%", 100.0 * report.win_rate);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bot;
mod coach;
mod judge;
mod playtest;
mod policy;
mod solve;
mod tune;

pub use bot::{Bot, Policy, UnknownBot};
pub use playtest::{Endings, MissedGoal, Percentiles, Playtest, Record, Report, SECONDS_A_MOVE, Tally};
pub use solve::{Solution, solve};
pub use tune::{TuneError, Tuned, TunedGoal, Tuner};

/// What Tilefall's own crates share. It is no part of the public interface, and may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::coach::{Chance, Coach, Mistake, Review, Stroke, can_review};
    pub use crate::playtest::Referee;
}
