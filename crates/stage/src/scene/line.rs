//! A row or column that is drawn off its grid.

use tilefall::internal::line_through;
use tilefall::{Cell, Game, Move};
use tilefall_play::ticks;

use crate::sprite::{Look, Point, Sprite, ease_out, progress};

/// How long a line that was let go takes to spring back.
pub(crate) const SPRING_TICKS: u32 = 10;

/// The cells of a row or column, from the left or the top, without its holes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub along_row: bool,
    pub cells: Vec<Cell>,
}

impl Line {
    pub fn through(game: &Game, cell: Cell, along_row: bool) -> Self {
        Self { along_row, cells: line_through(game, cell, along_row) }
    }

    pub fn of(game: &Game, played: Move) -> Self {
        Self::through(game, played.from, played.from.y == played.to.y)
    }

    fn slot(&self, cell: Cell) -> Option<usize> {
        self.cells.iter().position(|&other| other == cell)
    }

    /// The cell `shift` slots on, wrapping.
    pub fn shifted(&self, cell: Cell, shift: i32) -> Cell {
        self.slot(cell).map_or(cell, |slot| {
            self.cells[(slot as i32 + shift).rem_euclid(self.cells.len() as i32) as usize]
        })
    }

    /// How many slots a slide of this line shifts it.
    pub fn distance(&self, played: Move) -> f32 {
        self.slot(played.to).zip(self.slot(played.from)).map_or(0.0, |(to, from)| to as f32 - from as f32)
    }

    /// How many slots a tile has come, when it has been carried `travel` cells from `cell`.
    /// In `r _ _ b`, the red has come half a slot after one and a half cells, and one after three.
    pub fn slots_travelled(&self, cell: Cell, travel: f32) -> f32 {
        let place = |cell: &Cell| f32::from(if self.along_row { cell.x } else { cell.y });
        let (from, to) = (place(&cell), place(&cell) + travel);
        let holes_crossed = self.cells.windows(2).map(|pair| {
            let (before, after) = (place(&pair[0]), place(&pair[1]));
            let share = |at: f32| ((at - before) / (after - before)).clamp(0.0, 1.0);
            (share(to) - share(from)) * (after - before - 1.0)
        });
        travel - holes_crossed.sum::<f32>()
    }

    /// The offset that looks the same and is nearest to none.
    pub fn shortest(&self, offset: f32) -> f32 {
        let length = self.cells.len() as f32;
        offset - length * (offset / length).round()
    }

    pub fn along(&self, distance: f32) -> Point {
        if self.along_row { (distance, 0.0) } else { (0.0, distance) }
    }

    /// Draws the sprite of `cell` shifted by `offset`: twice where it straddles an edge or a hole.
    pub fn draw(&self, cell: Cell, sprite: Sprite, offset: f32, sprites: &mut Vec<Sprite>) {
        let (whole, part) = (offset.floor() as i32, offset - offset.floor());
        let (behind, ahead) = (self.shifted(cell, whole), self.shifted(cell, whole + 1));
        let at = |cell: Cell, by: f32| {
            Sprite { x: cell.x.into(), y: cell.y.into(), look: Look::Dragged, ..sprite }.moved(self.along(by))
        };
        sprites.push(at(behind, part));
        if part > 0.0 && !(ahead.is_beside(behind) && ahead > behind) {
            sprites.push(at(ahead, part - 1.0));
        }
    }
}

/// A line on its way onto the grid.
#[derive(Clone, Debug)]
pub(crate) struct Easing {
    pub line: Line,
    pub from: f32,
    pub start: f64,
    /// Whether it ends in a match, or only springs back.
    pub is_move: bool,
}

impl Easing {
    fn ticks(&self) -> u32 {
        if self.is_move { ticks::SLIDE } else { SPRING_TICKS }
    }

    pub fn end(&self) -> f64 {
        self.start + f64::from(self.ticks())
    }

    pub fn offset(&self, now: f64) -> f32 {
        self.from * (1.0 - ease_out(progress(now, self.start, self.ticks())))
    }
}
