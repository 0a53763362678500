//! Where each piece has been since the last phase, so that none slips back into a cell that it has left.

use crate::Shape;

/// A fall from cell to next cell, or one slip.
#[derive(Clone, Copy, Debug)]
struct Leg {
    from: u16,
    to: u16,
    is_slip: bool,
    /// The same piece's leg before it, counted from 1.
    before: u32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Trails {
    legs: Vec<Leg>,
    /// By place, the last leg of the piece there, counted from 1. It is empty until a piece moves.
    last: Vec<u32>,
    /// Whether the turn is over. Nothing slips then, so a stored game has no need of its trails.
    pub are_closed: bool,
}

impl Trails {
    /// Starts a new settling.
    #[inline]
    pub fn restart(&mut self) {
        self.legs.clear();
        self.last.clear();
        self.are_closed = false;
    }

    #[inline]
    pub fn close(&mut self) {
        self.restart();
        self.are_closed = true;
    }

    #[inline]
    pub fn note(&mut self, places: usize, from: usize, to: usize, is_slip: bool) {
        if self.last.is_empty() {
            self.last.resize(places, 0);
        }
        let before = std::mem::take(&mut self.last[from]);
        self.legs.push(Leg { from: from as u16, to: to as u16, is_slip, before });
        self.last[to] = self.legs.len() as u32;
    }

    /// Whether the piece on `at` has left `place`.
    pub fn has_left(&self, shape: &Shape, at: usize, place: usize) -> bool {
        let leg = |number: u32| Some(self.legs[(number as usize).checked_sub(1)?]);
        let last = self.last.get(at).and_then(|&number| leg(number));
        std::iter::successors(last, |later| leg(later.before)).any(|leg| {
            let onward = |&at: &usize| {
                shape.node(at).falls_to().filter(|&next| !leg.is_slip && next != usize::from(leg.to))
            };
            std::iter::successors(Some(leg.from.into()), onward).any(|left| left == place)
        })
    }

    #[inline]
    pub fn copy_from(&mut self, source: &Self) {
        if !(self.legs.is_empty() && source.legs.is_empty()) {
            self.legs.clone_from(&source.legs);
            self.last.clone_from(&source.last);
        }
        self.are_closed = source.are_closed;
    }
}
