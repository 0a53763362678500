//! New levels that look designed. Each is drawn from a theme, and is kept only if the bots find it as hard as was
//! wished, and not dull. The levels depend on the [`Wish`] alone, and not on threads, time or platform.
//!
//! ```
//! use tilefall_generate::{Wish, generate};
//!
//! let levels = generate(&Wish { count: 2, win_rate: Some([0.8, 0.5]), ..Wish::default() })?;
//! assert_eq!(tilefall::Level::parse(&levels[1].text)?.target_win_rate(), Some(0.5));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod dice;
mod draw;
mod endless;
mod like;
mod likeness;
mod maker;
mod search;
mod themes;
#[cfg(feature = "threads")]
mod threads;
mod trial;
mod wish;

pub use endless::endless_level;
pub use maker::{Attempt, Generated, Maker};
pub use search::{Search, generate};
pub use trial::Flaw;
pub use wish::{Error, Wish, mode_named};
