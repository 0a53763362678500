//! What a stroke puts on a cell.

use std::str::FromStr;

use tilefall::{Direction, Kind, On, Token};

use crate::{Error, Part, Result};

/// One of the grids that lie on one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is its key")]
pub enum Layer {
    Board,
    Cover,
    Jelly,
    Buried,
    Paint,
}

impl Layer {
    /// All but the board. Each has `.` for nothing.
    pub(crate) const EXTRA: [Self; 4] = [Self::Cover, Self::Jelly, Self::Buried, Self::Paint];
    /// Those that hold tokens.
    pub(crate) const OF_PIECES: [Self; 3] = [Self::Board, Self::Cover, Self::Buried];

    pub(crate) const fn key(self) -> &'static str {
        ["board", "cover", "jelly", "buried", "paint"][self as usize]
    }

    /// Where a piece is drawn.
    pub(crate) fn of(on: On) -> Self {
        Self::OF_PIECES.into_iter().find(|layer| layer.key() == on.name()).unwrap_or(Self::Board)
    }
}

/// What a stroke puts on a cell. It parses from a token, from two halves such as `r> b<`, from `jelly 1` to `jelly 3`,
/// `paint`, `lock`, `exit`, `inlet 0` or a part of a shape, or from `erase`, alone or before `mark`, `inlet`, a part or a
/// grid's key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(try_from = "String")]
pub enum Brush {
    /// A piece, or a hole. A level's own piece goes where its `on` says, which may be on the tile that is there.
    Piece(Token),
    /// A half on the cell, and its partner on the side that it points to.
    Capsule(Token, Token),
    /// So many layers of jelly.
    Jelly(u8),
    /// Paint, for matches to spread.
    Paint,
    /// A lock on the tile that is there.
    Lock,
    /// A way out for cargo.
    Exit,
    /// A way in for the spawn of that number.
    Inlet(usize),
    /// A part of the board's shape, which takes a stroke as a whole.
    Shape(Part),
    /// Leaves the cell as a new board has it, but for its gravity.
    Erase,
    /// Erases in one grid alone.
    Clear(Layer),
    /// Takes a level's own piece off the tile that carries it.
    ClearMark,
    /// Takes away every spawn's way in.
    ClearInlet,
    /// Takes away one part of the board's shape.
    ClearShape(Part),
}

impl FromStr for Brush {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let token = |word: &str| word.parse::<Token>().ok();
        let capsule = |(half, partner): (Token, Token)| {
            (side(half)?.opposite() == side(partner)?).then_some(Self::Capsule(half, partner))
        };
        let brush = match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["lock"] => Some(Self::Lock),
            ["exit"] => Some(Self::Exit),
            ["erase"] => Some(Self::Erase),
            ["erase", "mark"] => Some(Self::ClearMark),
            ["erase", "inlet"] => Some(Self::ClearInlet),
            ["erase", key] => {
                let layer = Layer::EXTRA.into_iter().find(|layer| layer.key() == key);
                layer.map(Self::Clear).or(Part::named(key).map(Self::ClearShape))
            }
            ["paint"] => Some(Self::Paint),
            ["inlet", spawn] => spawn.parse().ok().map(Self::Inlet),
            ["jelly", layers] => {
                layers.parse().ok().filter(|layers| (1..=3).contains(layers)).map(Self::Jelly)
            }
            [half, partner] => token(half).zip(token(partner)).and_then(capsule),
            [word] => {
                let piece = token(word).filter(|&piece| side(piece).is_none());
                Part::named(word).map(Self::Shape).or(piece.map(Self::Piece))
            }
            _ => None,
        };
        brush.ok_or_else(|| Error(format!("`{text}` is not a brush")))
    }
}

impl TryFrom<String> for Brush {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        text.parse()
    }
}

/// Where a half has its partner.
pub(crate) fn side(token: Token) -> Option<Direction> {
    if let Kind::Half(side) = token.piece.kind() { Some(side) } else { None }
}
