//! The edges that nothing crosses but matches, blasts and belts.

use crate::board::{CellSet, Layout};

#[derive(Clone, Debug)]
pub(crate) struct Fences {
    /// The places with a fence below them, and those with one on their right.
    pub down: CellSet,
    pub right: CellSet,
    stride: usize,
    is_empty: bool,
}

impl Fences {
    pub fn none(layout: Layout) -> Self {
        Self { down: layout.empty_set(), right: layout.empty_set(), stride: layout.stride, is_empty: true }
    }

    /// Between two places that are beside each other.
    pub fn add(&mut self, a: usize, b: usize) {
        if a.abs_diff(b) == 1 {
            self.down.insert(a.max(b))
        } else {
            self.right.insert(a.min(b))
        }
        self.is_empty = false;
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.is_empty
    }

    /// Whether one stands between any two places.
    #[inline]
    pub fn part(&self, a: usize, b: usize) -> bool {
        !self.is_empty
            && (a.abs_diff(b) == 1 && self.down.contains(a.max(b))
                || a.abs_diff(b) == self.stride && self.right.contains(a.min(b)))
    }

    /// The four places beside one, but for those behind a fence.
    #[inline]
    pub fn beside(&self, at: usize) -> impl Iterator<Item = usize> {
        [at - 1, at + 1, at - self.stride, at + self.stride]
            .into_iter()
            .filter(move |&near| !self.part(at, near))
    }

    pub fn pairs(&self) -> impl Iterator<Item = (usize, usize)> {
        self.down.iter().map(|at| (at, at - 1)).chain(self.right.iter().map(|at| (at, at + self.stride)))
    }
}
