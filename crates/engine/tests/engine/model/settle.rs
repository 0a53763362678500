//! The model's gravity, one piece at a time.

use std::collections::BTreeMap;

use super::grid::{Spot, Spots, in_board_order};
use super::thing::Thing;
use super::{Model, draw};

/// For the piece on each cell, the cells that it has left in this settling.
type Trails = BTreeMap<Spot, Spots>;

impl Model<'_> {
    pub(super) fn settle(&mut self) {
        if self.design.mode == "capsule" {
            while self.fall_in_bottle() {}
            return;
        }
        let trails = &mut Trails::new();
        loop {
            self.fall(trails);
            while self.enter(trails) {}
            if !(self.design.diagonal && self.slip(trails)) {
                return;
            }
        }
    }

    /// The cells that something on `spot` could fall through now.
    fn room_after(&self, spot: Spot) -> Vec<Spot> {
        self.streams[&spot].iter().copied().take_while(|&spot| self.grid.get(spot) == Thing::EMPTY).collect()
    }

    fn carry(&mut self, mut from: Spot, path: &[Spot], trails: &mut Trails) {
        let (thing, shape) = (self.grid.get(from), &self.design.shape);
        for &to in path {
            let mut left = trails.remove(&from).unwrap_or_default();
            left.insert(from);
            trails.insert(to, left);
            self.grid.set(from, Thing::EMPTY);
            self.grid.set(to, thing);
            let own = thing
                .own_obstacle()
                .map(|own| if own.declared.on == "cover" { "a cover falls" } else { "falls" });
            self.used.extend(own);
            self.used.extend(shape.portals.contains(&(from, to)).then_some("portals"));
            self.used.extend((shape.pull(from) != shape.pull(to)).then_some("gravity"));
            from = to;
        }
    }

    fn fall(&mut self, trails: &mut Trails) {
        let mut cells = self.grid.cells();
        cells.sort_by_key(|spot| self.streams[spot].len());
        for to in cells {
            if self.grid.get(to) != Thing::EMPTY {
                continue;
            }
            let way = |from| {
                let room = self.room_after(from);
                Some((from, room[..=room.iter().position(|&spot| spot == to)?].to_vec()))
            };
            let ways: Vec<_> = self.grid.find(Thing::falls).into_iter().filter_map(way).collect();
            self.used.extend((ways.len() > 1).then_some("streams that join"));
            if let Some((from, path)) = ways.into_iter().min_by_key(|(_, path)| path.len()) {
                self.carry(from, &path, trails);
            }
        }
    }

    fn room_below(&self, (x, y): Spot) -> Option<Spot> {
        let below = (y + 1..self.grid.size().1).map(|y| (x, y)).find(|&spot| self.grid.get(spot).base != '_');
        below.filter(|&spot| self.grid.get(spot) == Thing::EMPTY)
    }

    fn fall_in_bottle(&mut self) -> bool {
        let before = self.grid.clone();
        for spot in self.grid.find(Thing::falls) {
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

    /// Lets in one piece, at the first cell in board order that takes any.
    fn enter(&mut self, trails: &mut Trails) -> bool {
        for spot in in_board_order(self.grid.find(|thing| thing == Thing::EMPTY)) {
            let thing = match self.sources.contains(&spot) {
                true => (self.queue[spot.0 as usize].pop())
                    .or_else(|| self.spawn(spot, true))
                    .or(self.design.refills.then_some(Thing::bare('?'))),
                false => self.spawn(spot, false),
            };
            if let Some(thing) = thing {
                let thing = self.arrive(thing, spot.0);
                self.grid.set(spot, thing);
                self.carry(spot, &self.room_after(spot), trails);
                self.used.extend(self.design.shape.sources.as_ref().map(|_| "sources"));
                return true;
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

    fn slip(&mut self, trails: &mut Trails) -> bool {
        let (shape, (width, height)) = (&self.design.shape, self.grid.size());
        let open = self.sources.iter().copied().filter(|&source| self.grid.get(source) == Thing::EMPTY);
        let fed: Spots =
            open.flat_map(|source| self.room_after(source).into_iter().chain([source])).collect();
        let mut sheltered = self.grid.find(|thing| thing == Thing::EMPTY);
        sheltered.retain(|spot| !fed.contains(spot));
        sheltered.sort_by_key(|&(x, y)| {
            let (dx, dy) = shape.pull((x, y));
            (1..)
                .take_while(|n| (0..width).contains(&(x + n * dx)) && (0..height).contains(&(y + n * dy)))
                .count()
        });
        for (x, y) in sheltered {
            let (dx, dy) = shape.pull((x, y));
            let behind = [(x - dx + dy, y - dy + dx), (x - dx - dy, y - dy - dx)];
            for from in self.grid.find(Thing::falls).into_iter().filter(|from| behind.contains(from)) {
                let is_barred = |corner| shape.is_fenced(from, corner) || shape.is_fenced(corner, (x, y));
                if is_barred((from.0, y)) && is_barred((x, from.1)) {
                    self.used.insert("a barred slip");
                } else if trails.get(&from).is_some_and(|left| left.contains(&(x, y))) {
                    self.used.insert("a slip that would circle");
                } else {
                    self.carry(from, &[(x, y)], trails);
                    return true;
                }
            }
        }
        false
    }
}
