//! Changes to a whole picture: its mirror image, and its size.

use tilefall::{Cell, Mode};

use crate::brush::side;
use crate::grid::Grid;
use crate::picture::Picture;
use crate::{Axis, Layer};

impl Picture {
    pub fn opposite(&self, cell: Cell, axis: Axis) -> Cell {
        let flip = |at: i8, length: usize| (length as i8 - 1).saturating_sub(at);
        match axis {
            Axis::Across => Cell::new(flip(cell.x, self.board.width()), cell.y),
            Axis::Down => Cell::new(cell.x, flip(cell.y, self.board.height())),
        }
    }

    /// Copies the left half onto the right, or the upper onto the lower. A big piece that would meet its own image
    /// goes, unless it is in the very middle.
    pub fn mirror(&mut self, axis: Axis) {
        let old = self.clone();
        let opposite = |cell| old.opposite(cell, axis);
        self.clear_big(|cells| {
            let shared = cells.iter().filter(|&&cell| cells.contains(&opposite(cell))).count();
            (1..cells.len()).contains(&shared)
        });
        for (from, to) in old.board.cells().map(|cell| (cell, opposite(cell))).filter(|(a, b)| a < b) {
            for layer in std::iter::once(Layer::Board).chain(Layer::EXTRA) {
                let word = self[layer].get(from).unwrap_or(".");
                // In any other token, such as a dart, an arrow's character points nowhere.
                let is_half = self[layer].token(from).and_then(side).is_some();
                let word = if is_half { reflected(word, axis) } else { word.to_owned() };
                self[layer].set(to, &word);
            }
        }
        for cells in self.cell_lists() {
            cells.retain(|&cell| cell <= opposite(cell));
            let sources =
                cells.iter().filter(|&&cell| cell < opposite(cell) && old.board.get(cell).is_some());
            cells.extend(sources.map(|&cell| opposite(cell)).collect::<Vec<_>>());
        }
        self.mirror_shape(&old, axis);
        self.free_lone_halves();
    }

    /// A big piece that would be cut goes whole.
    pub fn resize(&mut self, width: usize, height: usize, mode: Mode) {
        let is_inside = |cell: &Cell| (cell.x as usize) < width && (cell.y as usize) < height;
        self.clear_big(|cells| !cells.iter().all(is_inside));
        // What is in a bottle stays on its floor.
        let resize = if mode == Mode::Capsule { Grid::resize_upward } else { Grid::resize };
        resize(&mut self.board, width, height, self.blank);
        self.extra.iter_mut().for_each(|grid| resize(grid, width, height, "."));
        self.cell_lists().for_each(|cells| cells.retain(is_inside));
        self.plan.resize(width, height);
        self.free_lone_halves();
    }

    fn free_lone_halves(&mut self) {
        for cell in self.board.cells() {
            if self.board.token(cell).and_then(side).is_some() && self.partner(cell).is_none() {
                self.make_plain(cell);
            }
        }
    }
}

/// An arrow, or half a capsule, as a mirror shows it.
pub(crate) fn reflected(word: &str, axis: Axis) -> String {
    let (one, other) = if axis == Axis::Across { ('<', '>') } else { ('^', 'v') };
    let turned =
        |c| [(one, other), (other, one)].into_iter().find(|pair| pair.0 == c).map_or(c, |pair| pair.1);
    word.chars().map(turned).collect()
}
