//! Action numbers: a plane for each kind of move, and in it a cell.

use tilefall::{Cell, Level, Mode, Move};

use super::Size;

#[derive(Clone, Copy, PartialEq)]
enum Plane {
    SwapRight,
    SwapDown,
    SwapLeft,
    SwapUp,
    SlideRow,
    SlideColumn,
    CapsuleLeft,
    CapsuleTop,
    CapsuleRight,
    CapsuleBottom,
}

const NAMED: [(Plane, &str); 10] = [
    (Plane::SwapRight, "swap_right"),
    (Plane::SwapDown, "swap_down"),
    (Plane::SwapLeft, "swap_left"),
    (Plane::SwapUp, "swap_up"),
    (Plane::SlideRow, "slide_row"),
    (Plane::SlideColumn, "slide_column"),
    (Plane::CapsuleLeft, "capsule_left"),
    (Plane::CapsuleTop, "capsule_top"),
    (Plane::CapsuleRight, "capsule_right"),
    (Plane::CapsuleBottom, "capsule_bottom"),
];

impl Plane {
    fn is_used_by(self, level: &Level) -> bool {
        match self {
            Self::SwapRight | Self::SwapDown => level.mode() == Mode::Swap,
            Self::SwapLeft | Self::SwapUp => level.has_directed_swaps(),
            Self::SlideRow | Self::SlideColumn => level.mode() == Mode::Slide,
            _ => level.mode() == Mode::Capsule,
        }
    }

    /// The plane and the cell of a move as the engine lists it.
    #[inline]
    fn of(mode: Mode, Move { from, to }: Move) -> (Self, Cell) {
        match (mode, to.x - from.x, to.y - from.y) {
            (Mode::Slide, _, 0) => (Self::SlideRow, to),
            (Mode::Slide, ..) => (Self::SlideColumn, to),
            (Mode::Capsule, 1, _) => (Self::CapsuleLeft, from),
            (Mode::Capsule, -1, _) => (Self::CapsuleRight, to),
            (Mode::Capsule, _, 1) => (Self::CapsuleTop, to),
            (Mode::Capsule, ..) => (Self::CapsuleBottom, from),
            (_, dx, dy) => {
                let ways = [Self::SwapRight, Self::SwapDown, Self::SwapLeft, Self::SwapUp];
                (ways[usize::from(dy != 0) + 2 * usize::from(dx + dy < 0)], from)
            }
        }
    }
}

/// The planes that some levels need, end to end.
pub struct Actions {
    size: Size,
    names: Vec<&'static str>,
    starts: [usize; NAMED.len()],
}

impl Actions {
    pub fn new(levels: &[Level], size: Size) -> Self {
        let mut actions = Self { size, names: Vec::new(), starts: [0; NAMED.len()] };
        for (plane, name) in NAMED {
            if levels.iter().any(|level| plane.is_used_by(level)) {
                actions.starts[plane as usize] = actions.count();
                actions.names.push(name);
            }
        }
        actions
    }

    pub fn plane_names(&self) -> &[&'static str] {
        &self.names
    }

    pub fn count(&self) -> usize {
        self.names.len() * self.size.area()
    }

    #[inline]
    pub fn number(&self, mode: Mode, listed: Move) -> usize {
        let (plane, cell) = Plane::of(mode, listed);
        self.starts[plane as usize] + self.size.index(cell)
    }
}
