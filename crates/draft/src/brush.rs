//! What a stroke puts on a cell.

use std::str::FromStr;

use tilefall::{Cell, Color, Direction, Kind, Rng, Token};

use crate::Error;
use crate::grid::Grid;
use crate::picture::Picture;

/// What a stroke puts on a cell. It parses from a token, from two halves such as `r> b<`, or from `jelly 0` to
/// `jelly 3`, `lock`, `exit` or `erase`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(try_from = "String")]
pub enum Brush {
    /// A piece, or a hole.
    Piece(Token),
    /// A half on the cell, and its partner on the side that it points to.
    Capsule(Token, Token),
    /// So many layers of jelly.
    Jelly(u8),
    /// A lock on the tile that is there.
    Lock,
    /// A way out for cargo.
    Exit,
    /// Leaves the cell as a new board has it.
    Erase,
}

impl Brush {
    /// What this brush puts where on a game's `board`, as in `c3 r> d3 b<`. Each `?` takes one of `colors`.
    pub fn placing(self, cell: Cell, board: Vec<Vec<String>>, colors: &[Color], rng: &mut Rng) -> String {
        let mut picture =
            Picture { board: Grid(board), jelly: Grid::default(), exits: Vec::new(), blank: "." };
        picture.paint(cell, self);
        let place = |cell| {
            let color = colors.get(rng.below(colors.len()))?.letter().to_string();
            Some(format!("{cell} {}", picture.board.get(cell)?.replace('?', &color)))
        };
        picture.footprint(cell, self).into_iter().filter_map(place).collect::<Vec<_>>().join(" ")
    }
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
            ["jelly", layers] => layers.parse().ok().filter(|&layers| layers <= 3).map(Self::Jelly),
            [half, partner] => token(half).zip(token(partner)).and_then(capsule),
            [piece] => token(piece).filter(|&piece| side(piece).is_none()).map(Self::Piece),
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
