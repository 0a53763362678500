//! All that changes during a game.

use wide::u8x16;

use super::supply::Supply;
use crate::board::matching::Match;
use crate::board::{Board, between, load};
use crate::level::Rules;
use crate::{Goal, GoalKind, Move, Piece, Status};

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
    /// The sum of [`GoalKind::amount_in`] over the board, or of its jelly.
    pub fn amount_of(&self, kind: GoalKind) -> u32 {
        let codes = |first: Piece, last: u8| {
            self.total(|at| between(self.piece_lanes(at), first.0..=last) & u8x16::splat(1))
        };
        match kind {
            GoalKind::Jelly if self.jelly.is_empty() => 0,
            GoalKind::Jelly => self.total(|at| load(&self.jelly, at)),
            GoalKind::Crate => self.total(|at| {
                let pieces = self.piece_lanes(at);
                between(pieces, Piece::WALL.0..=Piece::MOSS.0 - 1) & pieces & u8x16::splat(7)
            }),
            GoalKind::Lock => codes(Piece::LOCKED, Piece::VIRUS.0 - 1),
            GoalKind::Virus => codes(Piece::VIRUS, Piece::VIRUS.0 | 7),
            GoalKind::Stone => codes(Piece::STONE, Piece::STONE.0),
            GoalKind::Moss => codes(Piece::MOSS, Piece::MOSS.0),
            GoalKind::Cargo => codes(Piece::CARGO, Piece::CARGO.0),
            GoalKind::Color(color) => self.of_color(color.bit()).len() as u32,
            _ => self.pieces().map(|piece| kind.amount_in(piece)).sum(),
        }
    }

    /// A lane cannot overflow: the largest board is 44 vectors, and a cell counts 5 at most.
    #[inline]
    fn total(&self, amounts: impl Fn(usize) -> u8x16) -> u32 {
        let lanes = self.layout.vectors().fold(u8x16::ZERO, |sums, at| sums + amounts(at));
        lanes.as_array().iter().map(|&sum| u32::from(sum)).sum()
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
