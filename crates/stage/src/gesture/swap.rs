//! Dragging one tile towards a neighbour, which gives way.

use tilefall::{Cell, Move};

use super::Drag;
use crate::Stage;
use crate::scene::motion::Motion;
use crate::sprite::{Point, times};

/// How far a tile must be dragged, in cells, for letting go to swap it.
const SWAP_REACH: f32 = 0.3;

/// How far the neighbour gives way to a tile that is held this far off. It is 0 on the diagonals,
/// where the choice of neighbour changes.
pub(crate) fn yielded((x, y): Point) -> Point {
    let lead = x.abs() - y.abs();
    if lead > 0.0 { (-lead * x.signum(), 0.0) } else { (0.0, lead * y.signum()) }
}

impl Drag {
    /// The tile follows the pointer, as far as one cell.
    fn held(&self) -> Point {
        times(self.delta, 1.0 / (self.delta.0.abs() + self.delta.1.abs()).max(1.0))
    }

    fn neighbour(&self) -> Cell {
        let (x, y) = self.delta;
        if x.abs() > y.abs() {
            self.cell.offset(x.signum() as i8, 0)
        } else {
            self.cell.offset(0, y.signum() as i8)
        }
    }

    fn swap(&self) -> Option<Move> {
        (self.delta.0.abs().max(self.delta.1.abs()) >= SWAP_REACH)
            .then(|| Move::new(self.cell, self.neighbour()))
    }
}

impl Stage {
    /// The neighbour that gives way and the tile in the hand, each with how far it is off its cell.
    pub(crate) fn displaced(&self, drag: &Drag) -> Vec<(Cell, Point)> {
        let can_move = |cell| self.game().can_move(cell) && self.session.are_free(&[cell], 0);
        match (can_move(drag.cell), can_move(drag.neighbour())) {
            (true, true) => vec![(drag.neighbour(), yielded(drag.held())), (drag.cell, drag.held())],
            (true, false) => {
                let (held, blocked) = (drag.held(), times(yielded(drag.held()), 0.8));
                vec![(drag.cell, (held.0 + blocked.0, held.1 + blocked.1))]
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn review_swap(&mut self) {
        let swap = self.drag.as_ref().and_then(Drag::swap);
        self.set_preview(swap.and_then(|swap| self.session.preview(swap).ok()).unwrap_or_default());
    }

    pub(super) fn complete_swap(&mut self, drag: &Drag) {
        match drag.swap().map(|swap| self.submit(swap.into(), drag.held())) {
            Some(Ok(())) => self.set_cursor(drag.neighbour()),
            outcome => {
                self.put_back_swap(drag);
                outcome.into_iter().filter_map(Result::err).for_each(|why| self.refuse(why));
            }
        }
    }

    pub(super) fn put_back_swap(&mut self, drag: &Drag) {
        for (cell, offset) in self.displaced(drag).into_iter().filter(|&(_, offset)| offset != (0.0, 0.0)) {
            self.scene.animate(cell, Motion::Return(offset), self.now);
        }
    }
}
