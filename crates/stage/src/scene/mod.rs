//! The board as it is seen: a little behind the game, with everything on its way there.

mod bonus;
mod causes;
pub(crate) mod line;
pub(crate) mod motion;
mod phase;
mod travel;

use rustc_hash::FxHashMap;
use tilefall::internal::{block_at, on_demand};
use tilefall::{Cell, Event, Game, Level, Piece, Shift, Status, Tracker};
use tilefall_play::{Step, ticks};

use self::line::Easing;
use self::motion::{Leaving, Motion, Timed};
use self::travel::Seen;
use crate::Cue;
use crate::shape::belt_cells;
use crate::sprite::{Point, Sprite, between, middle, point};

/// A countdown is heard from so many moves down.
const URGENT_MOVES: u8 = 3;

#[derive(Clone, Debug)]
pub(crate) struct Scene {
    level: Level,
    tracker: Tracker,
    /// By the cell on which the piece will rest.
    motions: FxHashMap<Cell, Timed>,
    /// Those of covers, besides the fall of what they cover.
    cover_motions: FxHashMap<Cell, Timed>,
    leaving: Vec<Leaving>,
    pub easings: Vec<Easing>,
    /// Cues that are not due yet, each with its time.
    pending: Vec<(f64, Cue)>,
    pub due: Vec<Cue>,
    /// Whether to leave out what is only for show.
    pub calm: bool,
    /// Whether the game has been won, and its spare moves have begun to pay out.
    has_paid: bool,
}

impl Scene {
    pub fn new(game: &Game) -> Self {
        Self {
            level: game.level().clone(),
            tracker: Tracker::new(game),
            motions: FxHashMap::default(),
            cover_motions: FxHashMap::default(),
            leaving: Vec::new(),
            easings: Vec::new(),
            pending: Vec::new(),
            due: Vec::new(),
            calm: false,
            has_paid: game.status() == Status::Won,
        }
    }

    pub fn animate(&mut self, cell: Cell, motion: Motion, start: f64) {
        self.motions.insert(cell, Timed { motion, start });
    }

    fn cue_at(&mut self, time: f64, cue: Cue) {
        self.pending.push((time, cue));
    }

    pub fn pending(&self) -> impl Iterator<Item = &Cue> + Clone {
        self.pending.iter().map(|(_, cue)| cue)
    }

    /// Releases the cues that are due, and forgets what has ended.
    pub fn catch_up(&mut self, now: f64) {
        self.motions.retain(|_, timed| timed.end() > now);
        self.cover_motions.retain(|_, timed| timed.end() > now);
        self.leaving.retain(|leaving| leaving.end() > now);
        self.easings.retain(|easing| easing.end() > now);
        self.due.extend(self.pending.extract_if(.., |&mut (time, _)| time <= now).map(|(_, cue)| cue));
    }

    /// Whether anything moves, but for a hint.
    pub fn is_busy(&self) -> bool {
        self.motions.values().any(|timed| !matches!(timed.motion, Motion::Beckon(_)))
            || !(self.cover_motions.is_empty()
                && self.leaving.is_empty()
                && self.easings.is_empty()
                && self.pending.is_empty())
    }

    pub fn is_active(&self) -> bool {
        self.is_busy() || !self.motions.is_empty()
    }

    pub fn stop_beckoning(&mut self) {
        self.motions.retain(|_, timed| !matches!(timed.motion, Motion::Beckon(_)));
    }

    /// Starts all that a step shows, but for a move's own motion, which is its style's.
    pub fn absorb(&mut self, game: &Game, step: &Step, now: f64) {
        if let Some(Event::Phase { number }) = step.events.first() {
            self.show_phase(game, step, *number, now);
        } else {
            if let (None, Some(Event::Moved { shifts })) = (step.played, step.events.first()) {
                on_demand(|| self.show_free_swap(shifts, now));
            }
            for (index, event) in step.events.iter().enumerate() {
                if let Event::Bonus { moves, points } = *event {
                    self.pay_bonus(game, moves, points, &step.events[index + 1..], now);
                }
                self.show(game, event, now);
            }
        }
        for flight in &step.flights {
            let (beat, cell) = flight.landing();
            let ((x, y), distance) = (point(cell), flight.path.len() as u32);
            self.cue_at(now + f64::from(ticks::fall(beat)), Cue::Land { x, y, distance });
            self.animate(cell, Motion::Fall(flight.clone()), now);
            let mut from = flight.start;
            self.cut_spring_at(from);
            for &(beat, to) in &flight.path {
                self.cut_spring_at(to);
                if self.level.shape().portal_from(from) == Some(to) {
                    self.cue_at(now + f64::from(ticks::fall(beat - 1)), Cue::Portal { from, to });
                }
                from = to;
            }
        }
    }

    fn show_free_swap(&mut self, shifts: &[Shift], now: f64) {
        for shift in shifts {
            self.cut_spring_at(shift.to);
            self.animate(shift.to, Motion::Glide(between(shift.to, shift.from)), now);
        }
        self.due.push(Cue::Swap);
    }

    /// A line that is only springing back gives way to whatever needs one of its cells.
    fn cut_spring_at(&mut self, cell: Cell) {
        self.easings.retain(|easing| easing.is_move || !easing.line.cells.contains(&cell));
    }

    /// Moves a whole line, in place of whatever else its pieces were doing.
    pub fn ease(&mut self, easing: Easing) {
        easing.line.cells.iter().for_each(|&cell| self.cut_spring_at(cell));
        self.motions.retain(|cell, _| !easing.line.cells.contains(cell));
        self.easings.push(easing);
    }

    /// An event from outside a phase.
    fn show(&mut self, game: &Game, event: &Event, now: f64) {
        match *event {
            Event::Removed { cell, .. } => _ = self.leave(cell, now, (0.0, 0.0)),
            Event::Placed { cell, .. } => self.animate(cell, Motion::Appear, now),
            Event::Changed { cell, piece } => {
                let ((x, y), before) = (point(cell), self.tracker.piece(cell));
                self.motions.entry(cell).or_insert(Timed { motion: Motion::Become(before), start: now });
                let left = piece.number();
                let has_dropped = before.own_token() == piece.own_token() && before.number() > left;
                self.due.extend((has_dropped && left <= URGENT_MOVES).then_some(Cue::Countdown {
                    x,
                    y,
                    left,
                }));
            }
            Event::Spread { from, cell, .. } => {
                let (x, y) = point(cell);
                self.leave(cell, now, (0.0, 0.0));
                self.animate(cell, Motion::Sprout(between(cell, from)), now);
                self.due.push(Cue::Grew { x, y, piece: game.piece(cell) });
            }
            Event::Fell { from, .. } => _ = self.motions.remove(&from),
            Event::Belt { ref cells, .. } => {
                let belt = on_demand(|| belt_cells(cells));
                for (&from, &to) in belt.iter().zip(belt.iter().cycle().skip(1)) {
                    self.animate(to.cell, Motion::Ride(from, to), now);
                    self.cut_spring_at(to.cell);
                }
                self.due.extend((self.due.last() != Some(&Cue::Belt)).then_some(Cue::Belt));
            }
            Event::Grew { cell } => {
                let (x, y) = point(cell);
                self.animate(cell, Motion::Appear, now);
                self.due.push(Cue::Grew { x, y, piece: game.piece(cell) });
            }
            Event::Shuffled { ref shifts } => {
                let middle = Cell::new(game.level().width() as i8 / 2, game.level().height() as i8 / 2);
                // A fresh deal moves nothing, but should look no less like a shuffle.
                let in_place = game.cells().filter(|&cell| shifts.is_empty() && game.can_move(cell));
                for (from, to) in
                    shifts.iter().map(|shift| (shift.from, shift.to)).chain(in_place.map(|cell| (cell, cell)))
                {
                    self.animate(to, Motion::Shuffle(between(to, from), between(to, middle)), now);
                }
                self.easings.clear();
                self.due.push(Cue::Shuffle);
            }
            Event::Finale { .. } => self.due.push(Cue::Finale),
            _ => {}
        }
        self.tracker.apply(event);
    }

    fn leave(&mut self, cell: Cell, start: f64, drift: Point) -> Option<&mut Leaving> {
        self.motions.remove(&cell);
        self.cut_spring_at(cell);
        self.leaving.push(Leaving::new(self.resting(cell)?, start, drift));
        self.leaving.last_mut()
    }

    fn resting(&self, cell: Cell) -> Option<Sprite> {
        let sprite = Sprite::on(cell, self.tracker.id(cell)?, self.tracker.piece(cell));
        match self.level.piece_types().of(sprite.piece).filter(|row| row.is_big()) {
            Some(row) if block_at(&self.level, cell)?.corner == cell => {
                let (x, y) = middle(cell, row.size);
                Some(Sprite { x, y, scale: (row.size.0.into(), row.size.1.into()), ..sprite })
            }
            Some(_) => None,
            None => Some(sprite),
        }
    }

    pub fn has_cover(&self, cell: Cell) -> bool {
        self.tracker.cover(cell).is_some()
    }

    /// The cover that will rest on `cell`, as it is now.
    pub fn cover(&self, cell: Cell, now: f64) -> Seen {
        let is_shared =
            |timed: &&Timed| matches!(timed.motion, Motion::Fall(_) | Motion::Ride(..) | Motion::Bump(_));
        let motion = self.motions.get(&cell).filter(is_shared).or(self.cover_motions.get(&cell));
        self.seen(self.tracker.cover(cell).map(|cover| Sprite::on(cell, 0, cover)), motion, now)
    }

    fn seen(&self, rest: Option<Sprite>, motion: Option<&Timed>, now: f64) -> Seen {
        rest.zip(motion)
            .map_or([rest, None], |(rest, timed)| timed.apply(rest, now, self.calm, self.level.shape()))
    }

    pub fn piece(&self, cell: Cell) -> Piece {
        self.tracker.piece(cell)
    }

    /// The piece that will rest on `cell`, as it is now.
    pub fn sprite(&self, cell: Cell, now: f64) -> Seen {
        self.seen(self.resting(cell), self.motions.get(&cell), now)
    }

    pub fn leaving(&self, now: f64) -> impl Iterator<Item = Sprite> {
        self.leaving.iter().map(move |leaving| leaving.apply(now, self.calm))
    }
}
