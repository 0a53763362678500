//! Finding matches, by line or by group.

use std::ops::{BitAnd, BitOr};

use wide::u8x16;

use super::{Board, CellSet, load, nonzero, ones};
use crate::Color;

pub(crate) const MAX_RUN: usize = 8;

/// What counts as a match.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Matcher {
    pub run: usize,
    pub groups: bool,
}

/// The colours that would complete a run through a cell, along one line.
pub(crate) struct Wanted<T> {
    /// With the cells before it alone.
    pub before: T,
    /// With the cells after it alone.
    pub after: T,
    /// In any way.
    pub any: T,
}

/// Serves one cell or a vector of them: `colors` reads either, and `all` has every bit set.
#[inline(always)]
pub(crate) fn wanted<T>(colors: impl Fn(usize) -> T, all: T, at: usize, step: usize, run: usize) -> Wanted<T>
where
    T: Copy + BitAnd<Output = T> + BitOr<Output = T>,
{
    let mut shared_before = [all; MAX_RUN];
    for n in 1..run {
        shared_before[n] = shared_before[n - 1] & colors(at - n * step);
    }
    let before = shared_before[run - 1];
    let (mut after, mut any) = (all, before);
    for n in 1..run {
        after = after & colors(at + n * step);
        any = any | after & shared_before[run - 1 - n];
    }
    Wanted { before, after, any }
}

/// The matched cells of a board.
pub(crate) struct Matched {
    pub cells: CellSet,
    /// Those in a run along a row, and along a column. Both are empty with groups.
    in_row: CellSet,
    in_column: CellSet,
}

/// One match, as far as making a special needs to know it.
#[derive(Clone, Debug)]
pub(crate) struct Match {
    pub cells: CellSet,
    pub color: Color,
    pub runs: usize,
    pub longest: usize,
    pub along_row: bool,
}

impl Matcher {
    #[inline]
    pub fn find(self, board: &Board) -> Matched {
        let none = board.layout.empty_set();
        let mut matched = Matched { cells: none, in_row: none, in_column: none };
        match self {
            Self { groups: true, .. } => self.find_groups(board, &mut matched.cells),
            // The usual length is spelt out, so that its loops unroll.
            Self { run: 3, .. } => find_runs(board, 3, &mut matched),
            Self { run, .. } => find_runs(board, run, &mut matched),
        }
        matched
    }

    fn find_groups(self, board: &Board, matched: &mut CellSet) {
        for start in board.layout.vectors() {
            let near = board.layout.beside(start).map(|at| load(&board.colors, at));
            let joined = load(&board.colors, start) & (near[0] | near[1] | near[2] | near[3]);
            for at in ones(nonzero(joined)).map(|lane| start + lane) {
                if self.joins_group(board, at, board.colors[at]) {
                    matched.insert(at);
                }
            }
        }
    }

    /// Which of the colours in `among` would be in a match on `at`, whatever is there now.
    #[inline]
    pub fn completing(self, board: &Board, at: usize, among: u8) -> u8 {
        let (colors, stride) = (|at: usize| board.colors[at], board.layout.stride);
        let lines = |run| wanted(colors, among, at, 1, run).any | wanted(colors, among, at, stride, run).any;
        match self {
            Self { groups: true, .. } => {
                let near = board.layout.beside(at).into_iter().fold(0, |near, at| near | colors(at));
                let bits = ones(u32::from(near & among)).map(|color| 1 << color);
                bits.filter(|&bit| self.joins_group(board, at, bit)).fold(0, |all, bit| all | bit)
            }
            Self { run: 3, .. } => lines(3),
            Self { run, .. } => lines(run),
        }
    }

    #[inline]
    pub fn is_matched(self, board: &Board, at: usize) -> bool {
        self.completing(board, at, board.colors[at]) != 0
    }

    fn joins_group(self, board: &Board, start: usize, color: u8) -> bool {
        let (mut group, mut size, mut visited) = ([start; MAX_RUN], 1, 0);
        while visited < size {
            for at in board.layout.beside(group[visited]) {
                if board.colors[at] == color && !group[..size].contains(&at) {
                    group[size] = at;
                    size += 1;
                    if size == self.run {
                        return true;
                    }
                }
            }
            visited += 1;
        }
        false
    }

    /// Splits the matched cells into matches.
    pub fn split(self, board: &Board, matched: &Matched, mut each: impl FnMut(Match)) {
        let mut rest = matched.cells;
        while let Some(start) = rest.first() {
            let found = self.grow(board, matched, start);
            rest.subtract(&found.cells);
            each(found);
        }
    }

    fn grow(self, board: &Board, matched: &Matched, start: usize) -> Match {
        let (bit, mut waiting) = (board.colors[start], board.layout.empty_set());
        let mut found =
            Match { cells: waiting, color: Color::from_bit(bit), runs: 0, longest: 0, along_row: false };
        waiting.insert(start);
        while let Some(at) = waiting.first() {
            waiting.remove(at);
            found.cells.insert(at);
            for (step, line) in [(1, &matched.in_column), (board.layout.stride, &matched.in_row)] {
                if !self.groups && !line.contains(at) {
                    continue;
                }
                for next in [at - step, at + step] {
                    if board.colors[next] == bit && !found.cells.contains(next) {
                        waiting.insert(next);
                    }
                }
                if !self.groups && board.colors[at - step] != bit {
                    let length = (1..).take_while(|n| board.colors[at + n * step] == bit).count() + 1;
                    found.runs += 1;
                    if length > found.longest {
                        (found.longest, found.along_row) = (length, step != 1);
                    }
                }
            }
        }
        found
    }
}

impl Matched {
    /// False only if every match is a single run of the least length.
    #[inline]
    pub fn is_beyond_plain(&self, matcher: Matcher, board: &Board) -> bool {
        let overruns = |line: &CellSet, step: usize| {
            line.iter().any(|at| {
                (board.colors[at] == board.colors[at + step]) & line.contains(at + matcher.run * step)
            })
        };
        matcher.groups
            || self.in_row.meets(&self.in_column)
            || overruns(&self.in_column, 1)
            || overruns(&self.in_row, board.layout.stride)
    }

    /// Whether the cell lies in two runs.
    pub fn is_crossing(&self, at: usize) -> bool {
        self.in_row.contains(at) && self.in_column.contains(at)
    }
}

#[inline(always)]
fn find_runs(board: &Board, run: usize, matched: &mut Matched) {
    let colors = |at| load(&board.colors, at);
    for at in board.layout.vectors() {
        let [in_column, in_row] = [1, board.layout.stride]
            .map(|step| nonzero(colors(at) & wanted(colors, u8x16::MAX, at, step, run).any));
        matched.in_column.insert_lanes(at, in_column);
        matched.in_row.insert_lanes(at, in_row);
        matched.cells.insert_lanes(at, in_column | in_row);
    }
}
