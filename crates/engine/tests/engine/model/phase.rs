//! One phase of the model: find the hits, apply them, make specials.

use super::grid::{Found, Spot, beside, in_board_order, is_pair};
use super::hits::Hits;
use super::thing::{Own, Thing};
use super::{Model, color_name};

/// What starts a phase, besides the matches that there are.
#[derive(Default)]
pub(super) struct Start {
    /// Where a special is made, if it can be.
    pub sites: Vec<Spot>,
    pub pair: Option<(Spot, Spot)>,
    /// The specials that go off.
    pub lit: Vec<Spot>,
    pub group: Option<Spot>,
}

impl Model<'_> {
    /// For a swap that has been made.
    pub(super) fn swap_start(&self, from: Spot, to: Spot) -> Start {
        let pair = is_pair(self.grid.get(from), self.grid.get(to)).then_some((from, to));
        let lit = [from, to].into_iter().filter(|&spot| self.grid.get(spot).is_power_up()).collect();
        Start { sites: vec![to, from], pair, lit, group: None }
    }

    pub(super) fn tap_start(&self, spot: Spot) -> Start {
        if self.grid.get(spot).base != '*' {
            return Start { sites: vec![spot], group: Some(spot), ..Start::default() };
        }
        let mut partners = self.grid.find(|thing| thing.base == '*' && thing.is_loose());
        partners.retain(|other| self.design.mode == "tap" && beside(spot).contains(other));
        partners.sort_by_key(|&other| {
            [" ", "@", "-|", "^"].iter().position(|marks| marks.contains(self.grid.get(other).mark))
        });
        Start { pair: partners.first().map(|&other| (other, spot)), lit: vec![spot], ..Start::default() }
    }

    fn matches(&self, start: &Start) -> Vec<Found> {
        let mut matches = self.grid.matches(self.design.matching());
        matches.retain(|found| {
            self.design.mode != "tap" || start.group.is_some_and(|spot| found.cells.contains(&spot))
        });
        matches
    }

    fn cargo_at_exits(&self) -> Vec<Spot> {
        let is_exit = |spot: &Spot| match &self.design.exits {
            Some(exits) => exits.contains(spot),
            None => self.design.shape.next(&self.grid, *spot).is_none(),
        };
        self.grid.find(|thing| thing == Thing::bare('$')).into_iter().filter(is_exit).collect()
    }

    pub(super) fn has_work(&self, start: &Start) -> bool {
        start.pair.is_some()
            || !start.lit.is_empty()
            || !self.matches(start).is_empty()
            || !self.grid.find(Thing::is_primed).is_empty()
            || !self.cargo_at_exits().is_empty()
    }

    pub(super) fn phase(&mut self, start: &Start) {
        let (matches, leaving) = (self.matches(start), self.cargo_at_exits());
        let are_wrapped =
            |&(from, to): &(Spot, Spot)| [from, to].iter().all(|&spot| self.grid.get(spot).mark == '&');
        let primed_wide = start.pair.filter(are_wrapped).map(|(_, to)| to);
        let hits = self.hits(&matches, start);
        hits.armed.values().for_each(|power_up| self.count(power_up.firing_goal().unwrap()));
        self.matched.push(matches.iter().flat_map(|found| found.cells.clone()).collect());

        self.hit_under(&hits);
        self.hit_board(&hits, primed_wide);
        for spot in leaving {
            self.grid.set(spot, Thing::EMPTY);
            self.count("cargo");
            self.earn("cargo", 1);
            self.used.extend(self.design.exits.as_ref().map(|_| "exits"));
        }
        matches.iter().for_each(|found| self.make_special(found, &start.sites));
    }

    /// Paint, jelly and what is buried.
    fn hit_under(&mut self, hits: &Hits) {
        for &spot in &hits.painted {
            if self.paint.insert(spot) {
                self.count("paint");
            }
        }
        for own in self.found(hits) {
            self.count(&own.declared.name);
            self.earn("cargo", 1);
        }
        for (spot, layers) in self.jelly.clone() {
            if self.jelly_after(hits, spot) < layers {
                self.jelly.insert(spot, layers - 1);
                self.count("jelly");
                self.earn("layer", 1);
            }
        }
    }

    /// Pieces that are only opened go first, which decides who draws which random tile.
    fn hit_board(&mut self, hits: &Hits, primed_wide: Option<Spot>) {
        let before = self.grid.clone();
        let corners: Vec<_> = before.cells().into_iter().filter(|&spot| self.is_corner(spot)).collect();
        let is_bare_hit = |spot: &Spot| hits.cells.contains(spot) && before.get(*spot).cover.is_none();
        let (hit, others): (Vec<_>, Vec<_>) =
            in_board_order(before.cells()).into_iter().partition(is_bare_hit);
        for spot in others.into_iter().chain(hit) {
            let (thing, is_corner) = (before.get(spot), corners.contains(&spot));
            let cover =
                thing.cover.and_then(|cover| self.wear(cover, hits, hits.cells.contains(&spot), true));
            match thing.uncovered().own_obstacle() {
                Some(own) => {
                    let left = self.wear(own, hits, is_bare_hit(&spot), is_corner);
                    let left = left.map_or_else(|| self.leave(own, spot), Thing::of);
                    self.grid.set(spot, left);
                }
                None if is_bare_hit(&spot) => self.hit(spot),
                None => {}
            }
            self.grid.set(spot, Thing { cover, ..self.grid.get(spot) });
            if thing.mark == '&' && is_bare_hit(&spot) && !thing.locked && !hits.spent.contains(&spot) {
                self.grid.set(spot, Thing::marked(thing.base, '3'));
            } else if primed_wide == Some(spot) {
                self.grid.set(spot, Thing::marked(thing.base, '5'));
            }
        }
    }

    /// What is left of one of the level's own pieces. A big one counts at its corner alone.
    fn wear(&mut self, own: Own, hits: &Hits, is_hit: bool, is_corner: bool) -> Option<Own> {
        let (declared, taken) = (own.declared, own.number.min(hits.opened(own) + u8::from(is_hit)));
        if taken > 0 && is_corner {
            self.hurt.insert(&declared.name);
            self.earn("layer", taken.into());
            let counted = if declared.counts_layers { taken } else { u8::from(taken == own.number) };
            (0..counted).for_each(|_| self.count(&declared.name));
            let reasons = [
                (hits.opened(own) > 0, "opened_by"),
                (declared.counts_layers, "counts"),
                (declared.size != (1, 1), "size"),
            ];
            self.used.extend(reasons.into_iter().filter_map(|(holds, property)| holds.then_some(property)));
        }
        (taken < own.number).then_some(Own { number: own.number - taken, ..own })
    }

    fn leave(&mut self, own: Own, (x, _): Spot) -> Thing {
        self.used.extend(own.declared.leaves.map(|_| "leaves"));
        own.declared.leaves.map_or(Thing::EMPTY, |left| self.arrive(left, x))
    }

    fn hit(&mut self, spot: Spot) {
        let thing = self.grid.get(spot);
        let (obstacle, left) = match (thing.base, thing.mark) {
            ('#', ' ') | ('$' | '.', _) => return,
            _ if thing.locked => ("lock", Thing { locked: false, ..thing }),
            ('#', '1') => ("crate", Thing::EMPTY),
            ('#', layers) => ("crate", Thing { mark: (layers as u8 - 1) as char, ..thing }),
            ('s', _) => ("stone", Thing::EMPTY),
            ('m', _) => ("moss", Thing::EMPTY),
            _ => return self.remove(spot),
        };
        self.hurt.insert(obstacle);
        self.grid.set(spot, left);
        self.count(obstacle);
        self.earn("layer", 1);
    }

    fn remove(&mut self, spot: Spot) {
        let thing = self.grid.get(spot);
        self.grid.set(spot, Thing::EMPTY);
        if let Some(partner) = thing.partner(spot) {
            self.grid.set(partner, Thing::bare(self.grid.get(partner).base));
        }
        if thing.is_tile() {
            self.count("tiles");
            self.earn("tile", self.matched.len() as u64);
        }
        let kinds =
            [thing.color().map(color_name), thing.firing_goal(), thing.own.map(|own| &*own.declared.name)];
        kinds.into_iter().flatten().for_each(|kind| self.count(kind));
        if thing.mark == '=' {
            self.count("virus");
            if self.design.mode == "capsule" {
                self.score += 100 * (self.design.speed as u64 + 1) * 2u64.pow(self.viruses_this_turn.min(5));
            }
            self.viruses_this_turn += 1;
        }
    }

    fn make_special(&mut self, found: &Found, sites: &[Spot]) {
        let design = self.design;
        let extra = found.runs.iter().map(Vec::len).max().map_or(0, |longest| longest - design.run);
        let either = |sweets, gems| if design.specials == "sweets" { sweets } else { gems };
        let either_way = || if found.runs[0][0].1 == found.runs[0][1].1 { '|' } else { '-' };
        let span = |axis: fn(&Spot) -> i32| {
            found.cells.iter().map(axis).max().unwrap() - found.cells.iter().map(axis).min().unwrap()
        };
        let has_rockets = design.specials == "rockets";
        let mark = match extra {
            _ if design.specials == "none" => return,
            _ if design.groups && has_rockets => match found.cells.len() {
                ..5 => return,
                5 | 6 if span(|spot| spot.0) > span(|spot| spot.1) => '-',
                5 | 6 => '|',
                7 | 8 => '@',
                _ => '*',
            },
            2.. if has_rockets => '*',
            _ if has_rockets && found.runs.len() > 1 => '@',
            1 if has_rockets => either_way(),
            _ if design.groups && found.cells.len() >= design.run + 2 => '@',
            3.. => either('*', '%'),
            2 => '*',
            _ if found.runs.len() > 1 => either('&', '+'),
            1 => either(either_way(), '@'),
            _ if found.has_square => '^',
            _ => return,
        };
        let special = match mark {
            '*' if design.mode == "slide" && !has_rockets => Thing::marked(found.color, '%'),
            '*' => Thing::bare('*'),
            _ if has_rockets || mark == '^' => Thing::marked('*', mark),
            _ => Thing::marked(found.color, mark),
        };
        let in_two_runs = |spot: &Spot| found.runs.iter().filter(|run| run.contains(spot)).count() > 1;
        let mut choices = (sites.iter().copied())
            .chain(self.grid.cells().into_iter().filter(in_two_runs))
            .chain(self.grid.cells());
        if let Some(spot) =
            choices.find(|&spot| found.cells.contains(&spot) && self.grid.get(spot) == Thing::EMPTY)
        {
            self.grid.set(spot, special);
            self.count("special");
            self.earn("special", 1);
        }
    }
}
