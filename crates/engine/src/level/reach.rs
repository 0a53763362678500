//! What stays where it is drawn, and lies where no match can ever hit it.

use super::{Rules, Specials};
use crate::board::CellSet;
use crate::{Goal, GoalKind, On, Piece, Token};

/// The cells that keep `goal` from ever being met, if there are any.
pub(super) fn out_of_reach(rules: &Rules, goal: Goal, held: u64) -> CellSet {
    let (board, layout) = (&rules.board, &rules.board.layout);
    let (mut stranded, mut lost) = (layout.empty_set(), 0);
    let (matchable, has_blasts) = (matchable(rules), has_blasts(rules));
    let is_reached = |at| matchable.contains(at) || has_blasts && rules.is_open(at);
    let is_beside_match = |at| rules.shape.fences.beside(at).any(|next| matchable.contains(next));
    // What can be moved or opened is not bound to its cell. Nor is a big piece, which any of its cells can hurt.
    let stays = |piece: Piece, at| match rules.types.of(piece) {
        _ if rules.shape.node(at).rides_to().is_some() => false,
        Some(row) if row.falls || row.on == On::Tile || row.opened_by.is_some() || row.is_big() => false,
        Some(row) => !(row.hit_by.beside && is_beside_match(at) || row.hit_by.blast && has_blasts),
        None => piece.family() == Piece::VIRUS,
    };
    for at in rules.cells.iter().filter(|&at| !is_reached(at)) {
        let pieces =
            [Some(board.get(at)), board.cover(at)].into_iter().flatten().filter(|&piece| stays(piece, at));
        let buried = rules.unfound(board).filter(|block| block.places.contains(at) && board.jelly_at(at) > 0);
        let amounts = pieces
            .chain(buried.map(|block| block.piece))
            .map(|piece| rules.types.amount_in(goal.kind, Token::of(piece)));
        let amount = match goal.kind {
            GoalKind::Jelly => board.jelly_at(at).into(),
            GoalKind::Paint => u32::from(!board.is_painted(at) && rules.is_open(at)),
            GoalKind::Color(_) | GoalKind::Tiles => 0,
            _ => amounts.sum(),
        };
        stranded.insert_if(at, amount > 0);
        lost += u64::from(amount);
    }
    // More may grow within reach.
    let grows = rules.types.all().any(|row| row.grows && row.goal == Some(goal.kind));
    let is_enough = |amount| grows || amount <= held.saturating_sub(lost) || amount > held;
    if goal.amount.is_some_and(is_enough) { layout.empty_set() } else { stranded }
}

/// A blast passes through nearly everything, and a prism's reaches any tile.
pub(super) fn has_blasts(rules: &Rules) -> bool {
    let bursts = |token: Token| rules.types.of(token.piece).is_some_and(|row| row.bursts.is_some());
    rules.specials != Specials::None
        || rules.ever_held().any(|token| token.piece.is_special() || bursts(token))
}

/// The cells that would match if all but walls were tiles of one colour.
fn matchable(rules: &Rules) -> CellSet {
    let mut board = rules.board.clone();
    for at in rules.cells.iter() {
        board.colors[at] = rules.is_open(at).into();
    }
    rules.matcher.find_ready(&board)
}
