//! Swapping two pieces that are beside each other.

use wide::u8x16;

use crate::board::matching::{Matcher, wanted};
use crate::board::{Board, CellSet, Codes, movable, nonzero, ones};
use crate::shape::Fences;
use crate::{Color, Move, Piece, Refusal};

/// Two pieces that need no match to be swapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pair {
    Stripes,
    StripeAndWrapped,
    Wrappeds,
    Prisms,
    PrismAnd(Piece, Color),
}

impl Pair {
    #[inline]
    pub fn of(a: Piece, b: Piece) -> Option<Self> {
        let stripe = |piece: Piece| matches!(piece.family(), Piece::ROW_STRIPE | Piece::COLUMN_STRIPE);
        let wrapped = |piece: Piece| piece.family() == Piece::WRAPPED;
        match (a, b) {
            (Piece::PRISM, Piece::PRISM) => Some(Self::Prisms),
            (Piece::PRISM, other) | (other, Piece::PRISM) => {
                other.color().filter(|_| other.is_loose()).map(|color| Self::PrismAnd(other, color))
            }
            _ if stripe(a) && stripe(b) => Some(Self::Stripes),
            _ if wrapped(a) && wrapped(b) => Some(Self::Wrappeds),
            _ if stripe(a) && wrapped(b) || wrapped(a) && stripe(b) => Some(Self::StripeAndWrapped),
            _ => None,
        }
    }

    /// Whether its two directions are two moves.
    pub fn is_centred(self) -> bool {
        !matches!(self, Self::Prisms | Self::PrismAnd(..))
    }
}

/// Whether two pieces, if they can be moved, need no match to be swapped.
pub fn is_pair(a: Piece, b: Piece) -> bool {
    Pair::of(a, b).is_some()
}

/// The places of two loose pieces beside each other.
#[inline]
pub(crate) fn places(board: &Board, fences: &Fences, played: Move) -> Result<(usize, usize), Refusal> {
    let place = |cell| board.place_of(cell).ok_or(Refusal::NoCell(cell));
    let (from, to) = (place(played.from)?, place(played.to)?);
    if !played.from.is_beside(played.to) {
        return Err(Refusal::NotBeside);
    } else if fences.part(from, to) {
        return Err(Refusal::Fenced(played.from, played.to));
    }
    let movable = |at, cell| if board.is_movable(at) { Ok(at) } else { Err(Refusal::Immovable(cell)) };
    Ok((movable(from, played.from)?, movable(to, played.to)?))
}

/// Makes the swap if it is legal.
#[inline]
pub(crate) fn apply(
    matcher: Matcher,
    board: &mut Board,
    from: usize,
    to: usize,
) -> Result<Option<Pair>, Refusal> {
    let pair = Pair::of(board.get(from), board.get(to));
    board.swap(from, to);
    if pair.is_none() && !(matcher.is_matched(board, from) | matcher.is_matched(board, to)) {
        board.swap(from, to);
        return Err(Refusal::NoMatch);
    }
    Ok(pair)
}

pub(crate) fn possible(board: &Board, fences: &Fences) -> impl Iterator<Item = Move> {
    let moves = board
        .layout
        .grid()
        .flat_map(|(cell, _)| [(1, 0), (0, 1)].map(|(x, y)| Move::new(cell, cell.offset(x, y))));
    moves.filter(|&played| places(board, fences, played).is_ok())
}

/// Swaps, each by the place of its upper or left cell.
struct Swaps {
    down: CellSet,
    right: CellSet,
}

pub(crate) fn list(matcher: Matcher, fences: &Fences, board: &mut Board, legal: &mut Vec<Move>) {
    let layout = board.layout;
    let mut swaps = Swaps { down: layout.empty_set(), right: layout.empty_set() };
    match matcher {
        Matcher { groups: true, .. } => try_each(matcher, board, &mut swaps),
        Matcher { run: 3, .. } => complete_runs(board, 3, &mut swaps),
        Matcher { run, .. } => complete_runs(board, run, &mut swaps),
    }
    if !fences.is_empty() {
        swaps.down.subtract(&fences.down);
        swaps.right.subtract(&fences.right);
    }
    if board.may_hold(Codes::STRIPES_AND_WRAPPED) || board.may_hold(Codes::PRISM) {
        add_pairs(board, fences, &mut swaps, legal);
    }
    for (set, dx, dy) in [(&swaps.down, 0, 1), (&swaps.right, 1, 0)] {
        for at in set.iter() {
            let from = layout.cell(at);
            legal.push(Move::new(from, crate::Cell::new(from.x + dx, from.y + dy)));
        }
    }
}

/// Finds, for 16 cells at once, the swaps in which either piece would complete a run by stepping in.
#[inline(always)]
fn complete_runs(board: &Board, run: usize, swaps: &mut Swaps) {
    for at in board.layout.vectors() {
        let near = board.window(at, run);
        let (colors, all, stride) = (|at| near.lanes(at), u8x16::MAX, near.stride);
        let (here, below, right) = (near.centre, near.centre - 1, near.centre + stride);
        let (column, row) = (wanted(colors, all, here, 1, run), wanted(colors, all, here, stride, run));
        let wanted_below =
            wanted(colors, all, below, stride, run).any | wanted(colors, all, below, 1, run).before;
        let wanted_right =
            wanted(colors, all, right, 1, run).any | wanted(colors, all, right, stride, run).after;
        let downward = colors(below) & (row.any | column.after) | colors(here) & wanted_below;
        let rightward = colors(right) & (column.any | row.before) | colors(here) & wanted_right;
        let moves = |at| movable(board.code_lanes(at));
        swaps.down.insert_lanes(at, nonzero(downward & moves(at) & moves(at - 1)));
        swaps.right.insert_lanes(at, nonzero(rightward & moves(at) & moves(at + stride)));
    }
}

fn try_each(matcher: Matcher, board: &mut Board, swaps: &mut Swaps) {
    for start in board.layout.vectors() {
        for at in ones(movable(board.code_lanes(start)).to_bitmask()).map(|lane| start + lane) {
            for (other, set) in [(at - 1, &mut swaps.down), (at + board.layout.stride, &mut swaps.right)] {
                if board.is_movable(other) && apply(matcher, board, at, other).is_ok() {
                    board.swap(at, other);
                    set.insert(at);
                }
            }
        }
    }
}

/// Adds every pair to `swaps`, and lists the second direction of those that have two.
fn add_pairs(board: &Board, fences: &Fences, swaps: &mut Swaps, legal: &mut Vec<Move>) {
    let layout = &board.layout;
    let pairable = board.select(|codes| Codes::STRIPES_AND_WRAPPED.lanes(codes) | Codes::PRISM.lanes(codes));
    for at in pairable.iter() {
        for other in fences.beside(at).filter(|&other| board.is_movable(other)) {
            let Some(pair) = Pair::of(board.get(at), board.get(other)) else { continue };
            let (set, first) = if at.abs_diff(other) == 1 {
                (&mut swaps.down, at.max(other))
            } else {
                (&mut swaps.right, at.min(other))
            };
            set.insert(first);
            if pair.is_centred() && first == other {
                legal.push(Move::new(layout.cell(at), layout.cell(other)));
            }
        }
    }
}
