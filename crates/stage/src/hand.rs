//! What the player points at, has chosen and holds, whatever the style of move.

use tilefall::{Cell, Game, Piece};

use crate::show::Show;
use crate::sprite::Point;
use crate::style::Style;

#[derive(Clone, Debug)]
pub(crate) struct Hand {
    /// The keyboard's cell.
    pub cursor: Cell,
    pub selected: Option<Cell>,
    pub drag: Option<Drag>,
    /// The cells that letting go would match.
    pub preview: Vec<Cell>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Drag {
    /// Where the pointer went down. A line that is moved by keys has none.
    pub origin: Option<Point>,
    pub cell: Cell,
    pub delta: Point,
    /// Whether it has gone too far to be a tap.
    pub has_moved: bool,
    pub start: f64,
}

impl Drag {
    pub fn new(cell: Cell, origin: Option<Point>, start: f64) -> Self {
        Self { origin, cell, delta: (0.0, 0.0), has_moved: false, start }
    }

    pub fn is_by_pointer(&self) -> bool {
        self.origin.is_some()
    }
}

impl Hand {
    /// Empty, and near the middle of the board.
    pub fn new(game: &Game) -> Self {
        let middle = Cell::new(game.level().width() as i8 / 2, game.level().height() as i8 / 2);
        let nearest = game.cells().min_by_key(|cell| cell.x.abs_diff(middle.x) + cell.y.abs_diff(middle.y));
        Self { cursor: nearest.unwrap_or(middle), selected: None, drag: None, preview: Vec::new() }
    }

    pub fn set_cursor(&mut self, show: &mut Show, cell: Cell) {
        if show.game().piece(cell) != Piece::HOLE {
            self.cursor = cell;
            show.revision += 1;
        }
    }

    pub fn set_preview(&mut self, show: &mut Show, cells: Vec<Cell>) {
        show.revision += u64::from(cells != self.preview);
        self.preview = cells;
    }

    /// Lets go of a drag, which makes its move if it has one.
    pub fn complete(&mut self, show: &mut Show, style: &mut dyn Style) {
        if let Some(drag) = self.drag.take() {
            self.selected = None;
            style.complete(show, self, drag);
            self.set_preview(show, Vec::new());
        }
    }

    /// Gives up a drag. Whatever it held goes back, at no cost.
    pub fn cancel(&mut self, show: &mut Show, style: &mut dyn Style) {
        if let Some(drag) = self.drag.take() {
            style.put_back(show, drag);
            self.set_preview(show, Vec::new());
        }
    }

    /// Gives up whatever is selected or held.
    pub fn put_down(&mut self, show: &mut Show, style: &mut dyn Style) {
        self.set_cursor(show, self.selected.unwrap_or(self.cursor));
        self.selected = None;
        self.cancel(show, style);
    }
}
