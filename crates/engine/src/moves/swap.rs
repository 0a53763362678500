//! Swapping two pieces that are beside each other.

use fearless_simd::prelude::*;

use super::pair::Pair;
use super::{Cause, Spark, Style, VisitTrips, among_resting, moved};
use crate::board::matching::{MIN_RUN, Matcher, wanted, wanted_by_square};
use crate::board::{Board, CellSet, Codes, Layout, nonzero, with_simd};
use crate::event::emit;
use crate::game::State;
use crate::level::Rules;
use crate::shape::Fences;
use crate::{Cell, Mode, Move, Piece, Refusal, Sink, on_demand};

pub(super) struct Swapping;

impl Style for Swapping {
    #[cfg_attr(not(feature = "page"), inline(always))]
    fn list<const N: usize>(rules: &Rules, board: &mut Board, legal: &mut Vec<Move>) {
        let (matcher, fences, layout) = (&rules.matcher, &rules.shape.fences, &rules.board.layout);
        let movable = board.holding::<N>(Codes::MOVABLE);
        let mut free =
            Swaps { down: movable & &movable.raised(1), right: movable & &movable.lowered(layout.stride) };
        if !fences.is_empty() {
            free.down -= &fences.down;
            free.right -= &fences.right;
        }
        let mut swaps = match *matcher {
            Matcher { run: 3, groups: false, squares: false, .. } => {
                with_simd!(board.layout, N, simd => complete_runs(simd, board, 3))
            }
            Matcher { groups: true, .. } => on_demand(|| try_each(*matcher, board, free)),
            _ => on_demand(|| complete_runs_and_squares(*matcher, board)),
        };
        if board.may_hold(Codes::COLORLESS_TILES) {
            // A power-up can be swapped with anything, and a prism with any tile.
            let (power_ups, prisms) =
                (board.holding::<N>(Codes::POWER_UPS), board.holding::<N>(Codes::only(Piece::PRISM)));
            swaps.add_between(layout, &power_ups, &movable);
            swaps.add_between(layout, &prisms, &(prisms | &board.of_color::<N>(u8::MAX)));
        }
        if board.may_hold(Codes::STRIPES_AND_WRAPPED) || board.may_hold(Codes::COLORLESS_TILES) {
            let centred =
                board.holding::<N>(Codes::STRIPES_AND_WRAPPED) | &board.holding_any::<N>(Codes::POWER_UPS);
            if centred.meets(&(centred.raised(1) | &centred.raised(layout.stride))) {
                swaps = on_demand(|| with_centred_pairs(board, fences, centred, swaps, legal));
            }
        }
        swaps.down &= &free.down;
        swaps.right &= &free.right;
        let table = &rules.swaps[..layout.scanned::<N>().end.next_multiple_of(64) + 1];
        swaps.down.list_into(legal, |at| table[at][0]);
        swaps.right.list_into(legal, |at| table[at][1]);
    }

    #[inline(always)]
    fn make(
        state: &mut State,
        rules: &Rules,
        played: Move,
        busy: Option<&CellSet>,
        cause: &mut Cause,
        sink: &mut impl Sink,
    ) -> Result<(), Refusal> {
        let (board, fences) = (&mut state.board, &rules.shape.fences);
        let (from, to) = places(board, fences, played).ok_or_else(|| refusal(board, fences, played))?;
        among_resting(
            board,
            &[from, to],
            busy,
            #[inline(always)]
            |board| apply(&rules.matcher, board, from, to, &mut cause.spark),
        )?;
        emit(sink, || moved(board, [(from, to), (to, from)].into_iter()));
        cause.sites = [to, from];
        Ok(())
    }

    fn possible(rules: &Rules, board: &Board, visit: VisitTrips) {
        board.layout.grid().for_each(|(_, at)| {
            let moves = rules.swaps[at].into_iter().rev();
            moves
                .filter_map(|played| places(board, &rules.shape.fences, played))
                .for_each(|(a, b)| visit(&[(a, b), (b, a)]));
        });
    }
}

/// The host's swap, which need make no match. Only where players swap does it set off what their swap would.
pub(crate) fn freely(
    board: &mut Board,
    rules: &Rules,
    played: Move,
    sink: &mut impl Sink,
) -> Result<Cause, Refusal> {
    if rules.mode == Mode::Capsule {
        return Err(Refusal::NoSwap);
    }
    let fences = &rules.shape.fences;
    let (from, to) = places(board, fences, played).ok_or_else(|| refusal(board, fences, played))?;
    board.swap(from, to);
    emit(sink, || moved(board, [(from, to), (to, from)].into_iter()));
    let spark = spark_of(board, from, to).filter(|_| rules.mode == Mode::Swap);
    Ok(Cause { sites: [to, from], spark: spark.unwrap_or_default() })
}

/// Listing a level's moves from this table is quicker than working out each cell.
pub(crate) fn swaps_by_place(layout: Layout) -> Vec<[Move; 2]> {
    let mut swaps = vec![[Move::tap(Cell::new(0, 0)); 2]; layout.places().next_multiple_of(64) + 1];
    for (cell, at) in layout.grid() {
        swaps[at] = [Move::new(cell, cell.offset(0, 1)), Move::new(cell, cell.offset(1, 0))];
    }
    swaps
}

/// The places of two loose pieces beside each other.
#[inline(always)]
fn places(board: &Board, fences: &Fences, played: Move) -> Option<(usize, usize)> {
    let (from, to) = (board.layout.at(played.from)?, board.layout.at(played.to)?);
    let is_beside = (from.abs_diff(to) == 1) | (from.abs_diff(to) == board.layout.stride);
    (is_beside && board.is_movable(from) && board.is_movable(to) && !fences.part(from, to))
        .then_some((from, to))
}

/// Why a move has no such places.
#[cold]
fn refusal(board: &Board, fences: &Fences, played: Move) -> Refusal {
    match (board.place_of(played.from), board.place_of(played.to)) {
        (None, _) => Refusal::NoCell(played.from),
        (_, None) => Refusal::NoCell(played.to),
        _ if !played.from.is_beside(played.to) => Refusal::NotBeside,
        (Some(from), Some(to)) if fences.part(from, to) => Refusal::Fenced(played.from, played.to),
        (Some(from), _) if !board.is_movable(from) => Refusal::Immovable(played.from),
        _ => Refusal::Immovable(played.to),
    }
}

/// Makes the swap if it is legal, and sets `spark` if it has one.
#[inline(always)]
fn apply(
    matcher: &Matcher,
    board: &mut Board,
    from: usize,
    to: usize,
    spark: &mut Spark,
) -> Result<(), Refusal> {
    let are_plain = board.is_plain(from) & board.is_plain(to);
    board.swap(from, to);
    if !are_plain && let Some(found) = spark_of(board, from, to) {
        *spark = found;
    } else if !matcher.is_either_matched(board, [from, to]) {
        board.swap(from, to);
        return Err(Refusal::NoMatch);
    }
    Ok(())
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
#[derive(Clone, Copy)]
struct Swaps<const N: usize> {
    down: CellSet<N>,
    right: CellSet<N>,
}

impl<const N: usize> Swaps<N> {
    /// Adds each swap of one of `these` with one of `those`.
    #[inline(always)]
    fn add_between(&mut self, layout: &Layout, these: &CellSet<N>, those: &CellSet<N>) {
        for (first, second) in [(these, those), (those, these)] {
            self.down |= &(second.raised(1) & first);
            self.right |= &(second.lowered(layout.stride) & first);
        }
    }
}

/// Finds, for a vector of cells at once, the swaps in which either piece would complete a run by stepping in.
#[inline(always)]
fn complete_runs<S: Simd, const N: usize>(simd: S, board: &Board, run: usize) -> Swaps<N> {
    let [down, right] = board.layout.scan(
        simd,
        #[inline(always)]
        |at| {
            let near = board.scanned_window::<N>(at, run);
            let (colors, all, stride) =
                (|at| near.lanes(simd, at), S::u8s::splat(simd, u8::MAX), near.stride);
            let (here, below, right) = (near.centre, near.centre - 1, near.centre + stride);
            let (column, row) = (wanted(colors, all, here, 1, run), wanted(colors, all, here, stride, run));
            let wanted_below =
                wanted(colors, all, below, stride, run).any | wanted(colors, all, below, 1, run).before;
            let wanted_right =
                wanted(colors, all, right, 1, run).any | wanted(colors, all, right, stride, run).after;
            let downward = colors(below) & (row.any | column.after) | colors(here) & wanted_below;
            let rightward = colors(right) & (column.any | row.before) | colors(here) & wanted_right;
            [nonzero(simd, downward), nonzero(simd, rightward)]
        },
    );
    Swaps { down, right }
}

#[inline(never)]
fn complete_runs_and_squares<const N: usize>(matcher: Matcher, board: &Board) -> Swaps<N> {
    let swaps = with_simd!(board.layout, N, simd => match matcher.run {
        3 => complete_runs(simd, board, 3),
        run => complete_runs(simd, board, run),
    });
    if matcher.squares { with_squares(board, swaps) } else { swaps }
}

/// Adds those that complete a square. A piece that steps in can only complete those on its far side.
#[inline(never)]
fn with_squares<const N: usize>(board: &Board, swaps: Swaps<N>) -> Swaps<N> {
    let [down, right] = with_simd!(board.layout, N, simd => board.layout.scan(simd, #[inline(always)] |at| {
        let near = board.scanned_window::<N>(at, MIN_RUN);
        let (colors, stride) = (|at| near.lanes(simd, at), near.stride);
        let (here, below, right) = (near.centre, near.centre - 1, near.centre + stride);
        let downward = colors(below) & wanted_by_square(colors, here, 1, stride)
            | colors(here) & wanted_by_square(colors, below, 1usize.wrapping_neg(), stride);
        let rightward = colors(right) & wanted_by_square(colors, here, stride.wrapping_neg(), 1)
            | colors(here) & wanted_by_square(colors, right, stride, 1);
        [nonzero(simd, downward), nonzero(simd, rightward)]
    }));
    Swaps { down: down | &swaps.down, right: right | &swaps.right }
}

#[inline(never)]
fn try_each<const N: usize>(matcher: Matcher, board: &mut Board, mut swaps: Swaps<N>) -> Swaps<N> {
    let stride = board.layout.stride;
    for (set, step) in [(&mut swaps.down, 1usize.wrapping_neg()), (&mut swaps.right, stride)] {
        for at in { *set }.iter() {
            let other = at.wrapping_add(step);
            match apply(&matcher, board, at, other, &mut Spark::None) {
                Ok(()) => board.swap(at, other),
                Err(_) => set.remove(at),
            }
        }
    }
    swaps
}

/// Adds the pairs among these specials, whose two directions are two moves, and lists the second direction of each.
#[inline(never)]
fn with_centred_pairs<const N: usize>(
    board: &Board,
    fences: &Fences,
    specials: CellSet<N>,
    mut swaps: Swaps<N>,
    legal: &mut Vec<Move>,
) -> Swaps<N> {
    let layout = &board.layout;
    for at in specials.iter() {
        for (other, set) in [(at + 1, &mut swaps.down), (at - layout.stride, &mut swaps.right)] {
            let is_free = specials.contains(other) && !fences.part(at, other);
            if is_free && Pair::of(board.get(at), board.get(other)).is_some() {
                set.insert(other);
                legal.push(Move::new(layout.cell(at), layout.cell(other)));
            }
        }
    }
    swaps
}
