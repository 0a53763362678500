//! All of a Tilefall front end but the drawing: gestures and keys in; sprites, cues and a view out.
//!
//! Positions are in cells: `a1` covers 0 to 1 on both axes, and `y` grows downward.
//!
//! ```
//! use tilefall::Level;
//! use tilefall_play::Session;
//! use tilefall_stage::Stage;
//!
//! let mut stage = Stage::new(Session::new(&Level::built_in("gems").unwrap(), 7));
//! let swap = stage.session().game().legal_moves()[0];
//! stage.tap(swap.from);
//! stage.tap(swap.to);
//! while stage.is_active() {
//!     stage.advance(16.7);
//!     let (to_draw, to_play) = (stage.sprites(), stage.take_cues());
//! }
//! assert!(stage.view().score >= 60);
//! ```

mod aim;
mod clock;
mod cue;
mod frame;
mod hand;
mod input;
mod legend;
mod sandbox;
mod scene;
mod shape;
mod show;
mod speech;
mod sprite;
mod stage;
mod style;
mod versus;
mod view;

pub use cue::{Cue, RocketPath};
pub use input::Key;
pub use legend::PieceView;
pub use shape::{BeltCell, CellPair, ShapePart, ShapeView};
pub use speech::{label, label_among};
pub use sprite::{Look, Sprite};
pub use stage::Stage;
pub use view::{BuriedView, CapsuleView, GoalView, MoveView, PlaybackView, View};

/// What Tilefall's own crates share. It is no part of the public interface, and may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::versus::{Versus, VersusView};
}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/embedding.md")]
struct Manual;
