//! A phase's last step: pieces fall, and new ones enter.

use wide::u8x16;

use crate::board::{CellSet, Codes, LANES, falling, ones};
use crate::event::emit;
use crate::game::State;
use crate::level::Rules;
use crate::{Event, Mode, Piece, Sink, on_demand};

/// One column's cells as bits, from the bottom.
struct Column {
    empty: u32,
    loose: u32,
    blocked: u32,
}

impl State {
    pub fn settle(&mut self, rules: &Rules, busy: Option<&CellSet>, sink: &mut impl Sink) {
        self.settle_columns(rules, self.columns_with_room(), busy, sink);
    }

    pub(super) fn columns_with_room(&self) -> u32 {
        self.board.empties().iter().fold(0, |columns, at| columns | 1 << self.board.layout.column(at))
    }

    /// Settles a board on which only `columns`, a bit each, can have anything to fall straight.
    #[inline]
    pub(super) fn settle_columns(
        &mut self,
        rules: &Rules,
        mut columns: u32,
        busy: Option<&CellSet>,
        sink: &mut impl Sink,
    ) {
        if rules.mode == Mode::Capsule {
            return on_demand(|| self.settle_bottle(sink));
        } else if !rules.shape.has_columns {
            return on_demand(|| self.settle_streams(rules, busy, sink));
        }
        loop {
            for x in ones(columns) {
                self.settle_column(rules, x, busy, sink);
            }
            if !rules.diagonal || !self.board.may_hold(Codes::FIXED) {
                return;
            }
            let Some((from, to)) = on_demand(|| self.diagonal_step(busy)) else { return };
            self.fall(from, to, sink);
            columns = 1 << self.board.layout.column(from) | 1 << self.board.layout.column(to);
        }
    }

    #[inline(always)]
    fn column(&self, rules: &Rules, bottom: usize, busy: Option<&CellSet>) -> Column {
        let read = |at| {
            let codes = self.board.code_lanes(at);
            (codes.simd_eq(u8x16::ZERO).to_bitmask(), falling(codes).to_bitmask())
        };
        let (mut empty, mut loose) = read(bottom);
        if self.board.layout.height > LANES {
            let (more_empty, more_loose) = read(bottom + LANES);
            (empty, loose) = (empty | more_empty << LANES, loose | more_loose << LANES);
        }
        let cells = rules.cells.bits_at(bottom) & ((1 << self.board.layout.height) - 1);
        let resting = cells & !busy.map_or(0, |busy| busy.bits_at(bottom));
        Column {
            empty: empty & resting,
            loose: loose & resting,
            blocked: cells & !((empty | loose) & resting),
        }
    }

    #[inline(always)]
    fn settle_column<S: Sink>(&mut self, rules: &Rules, x: usize, busy: Option<&CellSet>, sink: &mut S) {
        let (bottom, height) = (self.board.layout.bottom(x), self.board.layout.height);
        let Column { mut empty, loose, blocked } = self.column(rules, bottom, busy);
        while empty != 0 {
            // The stretch runs from the lowest empty cell up to whatever blocks the column. With the bottom on the
            // right, `r # b . . g` has `empty` 000110, `above` 111110, `ceiling` 010000 and `stretch` 001110.
            let above = empty | empty.wrapping_neg();
            let ceiling = blocked & above;
            let stretch = above & (ceiling & ceiling.wrapping_neg()).wrapping_sub(1);
            let (mut slots, falling) = ((empty | loose) & stretch, loose & stretch);
            let lowest = empty.trailing_zeros();
            let gap = (empty >> lowest).trailing_ones();
            let count = (falling >> lowest >> gap).trailing_ones();
            if !S::LISTENS && height <= LANES && falling >> lowest >> gap >> count == 0 {
                // Usually one unbroken stack stands on one gap, and it can fall as a whole.
                self.board.lower(bottom + lowest as usize, gap as usize, count as usize);
                slots &= u32::MAX << (lowest + count);
            } else {
                for from in ones(falling) {
                    self.fall(bottom + from, bottom + slots.trailing_zeros() as usize, sink);
                    slots &= slots - 1;
                }
            }
            if !rules.inlets.is_empty() {
                slots = on_demand(|| self.feed_inlets(rules, bottom, slots, sink));
            }
            if ceiling == 0 {
                self.refill(rules, x, slots, empty | loose, sink);
            }
            empty &= !stretch;
        }
    }

    /// Fills a column's `slots` from the highest of its `open` cells.
    #[inline(always)]
    fn refill(&mut self, rules: &Rules, x: usize, slots: u32, open: u32, sink: &mut impl Sink) {
        let (bottom, is_random) = (self.board.layout.bottom(x), rules.refill && !rules.plans_pieces());
        for at in ones(slots).map(|slot| bottom + slot) {
            if is_random {
                self.board.bring_tile(at, self.supply.random_color(rules, x));
            } else {
                let top = bottom + open.ilog2() as usize;
                let Some(piece) = self.supply.next(rules, &self.board, top, x, self.moves_made) else {
                    return;
                };
                self.board.bring(at, piece);
            }
            emit(sink, || Event::Entered { cell: self.board.layout.cell(at), piece: self.board.get(at) });
        }
    }

    /// Lets spawns in at the inlets among a stretch's empty `slots`, lowest first. Returns the slots that stay empty.
    #[cold]
    fn feed_inlets(&mut self, rules: &Rules, bottom: usize, mut slots: u32, sink: &mut impl Sink) -> u32 {
        for at in ones(slots).map(|slot| bottom + slot).filter(|at| rules.inlets.contains(at)) {
            while self.board.is_empty(at)
                && let Some(piece) = self.supply.next_at_inlet(rules, &self.board, at, self.moves_made)
            {
                self.board.bring(at, piece);
                emit(sink, || Event::Placed { cell: self.board.layout.cell(at), piece });
                let lowest = bottom + slots.trailing_zeros() as usize;
                if lowest != at {
                    self.fall(at, lowest, sink);
                }
                slots &= slots - 1;
            }
        }
        slots
    }

    #[inline(always)]
    pub(super) fn fall(&mut self, from: usize, to: usize, sink: &mut impl Sink) {
        self.board.carry(from, to);
        let layout = &self.board.layout;
        emit(sink, || Event::Fell {
            piece: self.board.get(to),
            from: layout.cell(from),
            to: layout.cell(to),
        });
    }

    /// The first sheltered cell that a loose piece can step into, after that piece's place.
    fn diagonal_step(&self, busy: Option<&CellSet>) -> Option<(usize, usize)> {
        let (board, layout) = (&self.board, &self.board.layout);
        let rests = |at: usize| busy.is_none_or(|busy| !busy.contains(at));
        let step = |to: usize| {
            let donors = [to + 1 - layout.stride, to + 1 + layout.stride];
            let from = donors.into_iter().find(|&from| board.falls(from) && rests(from))?;
            let mut above = to + 1..layout.column_places(layout.column(to)).end;
            let nearest = above.find(|&at| !board.is_empty(at) && board.get(at) != Piece::HOLE)?;
            (board.is(nearest, Codes::FIXED) && rests(to)).then_some((from, to))
        };
        board.empties().iter().filter_map(step).min_by_key(|&(_, to)| layout.rank(to))
    }

    /// Works up from the floor, so that all below a piece has landed before it falls.
    fn settle_bottle(&mut self, sink: &mut impl Sink) {
        let layout = self.board.layout;
        let room =
            |state: &Self, at: usize| (1..).take_while(|n| state.board.get(at - n) == Piece::EMPTY).count();
        for row in 1..layout.height {
            for at in (0..layout.width).map(|x| layout.bottom(x) + row) {
                if !self.board.get(at).is_loose() || self.board.get(at - 1) != Piece::EMPTY {
                    continue;
                }
                let beside = self.board.partner(at).filter(|partner| partner.abs_diff(at) > 1);
                let distance = room(self, at).min(beside.map_or(usize::MAX, |partner| room(self, partner)));
                for half in [at].into_iter().chain(beside).filter(|_| distance > 0) {
                    self.fall(half, half - distance, sink);
                }
            }
        }
    }
}
