//! A phase's first step: which cells are hit.

use wide::u8x16;

use super::Cause;
use crate::board::{Board, CellSet, within};
use crate::event::emit;
use crate::level::Rules;
use crate::moves::swap::Pair;
use crate::{Blast, Color, Event, Kind, Piece, Sink};

pub(super) struct Hits<'a> {
    pub cells: CellSet,
    /// A swapped pair, whose pieces are spent or not, and which may leave a piece primed on `to`.
    pub pair: Option<(Pair, [usize; 2])>,
    pub busy: Option<&'a CellSet>,
}

impl Hits<'_> {
    /// Whether a primed piece or cargo starts a phase without a match.
    #[inline]
    pub fn is_awaited(&self, rules: &Rules, board: &Board) -> bool {
        board.may_hold(Piece::PRIMED, Piece::PRIMED_WIDE) && !self.primed(board).is_empty()
            || board.may_hold(Piece::CARGO, Piece::CARGO) && !self.leaving(rules, board).is_empty()
    }

    fn primed(&self, board: &Board) -> CellSet {
        let mut primed = board.select(|pieces| within(pieces, Piece::PRIMED.0..=Piece::PRIMED_WIDE.0));
        self.spare_busy(&mut primed);
        primed
    }

    /// The cargo that stands on an exit.
    pub fn leaving(&self, rules: &Rules, board: &Board) -> CellSet {
        let mut cargo = board.holding(Piece::CARGO);
        cargo &= &rules.exits;
        self.spare_busy(&mut cargo);
        cargo
    }

    #[inline]
    fn spare_busy(&self, cells: &mut CellSet) {
        if let Some(busy) = self.busy {
            cells.subtract(busy);
        }
    }

    /// Adds all that follows from the matched cells.
    #[inline]
    pub fn spread(&mut self, rules: &Rules, board: &mut Board, cause: &Cause, sink: &mut impl Sink) {
        if board.may_hold(Piece::STONE, Piece::MOSS) {
            self.add_obstacles_beside(board);
        }
        if let Cause::Hit(cells) = cause {
            self.cells |= &board.layout.set_of(cells);
        }
        if board.may_hold(Piece::ROW_STRIPE, Piece::NOVA) || board.may_hold(Piece::PRIMED, Piece::PRISM) {
            self.fire_all(rules, board, cause, sink);
        }
    }

    fn add_obstacles_beside(&mut self, board: &Board) {
        let mut beside = board.layout.empty_set();
        for at in self.cells.iter() {
            for near in board.layout.beside(at) {
                let piece = board.get(near);
                beside.insert_if(
                    near,
                    (piece == Piece::STONE) | (piece.family() == Piece::WALL) & (piece != Piece::WALL),
                );
            }
        }
        self.spare_busy(&mut beside);
        self.cells |= &beside;
    }

    fn fire_all(&mut self, rules: &Rules, board: &mut Board, cause: &Cause, sink: &mut impl Sink) {
        if let &Cause::Swap { from, to, pair: Some(pair) } = cause {
            self.pair = Some((pair, [from, to]));
            self.cells.insert(from);
            self.cells.insert(to);
            let (at, blast) = match pair {
                Pair::Stripes => (to, Blast::Lines { rows: 1, columns: 1 }),
                Pair::StripeAndWrapped => (to, Blast::Lines { rows: 3, columns: 3 }),
                Pair::Wrappeds => (to, Blast::Square { radius: 2 }),
                Pair::Prisms => (to, Blast::Board),
                Pair::PrismAnd(_, color) => {
                    (if board.get(to) == Piece::PRISM { to } else { from }, Blast::Color { color })
                }
            };
            self.fire(rules, board, at, blast, sink);
            if let Pair::PrismAnd(other, color) = pair {
                convert(board, other, color, sink);
            }
        }
        if board.may_hold(Piece::PRIMED, Piece::PRIMED_WIDE) {
            for at in self.primed(board).iter() {
                let radius = if board.get(at).family() == Piece::PRIMED_WIDE { 2 } else { 1 };
                self.fire(rules, board, at, Blast::Square { radius }, sink);
            }
        }

        let prism = u8x16::splat(Piece::PRISM.0);
        let mut unfired = board
            .select(|pieces| within(pieces, Piece::ROW_STRIPE.0..=Piece::NOVA.0) | pieces.simd_eq(prism));
        for at in self.pair.into_iter().flat_map(|(_, places)| places).filter(|&at| self.is_spent(board, at))
        {
            unfired.remove(at);
        }
        while unfired.meets(&self.cells) {
            let mut firing = unfired;
            firing &= &self.cells;
            unfired.subtract(&firing);
            for at in firing.iter() {
                self.fire(rules, board, at, blast_of(board, at), sink);
            }
        }
    }

    #[inline]
    pub fn is_spent(&self, board: &Board, at: usize) -> bool {
        self.pair.is_some_and(|(pair, places)| {
            places.contains(&at) && (board.get(at) == Piece::PRISM || !matches!(pair, Pair::PrismAnd(..)))
        })
    }

    fn fire(&mut self, rules: &Rules, board: &Board, at: usize, blast: Blast, sink: &mut impl Sink) {
        let mut reached = reach(rules, board, at, blast);
        reached &= &rules.cells;
        self.spare_busy(&mut reached);
        self.cells |= &reached;
        let layout = &board.layout;
        emit(sink, || Event::Fired {
            cell: layout.cell(at),
            piece: board.get(at),
            blast,
            cells: layout.cells_of(&reached),
        });
    }
}

fn blast_of(board: &Board, at: usize) -> Blast {
    match board.get(at).kind() {
        Kind::RowStripe => Blast::Lines { rows: 1, columns: 0 },
        Kind::ColumnStripe => Blast::Lines { rows: 0, columns: 1 },
        Kind::Star => Blast::Lines { rows: 1, columns: 1 },
        Kind::Nova => Blast::Lines { rows: 3, columns: 3 },
        Kind::Prism => {
            // The last of equals wins, so look from the end.
            let commonest =
                Color::ALL.into_iter().rev().max_by_key(|color| board.of_color(color.bit()).len());
            Blast::Color { color: commonest.unwrap_or(Color::Red) }
        }
        _ => Blast::Square { radius: 1 },
    }
}

fn reach(rules: &Rules, board: &Board, at: usize, blast: Blast) -> CellSet {
    let layout = &board.layout;
    let (x, mut reached) = (layout.column(at), layout.empty_set());
    let whole_column = (1 << layout.height) - 1;
    let rows_within =
        |radius: usize| (((2u64 << (2 * radius)) - 1) << (at - layout.bottom(x)) >> radius) as u32;
    let mut add = |radius: usize, rows: u32| {
        for x in x.saturating_sub(radius)..layout.width.min(x + radius + 1) {
            reached.insert_bits(layout.bottom(x), rows & whole_column);
        }
    };
    match blast {
        Blast::Lines { rows, columns } => {
            if rows > 0 {
                add(layout.width, rows_within(usize::from(rows / 2)));
            }
            if columns > 0 {
                add(usize::from(columns / 2), whole_column);
            }
        }
        Blast::Square { radius } => add(radius.into(), rows_within(radius.into())),
        Blast::Color { color } => return board.of_color(color.bit()),
        Blast::Board => return rules.cells,
    }
    reached
}

/// A prism swapped with a stripe or a wrapped tile gives that mark to each plain tile of its colour.
fn convert(board: &mut Board, other: Piece, color: Color, sink: &mut impl Sink) {
    for at in board.of_color(color.bit()).iter() {
        let cell = board.layout.cell(at);
        let mark = match other.kind() {
            _ if !board.get(at).is_plain() => continue,
            Kind::RowStripe | Kind::ColumnStripe if (cell.x + cell.y) % 2 == 0 => Piece::ROW_STRIPE,
            Kind::RowStripe | Kind::ColumnStripe => Piece::COLUMN_STRIPE,
            Kind::Wrapped => Piece::WRAPPED,
            _ => return,
        };
        board.set(at, mark.colored(color));
        emit(sink, || Event::Changed { cell, piece: board.get(at) });
    }
}
