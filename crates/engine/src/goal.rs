//! What a level asks for.

use crate::piece::{MAX_OWN, OWN_TOKENS, own_index};
use crate::{Color, Kind, Piece};

/// A kind of thing that a goal counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GoalKind {
    /// Tiles of one colour removed, viruses included.
    Color(Color),
    /// Tiles removed, prisms and power-ups included.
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
    /// Cells newly painted.
    Paint,
    /// Stripes that went off.
    Stripe,
    /// Wrapped tiles that went off.
    Wrapped,
    /// Flames that went off.
    Flame,
    /// Stars that went off.
    Star,
    /// Novas that went off.
    Nova,
    /// Prisms that went off.
    Prism,
    /// One of a level's own pieces, removed or found.
    #[non_exhaustive]
    Own {
        /// Its letter.
        token: char,
    },
    /// Rockets that went off.
    Rocket,
    /// Bombs that went off.
    Bomb,
    /// Darts that went off.
    Dart,
}

/// In the order of [`GoalKind::index`].
const OTHERS: [(GoalKind, &str); 20] = [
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
    (GoalKind::Paint, "paint"),
    (GoalKind::Stripe, "stripe"),
    (GoalKind::Wrapped, "wrapped"),
    (GoalKind::Flame, "flame"),
    (GoalKind::Star, "star"),
    (GoalKind::Nova, "nova"),
    (GoalKind::Prism, "prism"),
    (GoalKind::Rocket, "rocket"),
    (GoalKind::Bomb, "bomb"),
    (GoalKind::Dart, "dart"),
];

impl GoalKind {
    /// Stored games, the hash and `Tilefall-v0` hold so many kinds by position, for good.
    const IN_VERSION_1: usize = 18;
    const BUILT_IN: usize = Color::ALL.len() + OTHERS.len();
    pub(crate) const COUNT: usize = Self::BUILT_IN + MAX_OWN;

    /// The 18 kinds of rules version 1: the eight colours, then the rest in the order above, up to `Score`. It never
    /// grows, so a program may number them. [`Level::goal_kinds`](crate::Level::goal_kinds) has every kind.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::built_in().take(Self::IN_VERSION_1)
    }

    pub(crate) fn built_in() -> impl Iterator<Item = Self> + Clone {
        Color::ALL.into_iter().map(Self::Color).chain(OTHERS.into_iter().map(|(kind, _)| kind))
    }

    pub(crate) const fn is_in_version_1(self) -> bool {
        self.index() < Self::IN_VERSION_1
    }

    /// Its key in a level's `goals`. A level's own piece gives its letter here, and its name to
    /// [`Level::goal_name`](crate::Level::goal_name).
    pub const fn name(self) -> &'static str {
        match self {
            Self::Color(color) => color.name(),
            Self::Own { token } => OWN_TOKENS.split_at(own_index(token)).1.split_at(1).0,
            _ => OTHERS[self.index() - Color::ALL.len()].1,
        }
    }

    /// The kind that counts a special as it goes off.
    pub(crate) const fn of_special(piece: Piece) -> Option<Self> {
        match piece.kind() {
            Kind::RowStripe | Kind::ColumnStripe => Some(Self::Stripe),
            Kind::Wrapped => Some(Self::Wrapped),
            Kind::Flame => Some(Self::Flame),
            Kind::Star => Some(Self::Star),
            Kind::Nova => Some(Self::Nova),
            Kind::Prism => Some(Self::Prism),
            Kind::RowRocket | Kind::ColumnRocket => Some(Self::Rocket),
            Kind::Bomb => Some(Self::Bomb),
            Kind::Dart => Some(Self::Dart),
            Kind::Hole
            | Kind::Empty
            | Kind::Tile
            | Kind::Virus
            | Kind::Half(_)
            | Kind::Primed
            | Kind::Stone
            | Kind::Cargo
            | Kind::Wall
            | Kind::Crate(_)
            | Kind::Moss
            | Kind::Own { .. }
            | Kind::Marked { .. } => None,
        }
    }

    /// Whether it counts specials of one kind that went off.
    pub const fn is_of_firing(self) -> bool {
        Self::Stripe.index() <= self.index() && self.index() <= Self::Dart.index()
    }

    /// How much of this kind there is in one piece: 3 for `Crate` in `#3`, and 1 for a level's own piece.
    #[inline(always)]
    pub const fn amount_in(self, piece: Piece) -> u32 {
        match self {
            Self::Color(color) => (piece.color_bit() == color.bit()) as u32,
            Self::Tiles => piece.is_tile() as u32,
            Self::Crate => match piece.code().wrapping_sub(Piece::WALL.code()) {
                layers @ ..=5 => layers as u32,
                _ => 0,
            },
            Self::Special => piece.is_special() as u32,
            Self::Lock => piece.is_locked() as u32,
            Self::Stone => matches!(piece, Piece::STONE) as u32,
            Self::Moss => matches!(piece, Piece::MOSS) as u32,
            Self::Cargo => matches!(piece, Piece::CARGO) as u32,
            Self::Virus => matches!(piece.family(), Piece::VIRUS) as u32,
            Self::Stripe
            | Self::Wrapped
            | Self::Flame
            | Self::Star
            | Self::Nova
            | Self::Prism
            | Self::Rocket
            | Self::Bomb
            | Self::Dart => {
                matches!(Self::of_special(piece), Some(kind) if kind.index() == self.index()) as u32
            }
            Self::Own { token } => matches!(piece.own_token(), Some(own) if own == token) as u32,
            Self::Jelly | Self::Score | Self::Paint => 0,
        }
    }

    #[inline]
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
            Self::Paint => 18,
            Self::Stripe => 19,
            Self::Wrapped => 20,
            Self::Flame => 21,
            Self::Star => 22,
            Self::Nova => 23,
            Self::Prism => 24,
            Self::Rocket => 25,
            Self::Bomb => 26,
            Self::Dart => 27,
            Self::Own { token } => Self::BUILT_IN + own_index(token),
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
