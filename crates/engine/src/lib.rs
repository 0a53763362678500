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
pub use game::{Ending, Game, Status};
pub use goal::{Goal, GoalKind};
pub use level::{Fault, Faults, Level, Mode, Speed};
pub use moves::capsule::{Pose, Steer};
pub use notation::{NotationError, Token};
pub use piece::{Color, Direction, Kind, Piece};
pub use tracker::Tracker;
pub use turn::Cascade;

/// What Tilefall's own crates share. It is no part of the public interface, and may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::cell::MAX_SIDE;
    pub use crate::level::depth::is_too_deep;
    pub use crate::level::keys::{KEYS, Key, Modes, Part, Value};
    pub use crate::level::rewrite::{with_key, with_list};
    pub use crate::notation::capsule_letters;
}

/// The version of the rules, which replays record. It changes only if a game could.
pub const RULES_VERSION: u32 = 1;

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;
