//! Showing a [`Session::sandbox`](tilefall_play::Session::sandbox).

use tilefall::{Cell, Piece, Refusal};

use crate::Stage;

impl Stage {
    /// As [`Session::put`](tilefall_play::Session::put).
    pub fn put(&mut self, pieces: &[(Cell, Piece)]) -> Result<(), Refusal> {
        self.show.session.put(pieces).map(|()| self.show_steps())
    }

    /// As [`Session::hold`](tilefall_play::Session::hold).
    pub fn hold(&mut self, held: bool) {
        self.show.session.hold(held);
        self.show_steps();
    }

    /// As [`Session::step`](tilefall_play::Session::step).
    pub fn step(&mut self) {
        self.show.session.step();
        self.show_steps();
    }

    fn show_steps(&mut self) {
        self.show.show_steps(self.style.get_mut(), (0.0, 0.0));
        self.review();
    }
}
