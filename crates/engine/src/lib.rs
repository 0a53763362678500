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
mod color;
mod deal;
mod event;
mod game;
mod goal;
mod level;
#[deny(clippy::wildcard_enum_match_arm, reason = "a new mode must be given its place by hand")]
mod moves;
mod notation;
mod on_demand;
mod piece;
mod piece_type;
mod shape;
#[deny(clippy::wildcard_enum_match_arm, reason = "a new event must be given its place by hand")]
mod tracker;
#[deny(clippy::wildcard_enum_match_arm, reason = "a new kind or blast must be given its place by hand")]
mod turn;

pub use action::{Action, Refusal};
pub use cell::{Cell, Move};
pub use chance::Rng;
pub use color::Color;
pub use event::{Blast, Event, Shift, Sink};
pub use game::{Ending, Game, Status};
pub use goal::{Goal, GoalKind};
pub use level::{Fault, Faults, Level, Mode, Speed};
pub use moves::capsule::{Pose, Steer};
pub use notation::{NotationError, Token};
pub(crate) use on_demand::on_demand;
pub use piece::{Direction, Kind, Piece};
pub use piece_type::{HitBy, On, PieceType, PieceTypes};
pub use shape::Shape;
pub use tracker::Tracker;
pub use turn::Cascade;

/// What Tilefall's own crates share. It is no part of the public interface, and may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::board::CellSet;
    pub use crate::cell::MAX_SIDE;
    pub use crate::game::stored::hash_position;
    pub use crate::game::survey::{Prices, Site, Survey, Totals};
    pub use crate::game::use_baseline_vectors;
    pub use crate::level::depth::is_too_deep;
    pub use crate::level::fields::suggestion;
    pub use crate::level::keys::{KEYS, Key, Modes, POINT_KEYS, Part, SPAWN_KEYS, Value};
    pub use crate::level::looks::LOOKS;
    pub use crate::level::pieces::{
        MAX_SIZE, PROPERTIES, Property, declared_pieces, entry_problem, name_problem,
    };
    pub use crate::level::read::declared_shape;
    pub use crate::level::rewrite::{with_goal, with_key, with_list};
    pub use crate::level::routes::{WayOut, way_out};
    pub use crate::level::rules::{
        Block, MAX_SEEDS, MAX_SPAWNS, Specials, block_at, buried_pieces, ever_held, most_of, offers,
    };
    pub use crate::level::terms::{Spawning, Terms};
    pub use crate::moves::capsule::capsule_fits;
    pub use crate::moves::pair::is_pair;
    pub use crate::moves::slide::line_through;
    pub use crate::moves::tap::{Group, groups, taps_prisms};
    pub use crate::notation::{capsule_letters, row_words};
    pub use crate::on_demand::on_demand;
    pub use crate::piece::{MAX_LAYERS, OWN_TOKENS};
    pub use crate::turn::MOST_GARBAGE;
    pub use crate::turn::glance::{Fate, Glance, glance};
}

/// The newest version of the rules. Each adds to the last, and a replay records the lowest that its level
/// [needs](Level::rules_version).
pub const RULES_VERSION: u32 = 2;

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;
