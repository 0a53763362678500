//! Random levels of every mode, with every piece.

mod pieces;
mod shapes;
mod text;

use std::collections::BTreeMap;

use tilefall::{Cell, Level, Move, Rng};

use self::pieces::Spawn;
use crate::model::grid::{Found, Grid, Matching, Spot, Spots};
use crate::model::shape::Shape;
use crate::model::thing::{COLORS, Declared, Own, Thing};

/// A level as data, which the model reads and which prints as a level file.
#[derive(Clone, Debug)]
pub struct Design {
    pub mode: &'static str,
    pub board: Grid,
    pub jelly: BTreeMap<Spot, u8>,
    pub queue: Vec<Vec<Thing>>,
    pub colors: Vec<char>,
    /// Of the first colour.
    pub weight: usize,
    pub groups: bool,
    pub run: usize,
    pub specials: &'static str,
    pub refills: bool,
    pub diagonal: bool,
    pub shuffles: bool,
    pub moves: Option<u32>,
    pub goals: Vec<(&'static str, Option<u64>)>,
    pub speed: usize,
    pub capsules: Vec<String>,
    pub pieces: Vec<&'static Declared>,
    /// The cells of each big piece on the board.
    pub big: Vec<Spots>,
    pub buried: Vec<(Own, Spots)>,
    pub paint: Option<Spots>,
    pub spawns: Vec<Spawn>,
    pub exits: Option<Spots>,
    pub points: BTreeMap<&'static str, u64>,
    pub prism_beside: bool,
    pub shape: Shape,
    pub squares: bool,
    pub finale: bool,
}

pub fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.below(items.len())]
}

fn one_in(rng: &mut Rng, odds: usize) -> bool {
    rng.below(odds) == 0
}

pub fn spot(cell: Cell) -> Spot {
    (cell.x.into(), cell.y.into())
}

pub fn spots(played: Move) -> (Spot, Spot) {
    (spot(played.from), spot(played.to))
}

/// `count` valid levels, each with a seed to play it by. `LEVELS=n` multiplies the count, for a longer search.
pub fn levels(first_seed: u64, count: usize) -> impl Iterator<Item = (Design, Level, u64)> {
    let scale = std::env::var("LEVELS").map_or(1, |scale| scale.parse().unwrap());
    let valid = (first_seed..).filter_map(|seed| {
        let design = Design::random(&mut Rng::new(seed));
        match Level::parse(&design.text()) {
            Ok(level) => Some((design, level, seed)),
            Err(faults) => {
                let excuses = ["cannot be dealt", "can never be met", "only holes"];
                let has_loop = design.shape.streams(&design.board).is_none();
                assert_eq!(faults.to_string().contains("in a loop"), has_loop, "{}", design.text());
                let is_excused = has_loop || excuses.iter().any(|excuse| faults.to_string().contains(excuse));
                assert!(is_excused, "{faults}\n{}", design.text());
                None
            }
        }
    });
    valid.take(count * scale)
}

impl Design {
    /// A board of `?` alone, with every default.
    pub fn plain(mode: &'static str, width: usize, height: usize, colors: usize) -> Self {
        Self {
            mode,
            board: Grid(vec![vec![Thing::bare('?'); width]; height]),
            jelly: BTreeMap::new(),
            queue: Vec::new(),
            colors: COLORS.chars().take(colors).collect(),
            weight: 1,
            groups: false,
            run: 3,
            specials: "none",
            refills: mode != "capsule",
            diagonal: mode != "capsule",
            shuffles: mode != "capsule",
            moves: None,
            goals: Vec::new(),
            speed: 1,
            capsules: Vec::new(),
            pieces: Vec::new(),
            big: Vec::new(),
            buried: Vec::new(),
            paint: None,
            spawns: Vec::new(),
            exits: None,
            points: [("tile", 20), ("special", 100), ("layer", 100), ("cargo", 1000), ("spare_move", 500)]
                .into(),
            prism_beside: false,
            shape: Shape::default(),
            squares: false,
            finale: false,
        }
    }

    pub fn random(rng: &mut Rng) -> Self {
        let mode = pick(rng, &["swap", "swap", "swap", "slide", "slide", "capsule"]);
        // A long side crosses the engine's vectors and words, and a short one keeps the model quick.
        let (long, short, usual) =
            (15 + rng.below(12), 2 + rng.below(3), [2 + rng.below(7), 1 + rng.below(8)]);
        let [width, height] = pick(rng, &[[long, short], [short, long], usual, usual, usual, [6, 6], [7, 5]]);
        let mut design = Self::plain(mode, width, height, 3);
        design.run = pick(rng, &[3, 3, 3, 3, 3, 4, 4, 5]);
        design.moves = pick(rng, &[None, None, Some(3), Some(8)]);
        if mode == "capsule" {
            design.fill_bottle(rng);
        } else {
            design.fill_board(rng);
            if rng.below(3) > 0 {
                design.add_own_pieces(rng);
                design.add_supplies(rng);
            }
            if one_in(rng, 2) {
                design.add_power_ups(rng);
            }
            if one_in(rng, 2) {
                design.add_shape(rng);
            }
        }
        design
    }

    fn fill_board(&mut self, rng: &mut Rng) {
        let first = rng.below(3);
        self.colors = COLORS.chars().skip(first).take(pick(rng, &[3, 4, 4, 5, 6])).collect();
        (self.weight, self.groups) = (pick(rng, &[1, 1, 1, 3]), rng.below(5) == 0);
        self.specials = pick(rng, &["none", "gems", "sweets", "sweets"]);
        [self.refills, self.diagonal, self.shuffles] = [(); 3].map(|()| rng.below(4) > 0);
        let kinds = "_ . * s $ # #1 #2 #5 m r y b c ?- ?| ?& ?& ?@ ?+ ?% ?= ?! ?&! b-! y=";
        let kinds: Vec<_> = kinds.split(' ').map(Thing::read).collect();
        let used: Vec<_> = (0..1 + rng.below(6)).map(|_| pick(rng, &kinds)).collect();
        let (percent, has_jelly) = (pick(rng, &[0, 10, 20, 40]), rng.below(3) == 0);
        for spot in self.board.cells() {
            if rng.below(100) < percent {
                self.board.set(spot, pick(rng, &used));
            }
            if has_jelly && ![Thing::bare('#'), Thing::bare('_')].contains(&self.board.get(spot)) {
                self.jelly.insert(spot, rng.below(4) as u8);
            }
        }
        let waiting = ["?", ".", "r", "b", "?&", "y|", "*", "s", "$"].map(Thing::read);
        for _ in 0..pick(rng, &[0, 0, 1, 4]) {
            self.queue.push((0..self.board.size().0).map(|_| pick(rng, &waiting)).collect());
        }
        let goals = "blue green tiles jelly crate special lock stone moss cargo virus score";
        for kind in goals.split(' ') {
            let amount = Some(1 + rng.below(if kind == "score" { 9000 } else { 12 }) as u64);
            let is_all = !["score", "special"].contains(&kind) && rng.below(2) == 0;
            if rng.below(7) == 0 {
                self.goals.push((kind, amount.filter(|_| !is_all)));
            }
        }
    }

    /// With them, some levels are tapped, match squares or end in a finale.
    fn add_power_ups(&mut self, rng: &mut Rng) {
        if one_in(rng, 3) {
            (self.mode, self.groups, self.specials) = ("tap", true, "none");
            self.run = pick(rng, &[2, 2, 2, 3, 5]);
        }
        self.specials = pick(rng, &[self.specials, "rockets", "rockets"]);
        self.squares = !self.groups && !one_in(rng, 4);
        self.finale = one_in(rng, 2);
        let odds = pick(rng, &[4, 9, 1000]);
        for spot in self.board.find(|thing| thing.uncovered() == Thing::bare('?')) {
            if one_in(rng, odds) {
                let power_up = Thing::read(pick(rng, &["*", "*-", "*|", "*@", "*^", "*^"]));
                self.board.set(spot, Thing { cover: self.board.get(spot).cover, ..power_up });
            }
        }
        self.goals.extend(one_in(rng, 5).then(|| (pick(rng, &["rocket", "bomb", "dart"]), Some(2))));
    }

    fn fill_bottle(&mut self, rng: &mut Rng) {
        let color = |rng: &mut Rng| pick(rng, &['r', 'r', 'y', 'b']);
        self.speed = rng.below(3);
        self.capsules = (0..1 + rng.below(5)).map(|_| String::from_iter([color(rng), color(rng)])).collect();
        self.board.cells().into_iter().for_each(|spot| self.board.set(spot, Thing::EMPTY));
        for spot in self.board.cells().into_iter().filter(|spot| spot.1 > 1) {
            let thing =
                Thing::read(pick(rng, &["r=", "y=", "?=", "b", "?", "r>", "y^", ".", ".", ".", ".", "."]));
            let partner = thing.partner(spot);
            if [spot].into_iter().chain(partner).all(|spot| self.board.get(spot) == Thing::EMPTY) {
                self.board.set(spot, thing);
                let mark = if thing.mark == '>' { '<' } else { 'v' };
                partner.into_iter().for_each(|spot| self.board.set(spot, Thing { base: 'b', mark, ..thing }));
            }
        }
        if !self.board.find(|thing| thing.mark == '=').is_empty() {
            self.goals.push(("virus", None));
        }
    }

    pub fn odds(&self) -> Vec<char> {
        [vec![self.colors[0]; self.weight - 1], self.colors.clone()].concat()
    }

    pub fn matching(&self) -> Matching {
        Matching { run: self.run, groups: self.groups, squares: self.squares }
    }

    pub fn moves_on(&self, grid: &Grid) -> Vec<(Spot, Spot)> {
        let takes_prisms = self.specials == "rockets" || self.mode == "tap";
        let mut taps =
            grid.find(|thing| thing.is_loose() && (thing.is_power_up() || takes_prisms && thing.base == '*'));
        if self.mode == "tap" {
            let first = |group: Found| grid.cells().into_iter().find(|spot| group.cells.contains(spot));
            taps.extend(grid.matches(self.matching()).into_iter().filter_map(first));
        }
        let others = if self.mode == "tap" { Vec::new() } else { self.swaps_or_slides(grid) };
        taps.into_iter().map(|spot| (spot, spot)).chain(others).collect()
    }

    fn swaps_or_slides(&self, grid: &Grid) -> Vec<(Spot, Spot)> {
        let is_slide = self.mode == "slide";
        let mut moves = if is_slide { grid.slides(self.matching()) } else { grid.swaps(self.matching()) };
        let is_in_line =
            |(from, to): (Spot, Spot), (x, y): Spot| if from.1 == to.1 { y == to.1 } else { x == to.0 };
        let has_fence =
            |line| self.shape.fences.iter().any(|&(a, b)| is_in_line(line, a) && is_in_line(line, b));
        moves.retain(
            |&(from, to)| !if is_slide { has_fence((from, to)) } else { self.shape.is_fenced(from, to) },
        );
        moves
    }
}
