//! The three kinds of move. Each lists, checks and applies itself; `turn` resolves what follows.

pub(crate) mod capsule;
pub(crate) mod slide;
pub(crate) mod swap;

use crate::board::Board;
use crate::level::Rules;
use crate::{Mode, Move, on_demand};

/// Lists the legal swaps or slides of a board that holds no match. The board is left as it was.
#[inline]
pub(crate) fn list(rules: &Rules, board: &mut Board, legal: &mut Vec<Move>) {
    legal.clear();
    match rules.mode {
        Mode::Swap => swap::list(rules.matcher, &rules.shape.fences, board, legal),
        Mode::Slide => on_demand(|| slide::list(rules.matcher, &rules.shape.fences, board, legal)),
        Mode::Capsule => {}
    }
}

/// Every swap or slide that could be made if it matched.
pub(crate) fn possible(rules: &Rules, board: &Board) -> Vec<Move> {
    match rules.mode {
        Mode::Swap => swap::possible(board, &rules.shape.fences).collect(),
        Mode::Slide => slide::possible(board, &rules.shape.fences),
        Mode::Capsule => Vec::new(),
    }
}

/// The places that a possible move takes each piece from and to.
pub(crate) fn trips(rules: &Rules, board: &Board, played: Move) -> Vec<(usize, usize)> {
    let fences = &rules.shape.fences;
    let trips = match rules.mode {
        Mode::Swap => swap::places(board, fences, played).map(|(a, b)| vec![(a, b), (b, a)]),
        Mode::Slide => slide::Slide::new(board, fences, played).map(|slide| slide.trips().collect()),
        Mode::Capsule => Ok(Vec::new()),
    };
    trips.unwrap_or_default()
}
