//! A board's shape, for drawing it and putting it in words.

use serde::Serialize;
use tilefall::internal::on_demand;
use tilefall::{Cell, Direction, Shape};

/// A level's gravity, sources, portals, fences and belts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ShapeView {
    /// The way that each cell's piece falls, in rows from the top.
    pub gravity: Vec<Vec<Direction>>,
    /// Where new pieces enter, each from the side that its gravity points away from.
    pub sources: Vec<Cell>,
    /// They are numbered from 1. A piece leaves `from` and comes into `to`, each in the direction of its gravity.
    pub portals: Vec<CellPair>,
    /// The cells on either side of each fence, the upper or left one first.
    pub fences: Vec<CellPair>,
    /// Each belt's cells, in the order that its pieces pass them.
    pub belts: Vec<Vec<BeltCell>>,
    /// What a screen reader adds to each cell, in rows from the top. It is empty for most.
    pub notes: Vec<Vec<String>>,
    /// What each part that the level has does.
    pub parts: Vec<ShapePart>,
}

/// The two cells of a portal or a fence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct CellPair {
    /// The first.
    pub from: Cell,
    /// The second.
    pub to: Cell,
}

/// One cell of a belt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct BeltCell {
    /// Where it is.
    pub cell: Cell,
    /// The way that a piece is going as it arrives.
    pub arrives: Direction,
    /// The way that a piece is going as it leaves.
    pub leaves: Direction,
    /// Whether a piece goes out of sight here, to come back at the belt's next cell.
    pub jumps: bool,
}

/// An entry for a page of help.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ShapePart {
    /// `flow`, `source`, `portal`, `fence` or `belt`.
    #[cfg_attr(feature = "typescript", tsify(type = "'flow' | 'source' | 'portal' | 'fence' | 'belt'"))]
    pub name: &'static str,
    /// What it does, in plain sentences.
    pub about: &'static str,
}

const SIDES: [(Direction, &str, &str); 4] = [
    (Direction::Right, "right", "on the right"),
    (Direction::Left, "left", "on the left"),
    (Direction::Up, "up", "above"),
    (Direction::Down, "down", "below"),
];

fn towards(cell: Cell, direction: Direction) -> Cell {
    cell.offset(direction.step().0, direction.step().1)
}

impl ShapeView {
    /// There is none for a board on which pieces simply enter at the top and fall down.
    pub fn of(shape: &Shape) -> Option<Self> {
        (!shape.is_plain()).then(|| on_demand(|| Self::of_any(shape)))
    }

    fn of_any(shape: &Shape) -> Self {
        let pairs =
            |pairs: Vec<(Cell, Cell)>| pairs.into_iter().map(|(from, to)| CellPair { from, to }).collect();
        let mut view = Self {
            gravity: rows(shape, |cell| shape.gravity(cell)),
            sources: shape.sources(),
            portals: pairs(shape.portals()),
            fences: pairs(shape.fences()),
            belts: shape.belts().iter().map(|belt| belt_cells(belt)).collect(),
            notes: Vec::new(),
            parts: Vec::new(),
        };
        view.notes = rows(shape, |cell| view.note(shape, cell));
        view.parts = view.parts();
        view
    }

    fn note(&self, shape: &Shape, cell: Cell) -> String {
        let mut words = Vec::new();
        words.extend(self.sources.contains(&cell).then(|| "tiles enter here".to_owned()));
        for (portal, number) in self.portals.iter().zip(1..) {
            words.extend((portal.to == cell).then(|| format!("portal {number} from {}", portal.from)));
            words.extend((portal.from == cell).then(|| format!("portal {number} to {}", portal.to)));
        }
        for (direction, way, side) in SIDES {
            let is_turned = direction != Direction::Down && shape.gravity(cell) == direction;
            words.extend(is_turned.then(|| format!("falls {way}")));
            words.extend(shape.is_fenced(cell, towards(cell, direction)).then(|| format!("fence {side}")));
        }
        words.extend(shape.belt_from(cell).map(|next| format!("belt to {next}")));
        words.join(", ")
    }

    fn parts(&self) -> Vec<ShapePart> {
        let is_turned = self.gravity.iter().flatten().any(|&direction| direction != Direction::Down);
        let parts = [
            (is_turned, "flow", "Pieces fall the way that the arrows point."),
            (!self.sources.is_empty(), "source", "New tiles enter here, and nowhere else."),
            (
                !self.portals.is_empty(),
                "portal",
                "A piece that falls into one comes out of the other with its number.",
            ),
            (
                !self.fences.is_empty(),
                "fence",
                "Nothing moves or falls across it. Matches and blasts pass through.",
            ),
            (!self.belts.is_empty(), "belt", "After each move, all that stands on it goes one cell on."),
        ];
        parts.into_iter().filter(|part| part.0).map(|(_, name, about)| ShapePart { name, about }).collect()
    }
}

fn rows<T>(shape: &Shape, value: impl Fn(Cell) -> T) -> Vec<Vec<T>> {
    let (width, height) = shape.size();
    (0..height as i8).map(|y| (0..width as i8).map(|x| value(Cell::new(x, y))).collect()).collect()
}

/// A belt goes straight on where it jumps.
pub(crate) fn belt_cells(belt: &[Cell]) -> Vec<BeltCell> {
    // On a belt of two, the way back would run through the way there.
    let step_from = |index: usize| {
        let next = Some(belt[(index + 1) % belt.len()]).filter(|_| belt.len() > 2 || index == 0);
        SIDES.into_iter().map(|side| side.0).find(|&direction| Some(towards(belt[index], direction)) == next)
    };
    let cell = |(index, &cell): (usize, &Cell)| {
        let (before, after) = (step_from((index + belt.len() - 1) % belt.len()), step_from(index));
        let arrives = before.or(after).unwrap_or(Direction::Right);
        BeltCell { cell, arrives, leaves: after.unwrap_or(arrives), jumps: after.is_none() }
    };
    belt.iter().enumerate().map(cell).collect()
}
