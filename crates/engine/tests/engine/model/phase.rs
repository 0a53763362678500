//! One phase of the model: find the hits, apply them, make specials.

use super::grid::{COLORS, Found, SIDES, Spot, Spots, Thing, is_pair};
use super::{Model, color_name};

impl Model<'_> {
    fn cargo_at_exits(&self) -> Vec<Spot> {
        let lowest = (0..self.grid.size().0).filter_map(|x| self.grid.column(x).pop());
        lowest.filter(|&spot| self.grid.get(spot).base == '$').collect()
    }

    fn pair(&self, swap: Option<(Spot, Spot)>) -> Option<(Spot, Spot)> {
        swap.filter(|&(from, to)| is_pair(self.grid.get(from), self.grid.get(to)))
    }

    pub(super) fn has_work(&self, swap: Option<(Spot, Spot)>) -> bool {
        self.pair(swap).is_some()
            || !self.grid.matches(self.design.run, self.design.groups).is_empty()
            || !self.grid.find(Thing::is_primed).is_empty()
            || !self.cargo_at_exits().is_empty()
    }

    /// The cells for whose distances across and down from `centre` the test holds.
    fn around(&self, centre: Spot, test: impl Fn(i32, i32) -> bool) -> Vec<Spot> {
        let cells = self.grid.cells().into_iter();
        cells.filter(|&(x, y)| test((x - centre.0).abs(), (y - centre.1).abs())).collect()
    }

    fn colored(&self, color: char) -> Vec<Spot> {
        self.grid.find(|thing| thing.color() == Some(color))
    }

    fn blast(&self, spot: Spot) -> Vec<Spot> {
        match self.grid.get(spot) {
            Thing { locked: true, .. } | Thing { base: '#', .. } => Vec::new(),
            Thing { base: '*', .. } => {
                let by_color = COLORS.chars().map(|color| self.colored(color));
                by_color.reduce(|most, next| if next.len() > most.len() { next } else { most }).unwrap()
            }
            Thing { mark, .. } => self.around(spot, |across, down| match mark {
                '-' => down == 0,
                '|' => across == 0,
                '+' => across.min(down) == 0,
                '%' => across.min(down) <= 1,
                '&' | '@' | '3' => across.max(down) <= 1,
                '5' => across.max(down) <= 2,
                _ => false,
            }),
        }
    }

    /// What a swapped pair hits, and which of the two are spent.
    fn set_off(&mut self, from: Spot, to: Spot) -> (Vec<Spot>, Vec<Spot>) {
        let (a, b) = (self.grid.get(from), self.grid.get(to));
        if (a.base == '*') != (b.base == '*') {
            let (prism, other) = if a.base == '*' { (from, b) } else { (to, a) };
            for (x, y) in self.grid.find(|thing| thing == Thing::bare(other.base)) {
                let stripe = if (x + y) % 2 == 0 { '-' } else { '|' };
                if other.is_stripe() || other.mark == '&' {
                    self.grid
                        .set((x, y), Thing { mark: if other.is_stripe() { stripe } else { '&' }, ..other });
                }
            }
            return (self.colored(other.base), vec![prism]);
        }
        let hits = self.around(to, |across, down| match (a.is_stripe(), b.is_stripe()) {
            _ if a.base == '*' => true,
            (true, true) => across.min(down) == 0,
            (false, false) => across.max(down) <= 2,
            _ => across.min(down) <= 1,
        });
        (hits, vec![from, to])
    }

    pub(super) fn phase(&mut self, swap: Option<(Spot, Spot)>) {
        let matches = self.grid.matches(self.design.run, self.design.groups);
        let matched: Spots = matches.iter().flat_map(|found| found.cells.clone()).collect();
        let mut waiting: Vec<_> = matched.iter().copied().chain(self.grid.find(Thing::is_primed)).collect();
        for beside in matched.iter().flat_map(|(x, y)| SIDES.map(|(dx, dy)| (x + dx, y + dy))) {
            let thing = self.grid.get(beside);
            if "sm".contains(thing.base) || thing.base == '#' && thing.mark != ' ' {
                waiting.push(beside);
            }
        }
        let (mut spent, mut primed_wide) = (Vec::new(), None);
        if let Some((from, to)) = self.pair(swap) {
            primed_wide = Some(to).filter(|_| [from, to].iter().all(|&spot| self.grid.get(spot).mark == '&'));
            let (hits, used) = self.set_off(from, to);
            waiting.extend(hits.into_iter().chain([from, to]));
            spent = used;
        }
        let mut hits = Spots::new();
        while let Some(spot) = waiting.pop() {
            if hits.insert(spot) && !spent.contains(&spot) && !self.grid.get(spot).is_plain() {
                waiting.extend(self.blast(spot));
            }
        }

        self.matched.push(matched);
        for spot in hits {
            let before = self.grid.get(spot);
            self.hit(spot);
            if before.mark == '&' && !before.locked && !spent.contains(&spot) {
                self.grid.set(spot, Thing { mark: '3', ..before });
            } else if primed_wide == Some(spot) {
                self.grid.set(spot, Thing { mark: '5', ..before });
            }
        }
        for spot in self.cargo_at_exits() {
            self.grid.set(spot, Thing::EMPTY);
            self.count("cargo");
            self.earn(1000);
        }
        matches.iter().for_each(|found| self.make_special(found, swap));
    }

    fn hit(&mut self, spot: Spot) {
        let thing = self.grid.get(spot);
        if !thing.locked && !"#sm".contains(thing.base) && self.jelly.get(&spot).is_some_and(|&left| left > 0)
        {
            *self.jelly.get_mut(&spot).unwrap() -= 1;
            self.count("jelly");
            self.earn(100);
        }
        let (obstacle, left) = match (thing.base, thing.mark) {
            ('#', ' ') | ('$' | '.', _) => return,
            _ if thing.locked => ("lock", Thing { locked: false, ..thing }),
            ('#', '1') => ("crate", Thing::EMPTY),
            ('#', layers) => ("crate", Thing { mark: (layers as u8 - 1) as char, ..thing }),
            ('s', _) => ("stone", Thing::EMPTY),
            ('m', _) => ("moss", Thing::EMPTY),
            _ => return self.remove(spot),
        };
        self.removed_moss |= obstacle == "moss";
        self.grid.set(spot, left);
        self.count(obstacle);
        self.earn(100);
    }

    fn remove(&mut self, spot: Spot) {
        let thing = self.grid.get(spot);
        self.grid.set(spot, Thing::EMPTY);
        if let Some(partner) = thing.partner(spot) {
            self.grid.set(partner, Thing::bare(self.grid.get(partner).base));
        }
        if thing.is_tile() {
            self.count("tiles");
            self.earn(20 * self.matched.len() as u64);
        }
        if let Some(color) = thing.color() {
            self.count(color_name(color));
        }
        if thing.mark == '=' {
            self.count("virus");
            if self.design.mode == "capsule" {
                self.score += 100 * (self.design.speed as u64 + 1) * 2u64.pow(self.viruses_this_turn.min(5));
            }
            self.viruses_this_turn += 1;
        }
    }

    fn make_special(&mut self, found: &Found, swap: Option<(Spot, Spot)>) {
        let design = self.design;
        let extra = found.runs.iter().map(Vec::len).max().map_or(0, |longest| longest - design.run);
        let either = |sweets, gems| if design.specials == "sweets" { sweets } else { gems };
        let mark = match extra {
            _ if design.specials == "none" => return,
            _ if design.groups && found.cells.len() >= design.run + 2 => '@',
            3.. => either('*', '%'),
            2 => '*',
            _ if found.runs.len() > 1 => either('&', '+'),
            1 => either(if found.runs[0][0].1 == found.runs[0][1].1 { '|' } else { '-' }, '@'),
            _ => return,
        };
        let special = match mark {
            '*' if design.mode == "slide" => Thing { base: found.color, mark: '%', locked: false },
            '*' => Thing::bare('*'),
            _ => Thing { base: found.color, mark, locked: false },
        };
        let in_two_runs = |spot: &Spot| found.runs.iter().filter(|run| run.contains(spot)).count() > 1;
        let mut choices = (swap.into_iter().flat_map(|(from, to)| [to, from]))
            .chain(self.grid.cells().into_iter().filter(in_two_runs))
            .chain(self.grid.cells());
        if let Some(spot) =
            choices.find(|&spot| found.cells.contains(&spot) && self.grid.get(spot) == Thing::EMPTY)
        {
            self.grid.set(spot, special);
            self.count("special");
            self.earn(100);
        }
    }
}
