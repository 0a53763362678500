//! Showing a [`Session::sandbox`](tilefall_play::Session::sandbox).

use tilefall::{Cell, Piece, Refusal};

use crate::Stage;

impl Stage {
    /// As [`Session::put`](tilefall_play::Session::put).
    pub fn put(&mut self, pieces: &[(Cell, Piece)]) -> Result<(), Refusal> {
        self.session.put(pieces).map(|()| self.show_steps((0.0, 0.0)))
    }

    /// As [`Session::hold`](tilefall_play::Session::hold).
    pub fn hold(&mut self, held: bool) {
        self.session.hold(held);
        self.show_steps((0.0, 0.0));
    }

    /// As [`Session::step`](tilefall_play::Session::step).
    pub fn step(&mut self) {
        self.session.step();
        self.show_steps((0.0, 0.0));
    }
}
