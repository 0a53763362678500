//! Where the model's darts fly.

use super::grid::{Spot, in_board_order};
use super::hits::Hits;
use super::thing::Thing;
use super::{Model, color_name, draw};

impl Model<'_> {
    /// The goals that a blast on a cell would bring nearer, or nothing if it would meet an obstacle that it cannot hurt.
    fn counts_for(&self, spot: Spot, paints: bool) -> Option<Vec<&'static str>> {
        let thing = self.grid.get(spot);
        if let Some(own) = thing.own_obstacle() {
            return own.is_hit_by("blast").then(|| vec![&*own.declared.name]);
        }
        let built_in = match (thing.base, thing.mark) {
            ('#', ' ') => return None,
            ('#', _) => Some("crate"),
            ('s', _) => Some("stone"),
            ('m', _) => Some("moss"),
            _ => thing.locked.then_some("lock"),
        };
        if let Some(kind) = built_in {
            return Some(vec![kind]);
        }
        let has_jelly = self.jelly.get(&spot).is_some_and(|&layers| layers > 0);
        let buried = self.unfound().into_iter().find(|(_, cells)| has_jelly && cells.contains(&spot));
        let kinds = [
            thing.is_tile().then_some("tiles"),
            thing.color().map(color_name),
            thing.firing_goal(),
            (thing.mark == '=').then_some("virus"),
            thing.own.map(|own| &*own.declared.name),
            has_jelly.then_some("jelly"),
            buried.map(|(own, _)| &*own.declared.name),
            (paints && !self.paint.contains(&spot) && (thing.is_tile() || thing == Thing::EMPTY))
                .then_some("paint"),
        ];
        Some(kinds.into_iter().flatten().collect())
    }

    /// A pair's darts go first, and then the others in board order.
    pub(super) fn fly_dart(&mut self, hits: &mut Hits, number: u64) {
        hits.darts.sort_by_key(|&(spot, ..)| spot.map(|(x, y)| (x, -y)));
        let (_, mark, paints) = hits.darts.remove(0);
        let is_unmet = |kind: &&str| {
            self.design.goals.iter().any(|goal| goal.0 == *kind && self.left(goal.0, goal.1) > 0)
        };
        let rank = |spot: &Spot| {
            let (kinds, thing) = (self.counts_for(*spot, paints)?, self.grid.get(*spot));
            [kinds.iter().any(is_unmet), thing.is_obstacle(), thing.is_tile()].iter().position(|&holds| holds)
        };
        let open = in_board_order(self.grid.cells().into_iter().filter(|spot| !hits.cells.contains(spot)));
        let Some(best) = open.iter().filter_map(rank).min() else { return };
        let targets: Vec<_> = open.into_iter().filter(|spot| rank(spot) == Some(best)).collect();
        let slot = 1024 * (self.matched.len() as u64 + 1) + number;
        let target = targets[draw(self.seed, 9, self.moves_made.into(), slot, targets.len())];
        self.used.insert(["a dart at a goal", "a dart at an obstacle", "a dart at a tile"][best]);
        let reached = match mark {
            '-' => self.shape(target, "row"),
            '|' => self.shape(target, "column"),
            '@' => self.shape(target, "5x5"),
            _ => vec![target],
        };
        self.blast(hits, &reached, paints);
    }
}
