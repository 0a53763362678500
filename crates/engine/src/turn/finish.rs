//! After the last phase: growth, countdowns, the verdict, and a shuffle if the board is stuck.

use super::Cascade;
use crate::board::{ANY, Codes};
use crate::chance::{Purpose, Rng};
use crate::event::emit;
use crate::game::State;
use crate::level::Rules;
use crate::moves::{self, capsule};
use crate::{Event, Mode, Piece, Sink, Status, deal, on_demand};

impl State {
    #[inline(always)]
    pub(super) fn finish<const N: usize>(
        &mut self,
        rules: &Rules,
        cascades: &[Cascade],
        sink: &mut impl Sink,
    ) {
        self.trails.close();
        if cascades.iter().any(|cascade| cascade.finale.is_some()) {
            self.recover(rules, sink);
            return emit(sink, || Event::Ended { status: Status::Won });
        } else if self.status != Status::Playing {
            return;
        }
        let is_jammed = cascades.iter().any(|cascade| cascade.cut_short) && !self.recover(rules, sink);
        if !self.board.holding_any::<N>(Codes::only(Piece::MOSS)).is_empty() || self.board.has_details() {
            on_demand(|| self.grow(rules, cascades, sink));
        }
        if self.board.has_details() {
            on_demand(|| self.count_down(rules, cascades.iter().any(|cascade| cascade.is_move), sink));
        }
        self.board.forget_if_gone::<N>(Codes::PRIMED);
        self.board.forget_if_gone::<N>(Codes::COLORLESS_TILES);
        let is_out = self.moves_left == Some(0) || self.time_up || self.has_run_out();
        if self.is_won(rules) {
            self.status = Status::Won;
            self.pay_spare_moves(rules, sink);
        } else if is_jammed || is_out || !self.find_moves::<N>(rules, sink) {
            self.status = Status::Lost;
        } else {
            return;
        }
        self.legal.clear();
        emit(sink, || Event::Ended { status: self.status });
    }

    pub(super) fn pay_spare_moves(&mut self, rules: &Rules, sink: &mut impl Sink) {
        if let Some(moves @ 1..) = self.moves_left.filter(|_| rules.mode != Mode::Capsule) {
            let points = self.earn(rules.points.spare_move * u64::from(moves));
            emit(sink, || Event::Bonus { moves, points });
        }
    }

    /// Ends a turn that ran out of phases. False if the board could not be shuffled.
    #[cold]
    fn recover(&mut self, rules: &Rules, sink: &mut impl Sink) -> bool {
        self.board.holding::<ANY>(Codes::PRIMED).iter().for_each(|at| self.make_plain(at, sink));
        rules.mode == Mode::Capsule || self.is_won(rules) || self.shuffle(rules, sink)
    }

    /// Lists the legal moves, after a shuffle if need be. False if there is none.
    #[inline(always)]
    fn find_moves<const N: usize>(&mut self, rules: &Rules, sink: &mut impl Sink) -> bool {
        self.list_with_sets::<N>(rules);
        if self.legal.is_empty() && rules.shuffles && self.shuffle(rules, sink) {
            self.list_moves(rules);
        }
        !self.legal.is_empty()
    }

    #[inline(never)]
    pub fn list_moves(&mut self, rules: &Rules) {
        self.list_with_sets::<ANY>(rules);
    }

    #[cfg_attr(not(feature = "page"), inline(always))]
    fn list_with_sets<const N: usize>(&mut self, rules: &Rules) {
        moves::list::<N>(rules, &mut self.board, &mut self.legal);
        if rules.mode == Mode::Capsule {
            on_demand(|| capsule::list(&self.board, self.supply.capsules[0], &mut self.legal));
        }
    }

    /// False if it found no way, and left the board as it was.
    #[cold]
    pub(super) fn shuffle(&mut self, rules: &Rules, sink: &mut impl Sink) -> bool {
        let rng = Rng::stream(self.supply.seed, Purpose::Shuffle, self.shuffles);
        let Some((mut board, shifts)) = deal::shuffle(rules, &self.board, rng) else { return false };
        let layout = board.layout;
        for (from, to) in shifts.iter().filter_map(|shift| layout.at(shift.from).zip(layout.at(shift.to))) {
            board.set_new(to, self.board.is_new(from));
        }
        let is_fresh_deal = shifts.is_empty();
        emit(sink, || Event::Shuffled { shifts });
        for (cell, at) in
            board.layout.grid().filter(|&(_, at)| is_fresh_deal && board.get(at) != self.board.get(at))
        {
            emit(sink, || Event::Changed { cell, piece: board.get(at) });
        }
        self.board = board;
        self.shuffles = self.shuffles.saturating_add(1);
        true
    }
}
