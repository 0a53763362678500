//! How far off the model's goals are.

use super::grid::{Spot, Spots};
use super::thing::{Own, Thing};
use super::{Model, color_name};

fn amount_in_own(kind: &str, own: Own) -> u64 {
    u64::from(own.declared.name == kind) * if own.declared.counts_layers { own.number.into() } else { 1 }
}

fn amount_in(kind: &str, thing: Thing) -> u64 {
    match kind {
        "tiles" => u64::from(thing.is_tile() || thing.base == '?'),
        "crate" if thing.base == '#' => thing.mark.to_digit(10).unwrap_or(0).into(),
        "lock" => thing.locked.into(),
        "stone" => (thing.base == 's').into(),
        "moss" => (thing.base == 'm').into(),
        "cargo" => (thing.base == '$').into(),
        "virus" => (thing.mark == '=').into(),
        _ if thing.uncovered().color().is_some_and(|color| color_name(color) == kind) => 1,
        _ => thing.own.into_iter().chain(thing.cover).map(|own| amount_in_own(kind, own)).sum(),
    }
}

fn amount_to_come(kind: &str, thing: Thing) -> u64 {
    let left = thing.own.and_then(|own| own.declared.leaves);
    left.map_or(0, |left| amount_in(kind, left) + amount_to_come(kind, left))
}

impl Model<'_> {
    pub fn unfound(&self) -> Vec<&(Own, Spots)> {
        let has_jelly = |spot: &Spot| self.jelly.get(spot).is_some_and(|&layers| layers > 0);
        self.design.buried.iter().filter(|(_, cells)| cells.iter().any(has_jelly)).collect()
    }

    fn wants_paint(&self, spot: Spot) -> bool {
        !self.paint.contains(&spot) && !self.grid.get(spot).is_wall()
    }

    fn held(&self, kind: &str) -> u64 {
        let on_board = self.grid.cells().into_iter().map(|spot| {
            let thing = self.grid.get(spot);
            u64::from(self.is_corner(spot)) * amount_in(kind, thing) + amount_to_come(kind, thing)
        });
        let in_all = |thing| amount_in(kind, thing) + amount_to_come(kind, thing);
        let queued = self.queue.iter().flatten().copied().map(in_all);
        let spawns = self.design.spawns.iter().zip(&self.spawned);
        let unspawned =
            spawns.map(|(spawn, (done, _))| in_all(spawn.piece) * spawn.total.map_or(0, |all| all - done));
        let buried = self.unfound().into_iter().map(|&(own, _)| amount_in_own(kind, own));
        on_board.chain(queued).chain(unspawned).chain(buried).sum()
    }

    pub fn left(&self, kind: &str, amount: Option<u64>) -> u64 {
        match amount {
            _ if self.has_finale_begun => 0,
            Some(amount) if kind == "score" => amount.saturating_sub(self.score),
            Some(amount) => amount.saturating_sub(self.collected.get(kind).copied().unwrap_or(0)),
            None if kind == "jelly" => self.jelly.values().map(|&layers| u64::from(layers)).sum(),
            None if kind == "paint" => {
                self.grid.cells().into_iter().filter(|&spot| self.wants_paint(spot)).count() as u64
            }
            None => self.held(kind),
        }
    }

    pub(super) fn is_won(&self) -> bool {
        let goals = &self.design.goals;
        !goals.is_empty() && goals.iter().all(|&(kind, amount)| self.left(kind, amount) == 0)
    }
}
