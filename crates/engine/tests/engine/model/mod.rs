//! The rules again, written to be plainly right and with no code of the engine's.
//! It is told the deal and each shuffle, and checks that they are allowed.

pub mod grid;
mod phase;
mod settle;

use std::collections::BTreeMap;

use self::grid::{COLORS, Grid, SIDES, Spot, Spots, Thing};
use crate::random::Design;

/// The `n`th draw, from 0, of a stream, as `docs/rules.md` gives it.
pub fn draw(seed: u64, purpose: u64, nth: u64, n: u64, bound: usize) -> usize {
    const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
    let mix = |z: u64| {
        let z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        z ^ z >> 31
    };
    let start = mix(mix(seed).wrapping_add((256 * nth + purpose).wrapping_mul(GOLDEN)));
    (((mix(start.wrapping_add((n + 1).wrapping_mul(GOLDEN))) >> 32) * bound as u64) >> 32) as usize
}

pub struct Model<'a> {
    design: &'a Design,
    seed: u64,
    pub grid: Grid,
    pub jelly: BTreeMap<Spot, u8>,
    pub score: u64,
    pub status: &'static str,
    pub moves_made: u32,
    pub collected: BTreeMap<&'static str, u64>,
    /// The matched cells of each phase of the last turn.
    pub matched: Vec<Spots>,
    /// The boards that this turn's shuffles are to give, in order.
    pub shuffles: Vec<Grid>,
    /// For each column, with the next to enter last.
    queue: Vec<Vec<Thing>>,
    drawn: Vec<u64>,
    viruses_this_turn: u32,
    removed_moss: bool,
}

impl<'a> Model<'a> {
    pub fn new(design: &'a Design, seed: u64, dealt: Grid) -> Self {
        let width = dealt.size().0 as usize;
        let waiting = |x: usize| {
            design.queue.iter().map(|row| row[x]).filter(|&thing| thing != Thing::EMPTY).collect::<Vec<_>>()
        };
        Self {
            design,
            seed,
            grid: dealt,
            jelly: design.jelly.clone(),
            score: 0,
            status: "playing",
            moves_made: 0,
            collected: BTreeMap::new(),
            matched: Vec::new(),
            shuffles: Vec::new(),
            queue: (0..width).map(waiting).collect(),
            drawn: vec![0; width],
            viruses_this_turn: 0,
            removed_moss: false,
        }
    }

    pub fn open(&mut self) {
        self.settle();
        self.resolve(None, false);
    }

    pub fn play(&mut self, from: Spot, to: Spot) {
        match self.design.mode {
            "swap" => self.grid = self.grid.swapped(from, to),
            "slide" => self.grid = self.grid.slid(from, to),
            _ => {
                for (base, (spot, other)) in self.capsule().chars().zip([(from, to), (to, from)]) {
                    let side = SIDES.iter().position(|&side| side == (other.0 - spot.0, other.1 - spot.1));
                    let mark = if other.1 < 0 { ' ' } else { ['>', '<', 'v', '^'][side.unwrap()] };
                    if spot.1 >= 0 {
                        self.grid.set(spot, Thing { base, mark, locked: false });
                    }
                }
            }
        }
        self.moves_made += 1;
        self.resolve((self.design.mode == "swap").then_some((from, to)), true);
    }

    fn capsule(&self) -> &'a str {
        &self.design.capsules[self.moves_made as usize % self.design.capsules.len()]
    }

    pub fn legal(&self) -> Vec<(Spot, Spot)> {
        match self.design.mode {
            _ if self.status != "playing" => Vec::new(),
            "capsule" => self.grid.placements(self.capsule()[..1] == self.capsule()[1..]),
            _ => self.design.moves_on(&self.grid),
        }
    }

    pub fn moves_left(&self) -> Option<u32> {
        self.design.moves.map(|limit| limit - self.moves_made)
    }

    fn resolve(&mut self, mut swap: Option<(Spot, Spot)>, is_move: bool) {
        (self.matched, self.viruses_this_turn, self.removed_moss) = (Vec::new(), 0, false);
        let mut is_jammed = false;
        while self.has_work(swap) {
            if self.matched.len() == 100 {
                for spot in self.grid.find(Thing::is_primed) {
                    self.grid.set(spot, Thing::bare(self.grid.get(spot).base));
                }
                is_jammed = !self.is_won() && !self.shuffle();
                break;
            }
            self.phase(swap.take());
            self.settle();
        }
        if is_move && !self.removed_moss && !self.is_won() {
            self.grow_moss();
        }
        if self.is_won() {
            self.status = "won";
            self.earn(500 * u64::from(self.moves_left().unwrap_or(0)));
        } else if is_jammed
            || self.moves_left() == Some(0)
            || self.legal().is_empty() && !(self.design.shuffles && self.shuffle())
        {
            self.status = "lost";
        }
        assert!(self.shuffles.is_empty(), "the engine shuffled without cause");
    }

    fn grow_moss(&mut self) {
        let is_by_moss =
            |&(x, y): &Spot| SIDES.iter().any(|(dx, dy)| self.grid.get((x + dx, y + dy)).base == 'm');
        let mut edge: Vec<_> = self.grid.find(Thing::is_plain).into_iter().filter(is_by_moss).collect();
        edge.sort_by_key(|&(x, y)| (x, -y));
        if let Some(&spot) = edge.get(draw(self.seed, 4, self.moves_made.into(), 0, edge.len())) {
            self.grid.set(spot, Thing::bare('m'));
        }
    }

    fn shuffle(&mut self) -> bool {
        if self.shuffles.is_empty() {
            return false;
        }
        let (design, after) = (self.design, self.shuffles.remove(0));
        let tiles = self.grid.find(|thing| thing.is_loose() && thing.is_tile());
        let changed = || self.grid.cells().into_iter().filter(|&spot| self.grid.get(spot) != after.get(spot));
        let is_rearranged =
            changed().all(|spot| tiles.contains(&spot)) && self.grid.census(&tiles) == after.census(&tiles);
        let is_dealable = |thing: Thing| thing.is_plain() && design.colors.contains(&thing.base);
        let is_dealt = changed().all(|spot| is_dealable(self.grid.get(spot)) && is_dealable(after.get(spot)));
        assert!(is_rearranged || design.refills && is_dealt, "a shuffle changed what it may not");
        assert!(after.matches(design.run, design.groups).is_empty(), "a shuffle left a match");
        assert!(!design.moves_on(&after).is_empty(), "a shuffle left no move");
        self.grid = after;
        true
    }

    /// In capsule mode only viruses score, and they do not come through here.
    fn earn(&mut self, points: u64) {
        self.score += if self.design.mode == "capsule" { 0 } else { points };
    }

    fn count(&mut self, kind: &'static str) {
        *self.collected.entry(kind).or_default() += 1;
    }

    pub fn left(&self, kind: &str, amount: Option<u64>) -> u64 {
        let held = |thing: Thing| match kind {
            "tiles" => u64::from(thing.is_tile() || thing.base == '?'),
            "crate" if thing.base == '#' => thing.mark.to_digit(10).unwrap_or(0).into(),
            "lock" => thing.locked.into(),
            "stone" => (thing.base == 's').into(),
            "moss" => (thing.base == 'm').into(),
            "cargo" => (thing.base == '$').into(),
            "virus" => (thing.mark == '=').into(),
            _ => thing.color().is_some_and(|color| color_name(color) == kind).into(),
        };
        match amount {
            Some(amount) if kind == "score" => amount.saturating_sub(self.score),
            Some(amount) => amount.saturating_sub(self.collected.get(kind).copied().unwrap_or(0)),
            None if kind == "jelly" => self.jelly.values().map(|&layers| u64::from(layers)).sum(),
            None => self.grid.0.iter().chain(&self.queue).flatten().copied().map(held).sum(),
        }
    }

    fn is_won(&self) -> bool {
        let goals = &self.design.goals;
        !goals.is_empty() && goals.iter().all(|&(kind, amount)| self.left(kind, amount) == 0)
    }
}

pub fn color_name(letter: char) -> &'static str {
    ["red", "yellow", "blue", "green", "purple", "orange", "white", "cyan"][COLORS.find(letter).unwrap()]
}
