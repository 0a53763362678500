//! A deterministic tile-matching engine. A [`Level`], a seed and a list of moves give the same
//! [`Game`] on every platform.
//!
//! ```
//! use tilefall::{Game, Level};
//!
//! let level = Level::parse("size = '8x8'\nmoves = 20\ngoals = { red = 15 }")?;
//! let mut game = Game::new(&level, 7);
//! while let Some(&first) = game.legal_moves().first() {
//!     game.play(first)?;
//! }
//! println!("{game}\n{:?} with {} points", game.status(), game.score());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod board;
mod bottle;
mod cell;
mod chance;
mod deal;
mod event;
mod game;
mod goal;
mod level;
mod moves;
mod notation;
mod piece;
mod tracker;
mod turn;

pub use action::{Action, Refusal};
pub use cell::{Cell, Move};
pub use chance::Rng;
pub use event::{Blast, Event, Shift, Sink};
pub use game::{Game, Status};
pub use goal::{Goal, GoalKind};
#[doc(hidden)]
pub use level::is_too_deep;
pub use level::{Fault, Faults, Level, Mode, Speed};
pub use moves::capsule::{Pose, Steer};
pub use notation::{NotationError, Token};
pub use piece::{Color, Direction, Kind, Piece};
pub use tracker::Tracker;
pub use turn::Cascade;

/// The version of the rules, which replays record. It changes only if a game could.
pub const RULES_VERSION: u32 = 1;

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;
