//! What happens by itself after a move: belts step, makers make, growers grow and countdowns drop.

use super::Cascade;
use crate::board::{ANY, CellSet, Codes};
use crate::chance::{Purpose, Rng};
use crate::event::emit;
use crate::game::State;
use crate::level::Rules;
use crate::moves::moved;
use crate::{Event, Piece, PieceType, Sink, on_demand};

impl State {
    /// Takes the next step that can lead to more phases. False if none is left.
    pub(super) fn act_by_itself(
        &mut self,
        rules: &Rules,
        cascade: &mut Cascade,
        sink: &mut impl Sink,
    ) -> bool {
        let may_act = !rules.shape.belts.is_empty() || !rules.types.own().is_empty();
        may_act
            && on_demand(|| {
                !std::mem::replace(&mut cascade.has_stepped, true) && self.step_belts(rules, sink)
                    || !std::mem::replace(&mut cascade.has_made, true) && self.make(rules, sink)
            })
    }

    /// False if there are none, or the game is won.
    fn step_belts(&mut self, rules: &Rules, sink: &mut impl Sink) -> bool {
        let (shape, layout) = (&rules.shape, self.board.layout);
        if shape.belts.is_empty() || self.is_won(rules) {
            return false;
        }
        for belt in &shape.belts {
            belt.windows(2).rev().for_each(|pair| self.board.swap(pair[0], pair[1]));
            emit(sink, || Event::Belt { cells: belt.iter().map(|&at| layout.cell(at)).collect() });
        }
        let trips = shape.belts.iter().flatten().filter_map(|&at| Some((at, shape.node(at).rides_to()?)));
        emit(sink, || moved(&self.board, trips));
        true
    }

    /// Has each maker that is due make. False if none did.
    #[inline(never)]
    fn make(&mut self, rules: &Rules, sink: &mut impl Sink) -> bool {
        if rules.types.own().iter().all(|row| row.makes.is_none()) || self.is_won(rules) {
            return false;
        }
        let (mut rng, mut has_made) =
            (Rng::stream(self.supply.seed, Purpose::Makers, self.moves_made), false);
        // What is made in this round does not make in it.
        let is_maker = |at| rules.types.of(self.board.get(at)).is_some_and(|row| row.makes.is_some());
        for at in self.board.detailed().filtered(is_maker).iter() {
            let due =
                rules.types.of(self.board.get(at)).filter(|row| self.moves_made.is_multiple_of(row.every));
            let Some(token) = due.and_then(|row| row.makes).filter(|_| rules.is_first_cell(&self.board, at))
            else {
                continue;
            };
            let mut maker =
                rules.big_piece(&self.board, at).map_or(self.board.layout.empty_set(), |block| block.places);
            maker.insert(at);
            let Some((from, to)) = self.pick_beside(rules, &maker, &mut rng) else { continue };
            let piece = if token.dealt { token.piece.colored(self.board.get(to).hue()) } else { token.piece };
            self.spread(from, to, piece, sink);
            has_made = true;
        }
        has_made
    }

    /// Grows each kind of piece once for every move among the `cascades` that did not hurt it.
    pub(super) fn grow(&mut self, rules: &Rules, cascades: &[Cascade], sink: &mut impl Sink) {
        for row in rules.types.all().filter(|row| row.grows) {
            let bit = row.goal.map_or(0, |kind| 1 << kind.index());
            let growths =
                cascades.iter().filter(|cascade| cascade.is_move && cascade.hurt & bit == 0).count();
            for ago in (0..growths as u32).rev() {
                self.grow_one(rules, row, self.moves_made.saturating_sub(ago), sink);
            }
        }
    }

    fn grow_one(&mut self, rules: &Rules, row: &PieceType, turn: u32, sink: &mut impl Sink) {
        let (board, piece) = (&self.board, row.example());
        let mut growers = board
            .detailed()
            .filtered(|at| rules.types.of(board.get(at)).is_some_and(|other| other.token == row.token));
        if piece.own().is_none() {
            growers |= &board.holding::<ANY>(Codes::only(piece));
        }
        if growers.is_empty() || self.is_won(rules) {
            return;
        }
        let Some((from, to)) =
            self.pick_beside(rules, &growers, &mut Rng::stream(self.supply.seed, Purpose::Moss, turn))
        else {
            return;
        };
        if piece == Piece::MOSS {
            let cell = self.board.layout.cell(to);
            emit(sink, || Event::Removed { cell, piece: self.board.get(to), points: 0 });
            self.board.set(to, piece);
            emit(sink, || Event::Grew { cell });
        } else {
            self.spread(from, to, piece, sink);
        }
    }

    /// A random plain tile beside these places, after one of those that it is beside.
    fn pick_beside(&self, rules: &Rules, places: &CellSet, rng: &mut Rng) -> Option<(usize, usize)> {
        let (fences, mut edge) = (&rules.shape.fences, self.board.layout.empty_set());
        places
            .iter()
            .flat_map(|at| fences.beside(at))
            .filter(|&at| self.board.is_plain(at))
            .for_each(|at| edge.insert(at));
        let to = edge.iter().nth((!edge.is_empty()).then(|| rng.below(edge.len()))?)?;
        Some((fences.beside(to).find(|&from| places.contains(from))?, to))
    }

    fn spread(&mut self, from: usize, to: usize, piece: Piece, sink: &mut impl Sink) {
        let (from, cell, before) =
            (self.board.layout.cell(from), self.board.layout.cell(to), self.board.get(to));
        self.board.bring(to, piece);
        emit(sink, || Event::Spread { from, cell });
        emit(sink, || match piece {
            Piece::EMPTY => Event::Removed { cell, piece: before, points: 0 },
            _ => Event::Changed { cell, piece },
        });
    }

    /// After a move, drops the countdowns that were there before it. After any turn, no piece is new.
    pub(super) fn count_down(&mut self, rules: &Rules, is_move: bool, sink: &mut impl Sink) {
        let drops = is_move && rules.types.own().iter().any(|row| row.countdown) && !self.is_won(rules);
        for at in self.board.detailed().iter() {
            let piece = self.board.get(at);
            if drops && !self.board.is_new(at) && rules.types.of(piece).is_some_and(|row| row.countdown) {
                let piece = piece.numbered(piece.number().saturating_sub(1));
                self.board.set(at, piece);
                emit(sink, || Event::Changed { cell: self.board.layout.cell(at), piece });
            }
            self.board.set_new(at, false);
        }
    }
}
