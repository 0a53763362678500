//! The three kinds of move. Each lists, checks and applies itself; `turn` resolves what follows.

pub(crate) mod capsule;
pub(crate) mod slide;
pub(crate) mod swap;

use crate::board::Board;
use crate::board::matching::Matcher;
use crate::{Mode, Move};

/// Lists the legal swaps or slides of a board that holds no match. The board is left as it was.
#[inline]
pub(crate) fn list(mode: Mode, matcher: Matcher, board: &mut Board, legal: &mut Vec<Move>) {
    legal.clear();
    match mode {
        Mode::Swap => swap::list(matcher, board, legal),
        Mode::Slide => slide::list(matcher, board, legal),
        Mode::Capsule => {}
    }
}

/// Every swap or slide that could be made if it matched.
pub(crate) fn possible(mode: Mode, board: &Board) -> Vec<Move> {
    match mode {
        Mode::Swap => swap::possible(board).collect(),
        Mode::Slide => slide::possible(board),
        Mode::Capsule => Vec::new(),
    }
}

/// The places that a possible move takes each piece from and to.
pub(crate) fn trips(mode: Mode, board: &Board, played: Move) -> Vec<(usize, usize)> {
    let trips = match mode {
        Mode::Swap => swap::places(board, played).map(|(a, b)| vec![(a, b), (b, a)]),
        Mode::Slide => slide::Slide::new(board, played).map(|slide| slide.trips().collect()),
        Mode::Capsule => Ok(Vec::new()),
    };
    trips.unwrap_or_default()
}
