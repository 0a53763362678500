//! A board's gravity, sources, portals, fences and belts, as a draft has them.

mod drawing;
mod gravity;
mod reshaping;
mod text;
mod tool;

use tilefall::{Cell, Move};

pub(crate) use self::gravity::{ARROWS, AS_DRAWN};
pub(crate) use self::tool::Handling;
use crate::Layer;
use crate::grid::Grid;
use crate::picture::Picture;

/// One kind of thing that gives a board its shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Part {
    /// Gravity. It follows a stroke, and a stroke of one cell turns it a quarter.
    Flow,
    /// It follows a stroke, and carries on from a belt that the stroke starts on.
    Belt,
    /// It leads from a stroke's first cell to its last.
    Portal,
    /// A stroke's cells are taken two at a time, and it stands between them.
    Fence,
    /// A cell at which pieces enter.
    Source,
}

impl Part {
    pub(crate) const ALL: [Self; 5] = [Self::Flow, Self::Belt, Self::Portal, Self::Fence, Self::Source];

    pub(crate) const fn name(self) -> &'static str {
        ["flow", "belt", "portal", "fence", "source"][self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|part| part.name() == name)
    }
}

/// The five keys, faults and all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    /// An arrow for each cell of the board.
    gravity: Grid,
    /// There are none if the level leaves them to the engine.
    sources: Option<Vec<Cell>>,
    portals: Vec<Move>,
    fences: Vec<Move>,
    belts: Vec<Vec<Cell>>,
}

/// Whether a level cannot have both portals.
fn clash(one: Move, other: Move) -> bool {
    one.from == other.from || one.to == other.to || one == other.reversed()
}

impl Plan {
    /// Takes away all that names such a cell. A belt jumps over the gap.
    pub fn forget(&mut self, is_such: impl Fn(Cell) -> bool) {
        self.sources.iter_mut().for_each(|sources| sources.retain(|&cell| !is_such(cell)));
        for pairs in [&mut self.portals, &mut self.fences] {
            pairs.retain(|pair| !is_such(pair.from) && !is_such(pair.to));
        }
        self.cut_belts(is_such);
    }

    fn cut_belts(&mut self, is_such: impl Fn(Cell) -> bool) {
        self.belts.retain_mut(|belt| {
            let length = belt.len();
            belt.retain(|&cell| !is_such(cell));
            belt.len() > 1 || belt.len() == length
        });
    }
}

impl Picture {
    /// Whether it is on the board, and no hole.
    fn has_cell(&self, cell: Cell) -> bool {
        self.board.get(cell).is_some_and(|word| word != "_")
    }

    fn can_ride(&self, cell: Cell) -> bool {
        self.has_cell(cell) && !self.is_big(Layer::Board, cell)
    }

    /// Drops what a hole or a big piece on one of these cells leaves no room for.
    pub fn fit_shape(&mut self, cells: &[Cell]) {
        let among = |test: fn(&Self, Cell) -> bool| -> Vec<_> {
            cells.iter().copied().filter(|&cell| !test(self, cell)).collect()
        };
        let (holes, unfit) = (among(Self::has_cell), among(Self::can_ride));
        self.plan.forget(|cell| holes.contains(&cell));
        self.plan.cut_belts(|cell| unfit.contains(&cell));
    }
}
