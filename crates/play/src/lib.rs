//! A Tilefall game in time, on whole ticks: moves during cascades, falling capsules, the clock, undo,
//! saves and replays. The same inputs on the same ticks give the same game at any frame rate.
//!
//! ```
//! use tilefall::Level;
//! use tilefall_play::Session;
//!
//! let mut session = Session::new(&Level::built_in("blitz").unwrap(), 7);
//! for _ in 0..600 {
//!     if let Some(&first) = session.game().legal_moves().first() {
//!         session.input(first.into())?;
//!     }
//!     session.tick(); // sixty times a second
//! }
//! assert_eq!(session.seconds_left(), Some(50));
//! session.replay().verify()?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod combo;
mod driver;
mod flight;
mod flow;
mod history;
mod input;
mod playback;
mod replay;
mod rerun;
mod run;
mod sandbox;
mod save;
mod session;
mod strike;
pub mod ticks;
mod turns;
mod undo;
mod versus;

pub use flight::Flight;
pub use flow::Step;
pub use input::{Input, Keys};
pub use playback::Playback;
pub use replay::{Replay, ReplayError};
pub use session::Session;
pub use strike::Strike;

/// What Tilefall's own crates share. It is no part of the public interface, and may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::playback::positions;
    pub use crate::turns::{Done, TrackedEvent, Turns};
    pub use crate::versus::{
        Match, Rival, Round, Side, Strength, Terms, Verdict, Why, is_match, tick_both, tick_of,
        waiting_garbage,
    };
}
