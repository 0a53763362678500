//! A draft's board with all that lies over and under it, read from the text and written back.

use std::fmt::Display;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use tilefall::{Cascade, Cell, Level, Mode, PieceTypes};

use crate::grid::{Grid, MAX_SIDE, is_separator};
use crate::shape::Plan;
use crate::{Draft, Layer, Result, fail};

#[derive(Clone, Debug)]
pub(crate) struct Picture {
    pub board: Grid,
    /// In the order of [`Layer::EXTRA`], each of the board's size.
    pub extra: [Grid; 4],
    pub exits: Vec<Cell>,
    /// Each spawn's `at`.
    pub inlets: Vec<Vec<Cell>>,
    pub plan: Plan,
    /// What an erased cell holds.
    pub blank: &'static str,
    pub types: PieceTypes,
}

impl Index<Layer> for Picture {
    type Output = Grid;

    fn index(&self, layer: Layer) -> &Grid {
        (layer as usize).checked_sub(1).map_or(&self.board, |index| &self.extra[index])
    }
}

impl IndexMut<Layer> for Picture {
    fn index_mut(&mut self, layer: Layer) -> &mut Grid {
        (layer as usize).checked_sub(1).map_or(&mut self.board, |index| &mut self.extra[index])
    }
}

impl Picture {
    /// The exits, and each spawn's inlets.
    pub fn cell_lists(&mut self) -> impl Iterator<Item = &mut Vec<Cell>> {
        std::iter::once(&mut self.exits).chain(&mut self.inlets)
    }

    /// Whether it is a wall or a hole, which has nothing over or under it.
    pub fn is_solid(&self, cell: Cell) -> bool {
        matches!(self.board.get(cell), Some("_" | "#"))
    }
}

/// The cells, or the pairs of them, that can be read in a list.
pub(crate) fn items_in<T: FromStr>(list: &str) -> Vec<T> {
    list.split(is_separator).flat_map(str::parse).collect()
}

/// The text for such a list, if there is any. It keeps the misspelt words of the `old` one.
pub(crate) fn list_of<T: FromStr + Display>(items: &[T], old: &str) -> Option<String> {
    let slips = old.split(is_separator).filter(|word| !word.is_empty() && word.parse::<T>().is_err());
    let words: Vec<_> = items.iter().map(T::to_string).chain(slips.map(str::to_owned)).collect();
    (!words.is_empty()).then(|| words.join(" "))
}

impl Draft {
    /// What `size` fills a board with.
    fn filler(&self) -> &'static str {
        if self.mode() == Mode::Capsule { "." } else { "?" }
    }

    pub(crate) fn picture(&self) -> Result<Picture> {
        let types = self.types();
        let mut board = self.grid("board", &types)?;
        if board.height() == 0 {
            board = self.sized_board()?;
        }
        let mut extra: [Grid; 4] = Default::default();
        for (grid, layer) in extra.iter_mut().zip(Layer::EXTRA) {
            *grid = self.grid(layer.key(), &types)?;
            grid.resize(board.width(), board.height(), ".");
        }
        let exits = items_in(&self.written("exits"));
        let inlets = (0..self.spawn_count()).map(|spawn| items_in(&self.of_spawn(spawn, "at"))).collect();
        let blank = if self.says("refill", "none") { "." } else { self.filler() };
        Ok(Picture { plan: self.plan(&board)?, board, extra, exits, inlets, blank, types })
    }

    fn sized_board(&self) -> Result<Grid> {
        if let Some(Ok(level)) = self.get("virus_level").map(|_| Level::parse(&self.text())) {
            let rows = Cascade::deal(&level, 0).0.board_rows();
            return Ok(Grid(rows.iter().map(|row| row.split(' ').map(str::to_owned).collect()).collect()));
        }
        let size = self.written("size");
        let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
        match size.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height))) {
            Some((width, height)) => Ok(Grid::filled(width, height, self.filler())),
            None => fail("the level has no `board` or `size` to draw on; mend its text or undo first"),
        }
    }

    pub(crate) fn draw(&mut self, change: impl FnOnce(&mut Picture)) -> Result<()> {
        let old = self.picture()?;
        let mut new = old.clone();
        change(&mut new);
        new.drop_unburied(|cell| old[Layer::Jelly].get(cell) != Some("."));
        self.set_picture(&old, &new)
    }

    pub(crate) fn set_list<T: FromStr + Display>(&mut self, key: &str, items: &[T]) {
        match list_of(items, &self.written(key)) {
            Some(list) => self.set(key, list),
            None => self.remove(key),
        }
    }

    /// Writes only the parts that differ from `old`.
    pub(crate) fn set_picture(&mut self, old: &Picture, new: &Picture) -> Result<()> {
        if new.board != old.board {
            // The viruses that it stood for are now drawn.
            self.remove("virus_level");
            if self.get("board").is_none() && new.board.is_all(self.filler()) {
                self.set("size", format!("{}x{}", new.board.width(), new.board.height()));
            } else {
                if self.get("board").is_none() {
                    self.rename("size", "board");
                    self.set("board", "");
                }
                self.set_grid("board", &new.board);
            }
        }
        for layer in Layer::EXTRA.into_iter().filter(|&layer| new[layer] != old[layer]) {
            if new[layer].is_all(".") {
                self.remove(layer.key())
            } else {
                self.set_grid(layer.key(), &new[layer])
            }
        }
        if new.exits != old.exits {
            self.set_list("exits", &new.exits);
        }
        self.set_plan(old, new)?;
        // Last first, since a spawn that is left with no key goes.
        for (spawn, (new, old)) in new.inlets.iter().zip(&old.inlets).enumerate().rev() {
            if new != old {
                self.set_spawn(spawn, "at", list_of(new, &self.of_spawn(spawn, "at")).map(Into::into))?;
            }
        }
        Ok(())
    }
}
