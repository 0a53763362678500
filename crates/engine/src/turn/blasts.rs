//! What goes off in a phase, and how far each blast reaches.

use super::darts::Dart;
use super::hits::Hits;
use crate::board::{ANY, Board, CellSet, Codes, with_sets};
use crate::event::emit;
use crate::game::State;
use crate::level::Rules;
use crate::moves::Spark;
use crate::moves::pair::Pair;
use crate::{Blast, Color, Event, Kind, Piece, Sink, on_demand};

/// One thing going off.
#[derive(Clone, Copy)]
pub(super) struct Shot {
    pub at: usize,
    pub piece: Piece,
    pub blast: Blast,
    pub paints: bool,
}

impl Shot {
    /// By the piece on `at`.
    pub fn of(board: &Board, at: usize, blast: Blast) -> Self {
        Self { at, piece: board.get(at), blast, paints: board.is_painted(at) }
    }
}

/// What may yet go off in a phase.
pub(super) struct Fuses<const N: usize> {
    unfired: CellSet<N>,
    /// The places of the pieces that have burst.
    burst: CellSet<N>,
    /// Those that have gone off and have yet to fly. Each chooses a target once all else is known.
    pub darts: Vec<Dart>,
}

impl State {
    pub(super) fn fire_all<const N: usize>(
        &mut self,
        rules: &Rules,
        hits: &mut Hits<N>,
        spark: &Spark,
        phase: u32,
        sink: &mut impl Sink,
    ) {
        let (board, mut darts) = (&mut self.board, Vec::new());
        if let &Spark::Pair(pair, places) = spark {
            darts = on_demand(|| hits.fire_pair(rules, board, pair, places, sink));
        }
        if board.may_hold(Codes::PRIMED) {
            on_demand(|| hits.fire_primed(rules, board, sink));
        }
        let mut unfired = board.specials();
        for at in hits.pair.into_iter().flat_map(|(_, places)| places).filter(|&at| hits.is_spent(board, at))
        {
            unfired.remove(at);
        }
        let mut fuses = Fuses { unfired, burst: board.layout.no_places(), darts };
        hits.chain(rules, board, &mut fuses, sink);
        if !fuses.darts.is_empty() {
            on_demand(|| self.fly_darts(rules, hits, &mut fuses, phase, sink));
        }
    }
}

impl<const N: usize> Hits<'_, N> {
    /// Sets off all that has been hit, and all that that hits.
    pub fn chain(&mut self, rules: &Rules, board: &Board, fuses: &mut Fuses<N>, sink: &mut impl Sink) {
        loop {
            while fuses.unfired.meets(&self.cells) {
                let firing = fuses.unfired & &self.cells;
                fuses.unfired -= &firing;
                for at in firing.iter() {
                    let Some(shot) = blast_of(board, board.get(at)).map(|blast| Shot::of(board, at, blast))
                    else {
                        continue;
                    };
                    self.fire(rules, board, shot, sink);
                    if shot.piece == Piece::DART {
                        fuses.darts.push(Dart {
                            from: at,
                            brings: Piece::DART,
                            paints: shot.paints,
                            is_paired: false,
                        });
                    }
                }
            }
            let has_chains =
                rules.types.own().iter().any(|row| row.opened_by.is_some() || row.bursts.is_some());
            if !(has_chains && on_demand(|| self.open_and_burst(rules, board, &mut fuses.burst, sink))) {
                return;
            }
        }
    }

    fn fire_primed(&mut self, rules: &Rules, board: &Board, sink: &mut impl Sink) {
        for at in self.primed(board).iter() {
            let radius = if board.get(at).family() == Piece::PRIMED_WIDE { 2 } else { 1 };
            self.fire(rules, board, Shot::of(board, at, Blast::Square { radius }), sink);
        }
    }

    /// Returns the darts that it sends.
    fn fire_pair(
        &mut self,
        rules: &Rules,
        board: &mut Board,
        pair: Pair,
        places: [usize; 2],
        sink: &mut impl Sink,
    ) -> Vec<Dart> {
        let ([from, to], layout) = (places, board.layout);
        self.pair = Some((pair, places));
        let prism = if board.get(to) == Piece::PRISM { to } else { from };
        let (at, blast) = match pair {
            Pair::Stripes | Pair::Rockets => (to, Blast::Lines { rows: 1, columns: 1 }),
            Pair::StripeAndWrapped | Pair::RocketAndBomb => (to, Blast::Lines { rows: 3, columns: 3 }),
            Pair::Wrappeds => (to, Blast::Square { radius: 2 }),
            Pair::Bombs => (to, Blast::Square { radius: 4 }),
            Pair::Prisms => (to, Blast::Board),
            Pair::Darts | Pair::DartAnd(_) => (to, Blast::Beside),
            Pair::PrismAnd(_, color) => (prism, Blast::Color { color }),
            Pair::PrismAndPowerUp(_) => (prism, Blast::Color { color: commonest(board) }),
        };
        let paints = places.iter().any(|&at| board.is_painted(at));
        for at in places {
            self.cells.insert(at);
            self.painted.iter_mut().for_each(|painted| painted.insert_if(at, paints));
        }
        if places.iter().any(|&at| board.is(at, Codes::POWER_UPS)) {
            emit(sink, || Event::Paired { from: layout.cell(from), to: layout.cell(to) });
        }
        let shot = Shot { paints, ..Shot::of(board, at, blast) };
        if let (Pair::PrismAndPowerUp(power_up), Blast::Color { color }) = (pair, blast) {
            let tiles = board.of_color(color.bit()).filtered(|at| board.is_plain(at));
            self.strike(rules, board, shot, tiles, sink);
            on_demand(|| arm(board, &tiles, power_up, sink));
        } else {
            self.fire(rules, board, shot, sink);
        }
        if let Pair::PrismAnd(other, color) = pair {
            convert(board, other, color, sink);
        }
        let dart = |brings| Dart { from: to, brings, paints, is_paired: true };
        if let Pair::DartAnd(other) = pair {
            return vec![dart(other)];
        }
        vec![dart(Piece::DART); if pair == Pair::Darts { 3 } else { 0 }]
    }

    #[inline]
    pub fn is_spent(&self, board: &Board, at: usize) -> bool {
        self.pair.is_some_and(|(pair, places)| {
            places.contains(&at) && (board.get(at) == Piece::PRISM || !matches!(pair, Pair::PrismAnd(..)))
        })
    }

    pub fn fire(&mut self, rules: &Rules, board: &Board, shot: Shot, sink: &mut impl Sink) {
        self.strike(rules, board, shot, reach(rules, board, shot.at, shot.blast), sink);
    }

    fn strike(
        &mut self,
        rules: &Rules,
        board: &Board,
        shot: Shot,
        mut reached: CellSet<N>,
        sink: &mut impl Sink,
    ) {
        let Shot { at, piece, blast, paints } = shot;
        reached &= &rules.cells;
        self.spare_busy(&mut reached);
        self.add_blasted(rules, board, &reached);
        if rules.prism_beside && matches!(blast, Blast::Color { .. }) {
            on_demand(|| self.add_beside(rules, board, &reached));
        }
        if paints {
            on_demand(|| self.paint_blasted(rules, board, &reached));
        }
        let layout = &board.layout;
        emit(sink, || Event::Fired { cell: layout.cell(at), piece, blast, cells: layout.cells_of(&reached) });
    }
}

/// What a special hits when it fires by itself.
pub(super) fn blast_of(board: &Board, piece: Piece) -> Option<Blast> {
    Some(match piece.kind() {
        Kind::RowStripe | Kind::RowRocket => Blast::Lines { rows: 1, columns: 0 },
        Kind::ColumnStripe | Kind::ColumnRocket => Blast::Lines { rows: 0, columns: 1 },
        Kind::Star => Blast::Lines { rows: 1, columns: 1 },
        Kind::Nova => Blast::Lines { rows: 3, columns: 3 },
        Kind::Wrapped | Kind::Flame => Blast::Square { radius: 1 },
        Kind::Bomb => Blast::Square { radius: 2 },
        Kind::Dart => Blast::Beside,
        Kind::Prism => Blast::Color { color: on_demand(|| commonest(board)) },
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

fn commonest(board: &Board) -> Color {
    // The last of equals wins, so look from the end.
    let counts =
        with_sets!(board.layout, N => Color::ALL.map(|color| board.of_color::<N>(color.bit()).len()));
    Color::ALL.into_iter().rev().max_by_key(|&color| counts[color as usize]).unwrap_or(Color::Red)
}

fn reach<const N: usize>(rules: &Rules, board: &Board, at: usize, blast: Blast) -> CellSet<N> {
    let layout = &board.layout;
    let (x, mut reached) = (layout.column(at), layout.no_places());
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
            return on_demand(|| stopped_lines(rules, board, at, rows, columns)).resized();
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
        Blast::Board => return rules.cells.resized(),
        Blast::Beside => {
            add(0, rows_within(1));
            add(1, rows_within(0));
        }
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

/// A prism paired with a power-up turns these tiles into it. They keep their colours for the rest of the phase.
fn arm<const N: usize>(board: &mut Board, tiles: &CellSet<N>, piece: Piece, sink: &mut impl Sink) {
    for at in tiles.iter() {
        let color = board.colors[at];
        board.set(at, piece);
        board.colors[at] = color;
        emit(sink, || Event::Changed { cell: board.layout.cell(at), piece });
    }
}

/// A prism swapped with a stripe or a wrapped tile gives that mark to each plain tile of its colour.
fn convert(board: &mut Board, other: Piece, color: Color, sink: &mut impl Sink) {
    for at in board.of_color::<ANY>(color.bit()).iter() {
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
