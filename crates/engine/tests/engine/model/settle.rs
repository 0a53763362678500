//! The model's gravity, one cell at a time.

use super::grid::Spot;
use super::thing::Thing;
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
        for spot in self.grid.find(Thing::falls) {
            let thing = self.grid.get(spot);
            let Some(below) = self.room_below(spot).filter(|_| !"<v".contains(thing.mark)) else { continue };
            self.used.extend(
                thing
                    .own_obstacle()
                    .map(|own| if own.declared.on == "cover" { "a cover falls" } else { "falls" }),
            );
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

    /// Lets in one piece: in the leftmost column that takes any, at the lowest cell that does.
    fn enter(&mut self) -> bool {
        for x in 0..self.grid.size().0 {
            let column = self.grid.column(x);
            for &spot in column.iter().rev() {
                let thing = match spot {
                    _ if self.grid.get(spot) != Thing::EMPTY => None,
                    _ if spot == column[0] => (self.queue[x as usize].pop())
                        .or_else(|| self.spawn(spot, true))
                        .or(self.design.refills.then_some(Thing::bare('?'))),
                    _ => self.spawn(spot, false),
                };
                if let Some(thing) = thing {
                    let thing = self.arrive(thing, x);
                    self.grid.set(spot, thing);
                    return true;
                }
            }
        }
        false
    }

    /// A `?` takes the column's next random colour.
    pub(super) fn arrive(&mut self, mut thing: Thing, x: i32) -> Thing {
        if thing.base == '?' {
            let (odds, drawn) = (self.design.odds(), &mut self.drawn[x as usize]);
            thing.base = odds[draw(self.seed, 1, 0, 32 * *drawn + x as u64, odds.len())];
            *drawn += 1;
        }
        thing.arriving()
    }

    fn spawn(&mut self, (x, y): Spot, is_top: bool) -> Option<Thing> {
        for (index, spawn) in self.design.spawns.iter().enumerate() {
            let (so_far, last_move) = self.spawned[index];
            let is_here = match &spawn.at {
                Some(cells) => cells.contains(&(x, y)),
                None => is_top && spawn.columns.as_ref().is_none_or(|columns| columns.contains(&x)),
            };
            let is_like = |thing: Thing| match spawn.piece.own {
                Some(own) => thing.own.is_some_and(|other| other.declared == own.declared),
                None if spawn.piece.base == '?' => {
                    thing.uncovered().color().is_some()
                        && Thing { base: '?', ..thing.uncovered() } == spawn.piece
                }
                None => thing.uncovered() == spawn.piece,
            };
            let (purpose, nth, slot) = match is_top {
                true => (7, so_far, 32 * self.drawn[x as usize] + x as u64),
                false => (8, self.moves_made.into(), (32 * y + x) as u64),
            };
            if is_here
                && spawn.total.is_none_or(|total| so_far < total)
                && last_move.is_none_or(|last| self.moves_made >= last + spawn.every)
                && self.grid.find(is_like).len() < spawn.at_once
                && draw(self.seed, purpose, nth, 8 * slot + index as u64, 1_000_000) < spawn.percent * 10_000
            {
                self.spawned[index] = (so_far + 1, Some(self.moves_made));
                let reasons = [
                    (!is_top, "at"),
                    (spawn.percent < 100, "chance"),
                    (spawn.every > 0 && so_far > 0, "every"),
                ];
                self.used.extend(reasons.into_iter().filter_map(|(holds, key)| holds.then_some(key)));
                return Some(spawn.piece);
            }
        }
        None
    }

    fn step_aside(&mut self) -> bool {
        for (x, y) in self.grid.find(|thing| thing == Thing::EMPTY) {
            let mut above = (0..y).rev().map(|y| self.grid.get((x, y)));
            let is_sheltered =
                above.find(|&thing| thing != Thing::EMPTY && thing.base != '_').is_some_and(Thing::is_fixed);
            let donor =
                [(x - 1, y - 1), (x + 1, y - 1)].into_iter().find(|&spot| self.grid.get(spot).falls());
            if let Some(donor) = donor.filter(|_| is_sheltered) {
                self.grid = self.grid.swapped(donor, (x, y));
                return true;
            }
        }
        false
    }
}
