//! What a level asks for.

use crate::{Color, Piece};

/// A kind of thing that a goal counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GoalKind {
    /// Tiles of one colour removed, viruses included.
    Color(Color),
    /// Tiles removed, prisms included.
    Tiles,
    /// Layers of jelly.
    Jelly,
    /// Layers of crates.
    Crate,
    /// Specials made.
    Special,
    /// Locks taken.
    Lock,
    /// Stones removed.
    Stone,
    /// Moss removed.
    Moss,
    /// Cargo delivered.
    Cargo,
    /// Viruses removed.
    Virus,
    /// Points.
    Score,
}

const OTHERS: [(GoalKind, &str); 10] = [
    (GoalKind::Tiles, "tiles"),
    (GoalKind::Jelly, "jelly"),
    (GoalKind::Crate, "crate"),
    (GoalKind::Special, "special"),
    (GoalKind::Lock, "lock"),
    (GoalKind::Stone, "stone"),
    (GoalKind::Moss, "moss"),
    (GoalKind::Cargo, "cargo"),
    (GoalKind::Virus, "virus"),
    (GoalKind::Score, "score"),
];

impl GoalKind {
    pub(crate) const COUNT: usize = Color::ALL.len() + OTHERS.len();

    /// Every kind: the eight colours, then the rest in the order above.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Color::ALL.into_iter().map(Self::Color).chain(OTHERS.into_iter().map(|(kind, _)| kind))
    }

    /// Its key in a level's `goals`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Color(color) => color.name(),
            _ => OTHERS[self.index() - Color::ALL.len()].1,
        }
    }

    /// How much of this kind there is in one piece: 3 for `Crate` in `#3`.
    #[inline(always)]
    pub const fn amount_in(self, piece: Piece) -> u32 {
        match self {
            Self::Color(color) => (piece.color_bit() == color.bit()) as u32,
            Self::Tiles => piece.is_tile() as u32,
            // Without `kind`'s branches, a sum over the board compiles to vectors.
            Self::Crate => match piece.0.wrapping_sub(Piece::WALL.0) {
                layers @ ..=5 => layers as u32,
                _ => 0,
            },
            Self::Special => piece.is_special() as u32,
            Self::Lock => piece.is_locked() as u32,
            Self::Stone => (piece.0 == Piece::STONE.0) as u32,
            Self::Moss => (piece.0 == Piece::MOSS.0) as u32,
            Self::Cargo => (piece.0 == Piece::CARGO.0) as u32,
            Self::Virus => (piece.family().0 == Piece::VIRUS.0) as u32,
            Self::Jelly | Self::Score => 0,
        }
    }

    pub(crate) const fn index(self) -> usize {
        match self {
            Self::Color(color) => color as usize,
            Self::Tiles => 8,
            Self::Jelly => 9,
            Self::Crate => 10,
            Self::Special => 11,
            Self::Lock => 12,
            Self::Stone => 13,
            Self::Moss => 14,
            Self::Cargo => 15,
            Self::Virus => 16,
            Self::Score => 17,
        }
    }
}

/// One of a level's goals. [`Game::left`](crate::Game::left) says how far off it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Goal {
    /// What is counted.
    pub kind: GoalKind,
    /// The number to reach, or `None` for `"all"`.
    pub amount: Option<u64>,
}
