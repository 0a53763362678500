//! The board as planes of bytes, laid out so that 16 cells are compared at once.
//!
//! A place (`at`) indexes every plane. Columns lie end to end, bottom first, with one hole between
//! them and a margin of holes at both ends. So `at + 1` is the cell above and `at + stride` the one
//! on the right, and no look at a neighbour needs to test for an edge.

mod lanes;
pub(crate) mod matching;
mod set;

use std::ops::Range;

use wide::u8x16;

pub(crate) use self::lanes::{LANES, Window, between, first_lanes, load, loose, nonzero, within};
pub(crate) use self::set::{CellSet, ones};
use crate::{Cell, Kind, Piece};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    pub width: usize,
    pub height: usize,
    pub stride: usize,
    origin: usize,
    end: usize,
    /// 2¹⁶ / `stride`, rounded up: exact for every place, and much quicker than dividing.
    reciprocal: usize,
}

impl Layout {
    /// The margin is wide enough for a [`Window`] on any place.
    pub fn new(width: usize, height: usize, run: usize) -> Self {
        let stride = height + 1;
        let origin = Window::reach(stride, run).next_multiple_of(LANES);
        let end = origin + (width * stride).next_multiple_of(LANES);
        Self { width, height, stride, origin, end, reciprocal: (1usize << 16).div_ceil(stride) }
    }

    /// The place of a cell inside the board's rectangle.
    #[inline]
    pub fn at(&self, cell: Cell) -> Option<usize> {
        let (x, y) = (cell.x as u8 as usize, cell.y as u8 as usize);
        (x < self.width && y < self.height).then(|| self.bottom(x) + self.height - 1 - y)
    }

    #[inline]
    pub fn cell(&self, at: usize) -> Cell {
        let x = self.column(at);
        Cell::new(x as i8, (self.bottom(x) + self.height - 1 - at) as i8)
    }

    #[inline]
    pub fn column(&self, at: usize) -> usize {
        ((at - self.origin) * self.reciprocal) >> 16
    }

    #[inline]
    pub fn bottom(&self, x: usize) -> usize {
        self.origin + x * self.stride
    }

    /// The places of a column, from the bottom up.
    #[inline]
    pub fn column_places(&self, x: usize) -> Range<usize> {
        self.bottom(x)..self.bottom(x) + self.height
    }

    /// Sorts places as the rules do: lowest on the board, then leftmost.
    pub fn rank(&self, at: usize) -> (usize, usize) {
        (at - self.bottom(self.column(at)), at)
    }

    #[inline]
    pub fn beside(&self, at: usize) -> [usize; 4] {
        [at - 1, at + 1, at - self.stride, at + self.stride]
    }

    /// The first place of each vector.
    #[inline]
    pub fn vectors(&self) -> impl Iterator<Item = usize> + use<> {
        (self.origin / LANES..self.end / LANES).map(|vector| vector * LANES)
    }

    #[inline]
    pub fn empty_set(&self) -> CellSet {
        CellSet::new(self.end)
    }

    /// Every cell of the rectangle in reading order, holes too, with its place.
    pub fn grid(self) -> impl Iterator<Item = (Cell, usize)> + Clone {
        let cells =
            (0..self.height as i8).flat_map(move |y| (0..self.width as i8).map(move |x| Cell::new(x, y)));
        cells.filter_map(move |cell| Some((cell, self.at(cell)?)))
    }

    pub fn cells_of(&self, set: &CellSet) -> Vec<Cell> {
        set.iter().map(|at| self.cell(at)).collect()
    }

    pub fn set_of(&self, cells: &[Cell]) -> CellSet {
        let mut set = self.empty_set();
        cells.iter().filter_map(|&cell| self.at(cell)).for_each(|at| set.insert(at));
        set
    }
}

#[derive(Debug)]
pub(crate) struct Board {
    pub layout: Layout,
    pieces: Vec<u8>,
    /// Each tile's colour as one bit, and 0 where nothing matches. Deals and trials write it ahead
    /// of `pieces`.
    pub colors: Vec<u8>,
    /// Layers by place, or empty if the level has no jelly.
    pub jelly: Vec<u8>,
    /// A bit for each family of piece that has ever stood here, so that a level pays only for what it uses.
    families: u32,
}

impl Board {
    /// A board of holes.
    pub fn new(width: usize, height: usize, run: usize) -> Self {
        let layout = Layout::new(width, height, run);
        let length = layout.end + layout.stride + 2 * LANES;
        Self {
            layout,
            pieces: vec![Piece::HOLE.0; length],
            colors: vec![0; layout.end + Window::length(run) - Window::reach(layout.stride, run)],
            jelly: Vec::new(),
            families: 0,
        }
    }

    #[inline]
    pub fn get(&self, at: usize) -> Piece {
        Piece(self.pieces[at])
    }

    #[inline]
    pub fn piece(&self, cell: Cell) -> Piece {
        self.layout.at(cell).map_or(Piece::HOLE, |at| self.get(at))
    }

    /// From the top down, or nothing if the board has no such column.
    #[inline]
    pub fn column(&self, x: usize) -> impl Iterator<Item = Piece> {
        let codes = if x < self.layout.width { &self.pieces[self.layout.column_places(x)] } else { &[] };
        codes.iter().rev().map(|&code| Piece(code))
    }

    /// The place of a cell that is not a hole.
    #[inline]
    pub fn place_of(&self, cell: Cell) -> Option<usize> {
        self.layout.at(cell).filter(|&at| self.get(at) != Piece::HOLE)
    }

    #[inline]
    pub fn set(&mut self, at: usize, piece: Piece) {
        self.pieces[at] = piece.0;
        self.colors[at] = piece.color_bit();
        self.families |= 1 << (piece.0 >> 3);
    }

    #[inline]
    pub fn vacate(&mut self, at: usize) {
        (self.pieces[at], self.colors[at]) = (0, 0);
    }

    /// Moves a piece to an empty cell.
    #[inline]
    pub fn carry(&mut self, from: usize, to: usize) {
        self.pieces[to] = std::mem::take(&mut self.pieces[from]);
        self.colors[to] = std::mem::take(&mut self.colors[from]);
    }

    /// Closes a `gap` of empty places from `at` up, by lowering the `count` pieces on top of it.
    /// Together they are at most one vector long.
    #[inline(always)]
    pub fn lower(&mut self, at: usize, gap: usize, count: usize) {
        let (lowered, changed) = (first_lanes(count), first_lanes(gap + count));
        for plane in [&mut self.pieces, &mut self.colors] {
            let lanes = load(plane, at + gap) & lowered | load(plane, at) & !changed;
            plane[at..at + LANES].copy_from_slice(lanes.as_array());
        }
    }

    #[inline]
    pub fn swap(&mut self, a: usize, b: usize) {
        self.pieces.swap(a, b);
        self.colors.swap(a, b);
    }

    pub fn jelly_at(&self, at: usize) -> u8 {
        self.jelly.get(at).copied().unwrap_or(0)
    }

    pub fn set_jelly(&mut self, at: usize, layers: u8) {
        if layers != self.jelly_at(at) {
            self.jelly.resize(self.pieces.len(), 0);
            self.jelly[at] = layers;
        }
    }

    /// False only if no piece of the families `first..=last` is on the board.
    #[inline]
    pub fn may_hold(&self, first: Piece, last: Piece) -> bool {
        let families = (u32::MAX << (first.0 >> 3)) & (u32::MAX >> (31 - (last.0 >> 3)));
        self.families & families != 0
    }

    /// Every piece, with holes between the columns.
    #[inline]
    pub fn pieces(&self) -> impl Iterator<Item = Piece> {
        self.pieces[self.layout.origin..self.layout.end].iter().map(|&code| Piece(code))
    }

    #[inline]
    pub fn piece_lanes(&self, at: usize) -> u8x16 {
        load(&self.pieces, at)
    }

    #[inline(always)]
    pub fn window(&self, at: usize, run: usize) -> Window<'_> {
        Window::new(&self.colors, at, self.layout.stride, run)
    }

    /// The places whose lane `test` sets, given each vector of pieces.
    #[inline]
    pub fn select(&self, test: impl Fn(u8x16) -> u8x16) -> CellSet {
        let mut set = self.layout.empty_set();
        self.layout.vectors().for_each(|at| set.insert_lanes(at, test(self.piece_lanes(at)).to_bitmask()));
        set
    }

    #[inline]
    pub fn holding(&self, piece: Piece) -> CellSet {
        self.select(|pieces| pieces.simd_eq(u8x16::splat(piece.0)))
    }

    pub fn of_color(&self, bit: u8) -> CellSet {
        let mut set = self.layout.empty_set();
        for at in self.layout.vectors() {
            set.insert_lanes(at, nonzero(load(&self.colors, at) & u8x16::splat(bit)));
        }
        set
    }

    /// Makes these tiles match nothing, until they are revealed.
    pub fn hide(&mut self, cells: &CellSet) {
        cells.iter().for_each(|at| self.colors[at] = 0);
    }

    pub fn reveal(&mut self, cells: &CellSet) {
        cells.iter().for_each(|at| self.colors[at] = self.get(at).color_bit());
    }

    /// The place of the other half of the capsule half on `at`, if it is there and joined.
    pub fn partner(&self, at: usize) -> Option<usize> {
        let Kind::Half(side) = self.get(at).kind() else { return None };
        let (dx, dy) = side.step();
        let other = self.layout.at(self.layout.cell(at).offset(dx, dy))?;
        (self.get(other).kind() == Kind::Half(side.opposite())).then_some(other)
    }

    pub fn lone_halves(&self) -> impl Iterator<Item = Cell> {
        let lone = |&(_, at): &(Cell, usize)| {
            matches!(self.get(at).kind(), Kind::Half(_)) && self.partner(at).is_none()
        };
        self.layout.grid().filter(lone).map(|(cell, _)| cell)
    }
}

impl Clone for Board {
    fn clone(&self) -> Self {
        Self { pieces: self.pieces.clone(), colors: self.colors.clone(), jelly: self.jelly.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        self.pieces.clone_from(&source.pieces);
        self.colors.clone_from(&source.colors);
        self.jelly.clone_from(&source.jelly);
        (self.layout, self.families) = (source.layout, source.families);
    }
}
