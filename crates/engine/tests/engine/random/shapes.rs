//! A random level's gravity, portals, sources, fences and belts.

use tilefall::Rng;

use super::{Design, one_in, pick};
use crate::model::grid::{SIDES, Spot, beside};

impl Design {
    pub(super) fn add_shape(&mut self, rng: &mut Rng) {
        let cells = self.board.cells();
        if cells.is_empty() {
            return;
        }
        if one_in(rng, 2) {
            self.add_gravity(rng, &cells);
        }
        for _ in 0..pick(rng, &[0, 0, 1, 3]) {
            let (from, to) = (pick(rng, &cells), pick(rng, &cells));
            if self.shape.portals.iter().all(|&(near, far)| near != from && far != to) {
                self.shape.portals.push((from, to));
            }
        }
        if one_in(rng, 4) {
            self.shape.sources = Some((0..1 + rng.below(6)).map(|_| pick(rng, &cells)).collect());
        }
        for _ in 0..pick(rng, &[0, 0, 2, cells.len() / 2]) {
            let from = pick(rng, &cells);
            let to = Some(pick(rng, &beside(from))).filter(|to| cells.contains(to));
            self.shape.fences.extend(to.map(|to| (from, to)));
        }
        (0..pick(rng, &[0, 0, 1, 2])).for_each(|_| self.add_belt(rng, &cells));
    }

    /// One way for all, a snake, or one way with some cells astray.
    fn add_gravity(&mut self, rng: &mut Rng, cells: &[Spot]) {
        let arrows = ['v', '^', '<', '>'];
        let (usual, style, width) = (pick(rng, &arrows), rng.below(3), self.board.size().0);
        for &(x, y) in cells {
            let arrow = match style {
                1 if y % 2 == 0 && x < width - 1 => '>',
                1 if y % 2 == 1 && x > 0 => '<',
                1 => 'v',
                2 if one_in(rng, 7) => pick(rng, &arrows),
                _ => usual,
            };
            self.shape.gravity.insert((x, y), arrow);
        }
    }

    /// It mostly goes straight on, and sometimes turns or jumps.
    fn add_belt(&mut self, rng: &mut Rng, cells: &[Spot]) {
        let (mut belt, mut spot, mut step) = (Vec::new(), pick(rng, cells), pick(rng, &SIDES));
        for _ in 0..2 + rng.below(9) {
            let is_taken = self.shape.belts.iter().chain([&belt]).any(|belt| belt.contains(&spot));
            if cells.contains(&spot) && !is_taken && self.big.iter().all(|big| !big.contains(&spot)) {
                belt.push(spot);
            }
            step = if one_in(rng, 3) { pick(rng, &SIDES) } else { step };
            spot = (spot.0 + step.0, spot.1 + step.1);
        }
        self.shape.belts.extend((belt.len() > 1).then_some(belt));
    }
}
