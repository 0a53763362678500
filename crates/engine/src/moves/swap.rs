//! Swapping two pieces that are beside each other.

use wide::u8x16;

use super::pair::Pair;
use super::{Cause, Spark, Style, among_resting, moved};
use crate::board::matching::{MIN_RUN, Matcher, wanted, wanted_by_square};
use crate::board::{Board, CellSet, Codes, Layout, movable, nonzero, ones};
use crate::event::emit;
use crate::game::State;
use crate::level::Rules;
use crate::shape::Fences;
use crate::{Cell, Move, Refusal, Sink, on_demand};

pub(super) struct Swapping;

impl Style for Swapping {
    fn list(rules: &Rules, board: &mut Board, legal: &mut Vec<Move>) {
        let (matcher, fences, layout) = (rules.matcher, &rules.shape.fences, board.layout);
        let mut swaps = Swaps { down: layout.empty_set(), right: layout.empty_set() };
        match matcher {
            Matcher { groups: true, .. } => on_demand(|| try_each(matcher, board, &mut swaps)),
            Matcher { run: 3, .. } => complete_runs(board, 3, &mut swaps),
            Matcher { run, .. } => complete_runs(board, run, &mut swaps),
        }
        if matcher.squares {
            on_demand(|| complete_squares(board, &mut swaps));
        }
        if !fences.is_empty() {
            swaps.down.subtract(&fences.down);
            swaps.right.subtract(&fences.right);
        }
        if board.may_hold(Codes::STRIPES_AND_WRAPPED) || board.may_hold(Codes::COLORLESS_TILES) {
            add_pairs(board, fences, &mut swaps, legal);
        }
        swaps.down.iter().for_each(|at| legal.push(rules.swaps[at][0]));
        swaps.right.iter().for_each(|at| legal.push(rules.swaps[at][1]));
    }

    #[inline]
    fn make(
        state: &mut State,
        rules: &Rules,
        played: Move,
        busy: Option<&CellSet>,
        sink: &mut impl Sink,
    ) -> Result<Cause, Refusal> {
        let (from, to) = places(&state.board, &rules.shape.fences, played)?;
        let spark = among_resting(&mut state.board, &[from, to], busy, |board| {
            apply(rules.matcher, board, from, to)
        })?;
        emit(sink, || moved(&state.board, [(from, to), (to, from)].into_iter()));
        Ok(Cause { sites: [to, from], spark })
    }

    fn possible(rules: &Rules, board: &Board) -> Vec<Vec<(usize, usize)>> {
        let moves = board.layout.grid().flat_map(|(_, at)| rules.swaps[at].into_iter().rev());
        let places = moves.filter_map(|played| places(board, &rules.shape.fences, played).ok());
        places.map(|(a, b)| vec![(a, b), (b, a)]).collect()
    }
}

/// Listing a level's moves from this table is quicker than working out each cell.
pub(crate) fn swaps_by_place(layout: Layout) -> Vec<[Move; 2]> {
    let mut swaps = vec![[Move::tap(Cell::new(0, 0)); 2]; layout.places()];
    for (cell, at) in layout.grid() {
        swaps[at] = [Move::new(cell, cell.offset(0, 1)), Move::new(cell, cell.offset(1, 0))];
    }
    swaps
}

/// The places of two loose pieces beside each other.
#[inline]
fn places(board: &Board, fences: &Fences, played: Move) -> Result<(usize, usize), Refusal> {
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
fn apply(matcher: Matcher, board: &mut Board, from: usize, to: usize) -> Result<Spark, Refusal> {
    board.swap(from, to);
    let are_plain = board.is_plain(from) & board.is_plain(to);
    if !are_plain && let Some(spark) = spark_of(board, from, to) {
        Ok(spark)
    } else if matcher.is_matched(board, from) | matcher.is_matched(board, to) {
        Ok(Spark::None)
    } else {
        board.swap(from, to);
        Err(Refusal::NoMatch)
    }
}

/// What two pieces that have been swapped set off without a match.
fn spark_of(board: &Board, from: usize, to: usize) -> Option<Spark> {
    if let Some(pair) = Pair::of(board.get(to), board.get(from)) {
        return Some(Spark::Pair(pair, [from, to]));
    }
    let power_up = [from, to].into_iter().find(|&at| board.is(at, Codes::POWER_UPS))?;
    Some(Spark::Hit(vec![board.layout.cell(power_up)]))
}

/// Swaps, each by the place of its upper or left cell.
struct Swaps {
    down: CellSet,
    right: CellSet,
}

impl Swaps {
    /// Adds those of one vector's lanes whose two pieces can move.
    #[inline(always)]
    fn add(&mut self, board: &Board, at: usize, downward: u8x16, rightward: u8x16) {
        let [below, here, right] = board.codes_around(at);
        let (below, here, right) = (movable(below), movable(here), movable(right));
        self.down.insert_lanes(at, nonzero(downward & here & below));
        self.right.insert_lanes(at, nonzero(rightward & here & right));
    }
}

/// Finds, for 16 cells at once, the swaps in which either piece would complete a run by stepping in.
#[inline(always)]
fn complete_runs(board: &Board, run: usize, swaps: &mut Swaps) {
    for (at, near) in board.windows(run) {
        let (colors, all, stride) = (|at| near.lanes(at), u8x16::MAX, near.stride);
        let (here, below, right) = (near.centre, near.centre - 1, near.centre + stride);
        let (column, row) = (wanted(colors, all, here, 1, run), wanted(colors, all, here, stride, run));
        let wanted_below =
            wanted(colors, all, below, stride, run).any | wanted(colors, all, below, 1, run).before;
        let wanted_right =
            wanted(colors, all, right, 1, run).any | wanted(colors, all, right, stride, run).after;
        let downward = colors(below) & (row.any | column.after) | colors(here) & wanted_below;
        let rightward = colors(right) & (column.any | row.before) | colors(here) & wanted_right;
        swaps.add(board, at, downward, rightward);
    }
}

/// Likewise for squares. A piece that steps in can only complete those on its far side.
fn complete_squares(board: &Board, swaps: &mut Swaps) {
    for (at, near) in board.windows(MIN_RUN) {
        let (colors, stride) = (|at| near.lanes(at), near.stride);
        let (here, below, right) = (near.centre, near.centre - 1, near.centre + stride);
        let downward = colors(below) & wanted_by_square(colors, here, 1, stride)
            | colors(here) & wanted_by_square(colors, below, 1usize.wrapping_neg(), stride);
        let rightward = colors(right) & wanted_by_square(colors, here, stride.wrapping_neg(), 1)
            | colors(here) & wanted_by_square(colors, right, stride, 1);
        swaps.add(board, at, downward, rightward);
    }
}

#[inline(never)]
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

/// Adds every pair and every swap of a power-up to `swaps`, and lists the second direction of those that have two.
#[inline(never)]
fn add_pairs(board: &Board, fences: &Fences, swaps: &mut Swaps, legal: &mut Vec<Move>) {
    let layout = &board.layout;
    let pairable =
        board.select(|codes| Codes::STRIPES_AND_WRAPPED.lanes(codes) | Codes::COLORLESS_TILES.lanes(codes));
    for at in pairable.iter() {
        for other in fences.beside(at).filter(|&other| board.is_movable(other)) {
            let pair = Pair::of(board.get(at), board.get(other));
            if pair.is_none() && !board.is(at, Codes::POWER_UPS) {
                continue;
            }
            let (set, first) = if at.abs_diff(other) == 1 {
                (&mut swaps.down, at.max(other))
            } else {
                (&mut swaps.right, at.min(other))
            };
            set.insert(first);
            if pair.is_some_and(Pair::is_centred) && first == other {
                legal.push(Move::new(layout.cell(at), layout.cell(other)));
            }
        }
    }
}
