//! All that the editor can do to a draft.

use tilefall::internal::{KEYS, Part};
use tilefall::{Cell, Kind, Mode, Token};

use crate::brush::side;
use crate::grid::{Grid, MAX_SIDE};
use crate::picture::{Picture, reflected};
use crate::{Brush, Draft, Result, fail};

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
    /// Replaces the board and its jelly with a game's, of the same size, and the exits too if they are given.
    Keep {
        board: Vec<Vec<Token>>,
        jelly: Vec<Vec<u8>>,
        #[serde(default)]
        exits: Option<Vec<Cell>>,
    },
    /// Leaves only what a sandbox needs, so that a fault in a goal or a limit does not stand in its way.
    Bare { refill: bool },
    /// Removes the queue, for a board that may have been fed from it already.
    Unqueue,
}

impl Draft {
    /// Makes the change, or none of it. No comment is lost.
    pub fn apply(&mut self, edit: &Edit) -> Result<()> {
        let mut changed = self.clone();
        changed.change(edit)?;
        changed.restore_comments(&self.text());
        *self = changed;
        Ok(())
    }

    fn change(&mut self, edit: &Edit) -> Result<()> {
        match *edit {
            Edit::Paint { ref cells, brush, symmetric } => {
                self.draw(|picture| stroke(picture, cells, brush, symmetric))
            }
            Edit::Fill { cell, brush, symmetric } => {
                self.draw(|picture| stroke(picture, &picture.region(cell, brush), brush, symmetric))
            }
            Edit::Queue { ref cells, brush } => self.paint_queue(cells, brush),
            Edit::Mirror { axis } => self.draw(|picture| picture.mirror(axis)),
            Edit::Resize { width, height } => self.resize(width, height),
            Edit::Set { ref key, ref value } => self.set_field(key, value),
            Edit::Goal { ref kind, ref amount } => self.set_goal(kind, amount),
            Edit::Keep { ref board, ref jelly, ref exits } => self.draw(|picture| {
                keep(picture, board, jelly);
                exits.iter().for_each(|exits| picture.exits.clone_from(exits));
            }),
            Edit::Unqueue => {
                self.remove("queue");
                Ok(())
            }
            Edit::Bare { refill } => {
                for key in
                    KEYS.iter().filter(|key| matches!(key.part, Part::Goals | Part::Limits | Part::Target))
                {
                    self.remove(key.name);
                }
                self.remove("teach");
                if !refill {
                    self.remove("spawn");
                    self.set("refill", "none");
                }
                Ok(())
            }
        }
    }

    fn draw(&mut self, change: impl FnOnce(&mut Picture)) -> Result<()> {
        let old = self.picture()?;
        let mut new = old.clone();
        change(&mut new);
        self.set_picture(&old, &new);
        Ok(())
    }

    fn resize(&mut self, width: usize, height: usize) -> Result<()> {
        if ![width, height].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
            return fail(format!("a board has 1 to {MAX_SIDE} cells a side"));
        }
        let (mode, mut queue) = (self.mode(), self.grid("queue")?);
        self.draw(|picture| picture.resize(width, height, mode))?;
        if queue.height() > 0 && queue.width() != width {
            queue.resize(width, queue.height(), ".");
            self.set_queue(queue);
        }
        Ok(())
    }

    /// The queue with room to add to it, or the last rows of a long one.
    pub(crate) fn shown_queue(&self) -> Result<Grid> {
        let mut queue = self.grid("queue")?;
        queue.resize_upward(self.picture()?.board.width(), (queue.height() + 1).clamp(2, MAX_SIDE), ".");
        Ok(queue)
    }

    fn paint_queue(&mut self, cells: &[Cell], brush: Brush) -> Result<()> {
        let word = match brush {
            Brush::Erase => ".".to_owned(),
            Brush::Piece(token) if token.piece.is_loose() || token.piece.kind() == Kind::Empty => {
                token.to_string()
            }
            _ => return fail("only tiles, specials, stones and cargo can wait in the queue"),
        };
        let (mut queue, mut shown) = (self.grid("queue")?, self.shown_queue()?);
        cells.iter().for_each(|&cell| shown.set(cell, &word));
        queue.resize(shown.width(), queue.height().saturating_sub(shown.height()), ".");
        queue.0.append(&mut shown.0);
        self.set_queue(queue);
        Ok(())
    }

    fn set_queue(&mut self, queue: Grid) {
        let queue = Grid(queue.0.into_iter().skip_while(|row| row.iter().all(|word| word == ".")).collect());
        if queue.height() == 0 { self.remove("queue") } else { self.set_grid("queue", &queue) }
    }

    /// Between a bottle and any other board, all that the new mode would refuse goes.
    pub(crate) fn set_mode(&mut self, name: &str) -> Result<()> {
        let (old, was_bottle) = (self.picture()?, self.mode() == Mode::Capsule);
        self.set("mode", name);
        let mode = self.mode();
        if was_bottle == (mode == Mode::Capsule) {
            return Ok(());
        }
        let refused = KEYS.iter().filter(|key| !key.is_free_in(mode)).map(|key| key.name);
        refused.chain(["goals", "teach", "run"]).for_each(|key| self.remove(key));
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
        self.set_picture(&before, &new);
        Ok(())
    }
}

fn stroke(picture: &mut Picture, cells: &[Cell], brush: Brush, symmetric: bool) {
    if symmetric {
        let turn = |half: Token| reflected(&half.to_string(), Axis::Across).parse().unwrap_or(half);
        let image = if let Brush::Capsule(a, b) = brush { Brush::Capsule(turn(a), turn(b)) } else { brush };
        let opposites: Vec<_> = cells.iter().map(|&cell| picture.opposite(cell, Axis::Across)).collect();
        picture.stroke(&opposites, image);
    }
    picture.stroke(cells, brush);
}

fn keep(picture: &mut Picture, board: &[Vec<Token>], jelly: &[Vec<u8>]) {
    for cell in picture.board.cells() {
        let (x, y) = (cell.x as usize, cell.y as usize);
        if let Some(token) = board.get(y).and_then(|row| row.get(x)) {
            picture.board.set(cell, &token.to_string());
        }
        picture.paint(cell, Brush::Jelly(jelly.get(y).and_then(|row| row.get(x)).copied().unwrap_or(0)));
    }
}
