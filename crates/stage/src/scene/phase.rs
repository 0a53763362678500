//! Showing one phase: matches burst at once, and blasts go off one after another.

use std::collections::HashMap;

use tilefall::{Blast, Cell, Event, Game, Goal, GoalKind, Kind, Piece};
use tilefall_play::ticks;

use super::Scene;
use super::motion::Motion;
use crate::Cue;
use crate::sprite::{Point, between, point};

/// The ticks that a made special waits, while the match merges into it.
const MERGE_TICKS: f64 = 5.0;

/// A match or a blast, which times the hits that it causes and gathers their points.
struct Cause {
    time: f64,
    place: Point,
    points: u64,
    /// The cell of the special that a match made.
    made: Option<Cell>,
}

struct Causes {
    list: Vec<Cause>,
    by_cell: HashMap<Cell, usize>,
    now: f64,
}

impl Causes {
    fn add(&mut self, time: f64, place: Point, cells: impl Iterator<Item = Cell>) {
        for cell in cells {
            self.by_cell.entry(cell).or_insert(self.list.len());
        }
        self.list.push(Cause { time, place, points: 0, made: None });
    }

    /// A cell that no match or blast reached, such as a crate beside a match, is its own cause.
    fn of(&mut self, cell: Cell) -> &mut Cause {
        if !self.by_cell.contains_key(&cell) {
            self.add(self.now, point(cell), [cell].into_iter());
        }
        &mut self.list[self.by_cell[&cell]]
    }

    /// Credits the points, and says when the cell is hit.
    fn hit(&mut self, cell: Cell, points: u64) -> f64 {
        let cause = self.of(cell);
        cause.points += points;
        cause.time
    }
}

impl Scene {
    pub(super) fn show_phase(&mut self, game: &Game, events: &[Event], chain: u32, now: f64) {
        let mut causes = self.show_causes(events, chain, now);
        let mut tally = Tally::new(game, events);
        for event in events {
            match *event {
                Event::Removed { cell, piece, points } => {
                    let (time, (x, y)) = (causes.hit(cell, points), point(cell));
                    let drift = causes.of(cell).made.map_or((0.0, 0.0), |special| between(cell, special));
                    self.leave(cell, time, drift);
                    let burst = Cue::Burst { x, y, piece, chain };
                    self.cue_at(
                        time,
                        material(piece).map_or(burst, |material| Cue::Damage { x, y, material }),
                    );
                }
                Event::Damaged { cell, points, .. } => {
                    let (time, (x, y), before) = (causes.hit(cell, points), point(cell), self.piece(cell));
                    self.animate(cell, Motion::Become(before), time);
                    self.cue_at(time, Cue::Damage { x, y, material: material(before).unwrap_or("lock") });
                }
                Event::Jelly { cell, points, .. } => {
                    let (x, y) = point(cell);
                    self.cue_at(causes.hit(cell, points), Cue::Damage { x, y, material: "jelly" });
                }
                Event::Delivered { cell, points } => {
                    let ((x, y), piece) = (point(cell), self.piece(cell));
                    let time = causes.hit(cell, points);
                    self.leave(cell, time, (0.0, 0.6));
                    self.cue_at(time, Cue::Delivered { x, y, piece });
                }
                Event::Made { cell, piece, points } => {
                    let (time, (x, y)) = (causes.hit(cell, points) + MERGE_TICKS, point(cell));
                    self.animate(cell, Motion::Appear, time);
                    self.cue_at(time, Cue::Made { x, y, piece });
                }
                Event::Placed { cell, .. } => {
                    self.animate(cell, Motion::Appear, causes.of(cell).time + MERGE_TICKS)
                }
                _ => {}
            }
            for (cell, piece, goal) in tally.collect(event, self) {
                let (x, y) = point(cell);
                self.cue_at(causes.of(cell).time, Cue::Collected { x, y, piece, goal });
            }
            self.tracker.apply(event);
        }
        for Cause { time, place: (x, y), points, .. } in
            causes.list.into_iter().filter(|cause| cause.points > 0)
        {
            self.cue_at(time, Cue::Points { x, y, points, chain });
        }
    }

    fn show_causes(&mut self, events: &[Event], chain: u32, now: f64) -> Causes {
        let mut causes = Causes { list: Vec::new(), by_cell: HashMap::new(), now };
        let fired = |event: &Event| if let Event::Fired { cell, .. } = *event { Some(cell) } else { None };
        let (firing, mut blasts): (Vec<_>, _) = (events.iter().filter_map(fired).collect(), 0);
        for event in events {
            match *event {
                Event::Matched { color, ref cells } => {
                    let middle = |axis: fn(&Cell) -> i8| {
                        cells.iter().map(|cell| f32::from(axis(cell))).sum::<f32>() / cells.len() as f32
                    };
                    let (x, y) = (middle(|cell| cell.x), middle(|cell| cell.y));
                    // A special stays until its own turn comes.
                    causes.add(now, (x, y), cells.iter().copied().filter(|cell| !firing.contains(cell)));
                    self.cue_at(
                        now,
                        Cue::Match { x, y, color, size: cells.len(), chain, cells: cells.clone() },
                    );
                }
                Event::Fired { cell, piece, blast, ref cells } => {
                    let (time, (x, y)) = (now + f64::from(ticks::fuse(blasts, firing.len())), point(cell));
                    blasts += 1;
                    causes.add(
                        time,
                        (x, y),
                        cells.iter().copied().filter(|cell| !firing.contains(cell)).chain([cell]),
                    );
                    self.cue_at(
                        time,
                        match blast {
                            Blast::Lines { rows, columns } => Cue::Beam { x, y, piece, rows, columns },
                            Blast::Square { radius } => Cue::Wave { x, y, piece, radius },
                            Blast::Color { .. } => {
                                Cue::Lightning { x, y, targets: cells.iter().copied().map(point).collect() }
                            }
                            _ => Cue::Wave { x, y, piece, radius: 26 },
                        },
                    );
                }
                Event::Made { cell, .. } if !firing.contains(&cell) => causes.of(cell).made = Some(cell),
                _ => {}
            }
        }
        causes
    }
}

fn material(piece: Piece) -> Option<&'static str> {
    match piece.kind() {
        Kind::Crate(_) => Some("crate"),
        Kind::Stone => Some("stone"),
        Kind::Moss => Some("moss"),
        _ => None,
    }
}

/// Picks out the things in a phase that bring a goal nearer.
struct Tally {
    /// Each goal, with how many of the phase's things it has room for.
    goals: Vec<(Goal, u64)>,
}

impl Tally {
    fn new(game: &Game, events: &[Event]) -> Self {
        let room = |goal: Goal| {
            let now = events.iter().filter(|event| counts_for(event, goal.kind).is_some()).count() as u64;
            goal.amount
                .map_or(now, |amount| amount.saturating_sub(game.collected(goal.kind).saturating_sub(now)))
        };
        Self { goals: game.level().goals().iter().map(|&goal| (goal, room(goal))).collect() }
    }

    /// The cell, the token to fly, and the goal's index.
    fn collect(&mut self, event: &Event, scene: &Scene) -> Vec<(Cell, String, usize)> {
        let wanted = self.goals.iter_mut().enumerate().filter(|(_, (_, room))| *room > 0);
        let collected = wanted.filter_map(|(index, (goal, room))| {
            let cell = counts_for(event, goal.kind)?;
            *room -= 1;
            let token = match event {
                Event::Jelly { .. } => "jelly".to_owned(),
                Event::Made { piece, .. } => piece.to_string(),
                _ => scene.piece(cell).to_string(),
            };
            Some((cell, token, index))
        });
        collected.collect()
    }
}

fn counts_for(event: &Event, kind: GoalKind) -> Option<Cell> {
    match (event, kind) {
        (&Event::Made { cell, .. }, GoalKind::Special)
        | (&Event::Jelly { cell, .. }, GoalKind::Jelly)
        | (&Event::Delivered { cell, .. }, GoalKind::Cargo) => Some(cell),
        (&Event::Damaged { cell, piece, .. }, GoalKind::Crate | GoalKind::Lock) => {
            (material(piece).is_some() == (kind == GoalKind::Crate)).then_some(cell)
        }
        (&Event::Removed { cell, piece, .. }, _) => {
            (kind != GoalKind::Special && kind.amount_in(piece) > 0).then_some(cell)
        }
        _ => None,
    }
}
