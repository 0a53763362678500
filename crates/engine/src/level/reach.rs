//! What stays where it is drawn, and lies where no match can ever hit it.

use super::{Rules, Specials};
use crate::board::CellSet;
use crate::{Goal, GoalKind, Piece};

/// The cells that keep `goal` from ever being met, if there are any.
pub(super) fn out_of_reach(rules: &Rules, goal: Goal, held: u64) -> CellSet {
    let (board, layout) = (&rules.board, &rules.board.layout);
    let mut stranded = layout.empty_set();
    if has_blasts(rules) {
        return stranded;
    }
    let (matchable, mut lost) = (matchable(rules), 0);
    for at in rules.cells.iter().filter(|&at| !matchable.contains(at)) {
        let is_beside_match = layout.beside(at).into_iter().any(|next| matchable.contains(next));
        let amount = match goal.kind {
            GoalKind::Jelly => board.jelly_at(at).into(),
            GoalKind::Lock | GoalKind::Virus => goal.kind.amount_in(board.get(at)),
            GoalKind::Crate | GoalKind::Moss if !is_beside_match => goal.kind.amount_in(board.get(at)),
            _ => 0,
        };
        if amount > 0 {
            stranded.insert(at);
            lost += u64::from(amount);
        }
    }
    // More moss may grow within reach.
    let is_enough =
        |amount| goal.kind == GoalKind::Moss || amount <= held.saturating_sub(lost) || amount > held;
    if goal.amount.is_some_and(is_enough) { layout.empty_set() } else { stranded }
}

/// A blast passes through everything, and a prism's reaches any tile.
fn has_blasts(rules: &Rules) -> bool {
    let entering = rules.queue.iter().flatten().chain(rules.spawns.iter().map(|spawn| &spawn.token));
    let mut pieces =
        rules.cells.iter().map(|at| rules.board.get(at)).chain(entering.map(|token| token.piece));
    rules.specials != Specials::None || pieces.any(|piece| piece.is_special())
}

/// The cells that would match if all but walls were tiles of one colour.
fn matchable(rules: &Rules) -> CellSet {
    let mut board = rules.board.clone();
    for at in rules.cells.iter().filter(|&at| rules.board.get(at) != Piece::WALL) {
        board.set(at, Piece::TILE);
    }
    rules.matcher.find(&board)
}
