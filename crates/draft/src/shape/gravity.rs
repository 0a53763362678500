//! The arrows of a draft's `gravity`, and its word.

use tilefall::{Cell, Direction};

use crate::grid::Grid;
use crate::picture::Picture;
use crate::{Draft, Result, fail};

/// Clockwise, each with its word.
pub(crate) const ARROWS: [(Direction, &str, &str); 4] = [
    (Direction::Down, "v", "down"),
    (Direction::Left, "<", "left"),
    (Direction::Up, "^", "up"),
    (Direction::Right, ">", "right"),
];
/// What the form says of a grid.
pub(crate) const AS_DRAWN: &str = "as drawn";

fn arrow_for(word: &str) -> Option<&'static str> {
    ARROWS.iter().find(|way| way.2.eq_ignore_ascii_case(word.trim())).map(|way| way.1)
}

pub(super) fn arrow_between(from: Cell, to: Cell) -> Option<&'static str> {
    ARROWS.iter().find(|way| from.offset(way.0.step().0, way.0.step().1) == to).map(|way| way.1)
}

pub(super) fn turned_clockwise(arrow: &str) -> &'static str {
    ARROWS.iter().cycle().take(5).skip_while(|way| way.1 != arrow).nth(1).unwrap_or(&ARROWS[0]).1
}

impl Picture {
    pub(super) fn arrow(&self, cell: Cell) -> &str {
        self.plan.gravity.get(cell).unwrap_or("v")
    }

    fn arrows(&self) -> impl Iterator<Item = &str> {
        self.board.cells().filter(|&cell| self.has_cell(cell)).map(|cell| self.arrow(cell))
    }

    /// The way that most cells fall, or down in a tie.
    pub(super) fn usual_arrow(&self) -> &'static str {
        let count = |arrow: &&str| self.arrows().filter(|each| each == arrow).count();
        ARROWS.iter().rev().map(|way| way.1).max_by_key(count).unwrap_or("v")
    }

    /// The way that every cell falls, if they all fall one way.
    pub(crate) fn gravity_word(&self) -> Option<&'static str> {
        ARROWS.iter().find(|way| self.arrows().all(|arrow| arrow == way.1)).map(|way| way.2)
    }

    /// As a file shows it, with the board's holes.
    pub(super) fn gravity_grid(&self) -> Grid {
        let mut grid = Grid::filled(self.board.width(), self.board.height(), "_");
        grid.cells().filter(|&cell| self.has_cell(cell)).for_each(|cell| grid.set(cell, self.arrow(cell)));
        grid
    }
}

impl Draft {
    /// Whether `gravity` is a grid, and not a word, right or wrong.
    pub(crate) fn draws_gravity(&self) -> bool {
        let written = self.written("gravity");
        let is_all = |test: fn(char) -> bool| written.trim().chars().all(test);
        !written.is_empty() && (!is_all(char::is_alphabetic) || is_all(|c| "vV".contains(c)))
    }

    pub(super) fn gravity(&self, board: &Grid) -> Result<Grid> {
        let mut grid =
            if self.draws_gravity() { self.grid("gravity", &self.types())? } else { Grid::default() };
        grid.resize(board.width(), board.height(), arrow_for(&self.written("gravity")).unwrap_or("v"));
        Ok(grid)
    }

    pub(super) fn write_gravity(&mut self, old: &Picture, new: &Picture) -> Result<()> {
        match new.gravity_word() {
            // A grid has to keep the board's size, even if it says no more than a word would.
            Some(word) if self.draws_gravity() && new.gravity_grid() != old.gravity_grid() => {
                self.set_gravity(word)?;
            }
            Some(word) if Some(word) != old.gravity_word() => self.set_gravity(word)?,
            None if new.gravity_grid() != old.gravity_grid() => {
                if !self.draws_gravity() && self.get("gravity").is_some() {
                    // A word is no model for the rows.
                    self.set("gravity", "");
                }
                self.set_grid("gravity", &new.gravity_grid());
            }
            _ => {}
        }
        Ok(())
    }

    /// For the whole board.
    pub(crate) fn set_gravity(&mut self, word: &str) -> Result<()> {
        match arrow_for(word) {
            Some("v") => self.remove("gravity"),
            Some(_) => self.set("gravity", word),
            None if word.is_empty() => self.remove("gravity"),
            None => return fail("gravity is down, up, left or right; draw any other"),
        }
        Ok(())
    }
}
