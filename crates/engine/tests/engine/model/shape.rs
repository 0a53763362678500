//! The model's gravity, portals, sources, fences and belts, each worked out afresh whenever it is asked for.

use std::collections::BTreeMap;

use super::grid::{Grid, SIDES, Spot, Spots, beside};
use super::thing::Thing;

#[derive(Clone, Debug, Default)]
pub struct Shape {
    /// An arrow for each cell that has one.
    pub gravity: BTreeMap<Spot, char>,
    pub portals: Vec<(Spot, Spot)>,
    pub sources: Option<Spots>,
    pub fences: Vec<(Spot, Spot)>,
    pub belts: Vec<Vec<Spot>>,
}

impl Shape {
    pub fn pull(&self, spot: Spot) -> Spot {
        SIDES["><v^".find(self.gravity.get(&spot).copied().unwrap_or('v')).unwrap()]
    }

    pub fn is_fenced(&self, a: Spot, b: Spot) -> bool {
        self.fences.contains(&(a, b)) || self.fences.contains(&(b, a))
    }

    pub fn beside(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        beside(spot).into_iter().filter(move |&near| !self.is_fenced(spot, near))
    }

    pub fn next(&self, board: &Grid, spot: Spot) -> Option<Spot> {
        if let Some(&(_, far)) = self.portals.iter().find(|&&(near, _)| near == spot) {
            return Some(far);
        }
        let (dx, dy) = self.pull(spot);
        let nearest =
            (1..26).map(|n| (spot.0 + n * dx, spot.1 + n * dy)).find(|&spot| board.get(spot).base != '_');
        nearest.filter(|&next| self.portals.iter().all(|&(_, far)| far != next))
    }

    pub fn sources(&self, board: &Grid) -> Spots {
        let fed: Spots = board.cells().into_iter().filter_map(|spot| self.next(board, spot)).collect();
        self.sources
            .clone()
            .unwrap_or_else(|| board.cells().into_iter().filter(|spot| !fed.contains(spot)).collect())
    }

    /// The cells after this one, as far as an end or a fence, or once round a loop.
    fn course(&self, board: &Grid, start: Spot) -> Vec<Spot> {
        let (mut course, mut spot) = (Vec::new(), start);
        while let Some(next) =
            self.next(board, spot).filter(|&next| !self.is_fenced(spot, next) && !course.contains(&next))
        {
            course.push(next);
            spot = next;
        }
        course
    }

    /// For each cell of the board as it is drawn, those that its piece could fall through. There are none if pieces
    /// could fall for ever. A wall on a loop ends the streams through it for good.
    pub fn streams(&self, board: &Grid) -> Option<BTreeMap<Spot, Vec<Spot>>> {
        let is_on_loop = |spot| self.course(board, spot).contains(&spot);
        let ends: Vec<_> = board.find(Thing::is_wall).into_iter().filter(|&spot| is_on_loop(spot)).collect();
        let stream = |spot| {
            let mut course = if ends.contains(&spot) { Vec::new() } else { self.course(board, spot) };
            course.truncate(
                course.iter().position(|spot| ends.contains(spot)).map_or(usize::MAX, |end| end + 1),
            );
            (!course.contains(&spot)).then_some((spot, course))
        };
        board.cells().into_iter().map(stream).collect()
    }
}
