//! What a cell can hold, packed in one byte.

/// A tile's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "each is its name")]
pub enum Color {
    Red,
    Yellow,
    Blue,
    Green,
    Purple,
    Orange,
    White,
    Cyan,
}

impl Color {
    /// All eight, in the order that breaks ties and that `colors = n` takes from.
    pub const ALL: [Self; 8] = [
        Self::Red,
        Self::Yellow,
        Self::Blue,
        Self::Green,
        Self::Purple,
        Self::Orange,
        Self::White,
        Self::Cyan,
    ];

    /// The name that level files use, such as `red`.
    pub const fn name(self) -> &'static str {
        ["red", "yellow", "blue", "green", "purple", "orange", "white", "cyan"][self as usize]
    }

    /// The letter that grids use, such as `r`.
    pub const fn letter(self) -> char {
        self.name().as_bytes()[0] as char
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|color| color.letter() == letter.to_ascii_lowercase())
    }

    /// One bit a colour, so that "all the same colour" is an AND.
    pub(crate) const fn bit(self) -> u8 {
        1 << self as u8
    }

    pub(crate) const fn from_bit(bit: u8) -> Self {
        Self::ALL[bit.trailing_zeros() as usize & 7]
    }
}

/// The side on which a capsule half has its partner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "each is its name")]
pub enum Direction {
    Right,
    Left,
    Up,
    Down,
}

impl Direction {
    /// The step in `x` and `y` towards that side.
    pub const fn step(self) -> (i8, i8) {
        [(1, 0), (-1, 0), (0, -1), (0, 1)][self as usize]
    }

    /// The other way.
    #[must_use]
    pub const fn opposite(self) -> Self {
        [Self::Left, Self::Right, Self::Down, Self::Up][self as usize]
    }
}

/// What a [`Piece`] is, apart from its colour and its lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// `_`: no cell here.
    Hole,
    /// `.`: an empty cell.
    Empty,
    /// `r`: a tile with no mark.
    Tile,
    /// `r-`: hits its row.
    RowStripe,
    /// `r|`: hits its column.
    ColumnStripe,
    /// `r&`: hits 3×3, falls, then hits 3×3 again.
    Wrapped,
    /// `r@`: hits 3×3.
    Flame,
    /// `r+`: hits its row and column.
    Star,
    /// `r%`: hits three rows and three columns.
    Nova,
    /// `r=`: a fixed tile.
    Virus,
    /// `r>`, `r<`, `r^`, `rv`: half of a capsule.
    Half(Direction),
    /// `*`: a tile with no colour.
    Prism,
    /// `r~`: what a wrapped tile leaves for the next phase. It is never on a still board.
    Primed,
    /// `s`: loose, and removed by a match beside it.
    Stone,
    /// `$`: to be brought to an exit.
    Cargo,
    /// `#`: fixed for good.
    Wall,
    /// `#1` to `#5`: fixed, with that many layers.
    Crate(u8),
    /// `m`: fixed, and spreads.
    Moss,
}

/// The contents of a cell. It prints and parses as its token in a level file, such as `r-!`.
// The low three bits are the colour or the layers, the next four the family, and the top bit is set
// on what cannot move. So, read as signed, a loose piece is positive and an empty cell is zero.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Piece(pub(crate) u8);

const FIXED: u8 = 0x80;
const FAMILY: u8 = 0x78;

#[rustfmt::skip]
impl Piece {
    /// An empty cell.
    pub const EMPTY: Self = Self(0);
    pub(crate) const TILE: Self = Self(1 << 3);
    pub(crate) const ROW_STRIPE: Self = Self(2 << 3);
    pub(crate) const COLUMN_STRIPE: Self = Self(3 << 3);
    pub(crate) const WRAPPED: Self = Self(4 << 3);
    pub(crate) const FLAME: Self = Self(5 << 3);
    pub(crate) const STAR: Self = Self(6 << 3);
    pub(crate) const NOVA: Self = Self(7 << 3);
    const HALF: Self = Self(8 << 3);
    pub(crate) const PRIMED: Self = Self(12 << 3);
    pub(crate) const PRIMED_WIDE: Self = Self(13 << 3);
    pub(crate) const PRISM: Self = Self(14 << 3);
    pub(crate) const STONE: Self = Self(15 << 3);
    pub(crate) const CARGO: Self = Self(15 << 3 | 1);
    pub(crate) const WALL: Self = Self(FIXED);
    pub(crate) const MOSS: Self = Self(FIXED | 6);
    pub(crate) const LOCKED: Self = Self(FIXED | 1 << 3);
    pub(crate) const VIRUS: Self = Self(FIXED | 8 << 3);
    /// No cell.
    pub const HOLE: Self = Self(0xff);
}

impl Piece {
    /// The piece of that kind. `color` is ignored by kinds that have none, and a crate has 1 to 5 layers.
    pub const fn new(kind: Kind, color: Color) -> Self {
        let family = match kind {
            Kind::Hole => return Self::HOLE,
            Kind::Empty => return Self::EMPTY,
            Kind::Prism => return Self::PRISM,
            Kind::Stone => return Self::STONE,
            Kind::Cargo => return Self::CARGO,
            Kind::Wall => return Self::WALL,
            Kind::Moss => return Self::MOSS,
            Kind::Crate(0) => return Self(FIXED | 1),
            Kind::Crate(layers) => return Self(FIXED | if layers > 5 { 5 } else { layers }),
            Kind::Tile => Self::TILE,
            Kind::RowStripe => Self::ROW_STRIPE,
            Kind::ColumnStripe => Self::COLUMN_STRIPE,
            Kind::Wrapped => Self::WRAPPED,
            Kind::Flame => Self::FLAME,
            Kind::Star => Self::STAR,
            Kind::Nova => Self::NOVA,
            Kind::Virus => Self::VIRUS,
            Kind::Primed => Self::PRIMED,
            Kind::Half(side) => Self(Self::HALF.0 + ((side as u8) << 3)),
        };
        family.colored(color)
    }

    /// What it is, apart from colour and lock.
    pub const fn kind(self) -> Kind {
        match self.unlocked().0 >> 3 {
            0 => Kind::Empty,
            1 => Kind::Tile,
            2 => Kind::RowStripe,
            3 => Kind::ColumnStripe,
            4 => Kind::Wrapped,
            5 => Kind::Flame,
            6 => Kind::Star,
            7 => Kind::Nova,
            8 => Kind::Half(Direction::Right),
            9 => Kind::Half(Direction::Left),
            10 => Kind::Half(Direction::Up),
            11 => Kind::Half(Direction::Down),
            12 | 13 => Kind::Primed,
            14 => Kind::Prism,
            15 if self.0 == Self::STONE.0 => Kind::Stone,
            15 => Kind::Cargo,
            16 => match self.0 & 7 {
                0 => Kind::Wall,
                6 => Kind::Moss,
                layers => Kind::Crate(layers),
            },
            24 => Kind::Virus,
            _ => Kind::Hole,
        }
    }

    /// The colour in which it matches.
    pub const fn color(self) -> Option<Color> {
        if self.color_bit() == 0 { None } else { Some(self.hue()) }
    }

    /// Whether it is a tile under a lock.
    pub const fn is_locked(self) -> bool {
        self.0 >= Self::LOCKED.0 && self.0 < Self::VIRUS.0
    }

    /// Whether it falls and can be moved.
    pub const fn is_loose(self) -> bool {
        self.0 as i8 > 0
    }

    /// Whether it fires when hit, once unlocked. A prism does.
    pub const fn is_special(self) -> bool {
        let code = self.unlocked().0;
        code >= Self::ROW_STRIPE.0 && code < Self::HALF.0 || code == Self::PRISM.0
    }

    pub(crate) const fn is_fixed(self) -> bool {
        self.0 >= FIXED && self.0 != Self::HOLE.0
    }

    /// Whether it is a coloured tile with no mark and no lock.
    #[inline]
    pub const fn is_plain(self) -> bool {
        self.family().0 == Self::TILE.0
    }

    /// Whether it counts as a tile: coloured, or a prism.
    pub(crate) const fn is_tile(self) -> bool {
        self.color_bit() != 0 || self.0 == Self::PRISM.0
    }

    pub(crate) const fn color_bit(self) -> u8 {
        const COLORED_FAMILIES: u32 = 0x01fe_0ffe;
        ((COLORED_FAMILIES >> (self.0 >> 3) & 1) as u8) << (self.0 & 7)
    }

    /// The colour that a tile has, or that a primed piece had.
    pub(crate) const fn hue(self) -> Color {
        Color::ALL[self.0 as usize & 7]
    }

    /// The piece without its colour, to compare with the constants above.
    pub(crate) const fn family(self) -> Self {
        Self(self.0 & (FIXED | FAMILY))
    }

    pub(crate) const fn colored(self, color: Color) -> Self {
        Self(self.family().0 | color as u8)
    }

    /// The same tile under a lock, if it can take one.
    pub(crate) const fn locked(self) -> Option<Self> {
        if self.0 >= Self::TILE.0 && self.0 < Self::HALF.0 { Some(Self(self.0 | FIXED)) } else { None }
    }

    pub(crate) const fn unlocked(self) -> Self {
        if self.is_locked() { Self(self.0 & !FIXED) } else { self }
    }
}
