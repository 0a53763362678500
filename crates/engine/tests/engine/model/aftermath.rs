//! What the model's pieces do by themselves after a move.

use super::grid::{Spot, in_board_order};
use super::thing::{Own, Thing};
use super::{Model, draw};

impl Model<'_> {
    fn plain_beside(&self, spots: impl IntoIterator<Item = Spot>) -> Vec<Spot> {
        let beside = spots.into_iter().flat_map(|spot| self.design.shape.beside(spot));
        in_board_order(beside.filter(|&spot| self.grid.get(spot).is_plain()))
    }

    /// False if there are none.
    pub(super) fn step_belts(&mut self) -> bool {
        let before = self.grid.clone();
        for belt in &self.design.shape.belts {
            (0..belt.len()).for_each(|n| self.grid.set(belt[(n + 1) % belt.len()], before.get(belt[n])));
            self.used.insert("belts");
        }
        !self.design.shape.belts.is_empty()
    }

    /// False if nothing was made.
    pub(super) fn make(&mut self) -> bool {
        let before = self.grid.clone();
        let mut draws = 0;
        for spot in in_board_order(before.cells()) {
            let Some((made, every)) = before.get(spot).own.and_then(|own| own.declared.makes) else {
                continue;
            };
            let edge = self.plain_beside(self.whole(spot));
            if !self.moves_made.is_multiple_of(every) || !self.is_corner(spot) || edge.is_empty() {
                continue;
            }
            let target = edge[draw(self.seed, 6, self.moves_made.into(), draws, edge.len())];
            let base = if made.base == '?' { self.grid.get(target).base } else { made.base };
            self.grid.set(target, Thing { base, ..made }.arriving());
            self.used.insert("makes");
            draws += 1;
        }
        draws > 0
    }

    pub(super) fn grow(&mut self) {
        let own = self.design.pieces.iter().filter(|declared| declared.grows);
        let own = own.map(|&declared| (&*declared.name, Thing::of(Own { declared, number: 1 })));
        for (name, sprout) in [("moss", Thing::bare('m'))].into_iter().chain(own) {
            let kind = |thing: Thing| (thing.base, thing.own.map(|own| own.declared));
            let edge = self.plain_beside(self.grid.find(|thing| kind(thing) == kind(sprout)));
            if !self.hurt.contains(name) && !self.is_won() && !edge.is_empty() {
                self.grid.set(edge[draw(self.seed, 4, self.moves_made.into(), 0, edge.len())], sprout);
                self.used.extend(sprout.own.map(|_| "grows"));
            }
        }
    }

    pub(super) fn count_down(&mut self, drops: bool) {
        for spot in self.grid.cells() {
            let mut thing = self.grid.get(spot);
            if let Some(own) = thing.own.as_mut().filter(|own| own.declared.countdown && drops) {
                own.number -= u8::from(!thing.is_new);
                self.used.insert(if thing.is_new { "a new countdown" } else { "countdown" });
            }
            self.grid.set(spot, Thing { is_new: false, ..thing });
        }
    }
}
