//! A random level's own pieces, paint, spawns, exits and points.

use tilefall::Rng;

use super::{Design, one_in, pick};
use crate::model::grid::{Spot, Spots};
use crate::model::thing::{Declared, Own, Thing};

#[derive(Clone, Debug)]
pub struct Spawn {
    pub piece: Thing,
    pub total: Option<u64>,
    pub at_once: usize,
    pub every: u32,
    pub percent: usize,
    pub columns: Option<Vec<i32>>,
    pub at: Option<Spots>,
}

fn numbered(rng: &mut Rng, declared: &'static Declared) -> Own {
    let number = match declared.on {
        "tile" if declared.countdown => pick(rng, &[2, 4, 7, 99]),
        "tile" | "buried" => 1,
        _ => pick(rng, &[1, 1, 1, 2, 2, 3, 12]),
    };
    Own { declared, number }
}

impl Design {
    pub(super) fn add_own_pieces(&mut self, rng: &mut Rng) {
        let (count, first) = (rng.below(6), rng.below(10));
        for (index, token) in "adefhijklnqtuxz".chars().skip(first).take(count).enumerate() {
            // A test may leak, and a piece that carries its own rules keeps the model short.
            let declared: &'static _ = Box::leak(Box::new(self.declare(rng, token, index, count)));
            self.pieces.push(declared);
            (0..1 + rng.below(5)).for_each(|_| self.place(rng, declared));
            if one_in(rng, 3) {
                self.goals.push((&declared.name, pick(rng, &[None, None, Some(2), Some(30)])));
            }
        }
        if one_in(rng, 3) {
            self.paint = Some(self.grid_cells(rng, 4, |thing| thing.base != '_'));
            self.goals.extend(pick(rng, &[None, Some(("paint", None)), Some(("paint", Some(9)))]));
        }
        if one_in(rng, 6) {
            self.goals.push((pick(rng, &["stripe", "wrapped", "flame", "star", "nova", "prism"]), Some(2)));
        }
        if one_in(rng, 4) {
            self.points.values_mut().for_each(|points| *points = pick(rng, &[0, 7, 31, 1009]));
        }
        self.prism_beside = one_in(rng, 2);
    }

    /// It leaves and makes only what is declared before it, so that nothing comes back for ever.
    fn declare(&self, rng: &mut Rng, token: char, index: usize, count: usize) -> Declared {
        let on = pick(rng, &["board", "board", "board", "cover", "cover", "buried", "tile"]);
        let mut declared =
            Declared { name: format!("piece{index}"), token, on, size: (1, 1), ..Declared::default() };
        declared.countdown = on == "tile" && one_in(rng, 2);
        if on == "buried" || on == "board" && one_in(rng, 4) {
            declared.size = pick(rng, &[(1, 1), (2, 1), (1, 2), (2, 2), (3, 2)]);
        }
        if on == "board" || on == "cover" {
            let causes = ["beside", "blast", "match"].into_iter().take(if on == "cover" { 3 } else { 2 });
            declared.hit_by = causes.filter(|_| !one_in(rng, 4)).collect();
            declared.color = one_in(rng, 4).then(|| pick(rng, &self.colors));
            declared.stops_lines = one_in(rng, 3);
            declared.counts_layers = one_in(rng, 3);
            declared.falls = declared.size == (1, 1) && one_in(rng, 3);
            let key = Some(rng.below(count)).filter(|&key| key != index && one_in(rng, 2));
            declared.opened_by = key.map(|key| format!("piece{key}"));
        }
        if on == "board" {
            let shapes = ["row", "column", "cross", "3x3", "3x3", "5x5", "board"];
            declared.bursts = one_in(rng, 4).then(|| pick(rng, &shapes));
            declared.grows = declared.size == (1, 1) && one_in(rng, 5);
            declared.leaves = one_in(rng, 3).then(|| self.any_piece(rng, "? ? ?& r * s $ #2 m ?!", |_| true));
            let made = self.any_piece(rng, "?- ?@ b . * s $ #1 m ?!", |_| true);
            declared.makes = one_in(rng, 4).then(|| (made, pick(rng, &[1, 1, 2, 3])));
        }
        declared
    }

    /// One of those built-in tokens, or of the small pieces that are declared and pass the test.
    fn any_piece(&self, rng: &mut Rng, built_in: &str, test: impl Fn(Thing) -> bool) -> Thing {
        let small =
            self.pieces.iter().filter(|own| ["board", "tile"].contains(&own.on) && own.size == (1, 1));
        let own: Vec<_> =
            small.map(|own| Thing::of(numbered(rng, own))).filter(|&thing| test(thing)).collect();
        if own.is_empty() || one_in(rng, 2) {
            Thing::read(pick(rng, &Vec::from_iter(built_in.split(' '))))
        } else {
            pick(rng, &own)
        }
    }

    fn is_open(&self, spot: Spot) -> bool {
        let thing = self.board.get(spot);
        thing.base != '_' && thing != Thing::bare('#') && !self.big.iter().any(|cells| cells.contains(&spot))
    }

    fn place(&mut self, rng: &mut Rng, declared: &'static Declared) {
        let (width, height) = self.board.size();
        let (x, y) = (rng.below(width as usize) as i32, rng.below(height as usize) as i32);
        let (own, (columns, rows)) = (numbered(rng, declared), declared.size);
        let cells: Spots = (x..x + columns).flat_map(|x| (y..y + rows).map(move |y| (x, y))).collect();
        if !cells.iter().all(|&spot| self.is_open(spot)) {
            return;
        }
        let is_big = cells.len() > 1;
        match declared.on {
            "cover" => self.board.set((x, y), Thing { cover: Some(own), ..self.board.get((x, y)) }),
            "buried" if self.buried.iter().all(|(_, other)| other.is_disjoint(&cells)) => {
                self.jelly.insert((x, y), 1 + rng.below(2) as u8);
                self.buried.push((own, cells));
            }
            "buried" => {}
            _ => {
                for &spot in &cells {
                    let cover = self.board.get(spot).cover.filter(|_| !is_big);
                    self.board.set(spot, Thing { cover, ..Thing::of(own) });
                }
                self.big.extend(is_big.then_some(cells));
            }
        }
    }

    /// About one in `odds` of the cells whose contents pass the test.
    fn grid_cells(&self, rng: &mut Rng, odds: usize, test: impl Fn(Thing) -> bool) -> Spots {
        self.board.find(test).into_iter().filter(|_| one_in(rng, odds)).collect()
    }

    pub(super) fn add_supplies(&mut self, rng: &mut Rng) {
        let cells = |rng: &mut Rng, odds| {
            let cells = self.grid_cells(rng, odds, |thing| thing.base != '_' && thing != Thing::bare('#'));
            Some(cells).filter(|cells| !cells.is_empty() && one_in(rng, 3))
        };
        let mut spawns = Vec::new();
        for _ in 0..pick(rng, &[0, 1, 1, 3]) * usize::from(self.refills) {
            let at = cells(rng, 6);
            let columns = (at.is_none() && one_in(rng, 2)).then(|| vec![0, self.board.size().0 / 2]);
            spawns.push(Spawn {
                piece: self.any_piece(rng, "$ $ s ?- *", Thing::is_loose),
                total: pick(rng, &[None, Some(2), Some(5)]),
                at_once: pick(rng, &[1, 2, 6]),
                every: pick(rng, &[0, 0, 1, 3]),
                percent: pick(rng, &[100, 100, 50, 15]),
                columns,
                at,
            });
        }
        (self.exits, self.spawns) = (cells(rng, 4), spawns);
        for (row, x) in
            (0..self.queue.len()).map(|row| (row, row % self.board.size().0 as usize)).collect::<Vec<_>>()
        {
            self.queue[row][x] = self.any_piece(rng, "?", Thing::is_loose);
        }
    }
}
