//! All that the editor can do to a draft.

use tilefall::internal::KEYS;
use tilefall::{Cell, Mode};

use crate::brush::side;
use crate::form::takes;
use crate::grid::{Grid, MAX_SIDE};
use crate::picture::Picture;
use crate::{Brush, Draft, Kept, Result, fail, in_words};

/// The way that a mirror copies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Axis {
    /// From left to right.
    Across,
    /// From top to bottom.
    Down,
}

/// One change to a draft.
#[derive(Clone, Debug, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "lowercase")]
#[allow(missing_docs, reason = "fields are described with their edit")]
pub enum Edit {
    /// A stroke over `cells`; if `symmetric`, its mirror image too.
    Paint { cells: Vec<Cell>, brush: Brush, symmetric: bool },
    /// Paints `cell` and all like it that are joined to it.
    Fill { cell: Cell, brush: Brush, symmetric: bool },
    /// A stroke on the queue, as the outline shows it.
    Queue { cells: Vec<Cell>, brush: Brush },
    /// Copies one half of the board onto the other.
    Mirror { axis: Axis },
    /// Adds or cuts columns on the right, and rows at the bottom or, in a bottle, at the top.
    Resize { width: usize, height: usize },
    /// Sets a key of the form to what was typed. Nothing removes it.
    Set { key: String, value: String },
    /// Sets a goal's amount. Nothing removes it.
    Goal { kind: String, amount: String },
    /// Declares the ready-made piece of that name, and any that it needs, unless the level has them.
    Declare { name: String },
    /// Declares a piece with every default, after the others.
    Invent,
    /// Removes the level's own piece of that number, and all that names it.
    Undeclare { piece: usize },
    /// Replaces the board and its layers with a game's, of the same size.
    Keep { game: Kept },
    /// Leaves only what a sandbox needs, so that a fault in a goal or a limit does not stand in its way.
    Bare { refill: bool },
}

/// What an edit took away besides what it was asked to, in a sentence.
pub(crate) type Remark = Option<String>;

impl Draft {
    /// Makes the change, or none of it. No comment is lost. If more has to go than the edit names, a sentence says what.
    pub fn apply(&mut self, edit: &Edit) -> Result<Option<String>> {
        let mut changed = self.clone();
        let remark = changed.change(edit)?;
        changed.restore_comments(&self.text());
        *self = changed;
        Ok(remark)
    }

    fn change(&mut self, edit: &Edit) -> Result<Remark> {
        match *edit {
            Edit::Paint { ref cells, brush, symmetric } => {
                self.draw(|picture| picture.stroke(cells, brush, symmetric))?;
            }
            Edit::Fill { cell, brush, symmetric } => {
                self.draw(|picture| picture.stroke(&picture.region(cell, brush), brush, symmetric))?;
            }
            Edit::Queue { ref cells, brush } => self.paint_queue(cells, brush)?,
            Edit::Mirror { axis } => self.draw(|picture| picture.mirror(axis))?,
            Edit::Resize { width, height } => self.resize(width, height)?,
            Edit::Set { ref key, ref value } => return self.set_field(key, value),
            Edit::Goal { ref kind, ref amount } => self.set_goal(kind, amount)?,
            Edit::Declare { ref name } => self.declare_ready_made(name)?,
            Edit::Invent => self.invent()?,
            Edit::Undeclare { piece } => return self.undeclare(piece),
            Edit::Keep { ref game } => self.keep(game)?,
            Edit::Bare { refill } => self.bare(refill),
        }
        Ok(None)
    }

    fn resize(&mut self, width: usize, height: usize) -> Result<()> {
        if ![width, height].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
            return fail(format!("a board has 1 to {MAX_SIDE} cells a side"));
        }
        let (mode, mut queue) = (self.mode(), self.queue()?);
        self.draw(|picture| picture.resize(width, height, mode))?;
        if queue.height() > 0 && queue.width() != width {
            queue.resize(width, queue.height(), ".");
            self.set_queue(queue);
        }
        Ok(())
    }

    /// All that the new mode would refuse goes.
    pub(crate) fn set_mode(&mut self, name: &str) -> Result<Remark> {
        let (old, was) = (self.picture()?, self.mode());
        let was_bottle = was == Mode::Capsule;
        self.set("mode", name);
        let mode = self.mode();
        if was_bottle == (mode == Mode::Capsule) {
            return Ok(((was == Mode::Tap) != (mode == Mode::Tap)).then(|| self.suit_taps(mode)).flatten());
        }
        let refused = KEYS.iter().filter(|key| !key.is_free_in(mode)).map(|key| key.name);
        let gone = refused.chain(["goals", "teach", "run"]).filter(|key| self.item(key).is_some());
        let gone: Vec<_> = gone.map(str::to_owned).collect();
        gone.iter().for_each(|key| self.remove(key));
        let (before, blank) = (self.picture()?, if was_bottle { "?" } else { "." });
        let mut new = Picture { board: old.board.clone(), ..before.clone() };
        for cell in new.board.cells() {
            match new.board.token(cell) {
                Some(token) if side(token).is_some() => new.make_plain(cell),
                Some(token) if mode.admits(token.piece) && !["?", "."].contains(&&*token.to_string()) => {}
                _ => new.board.set(cell, blank),
            }
        }
        if new.board.is_all(blank) {
            new.board = Grid::filled(8, if was_bottle { 8 } else { 16 }, blank);
        }
        self.set_picture(&before, &new)?;
        Ok(what_went(&gone, mode))
    }

    /// To or from tap mode the board stays, and so do specials, as power-ups.
    fn suit_taps(&mut self, mode: Mode) -> Remark {
        if !takes(mode, "specials", &self.written("specials").to_lowercase()) {
            self.set("specials", "rockets");
        }
        let is_refused = |key: &&str| *key == "teach" || !takes(mode, key, &self.written(key));
        let gone = ["teach", "run"].into_iter().filter(|key| self.item(key).is_some()).filter(is_refused);
        let gone: Vec<_> = gone.map(str::to_owned).collect();
        gone.iter().for_each(|key| self.remove(key));
        what_went(&gone, mode)
    }
}

fn what_went(keys: &[String], mode: Mode) -> Remark {
    (!keys.is_empty())
        .then(|| format!("The level’s {} did not suit {} mode, and went.", in_words(keys), mode.name()))
}
