//! The rules again, written to be plainly right and with no code of the engine's.
//! It is told the deal and each shuffle, and checks that they are allowed.

mod aftermath;
mod darts;
mod goals;
pub mod grid;
mod hits;
mod phase;
mod settle;
pub mod shape;
pub mod thing;

use std::collections::{BTreeMap, BTreeSet};

use self::grid::{Grid, SIDES, Spot, Spots, in_board_order};
use self::phase::Start;
use self::thing::{COLORS, Thing};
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

/// What the engine did in one shuffle: it moved tiles, or dealt colours afresh.
#[derive(Default)]
pub struct Shuffle {
    pub moved: Vec<(Spot, Spot)>,
    pub dealt: Vec<(Spot, Thing)>,
}

pub struct Model<'a> {
    design: &'a Design,
    seed: u64,
    pub grid: Grid,
    pub jelly: BTreeMap<Spot, u8>,
    pub paint: Spots,
    pub score: u64,
    /// Why the game is over.
    pub ending: Option<&'static str>,
    pub moves_made: u32,
    pub collected: BTreeMap<&'static str, u64>,
    /// The matched cells of each phase of the last turn.
    pub matched: Vec<Spots>,
    /// This turn's, in order.
    pub shuffles: Vec<Shuffle>,
    /// The properties that have had an effect, to show that random levels reach them.
    pub used: BTreeSet<&'static str>,
    streams: BTreeMap<Spot, Vec<Spot>>,
    sources: Spots,
    /// For each column, with the next to enter last.
    queue: Vec<Vec<Thing>>,
    drawn: Vec<u64>,
    /// For each spawn, its pieces so far and the move of the last.
    spawned: Vec<(u64, Option<u32>)>,
    viruses_this_turn: u32,
    has_finale_begun: bool,
    /// The pieces that have lost a layer in this turn.
    hurt: BTreeSet<&'static str>,
}

impl<'a> Model<'a> {
    pub fn new(design: &'a Design, seed: u64, dealt_color: impl Fn(Spot) -> char) -> Self {
        let mut dealt = design.board.clone();
        for spot in dealt.find(|thing| thing.base == '?') {
            dealt.set(spot, Thing { base: dealt_color(spot), ..dealt.get(spot) });
        }
        let width = dealt.size().0 as usize;
        let waiting = |x: usize| {
            design.queue.iter().map(|row| row[x]).filter(|&thing| thing != Thing::EMPTY).collect::<Vec<_>>()
        };
        Self {
            design,
            seed,
            grid: dealt,
            jelly: design.jelly.clone(),
            paint: design.paint.clone().unwrap_or_default(),
            score: 0,
            ending: None,
            moves_made: 0,
            collected: BTreeMap::new(),
            matched: Vec::new(),
            shuffles: Vec::new(),
            used: BTreeSet::new(),
            streams: design.shape.streams(&design.board).expect("a level with a loop is refused"),
            sources: design.shape.sources(&design.board),
            queue: (0..width).map(waiting).collect(),
            drawn: vec![0; width],
            spawned: vec![(0, None); design.spawns.len()],
            viruses_this_turn: 0,
            has_finale_begun: false,
            hurt: BTreeSet::new(),
        }
    }

    pub fn open(&mut self) {
        self.settle();
        self.resolve(Start::default(), false);
    }

    pub fn play(&mut self, from: Spot, to: Spot) {
        let mut start = Start::default();
        match self.design.mode {
            _ if from == to => start = self.tap_start(to),
            "swap" => {
                self.grid = self.grid.swapped(from, to);
                start = self.swap_start(from, to);
            }
            "slide" => self.grid = self.grid.slid(from, to),
            _ => {
                for (base, (spot, other)) in self.capsule().chars().zip([(from, to), (to, from)]) {
                    let side = SIDES.iter().position(|&side| side == (other.0 - spot.0, other.1 - spot.1));
                    let mark = if other.1 < 0 { ' ' } else { ['>', '<', 'v', '^'][side.unwrap()] };
                    if spot.1 >= 0 {
                        self.grid.set(spot, Thing::marked(base, mark));
                    }
                }
            }
        }
        self.moves_made += 1;
        self.resolve(start, true);
    }

    fn capsule(&self) -> &'a str {
        &self.design.capsules[self.moves_made as usize % self.design.capsules.len()]
    }

    pub fn legal(&self) -> Vec<(Spot, Spot)> {
        match self.design.mode {
            _ if self.ending.is_some() => Vec::new(),
            "capsule" => self.grid.placements(self.capsule()[..1] == self.capsule()[1..]),
            _ => self.design.moves_on(&self.grid),
        }
    }

    pub fn moves_left(&self) -> Option<u32> {
        self.design.moves.map(|limit| limit - self.moves_made)
    }

    /// False if it ran out of phases.
    fn cascade(&mut self, mut start: Start, limit: usize) -> bool {
        while self.has_work(&start) {
            if self.matched.len() == limit {
                return false;
            }
            self.phase(&std::mem::take(&mut start));
            self.settle();
        }
        true
    }

    /// Sets off the specials for as long as there are any, or for 100 phases.
    fn fire_specials(&mut self) {
        let limit = self.matched.len() + 100;
        let specials = |grid: &Grid| grid.find(|thing| thing.is_loose() && thing.firing_goal().is_some());
        self.settle();
        let mut has_ended = self.cascade(Start::default(), limit);
        while has_ended && !specials(&self.grid).is_empty() {
            has_ended = self.cascade(Start { lit: specials(&self.grid), ..Start::default() }, limit);
        }
    }

    fn finale(&mut self) {
        self.has_finale_begun = true;
        self.fire_specials();
        for nth in 0..u64::from(self.moves_left().unwrap_or(0)) {
            let plain = in_board_order(self.grid.find(Thing::is_plain));
            let Some(&spot) = plain.get(draw(self.seed, 10, 0, 2 * nth, plain.len())) else { break };
            let is_rocket = self.design.specials == "rockets" || self.design.mode == "tap";
            let base = if is_rocket { '*' } else { self.grid.get(spot).base };
            self.grid.set(spot, Thing::marked(base, ['-', '|'][draw(self.seed, 10, 0, 2 * nth + 1, 2)]));
            self.used.insert("finale");
        }
        self.fire_specials();
    }

    fn resolve(&mut self, start: Start, is_move: bool) {
        (self.matched, self.viruses_this_turn, self.hurt) = (Vec::new(), 0, BTreeSet::new());
        let mut has_ended = self.cascade(start, 100);
        for act in [Self::step_belts, Self::make] {
            if has_ended && is_move && !self.is_won() && act(self) {
                self.settle();
                has_ended = self.cascade(Start::default(), 100);
            }
        }
        if self.design.finale && self.is_won() {
            self.finale();
            has_ended = false;
        }
        let mut is_jammed = false;
        if !has_ended {
            for spot in self.grid.find(Thing::is_primed) {
                self.grid.set(spot, Thing::bare(self.grid.get(spot).base));
            }
            is_jammed = !self.is_won() && !self.shuffle();
        }
        if is_move {
            self.grow();
        }
        self.count_down(is_move && !self.is_won());
        self.ending = self.judge(is_jammed);
        assert!(self.shuffles.is_empty(), "the engine shuffled without cause");
    }

    fn judge(&mut self, is_jammed: bool) -> Option<&'static str> {
        if self.is_won() {
            self.earn("spare_move", self.moves_left().unwrap_or(0).into());
            Some("won")
        } else if !self.grid.find(|thing| thing.own.is_some_and(|own| own.number == 0)).is_empty() {
            Some("countdown")
        } else if self.moves_left() == Some(0) {
            Some("moves")
        } else if is_jammed || self.legal().is_empty() && !(self.design.shuffles && self.shuffle()) {
            Some(if self.design.mode == "capsule" { "full" } else { "stuck" })
        } else {
            None
        }
    }

    fn shuffle(&mut self) -> bool {
        if self.shuffles.is_empty() {
            return false;
        }
        let (design, told, mut after) = (self.design, self.shuffles.remove(0), self.grid.clone());
        told.moved.into_iter().for_each(|(from, to)| after.set(to, self.grid.get(from)));
        told.dealt.into_iter().for_each(|(spot, thing)| after.set(spot, thing));
        let tiles = self.grid.find(|thing| thing.is_loose() && thing.is_tile());
        let changed = || self.grid.cells().into_iter().filter(|&spot| self.grid.get(spot) != after.get(spot));
        let is_rearranged =
            changed().all(|spot| tiles.contains(&spot)) && self.grid.census(&tiles) == after.census(&tiles);
        let is_dealable = |thing: Thing| thing.is_plain() && design.colors.contains(&thing.base);
        let is_dealt = changed().all(|spot| is_dealable(self.grid.get(spot)) && is_dealable(after.get(spot)));
        assert!(is_rearranged || design.refills && is_dealt, "a shuffle changed what it may not");
        assert!(
            design.mode == "tap" || after.matches(design.matching()).is_empty(),
            "a shuffle left a match"
        );
        assert!(!design.moves_on(&after).is_empty(), "a shuffle left no move");
        self.grid = after;
        true
    }

    /// In capsule mode only viruses score, and they do not come through here.
    fn earn(&mut self, key: &str, times: u64) {
        self.score += if self.design.mode == "capsule" { 0 } else { self.design.points[key] * times };
    }

    fn count(&mut self, kind: &'static str) {
        *self.collected.entry(kind).or_default() += 1;
    }

    /// The cells of the piece on `spot`.
    fn whole(&self, spot: Spot) -> Spots {
        let is_big = self.grid.get(spot).own.is_some_and(|own| own.declared.size != (1, 1));
        let block = self.design.big.iter().find(|cells| is_big && cells.contains(&spot));
        block.cloned().unwrap_or(Spots::from([spot]))
    }

    /// Whether the piece on `spot` is counted there: a big one is at its top left.
    fn is_corner(&self, spot: Spot) -> bool {
        self.whole(spot).first() == Some(&spot)
    }
}

pub fn color_name(letter: char) -> &'static str {
    ["red", "yellow", "blue", "green", "purple", "orange", "white", "cyan"][COLORS.find(letter).unwrap()]
}
