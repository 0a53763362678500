//! The action that starts a turn.

use super::Cascade;
use crate::board::CellSet;
use crate::event::emit;
use crate::game::State;
use crate::level::Rules;
use crate::moves::{self, Spark};
use crate::{Action, Cell, Event, Kind, Move, Piece, Refusal, Sink, Status, on_demand};

impl State {
    pub fn begin(
        &mut self,
        rules: &Rules,
        action: &Action,
        busy: Option<&CellSet>,
        sink: &mut impl Sink,
    ) -> Result<Cascade, Refusal> {
        let resumes = match action {
            Action::AddMoves(_) => self.moves_left == Some(0),
            Action::AddSeconds(_) => self.time_up,
            Action::Move(_) | Action::TimeUp | Action::Garbage(_) => false,
            Action::Hit(_) | Action::Place(..) | Action::Swap(..) | Action::Shuffle => false,
        };
        if self.status == Status::Won || self.status == Status::Lost && (!resumes || self.has_run_out()) {
            return Err(Refusal::Over);
        }
        let add = |limit: Option<u32>, more: u32| {
            limit.map(|limit| limit.saturating_add(more)).ok_or(Refusal::NoLimit)
        };
        let mut cascade = Cascade::default();
        match *action {
            Action::Move(played) => {
                return self.begin_move(rules, played, busy, &mut cascade, sink).map(|()| cascade);
            }
            Action::AddMoves(moves) => self.moves_left = Some(add(self.moves_left, moves)?),
            Action::AddSeconds(seconds) => {
                self.seconds = Some(add(self.seconds, seconds)?);
                self.time_up &= seconds == 0;
            }
            Action::TimeUp => self.time_up = self.seconds.map(|_| true).ok_or(Refusal::NoLimit)?,
            _ if busy.is_some() => return Err(Refusal::Busy),
            Action::Hit(ref cells) => {
                if let Some(&missing) = cells.iter().find(|&&cell| self.board.place_of(cell).is_none()) {
                    return Err(Refusal::NoCell(missing));
                }
                cascade.cause = Spark::Hit(cells.clone()).into();
            }
            Action::Place(cell, piece) => {
                on_demand(|| self.put(rules, &[(cell, piece)], sink))?;
                on_demand(|| self.settle(rules, None, sink));
            }
            Action::Garbage(ref colors) => {
                on_demand(|| self.put_garbage(rules, colors, sink))?;
                on_demand(|| self.settle(rules, None, sink));
            }
            Action::Swap(from, to) => {
                cascade.cause =
                    on_demand(|| moves::swap::freely(&mut self.board, rules, Move::new(from, to), sink))?;
            }
            Action::Shuffle => {
                on_demand(|| self.shuffle(rules, sink)).then_some(()).ok_or(Refusal::NoShuffle)?
            }
        }
        self.status = Status::Playing;
        self.legal.clear();
        Ok(cascade)
    }

    #[inline]
    pub fn begin_move(
        &mut self,
        rules: &Rules,
        played: Move,
        busy: Option<&CellSet>,
        cascade: &mut Cascade,
        sink: &mut impl Sink,
    ) -> Result<(), Refusal> {
        if self.status != Status::Playing || self.time_up || self.moves_left == Some(0) {
            return Err(Refusal::Over);
        }
        moves::make(self, rules, played, busy, &mut cascade.cause, sink)?;
        cascade.is_move = true;
        self.moves_made = self.moves_made.saturating_add(1);
        self.moves_left = self.moves_left.map(|left| left - 1);
        self.legal.clear();
        Ok(())
    }

    pub(super) fn put(
        &mut self,
        rules: &Rules,
        pieces: &[(Cell, Piece)],
        sink: &mut impl Sink,
    ) -> Result<(), Refusal> {
        let kind_on = |cell| pieces.iter().find(|put| put.0 == cell).map(|put| put.1.kind());
        for &(cell, piece) in pieces {
            let at = self.board.place_of(cell).ok_or(Refusal::NoCell(cell))?;
            let fits = if let Kind::Half(side) = piece.kind() {
                kind_on(cell.offset(side.step().0, side.step().1)) == Some(Kind::Half(side.opposite()))
            } else if piece == Piece::WALL {
                self.board.jelly_at(at) == 0 && self.board.cover(at).is_none()
            } else {
                let is_big = rules.types.of(piece).is_some_and(|row| row.is_big());
                !matches!(piece.kind(), Kind::Hole | Kind::Primed) && !is_big && piece.number() > 0
            };
            let is_alone = pieces.iter().filter(|put| put.0 == cell).count() == 1;
            if !(fits && is_alone && rules.admits(piece)) {
                return Err(Refusal::Unplaceable(cell, piece));
            }
        }
        for &(cell, _) in pieces {
            let Some(at) = self.board.place_of(cell) else { continue };
            self.release_partner(at, sink);
            let mut emptied =
                rules.big_piece(&self.board, at).map_or(self.board.layout.empty_set(), |block| block.places);
            emptied.insert(at);
            for at in emptied.filtered(|at| self.board.get(at) != Piece::EMPTY).iter() {
                emit(sink, || Event::Removed {
                    cell: self.board.layout.cell(at),
                    piece: self.board.get(at),
                    points: 0,
                });
                self.board.set(at, Piece::EMPTY);
            }
        }
        for &(cell, piece) in pieces.iter().filter(|put| put.1 != Piece::EMPTY) {
            let Some(at) = self.board.place_of(cell) else { continue };
            self.board.set(at, piece);
            emit(sink, || Event::Placed { cell, piece });
        }
        self.trails.restart();
        Ok(())
    }
}
