//! Dragging one tile towards a neighbour, which gives way.

use tilefall::internal::is_pair;
use tilefall::{Cell, Game, Move};

use super::select::{self, Selects};
use super::{Held, Style};
use crate::hand::{Drag, Hand};
use crate::scene::motion::Motion;
use crate::show::Show;
use crate::sprite::{Point, between, times};
use crate::{Cue, Key};

/// How far a tile must be dragged, in cells, for letting go to swap it.
const SWAP_REACH: f32 = 0.3;

#[derive(Clone, Debug)]
pub(crate) struct Swapping;

/// How far the neighbour gives way to a tile that is held this far off. It is 0 on the diagonals,
/// where the choice of neighbour changes.
fn yielded((x, y): Point) -> Point {
    let lead = x.abs() - y.abs();
    if lead > 0.0 { (-lead * x.signum(), 0.0) } else { (0.0, lead * y.signum()) }
}

impl Drag {
    /// The tile follows the pointer, as far as one cell.
    fn held(self) -> Point {
        times(self.delta, 1.0 / (self.delta.0.abs() + self.delta.1.abs()).max(1.0))
    }

    fn neighbour(self) -> Cell {
        let (x, y) = self.delta;
        if x.abs() > y.abs() {
            self.cell.offset(x.signum() as i8, 0)
        } else {
            self.cell.offset(0, y.signum() as i8)
        }
    }

    fn swap(self) -> Option<Move> {
        (self.delta.0.abs().max(self.delta.1.abs()) >= SWAP_REACH)
            .then(|| Move::new(self.cell, self.neighbour()))
    }
}

/// The neighbour that gives way and the tile in the hand, each with how far it is off its cell.
fn displaced(show: &Show, drag: Drag) -> Vec<(Cell, Point)> {
    let can_move = |cell| show.game().can_move(cell) && show.session.are_free(&[cell], 0);
    let is_fenced = show.game().level().shape().is_fenced(drag.cell, drag.neighbour());
    match (can_move(drag.cell), can_move(drag.neighbour()) && !is_fenced) {
        (true, true) => vec![(drag.neighbour(), yielded(drag.held())), (drag.cell, drag.held())],
        (true, false) => {
            let (held, blocked) = (drag.held(), times(yielded(drag.held()), 0.8));
            vec![(drag.cell, (held.0 + blocked.0, held.1 + blocked.1))]
        }
        _ => Vec::new(),
    }
}

impl Style for Swapping {
    fn tap(&mut self, show: &mut Show, hand: &mut Hand, cell: Cell) {
        select::tap(self, show, hand, cell);
    }

    fn key(&mut self, show: &mut Show, hand: &mut Hand, key: Key, down: bool) {
        if down {
            select::press(self, show, hand, key);
        }
    }

    fn review(&mut self, show: &mut Show, hand: &mut Hand) {
        let matched = hand.drag.and_then(Drag::swap).and_then(|swap| show.session.preview(swap).ok());
        hand.set_preview(show, matched.unwrap_or_default());
    }

    fn complete(&mut self, show: &mut Show, hand: &mut Hand, drag: Drag) {
        match drag.swap().map(|swap| show.submit(self, swap.into(), drag.held())) {
            Some(Ok(())) => hand.set_cursor(show, drag.neighbour()),
            outcome => {
                self.put_back(show, drag);
                outcome.into_iter().filter_map(Result::err).for_each(|why| show.refuse(why));
            }
        }
    }

    fn put_back(&mut self, show: &mut Show, drag: Drag) {
        for (cell, offset) in displaced(show, drag).into_iter().filter(|&(_, offset)| offset != (0.0, 0.0)) {
            show.scene.animate(cell, Motion::Return(offset), show.now);
        }
    }

    fn show_move(&self, show: &mut Show, played: Move, held: Point) {
        let ((dx, dy), yielded) = (between(played.to, played.from), yielded(held));
        show.scene.animate(played.to, Motion::Glide((dx + held.0, dy + held.1)), show.last_tick);
        show.scene.animate(played.from, Motion::Glide((yielded.0 - dx, yielded.1 - dy)), show.last_tick);
        show.scene.due.push(Cue::Swap);
    }

    fn held(&self, show: &Show, hand: &Hand) -> Held<'_> {
        Held { displaced: hand.drag.map(|drag| displaced(show, drag)).unwrap_or_default(), ..Held::default() }
    }

    fn nudges(&self, _: &Show, Move { from, to }: Move) -> Vec<(Cell, Point)> {
        vec![(from, between(from, to)), (to, between(to, from))]
    }
}

impl Selects for Swapping {
    fn reaches(&self, from: Cell, to: Cell) -> bool {
        from.is_beside(to)
    }

    fn could_pair(&self, game: &Game, cell: Cell) -> bool {
        let is_partner =
            |other: Cell| game.piece(other).is_special() && is_pair(game.piece(cell), game.piece(other));
        let can_swap = |other| game.can_move(other) && !game.level().shape().is_fenced(cell, other);
        game.cells().any(|other| other.is_beside(cell) && is_partner(other) && can_swap(other))
    }

    fn push(&mut self, show: &mut Show, hand: &mut Hand, from: Cell, (dx, dy): (i8, i8)) {
        hand.set_cursor(show, from.offset(dx, dy));
        select::attempt(self, show, hand, Move::new(from, from.offset(dx, dy)));
    }

    fn show_no_match(&self, show: &mut Show, played: Move) {
        for (cell, toward) in self.nudges(show, played) {
            show.scene.animate(cell, Motion::Bump(times(toward, 0.42)), show.now);
        }
    }
}
