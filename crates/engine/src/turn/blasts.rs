//! What goes off in a phase, and how far each blast reaches.

use super::Cause;
use super::hits::Hits;
use crate::board::{Board, CellSet, Codes};
use crate::event::emit;
use crate::level::Rules;
use crate::moves::swap::Pair;
use crate::{Blast, Color, Event, Kind, Piece, Sink, on_demand};

impl Hits<'_> {
    pub fn fire_all(&mut self, rules: &Rules, board: &mut Board, cause: &Cause, sink: &mut impl Sink) {
        if let &Cause::Swap { from, to, pair: Some(pair) } = cause {
            self.fire_pair(rules, board, pair, [from, to], sink);
        }
        if board.may_hold(Codes::PRIMED) {
            for at in self.primed(board).iter() {
                let radius = if board.get(at).family() == Piece::PRIMED_WIDE { 2 } else { 1 };
                self.fire(rules, board, at, Blast::Square { radius }, board.is_painted(at), sink);
            }
        }

        let mut unfired =
            board.select(|codes| Codes::COLORED_SPECIALS.lanes(codes) | Codes::PRISM.lanes(codes));
        for at in self.pair.into_iter().flat_map(|(_, places)| places).filter(|&at| self.is_spent(board, at))
        {
            unfired.remove(at);
        }
        let mut burst = board.layout.empty_set();
        loop {
            while unfired.meets(&self.cells) {
                let mut firing = unfired;
                firing &= &self.cells;
                unfired.subtract(&firing);
                for (at, blast) in firing.iter().filter_map(|at| Some((at, blast_of(board, at)?))) {
                    self.fire(rules, board, at, blast, board.is_painted(at), sink);
                }
            }
            let has_chains =
                rules.types.own().iter().any(|row| row.opened_by.is_some() || row.bursts.is_some());
            if !(has_chains && on_demand(|| self.open_and_burst(rules, board, &mut burst, sink))) {
                return;
            }
        }
    }

    fn fire_pair(
        &mut self,
        rules: &Rules,
        board: &mut Board,
        pair: Pair,
        places: [usize; 2],
        sink: &mut impl Sink,
    ) {
        let [from, to] = places;
        self.pair = Some((pair, places));
        let (at, blast) = match pair {
            Pair::Stripes => (to, Blast::Lines { rows: 1, columns: 1 }),
            Pair::StripeAndWrapped => (to, Blast::Lines { rows: 3, columns: 3 }),
            Pair::Wrappeds => (to, Blast::Square { radius: 2 }),
            Pair::Prisms => (to, Blast::Board),
            Pair::PrismAnd(_, color) => {
                (if board.get(to) == Piece::PRISM { to } else { from }, Blast::Color { color })
            }
        };
        let is_on_paint = places.iter().any(|&at| board.is_painted(at));
        for at in places {
            self.cells.insert(at);
            self.painted.iter_mut().for_each(|painted| painted.insert_if(at, is_on_paint));
        }
        self.fire(rules, board, at, blast, is_on_paint, sink);
        if let Pair::PrismAnd(other, color) = pair {
            convert(board, other, color, sink);
        }
    }

    #[inline]
    pub fn is_spent(&self, board: &Board, at: usize) -> bool {
        self.pair.is_some_and(|(pair, places)| {
            places.contains(&at) && (board.get(at) == Piece::PRISM || !matches!(pair, Pair::PrismAnd(..)))
        })
    }

    pub fn fire(
        &mut self,
        rules: &Rules,
        board: &Board,
        at: usize,
        blast: Blast,
        paints: bool,
        sink: &mut impl Sink,
    ) {
        let mut reached = reach(rules, board, at, blast);
        reached &= &rules.cells;
        self.spare_busy(&mut reached);
        self.add_blasted(rules, board, &reached);
        if rules.prism_beside && matches!(blast, Blast::Color { .. }) {
            self.add_beside(rules, board, &reached);
        }
        if paints {
            self.paint_blasted(rules, board, &reached);
        }
        let layout = &board.layout;
        emit(sink, || Event::Fired {
            cell: layout.cell(at),
            piece: board.get(at),
            blast,
            cells: layout.cells_of(&reached),
        });
    }
}

/// What a special hits when it fires by itself.
fn blast_of(board: &Board, at: usize) -> Option<Blast> {
    Some(match board.get(at).kind() {
        Kind::RowStripe => Blast::Lines { rows: 1, columns: 0 },
        Kind::ColumnStripe => Blast::Lines { rows: 0, columns: 1 },
        Kind::Star => Blast::Lines { rows: 1, columns: 1 },
        Kind::Nova => Blast::Lines { rows: 3, columns: 3 },
        Kind::Wrapped | Kind::Flame => Blast::Square { radius: 1 },
        Kind::Prism => {
            // The last of equals wins, so look from the end.
            let color = Color::ALL.into_iter().rev().max_by_key(|color| board.of_color(color.bit()).len())?;
            Blast::Color { color }
        }
        Kind::Hole
        | Kind::Empty
        | Kind::Tile
        | Kind::Virus
        | Kind::Half(_)
        | Kind::Primed
        | Kind::Stone
        | Kind::Cargo
        | Kind::Wall
        | Kind::Crate(_)
        | Kind::Moss
        | Kind::Own { .. }
        | Kind::Marked { .. } => return None,
    })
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
        Blast::Lines { rows, columns } if rules.types.own().iter().any(|row| row.stops_lines) => {
            return on_demand(|| stopped_lines(rules, board, at, rows, columns));
        }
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

/// Walks each row and column outwards from its middle, as far as a piece that stops lines.
fn stopped_lines(rules: &Rules, board: &Board, centre: usize, rows: u8, columns: u8) -> CellSet {
    let (layout, mut reached) = (&board.layout, board.layout.empty_set());
    let stops = |piece| rules.types.of(piece).is_some_and(|row| row.stops_lines);
    for (count, (dx, dy)) in [(rows, (1, 0)), (rows, (-1, 0)), (columns, (0, 1)), (columns, (0, -1))] {
        for aside in (0..count as i8).map(|line| line - count as i8 / 2) {
            let middle = layout.cell(centre).offset(aside * dy, aside * dx);
            for at in (0..).map_while(|step| layout.at(middle.offset(step * dx, step * dy))) {
                reached.insert(at);
                if at != centre && (stops(board.get(at)) || board.cover(at).is_some_and(stops)) {
                    break;
                }
            }
        }
    }
    reached
}

/// A prism swapped with a stripe or a wrapped tile gives that mark to each plain tile of its colour.
fn convert(board: &mut Board, other: Piece, color: Color, sink: &mut impl Sink) {
    for at in board.of_color(color.bit()).iter() {
        let cell = board.layout.cell(at);
        let mark = match other.family() {
            _ if !board.is_plain(at) => continue,
            Piece::ROW_STRIPE | Piece::COLUMN_STRIPE if (cell.x + cell.y) % 2 == 0 => Piece::ROW_STRIPE,
            Piece::ROW_STRIPE | Piece::COLUMN_STRIPE => Piece::COLUMN_STRIPE,
            Piece::WRAPPED => Piece::WRAPPED,
            _ => return,
        };
        board.set(at, mark.colored(color));
        emit(sink, || Event::Changed { cell, piece: board.get(at) });
    }
}
