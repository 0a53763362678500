//! Colouring cells one by one from a bag, and repairing dead ends.

use super::{Dealer, Stock};
use crate::board::Board;
use crate::{Color, Rng};

/// Random draws from the bag before it is searched in order.
const BLIND_DRAWS: usize = 4;
/// Repairs of each kind that one try may make, beyond one for each cell.
const SPARE_REPAIRS: usize = 32;

impl Dealer<'_> {
    /// Colours every place that is not `planted`, so that none is in a match. Says whether the bag sufficed.
    pub(super) fn fill(&self, board: &mut Board, planted: &[usize], rng: &mut Rng) -> Option<bool> {
        let mut order = self.places.to_vec();
        order.retain(|at| !planted.contains(at));
        let mut bag = self.bag(planted.first().map_or(0, |&at| board.colors[at]), planted.len(), rng);
        let (mut trades, mut retreats) = (order.len() + SPARE_REPAIRS, order.len() + SPARE_REPAIRS);
        let (mut done, mut is_from_bag) = (0, true);
        while let Some(&at) = order.get(done) {
            let banned = self.rules.matcher.completing(board, at, u8::MAX);
            if let Some(index) = pick(bag.len(), rng, |index| bag[index] & banned == 0) {
                board.colors[at] = bag.swap_remove(index);
                done += 1;
            } else if trades > 0
                && let Some(index) = pick(done, rng, |index| board.colors[order[index]] & banned == 0)
            {
                // Take an earlier cell's colour, and let that cell try the bag.
                board.colors[at] = std::mem::take(&mut board.colors[order[index]]);
                order.swap(index, done);
                trades -= 1;
            } else if let Some(color) = self.rarest_allowed(board, banned) {
                board.colors[at] = color.bit();
                bag.swap_remove(rng.below(bag.len()));
                (done, is_from_bag) = (done + 1, false);
            } else {
                // No colour fits: put a neighbour's back, and come to it again after this cell.
                retreats = retreats.checked_sub(1)?;
                let cell = board.layout.cell(at);
                let index = pick(done, rng, |index| {
                    let other = board.layout.cell(order[index]);
                    usize::from(cell.x.abs_diff(other.x) + cell.y.abs_diff(other.y)) < self.rules.matcher.run
                })?;
                bag.push(std::mem::take(&mut board.colors[order[index]]));
                order[index..=done].rotate_left(1);
                done -= 1;
            }
        }
        Some(is_from_bag)
    }

    /// The colours to place, less the `planted` tiles of colour `bit`.
    pub(super) fn bag(&self, bit: u8, mut planted: usize, rng: &mut Rng) -> Vec<u8> {
        let size = self.places.len() - planted;
        let mut unplanted = |&other: &u8| {
            let is_planted = other == bit && planted > 0;
            planted -= usize::from(is_planted);
            !is_planted
        };
        let mut bag = Vec::with_capacity(size + Color::ALL.len());
        match self.stock {
            Stock::Pieces(pieces) => {
                bag.extend(pieces.iter().map(|(_, piece)| piece.color_bit()).filter(unplanted))
            }
            Stock::Even(palette) => {
                let mut round = [0; Color::ALL.len()];
                let round = &mut round[..palette.len()];
                round.iter_mut().zip(palette).for_each(|(slot, color)| *slot = color.bit());
                rng.shuffle(round);
                while bag.len() < size {
                    bag.extend(round.iter().copied().filter(&mut unplanted));
                }
                bag.truncate(size);
            }
        }
        bag
    }

    fn rarest_allowed(&self, board: &Board, banned: u8) -> Option<Color> {
        let Stock::Even(palette) = self.stock else { return None };
        let count = |color: &Color| self.places.iter().filter(|&&at| board.colors[at] == color.bit()).count();
        palette.iter().copied().filter(|color| color.bit() & banned == 0).min_by_key(count)
    }
}

/// A random index below `length` that `fits`, if any does.
#[inline]
fn pick(length: usize, rng: &mut Rng, fits: impl Fn(usize) -> bool) -> Option<usize> {
    let mut index = 0;
    for _ in 0..BLIND_DRAWS.min(length) {
        index = rng.below(length);
        if fits(index) {
            return Some(index);
        }
    }
    (index..length).chain(0..index).find(|&index| fits(index))
}
