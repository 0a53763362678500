//! All that changes during a game.

use super::supply::Supply;
use crate::board::Board;
use crate::board::matching::Match;
use crate::level::Rules;
use crate::{Goal, GoalKind, Move, Status};

/// The largest whole number that JavaScript holds exactly.
pub(crate) const MAX_SCORE: u64 = (1 << 53) - 1;

#[derive(Debug)]
pub(crate) struct State {
    pub board: Board,
    pub supply: Supply,
    pub status: Status,
    pub score: u64,
    pub tally: [u64; GoalKind::COUNT],
    pub moves_made: u32,
    pub moves_left: Option<u32>,
    pub seconds: Option<u32>,
    pub time_up: bool,
    pub shuffles: u32,
    /// Listed when a turn is judged, and empty while one is under way.
    pub legal: Vec<Move>,
    /// Room for one phase's matches, kept to spare an allocation.
    pub matches: Vec<Match>,
}

impl State {
    pub fn new(rules: &Rules, board: Board, supply: Supply) -> Self {
        Self {
            board,
            supply,
            status: Status::Playing,
            score: 0,
            tally: [0; GoalKind::COUNT],
            moves_made: 0,
            moves_left: rules.moves,
            seconds: rules.seconds,
            time_up: false,
            shuffles: 0,
            legal: Vec::with_capacity(32),
            matches: Vec::new(),
        }
    }

    /// Returns `points`, for the event.
    #[inline]
    pub fn earn(&mut self, points: u64) -> u64 {
        self.score = (self.score + points).min(MAX_SCORE);
        points
    }

    #[inline]
    pub fn count(&mut self, kind: GoalKind) {
        self.tally[kind.index()] += 1;
    }

    #[inline]
    pub fn collected(&self, kind: GoalKind) -> u64 {
        if kind == GoalKind::Score { self.score } else { self.tally[kind.index()] }
    }

    pub fn left(&self, rules: &Rules, goal: Goal) -> u64 {
        match goal.amount {
            Some(amount) => amount.saturating_sub(self.collected(goal.kind)),
            None => u64::from(self.board.amount_of(goal.kind)) + self.supply.waiting(rules, goal.kind),
        }
    }

    #[inline]
    pub fn is_won(&self, rules: &Rules) -> bool {
        !rules.goals.is_empty() && rules.goals.iter().all(|&goal| self.left(rules, goal) == 0)
    }
}

impl Board {
    pub fn amount_of(&self, kind: GoalKind) -> u32 {
        // Naming the common kinds lets each loop be compiled for its own.
        #[inline(always)]
        fn total(board: &Board, kind: GoalKind) -> u32 {
            board.pieces().map(|piece| kind.amount_in(piece)).sum()
        }
        match kind {
            GoalKind::Jelly => self.jelly.iter().map(|&layers| u32::from(layers)).sum(),
            GoalKind::Crate => total(self, GoalKind::Crate),
            GoalKind::Lock => total(self, GoalKind::Lock),
            GoalKind::Cargo => total(self, GoalKind::Cargo),
            GoalKind::Virus => total(self, GoalKind::Virus),
            kind => total(self, kind),
        }
    }
}

impl Clone for State {
    fn clone(&self) -> Self {
        let (board, supply) = (self.board.clone(), self.supply.clone());
        Self { board, supply, legal: self.legal.clone(), matches: Vec::new(), ..*self }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        let Self { board, supply, legal, matches: _, .. } = source;
        self.board.clone_from(board);
        self.supply.clone_from(supply);
        self.legal.clone_from(legal);
        Self {
            status: self.status,
            score: self.score,
            tally: self.tally,
            moves_made: self.moves_made,
            moves_left: self.moves_left,
            seconds: self.seconds,
            time_up: self.time_up,
            shuffles: self.shuffles,
            board: _,
            supply: _,
            legal: _,
            matches: _,
        } = *source;
    }
}
