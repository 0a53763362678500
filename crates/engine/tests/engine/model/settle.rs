//! The model's gravity, one cell at a time.

use super::grid::{Spot, Thing};
use super::{Model, draw};

impl Model<'_> {
    pub(super) fn settle(&mut self) {
        loop {
            while self.fall() || self.enter() {}
            if !(self.design.diagonal && self.step_aside()) {
                return;
            }
        }
    }

    fn room_below(&self, (x, y): Spot) -> Option<Spot> {
        let below = (y + 1..self.grid.size().1).map(|y| (x, y)).find(|&spot| self.grid.get(spot).base != '_');
        below.filter(|&spot| self.grid.get(spot) == Thing::EMPTY)
    }

    fn fall(&mut self) -> bool {
        let before = self.grid.clone();
        for spot in self.grid.find(Thing::is_loose) {
            let thing = self.grid.get(spot);
            let Some(below) = self.room_below(spot).filter(|_| !"<v".contains(thing.mark)) else { continue };
            match (thing.mark, thing.partner(spot)) {
                ('>', Some(right)) => {
                    let Some(below_right) = self.room_below(right) else { continue };
                    self.grid = self.grid.swapped(spot, below).swapped(right, below_right);
                }
                ('^', Some(above)) => self.grid = self.grid.swapped(spot, below).swapped(above, spot),
                _ => self.grid = self.grid.swapped(spot, below),
            }
        }
        self.grid != before
    }

    fn enter(&mut self) -> bool {
        let mut has_entered = false;
        for x in 0..self.queue.len() {
            let Some(&top) = self.grid.column(x as i32).first() else { continue };
            if self.grid.get(top) != Thing::EMPTY {
                continue;
            }
            let random = self.design.refills.then_some(Thing::bare('?'));
            let Some(mut thing) = self.queue[x].pop().or(random) else { continue };
            if thing.base == '?' {
                let odds = self.design.odds();
                thing.base = odds[draw(self.seed, 1, 0, 32 * self.drawn[x] + x as u64, odds.len())];
                self.drawn[x] += 1;
            }
            self.grid.set(top, thing);
            has_entered = true;
        }
        has_entered
    }

    fn step_aside(&mut self) -> bool {
        for (x, y) in self.grid.find(|thing| thing == Thing::EMPTY) {
            let mut above = (0..y).rev().map(|y| self.grid.get((x, y)));
            let is_sheltered = above.find(|thing| !"_.".contains(thing.base)).is_some_and(Thing::is_fixed);
            let donor =
                [(x - 1, y - 1), (x + 1, y - 1)].into_iter().find(|&spot| self.grid.get(spot).is_loose());
            if let Some(donor) = donor.filter(|_| is_sheltered) {
                self.grid = self.grid.swapped(donor, (x, y));
                return true;
            }
        }
        false
    }
}
