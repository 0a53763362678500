//! A game as a learning agent meets it: numbered actions, planes and rewards. Nothing here knows Python.
//!
//! Trained policies depend on every number here, so a change needs a new environment version.

mod actions;
mod episode;
mod observation;
mod picture;
mod planes;
mod reward;
mod task;

pub use self::episode::{Episode, StoredEpisode};
pub use self::observation::{CAPSULE_SHAPE, MODES, Observations};
pub use self::picture::{picture, text};
pub use self::planes::PLANES;
pub use self::reward::Reward;
pub use self::task::Task;

/// The rectangle that every level of a task is padded to, on the right and at the bottom.
#[derive(Clone, Copy)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl Size {
    pub fn area(self) -> usize {
        self.width * self.height
    }

    /// A cell's place in a plane.
    fn index(self, cell: tilefall::Cell) -> usize {
        cell.y as usize * self.width + cell.x as usize
    }
}
