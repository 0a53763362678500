//! Pointers and keys, turned into moves. Nothing reaches the game until a gesture is complete.

mod capsule;
mod slide;
mod swap;

use tilefall::{Cell, Mode, Move, Piece, Refusal};

pub(crate) use self::swap::yielded;
use crate::scene::motion::Motion;
use crate::sprite::{Point, between, times};
use crate::{Cue, Stage};

/// How far a press may wander, in cells, and still be a tap.
const TAP_REACH: f32 = 0.25;

/// A key, or a gamepad's or an on-screen button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is its name")]
pub enum Key {
    Left,
    Right,
    Up,
    Down,
    Select,
    Cancel,
    TurnLeft,
    TurnRight,
    Drop,
    RowStart,
    RowEnd,
    FirstCell,
    LastCell,
}

#[derive(Clone, Debug)]
pub(crate) struct Drag {
    /// Where the pointer went down. A line that is moved by keys has none.
    origin: Option<Point>,
    pub cell: Cell,
    pub delta: Point,
    has_moved: bool,
    start: f64,
    pub slide: slide::Sliding,
    steering: capsule::Steering,
}

impl Drag {
    fn new(cell: Cell, origin: Option<Point>, start: f64) -> Self {
        let (slide, steering) = Default::default();
        Self { origin, cell, delta: (0.0, 0.0), has_moved: false, start, slide, steering }
    }

    pub fn is_by_pointer(&self) -> bool {
        self.origin.is_some()
    }
}

impl Stage {
    /// A finger or a mouse button goes down.
    pub fn pointer_down(&mut self, x: f32, y: f32) {
        self.pointer_cancel();
        let cell = Cell::new(x.floor() as i8, y.floor() as i8);
        let is_on_board = self.game().piece(cell) != Piece::HOLE;
        if self.takes_input()
            && x.is_finite()
            && y.is_finite()
            && (is_on_board || self.mode() == Mode::Capsule)
        {
            self.drag = Some(Drag::new(cell, Some((x, y)), self.now));
            self.scene.stop_beckoning();
        }
    }

    /// The pointer moves.
    pub fn pointer_move(&mut self, x: f32, y: f32) {
        const FARTHEST: f32 = 1000.0;
        let Some(drag) = &mut self.drag else { return };
        let Some(origin) = drag.origin.filter(|_| x.is_finite() && y.is_finite()) else { return };
        drag.delta = ((x - origin.0).clamp(-FARTHEST, FARTHEST), (y - origin.1).clamp(-FARTHEST, FARTHEST));
        if !drag.has_moved && drag.delta.0.abs().max(drag.delta.1.abs()) > TAP_REACH {
            (drag.has_moved, self.selected) = (true, None);
            self.revision += 1;
        }
        match self.mode() {
            Mode::Capsule => self.steer_by_drag(),
            _ => self.review_drag(),
        }
    }

    /// The pointer is lifted, which completes a drag, a swipe or a tap.
    pub fn pointer_up(&mut self, x: f32, y: f32) {
        self.pointer_move(x, y);
        let Some(drag) = self.drag.take_if(|drag| drag.is_by_pointer()) else { return };
        if drag.has_moved {
            self.complete(&drag);
        } else {
            self.put_back(&drag);
            self.tap(drag.cell);
        }
    }

    /// The gesture is taken away. Whatever it held goes back, at no cost.
    pub fn pointer_cancel(&mut self) {
        if let Some(drag) = self.drag.take() {
            self.put_back(&drag);
        }
    }

    /// Selects a cell, or moves the selected piece to it. A capsule turns.
    pub fn tap(&mut self, cell: Cell) {
        if self.mode() == Mode::Capsule {
            return self.turn_by_tap();
        }
        if !self.takes_input() || self.game().piece(cell) == Piece::HOLE {
            return;
        }
        self.pointer_cancel();
        self.set_cursor(cell);
        let reaches = |from: Cell| {
            if self.mode() == Mode::Slide {
                from.x == cell.x || from.y == cell.y
            } else {
                from.is_beside(cell)
            }
        };
        match self.selected {
            Some(from) if from == cell => self.selected = None,
            Some(from) if reaches(from) => self.attempt(Move::new(from, cell)),
            _ => {
                self.selected = self.game().can_move(cell).then_some(cell);
                self.scene.due.push(if self.selected.is_some() { Cue::Select } else { Cue::Refused });
            }
        }
    }

    /// Puts the keyboard's cursor on a cell.
    pub fn set_cursor(&mut self, cell: Cell) {
        if self.game().piece(cell) != Piece::HOLE {
            self.cursor = cell;
            self.revision += 1;
        }
    }

    /// A key goes down or up. Arrows move the cursor or, once a cell is selected, its piece or line.
    pub fn key(&mut self, key: Key, down: bool) {
        if self.mode() == Mode::Capsule {
            return self.steer_by_key(key, down);
        }
        let (dx, dy) = match key {
            _ if !down => return,
            Key::Left => (-1, 0),
            Key::Right => (1, 0),
            Key::Up => (0, -1),
            Key::Down => (0, 1),
            Key::Select | Key::Drop => {
                return match self.drag.take_if(|drag| !drag.is_by_pointer()) {
                    Some(drag) => self.complete(&drag),
                    None => self.tap(self.cursor),
                };
            }
            Key::Cancel => return self.put_down(),
            Key::RowStart | Key::RowEnd | Key::FirstCell | Key::LastCell => return self.jump(key),
            Key::TurnLeft | Key::TurnRight => return,
        };
        match self.selected.filter(|_| self.takes_input()) {
            Some(from) if self.mode() == Mode::Slide => self.slide_by_key(from, (dx, dy)),
            Some(from) => {
                self.set_cursor(from.offset(dx, dy));
                self.attempt(Move::new(from, from.offset(dx, dy)));
            }
            None => self.set_cursor(self.cell_towards(dx, dy)),
        }
    }

    /// Lets go of whatever is selected or held.
    pub(crate) fn put_down(&mut self) {
        self.set_cursor(self.selected.unwrap_or(self.cursor));
        self.selected = None;
        self.pointer_cancel();
    }

    /// Sends the cursor to an end of its row, or of the board.
    fn jump(&mut self, key: Key) {
        self.put_down();
        let stays_in_row = matches!(key, Key::RowStart | Key::RowEnd);
        let cells = self.game().cells().filter(|cell| !stays_in_row || cell.y == self.cursor.y);
        let reading_order = |cell: &Cell| (cell.y, cell.x);
        let end = if matches!(key, Key::RowStart | Key::FirstCell) {
            cells.min_by_key(reading_order)
        } else {
            cells.max_by_key(reading_order)
        };
        self.set_cursor(end.unwrap_or(self.cursor));
    }

    /// The nearest cell that way, off the straight line if need be, so that every island can be reached.
    fn cell_towards(&self, dx: i8, dy: i8) -> Cell {
        let measure = |cell: &Cell| {
            let (x, y) = (cell.x - self.cursor.x, cell.y - self.cursor.y);
            ((x * dy + y * dx).abs(), x * dx + y * dy)
        };
        self.game().cells().filter(|cell| measure(cell).1 > 0).min_by_key(measure).unwrap_or(self.cursor)
    }

    /// Makes a move that no hand has carried, or shows that it is refused.
    fn attempt(&mut self, played: Move) {
        self.selected = None;
        let Err(why) = self.submit(played.into(), (0.0, 0.0)) else { return };
        let (dx, dy) = between(played.from, played.to);
        let toward = times((dx, dy), 1.0 / (dx.abs() + dy.abs()));
        match (why, self.mode()) {
            (Refusal::NoMatch, Mode::Slide) => self.nudge_line(played),
            (Refusal::NoMatch, _) => {
                self.scene.animate(played.from, Motion::Bump(times(toward, 0.42)), self.now);
                self.scene.animate(played.to, Motion::Bump(times(toward, -0.42)), self.now);
            }
            _ => {}
        }
        self.refuse(why);
    }

    fn refuse(&mut self, why: Refusal) {
        if let Refusal::Immovable(cell) | Refusal::LineHeld(cell) = why
            && self.session.are_free(&[cell], 0)
        {
            self.scene.animate(cell, Motion::Bump((0.0, -0.1)), self.now);
        }
        self.scene.due.extend([Cue::Refused, Cue::Summary { text: format!("Not that move: {why}.") }]);
        self.revision += 1;
    }

    fn complete(&mut self, drag: &Drag) {
        self.selected = None;
        match self.mode() {
            Mode::Slide => self.complete_slide(drag),
            Mode::Capsule => self.complete_steering(drag),
            _ => self.complete_swap(drag),
        }
        self.set_preview(Vec::new());
    }

    fn put_back(&mut self, drag: &Drag) {
        match self.mode() {
            Mode::Slide => self.release_line(&drag.slide),
            Mode::Capsule => {}
            _ => self.put_back_swap(drag),
        }
        self.set_preview(Vec::new());
    }

    /// Brings a drag up to date with the pointer, and with a board that may have changed under it.
    pub(crate) fn review_drag(&mut self) {
        match self.mode() {
            _ if !self.takes_input() => self.pointer_cancel(),
            Mode::Slide => self.review_slide(),
            Mode::Capsule => {}
            _ => self.review_swap(),
        }
    }

    fn set_preview(&mut self, cells: Vec<Cell>) {
        self.revision += u64::from(cells != self.preview);
        self.preview = cells;
    }
}
