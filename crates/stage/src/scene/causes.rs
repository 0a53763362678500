//! A phase's matches and blasts, each with its cue and the moment at which it reaches each cell.

use rustc_hash::FxHashMap;
use tilefall::internal::on_demand;
use tilefall::{Blast, Cell, Direction, Event, Piece};
use tilefall_play::{Step, Strike, ticks};

use super::Scene;
use crate::sprite::{Point, point};
use crate::{Cue, RocketPath};

/// A match or a blast, which gathers the points of the hits that it causes.
pub(super) struct Cause {
    pub time: f64,
    pub place: Point,
    pub points: u64,
}

/// How one cell's piece goes.
#[derive(Clone, Copy)]
pub(super) struct Hit {
    cause: usize,
    pub time: f64,
    /// When a special began to wind up.
    pub charged: f64,
    /// The cell that it moves to as it winds up, to join its pair.
    pub joins: Option<Cell>,
    /// When a prism turned it into a power-up.
    pub armed: f64,
}

pub(super) struct Causes {
    pub list: Vec<Cause>,
    hits: FxHashMap<Cell, Hit>,
    /// The cell of the special that a match made, by the match's place in `list`.
    made: FxHashMap<usize, Cell>,
    now: f64,
}

impl Causes {
    fn add(&mut self, time: f64, place: Point) {
        self.list.push(Cause { time, place, points: 0 });
    }

    /// The last cause hits a cell, unless another does so no later.
    fn reach(&mut self, cell: Cell, time: f64) -> &mut Hit {
        let hit = Hit { cause: self.list.len() - 1, time, charged: time, joins: None, armed: self.now };
        self.hits
            .entry(cell)
            .and_modify(|first| *first = if time < first.time { hit } else { *first })
            .or_insert(hit)
    }

    /// A cell that no match or blast reached, such as a crate beside a match, is its own cause.
    pub fn of(&mut self, cell: Cell) -> Hit {
        if !self.hits.contains_key(&cell) {
            self.add(self.now, point(cell));
            self.reach(cell, self.now);
        }
        self.hits[&cell]
    }

    /// Credits the points, and says when the cell is hit.
    pub fn hit(&mut self, cell: Cell, points: u64) -> f64 {
        let hit = self.of(cell);
        self.list[hit.cause].points += points;
        hit.time
    }

    /// The cell of the special that this one's match made.
    pub fn merges_into(&mut self, cell: Cell) -> Option<Cell> {
        let cause = self.of(cell).cause;
        self.made.get(&cause).copied()
    }
}

impl Scene {
    pub(super) fn show_causes(&mut self, step: &Step, chain: u32, now: f64) -> Causes {
        let mut causes =
            Causes { list: Vec::new(), hits: FxHashMap::default(), made: FxHashMap::default(), now };
        let with_before = || step.events.iter().skip(1).zip(&step.events);
        // A special stays until its own turn comes, whatever reaches it first.
        let goes_off = |(event, before): (&Event, &Event)| match (event, before) {
            (_, Event::Flew { .. }) => None,
            (&Event::Fired { cell, .. }, _) => Some(cell),
            _ => None,
        };
        let firing: Vec<_> = with_before().filter_map(goes_off).collect();
        let (mut strikes, mut armed) = (step.strikes.iter(), FxHashMap::default());
        for (event, before) in with_before() {
            match *event {
                Event::Matched { color, ref cells } => {
                    let middle = |axis: fn(&Cell) -> i8| {
                        cells.iter().map(|cell| f32::from(axis(cell))).sum::<f32>() / cells.len() as f32
                    };
                    let (x, y) = (middle(|cell| cell.x), middle(|cell| cell.y));
                    causes.add(now, (x, y));
                    cells
                        .iter()
                        .filter(|cell| !firing.contains(cell))
                        .for_each(|&cell| _ = causes.reach(cell, now));
                    self.cue_at(
                        now,
                        Cue::Match { x, y, color, size: cells.len(), chain, cells: cells.clone() },
                    );
                }
                Event::Fired { cell, piece, blast, ref cells } => {
                    let strike = strikes.next().expect("each blast has its timing");
                    let (begins, fires) = (now + f64::from(strike.begins), now + f64::from(strike.fires));
                    causes.add(fires, point(cell));
                    let own = match *before {
                        Event::Flew { .. } => Vec::new(),
                        Event::Paired { from, to, .. } => vec![from, to],
                        _ => vec![cell],
                    };
                    for other in own {
                        let hit = causes.reach(other, fires);
                        (hit.charged, hit.joins) = (begins, Some(cell).filter(|&cell| cell != other));
                        hit.armed = armed.get(&other).copied().unwrap_or(now);
                    }
                    for (&other, &hit) in cells.iter().zip(&strike.hits) {
                        if !firing.contains(&other) {
                            causes.reach(other, now + f64::from(hit));
                        } else if matches!(before, Event::Paired { .. }) {
                            armed.insert(other, now + f64::from(hit));
                        }
                    }
                    if fires > begins {
                        let cue = on_demand(|| self.wind_up_cue(before, cell, piece, strike));
                        self.pending.push((begins, cue));
                    }
                    self.cue_at(fires, blast_cue(cell, piece, blast, cells, strike));
                }
                Event::Made { cell, .. } if !firing.contains(&cell) => {
                    let cause = causes.of(cell).cause;
                    causes.made.insert(cause, cell);
                }
                _ => {}
            }
        }
        causes
    }

    fn wind_up_cue(&self, before: &Event, cell: Cell, piece: Piece, strike: &Strike) -> Cue {
        let ((x, y), ticks) = (point(cell), strike.fires - strike.begins);
        match *before {
            Event::Flew { from, to, .. } => Cue::Dart { from, to, piece, ticks },
            Event::Paired { from, to, .. } => {
                Cue::Pair { x, y, pieces: (self.piece(to), self.piece(from)), ticks }
            }
            _ => Cue::Charge { x, y, piece, ticks },
        }
    }
}

fn blast_cue(cell: Cell, piece: Piece, blast: Blast, cells: &[Cell], strike: &Strike) -> Cue {
    let (x, y) = point(cell);
    match blast {
        Blast::Lines { rows, columns } if piece.is_power_up() => Cue::Rockets {
            x,
            y,
            piece,
            paths: on_demand(|| rocket_paths(cell, rows, columns, cells)),
            ticks: ticks::ROCKET,
        },
        Blast::Lines { rows, columns } => Cue::Beam { x, y, piece, rows, columns },
        Blast::Square { radius } => Cue::Wave { x, y, piece, radius },
        Blast::Beside => Cue::Wave { x, y, piece, radius: 1 },
        Blast::Color { .. } => on_demand(|| {
            let targets = cells.iter().copied().map(point).collect();
            if strike.begins == strike.fires {
                return Cue::Lightning { x, y, targets };
            }
            Cue::Sparks { x, y, targets, ticks: strike.hits.iter().map(|hit| hit - strike.fires).collect() }
        }),
        _ => Cue::Wave { x, y, piece, radius: 26 },
    }
}

/// Each row and column of a blast has a rocket for either way, which goes as far as the last cell that it hits.
fn rocket_paths(centre: Cell, rows: u8, columns: u8, cells: &[Cell]) -> Vec<RocketPath> {
    let ways = [
        (rows, Direction::Left),
        (rows, Direction::Right),
        (columns, Direction::Up),
        (columns, Direction::Down),
    ];
    let mut paths = Vec::new();
    for (count, direction) in ways {
        let (dx, dy) = direction.step();
        for aside in (0..count as i8).map(|line| line - count as i8 / 2) {
            let from = centre.offset(aside * dy, aside * dx);
            let ahead = |cell: &Cell| {
                let (x, y) = (cell.x - from.x, cell.y - from.y);
                (x * dy == y * dx).then_some(x * dx + y * dy)
            };
            let (x, y) = point(from);
            paths.extend(cells.iter().filter_map(ahead).max().map(|most| RocketPath {
                x,
                y,
                direction,
                cells: most.max(0) as u8,
            }));
        }
    }
    paths
}
