//! What a phase of the model hits, found on the board as the phase begins.

use std::collections::BTreeMap;

use super::Model;
use super::grid::{Found, Spot, Spots};
use super::phase::Start;
use super::thing::{COLORS, Own, Thing};

#[derive(Clone, Default, PartialEq)]
pub(super) struct Hits {
    pub cells: Spots,
    /// Those of a pair that do not fire as themselves.
    pub spent: Vec<Spot>,
    pub painted: Spots,
    /// The tiles that a prism has turned into a power-up.
    pub armed: BTreeMap<Spot, Thing>,
    /// Those that have yet to fly: each with its cell, or none for a pair's, the mark that it brings, and whether it paints.
    pub(super) darts: Vec<(Option<Spot>, char, bool)>,
    /// How many of each of the level's own pieces go, by name.
    going: BTreeMap<&'static str, u8>,
}

impl Hits {
    /// The layers that keys take from a piece.
    pub fn opened(&self, own: Own) -> u8 {
        own.declared.opened_by.as_deref().and_then(|key| self.going.get(key)).copied().unwrap_or(0)
    }
}

impl Model<'_> {
    fn square(&self, (x, y): Spot, radius: i32) -> Vec<Spot> {
        self.grid
            .cells()
            .into_iter()
            .filter(|spot| (spot.0 - x).abs().max((spot.1 - y).abs()) <= radius)
            .collect()
    }

    /// So many rows and columns. A line reaches a cell unless something between there and its middle stops it.
    fn lines(&mut self, centre: Spot, rows: i32, columns: i32) -> Vec<Spot> {
        let stops = |spot| {
            let thing = self.grid.get(spot);
            spot != centre && thing.own.into_iter().chain(thing.cover).any(|own| own.declared.stops_lines)
        };
        let before = |from: i32, to: i32| (from.min(to)..=from.max(to)).filter(move |&n| n != to);
        let in_rows = |(_, y): Spot| 2 * (y - centre.1).abs() < rows;
        let in_columns = |(x, _): Spot| 2 * (x - centre.0).abs() < columns;
        let is_reached = |&(x, y): &Spot| {
            in_rows((x, y)) && !before(centre.0, x).any(|x| stops((x, y)))
                || in_columns((x, y)) && !before(centre.1, y).any(|y| stops((x, y)))
        };
        let lines = self.grid.cells().into_iter().filter(|&spot| in_rows(spot) || in_columns(spot));
        let (reached, spared): (Vec<_>, Vec<_>) = lines.partition(is_reached);
        self.used.extend(spared.first().map(|_| "stops_lines"));
        reached
    }

    pub(super) fn shape(&mut self, centre: Spot, name: &str) -> Vec<Spot> {
        match name {
            "beside" => self
                .square(centre, 1)
                .into_iter()
                .filter(|spot| spot.0 == centre.0 || spot.1 == centre.1)
                .collect(),
            "9x9" => self.square(centre, 4),
            "row" => self.lines(centre, 1, 0),
            "column" => self.lines(centre, 0, 1),
            "cross" => self.lines(centre, 1, 1),
            "wide cross" => self.lines(centre, 3, 3),
            "3x3" => self.square(centre, 1),
            "5x5" => self.square(centre, 2),
            _ => self.grid.cells(),
        }
    }

    fn colored(&self, color: char) -> Vec<Spot> {
        self.grid.find(|thing| thing.color() == Some(color))
    }

    fn commonest(&self) -> Vec<Spot> {
        let by_color = COLORS.chars().map(|color| self.colored(color));
        by_color.reduce(|most, next| if next.len() > most.len() { next } else { most }).unwrap()
    }

    fn hit_beside(&mut self, hits: &mut Hits, tiles: &[Spot]) {
        for &tile in tiles {
            let color = self.grid.get(tile).color().unwrap();
            for spot in self.design.shape.beside(tile) {
                let thing = self.grid.get(spot);
                self.used.extend(thing.own_obstacle().and_then(|own| own.declared.color).map(|_| "color"));
                let is_hurt = match thing.own_obstacle() {
                    Some(own) => own.is_hit_by("beside") && own.accepts(color),
                    None => "sm".contains(thing.base) || thing.base == '#' && thing.mark != ' ',
                };
                if is_hurt {
                    hits.cells.extend(self.whole(spot));
                }
            }
        }
    }

    pub(super) fn blast(&self, hits: &mut Hits, reached: &[Spot], paints: bool) {
        for &spot in reached {
            let thing = self.grid.get(spot);
            if thing.own_obstacle().is_none_or(|own| own.is_hit_by("blast")) {
                hits.cells.extend(self.whole(spot));
            }
            if paints && (thing == Thing::EMPTY || thing.is_tile() && !thing.is_obstacle()) {
                hits.painted.insert(spot);
            }
        }
    }

    fn take_color(&mut self, hits: &mut Hits, tiles: &[Spot], paints: bool) {
        self.blast(hits, tiles, paints);
        if self.design.prism_beside {
            self.hit_beside(hits, tiles);
            self.used.insert("prism_beside");
        }
    }

    fn fire(&mut self, hits: &mut Hits, spot: Spot) {
        let thing = hits.armed.get(&spot).copied().unwrap_or(self.grid.get(spot));
        let paints = self.paint.contains(&spot);
        let shape = match thing.mark {
            _ if thing.is_obstacle() || hits.spent.contains(&spot) => return,
            ' ' if thing.base == '*' => return self.take_color(hits, &self.commonest(), paints),
            '@' if thing.base == '*' => "5x5",
            '^' if thing.base == '*' => {
                hits.darts.push((Some(spot), '^', paints));
                "beside"
            }
            '-' => "row",
            '|' => "column",
            '+' => "cross",
            '%' => "wide cross",
            '&' | '@' | '3' => "3x3",
            '5' => "5x5",
            _ => return,
        };
        let reached = self.shape(spot, shape);
        self.blast(hits, &reached, paints);
    }

    fn fire_pair(&mut self, hits: &mut Hits, from: Spot, to: Spot) {
        let (a, b) = (self.grid.get(from), self.grid.get(to));
        let paints = self.paint.contains(&from) || self.paint.contains(&to);
        self.blast(hits, &[from, to], paints);
        if a.is_power_up() || b.is_power_up() {
            return self.fire_power_ups(hits, from, to, paints);
        }
        if (a.base == '*') != (b.base == '*') {
            let (prism, other) = if a.base == '*' { (from, b) } else { (to, a) };
            for (x, y) in self.grid.find(|thing| thing == Thing::bare(other.base)) {
                let stripe = if (x + y) % 2 == 0 { '-' } else { '|' };
                if other.is_stripe() || other.mark == '&' {
                    self.grid
                        .set((x, y), Thing::marked(other.base, if other.is_stripe() { stripe } else { '&' }));
                }
            }
            hits.spent = vec![prism];
            return self.take_color(hits, &self.colored(other.base), paints);
        }
        let shape = match (a.is_stripe(), b.is_stripe()) {
            _ if a.base == '*' => "board",
            (true, true) => "cross",
            (false, false) => "5x5",
            _ => "wide cross",
        };
        hits.spent = vec![from, to];
        let reached = self.shape(to, shape);
        self.blast(hits, &reached, paints);
    }

    fn fire_power_ups(&mut self, hits: &mut Hits, from: Spot, to: Spot, paints: bool) {
        let mut marks = [from, to].map(|spot| self.grid.get(spot).mark);
        marks.sort_by_key(|&mark| " ^@".find(mark).unwrap_or(3));
        hits.spent = vec![from, to];
        let (name, shape) = match marks {
            [' ', mark] => {
                let tiles: Vec<_> =
                    self.commonest().into_iter().filter(|&spot| self.grid.get(spot).is_plain()).collect();
                hits.armed.extend(tiles.iter().map(|&spot| (spot, Thing::marked('*', mark))));
                self.used.insert("prism+power-up");
                return self.take_color(hits, &tiles, paints);
            }
            ['^', mark] => {
                hits.darts.extend(vec![(None, mark, paints); if mark == '^' { 3 } else { 1 }]);
                (if mark == '^' { "dart+dart" } else { "dart+other" }, "beside")
            }
            ['@', '@'] => ("bomb+bomb", "9x9"),
            ['@', _] => ("bomb+rocket", "wide cross"),
            _ => ("rocket+rocket", "cross"),
        };
        self.used.insert(name);
        let reached = self.shape(to, shape);
        self.blast(hits, &reached, paints);
    }

    /// The level's own pieces that these hits would take off the board, a big one for each of its cells.
    fn going(&self, hits: &Hits) -> Vec<(Spot, Own)> {
        let mut going = Vec::new();
        for spot in self.grid.cells() {
            let (thing, is_hit) = (self.grid.get(spot), hits.cells.contains(&spot));
            for (own, is_hit) in [(thing.cover, is_hit), (thing.own, is_hit && thing.cover.is_none())] {
                let goes = |own: &Own| match own.declared.on {
                    "tile" => is_hit,
                    _ => hits.opened(*own) + u8::from(is_hit) >= own.number,
                };
                going.extend(own.filter(goes).map(|own| (spot, own)));
            }
        }
        going
    }

    pub(super) fn jelly_after(&self, hits: &Hits, spot: Spot) -> u8 {
        let is_hit = hits.cells.contains(&spot) && !self.grid.get(spot).is_obstacle();
        self.jelly.get(&spot).map_or(0, |layers| layers.saturating_sub(is_hit.into()))
    }

    pub(super) fn found(&self, hits: &Hits) -> Vec<Own> {
        let is_bared = |cells: &Spots| cells.iter().all(|&spot| self.jelly_after(hits, spot) == 0);
        self.unfound().into_iter().filter(|(_, cells)| is_bared(cells)).map(|&(own, _)| own).collect()
    }

    /// Everything goes off again and again, until that adds nothing.
    pub(super) fn hits(&mut self, matches: &[Found], start: &Start) -> Hits {
        let mut hits = Hits::default();
        for found in matches {
            hits.cells.extend(&found.cells);
            self.hit_beside(&mut hits, &Vec::from_iter(found.cells.clone()));
            if !found.cells.is_disjoint(&self.paint) {
                hits.painted.extend(&found.cells);
            }
        }
        hits.cells.extend(self.grid.find(Thing::is_primed));
        hits.cells.extend(&start.lit);
        if let Some((from, to)) = start.pair {
            self.fire_pair(&mut hits, from, to);
        }
        let (mut fired, mut darts_drawn) = (Spots::new(), 0);
        loop {
            let before = hits.clone();
            before
                .cells
                .iter()
                .filter(|&&spot| fired.insert(spot))
                .for_each(|&spot| self.fire(&mut hits, spot));
            let going = self.going(&hits);
            let gone = going.iter().filter(|&&(spot, _)| self.is_corner(spot)).map(|&(_, own)| own);
            let gone: Vec<_> = gone.chain(self.found(&hits)).collect();
            hits.going.clear();
            gone.into_iter().for_each(|own| *hits.going.entry(&own.declared.name).or_default() += 1);
            for (spot, shape) in
                going.into_iter().filter_map(|(spot, own)| Some((spot, own.declared.bursts?)))
            {
                let reached = self.shape(spot, shape);
                self.blast(&mut hits, &reached, false);
                self.used.insert("bursts");
            }
            if hits == before && hits.darts.is_empty() {
                return hits;
            } else if hits == before {
                self.fly_dart(&mut hits, darts_drawn);
                darts_drawn += 1;
            }
        }
    }
}
