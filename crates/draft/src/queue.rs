//! The grid of what waits above the board.

use tilefall::internal::entry_problem;
use tilefall::{Cell, On, Piece};

use crate::grid::{Grid, MAX_SIDE};
use crate::painting::marked;
use crate::{Brush, Draft, Result, fail};

impl Draft {
    pub(crate) fn queue(&self) -> Result<Grid> {
        self.grid("queue", &self.types())
    }

    /// The queue with room to add to it, or the last rows of a long one.
    pub(crate) fn shown_queue(&self, width: usize) -> Result<Grid> {
        let mut queue = self.queue()?;
        queue.resize_upward(width, (queue.height() + 1).clamp(2, MAX_SIDE), ".");
        Ok(queue)
    }

    pub(crate) fn paint_queue(&mut self, cells: &[Cell], brush: Brush) -> Result<()> {
        let picture = self.picture()?;
        let (mut queue, mut shown) = (self.queue()?, self.shown_queue(picture.board.width())?);
        for &cell in cells {
            let word = match brush {
                Brush::Erase | Brush::ClearMark => ".".to_owned(),
                Brush::Piece(mark) if picture.types.of(mark.piece).is_some_and(|row| row.on == On::Tile) => {
                    marked(shown.token(cell), mark)
                }
                Brush::Piece(token)
                    if token.piece == Piece::EMPTY || entry_problem(&picture.types, token).is_none() =>
                {
                    token.to_string()
                }
                _ => return fail("only tiles, specials and other pieces that fall can wait in the queue"),
            };
            shown.set(cell, &word);
        }
        queue.resize(shown.width(), queue.height().saturating_sub(shown.height()), ".");
        queue.0.append(&mut shown.0);
        self.set_queue(queue);
        Ok(())
    }

    pub(crate) fn set_queue(&mut self, queue: Grid) {
        let queue = Grid(queue.0.into_iter().skip_while(|row| row.iter().all(|word| word == ".")).collect());
        if queue.height() == 0 { self.remove("queue") } else { self.set_grid("queue", &queue) }
    }
}
