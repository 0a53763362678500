//! Places on a board, and the pair of them that makes a move.

/// The most cells that a board has each way.
pub const MAX_SIDE: usize = 26;

/// A place on a board, written as in a spreadsheet: `a1` is top left.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The column, from 0 on the left.
    pub x: i8,
    /// The row, from 0 at the top. A capsule's half can stand at -1, above the bottle.
    pub y: i8,
}

impl Cell {
    /// The cell in column `x` and row `y`, both counted from 0.
    pub const fn new(x: i8, y: i8) -> Self {
        Self { x, y }
    }

    /// The cell `dx` to the right and `dy` down.
    #[must_use]
    pub const fn offset(self, dx: i8, dy: i8) -> Self {
        Self::new(self.x.saturating_add(dx), self.y.saturating_add(dy))
    }

    /// Whether the two share an edge.
    pub const fn is_beside(self, other: Self) -> bool {
        self.x.abs_diff(other.x) as u32 + self.y.abs_diff(other.y) as u32 == 1
    }
}

/// A swap, a slide or a capsule's resting place, written `c3-d3`. A tap has one cell twice, and is written `c3`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// The piece that is moved, or where a capsule's first colour rests.
    pub from: Cell,
    /// Where it goes, or where a capsule's second colour rests.
    pub to: Cell,
}

impl Move {
    /// The move `from-to`.
    pub const fn new(from: Cell, to: Cell) -> Self {
        Self { from, to }
    }

    /// The move that taps a cell.
    pub const fn tap(cell: Cell) -> Self {
        Self::new(cell, cell)
    }

    /// Whether its two cells are one.
    pub const fn is_tap(self) -> bool {
        self.from.x == self.to.x && self.from.y == self.to.y
    }

    /// The move `to-from`.
    #[must_use]
    pub const fn reversed(self) -> Self {
        Self::new(self.to, self.from)
    }
}
