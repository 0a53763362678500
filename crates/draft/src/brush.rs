//! What a stroke puts on a cell.

use std::str::FromStr;

use tilefall::{Cell, Direction, Kind, Rng, Token};

use crate::picture::Picture;

use crate::{Draft, Error, Result};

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

impl Draft {
    /// What a brush would put where, as in `c3 r> d3 b<`, with a colour dealt for each `?`. There is nothing
    /// if it would change more than pieces: the jelly, the holes or the exits.
    pub fn placing(&self, brush: Brush, cell: Cell, rng: &mut Rng) -> Result<Option<String>> {
        let (before, colors) = (self.picture()?, self.colors());
        let mut picture = Picture { blank: ".", ..before.clone() };
        picture.paint(cell, brush);
        let is_hole = |picture: &Picture| picture.board.get(cell) == Some("_");
        if (&picture.jelly, &picture.exits, is_hole(&picture))
            != (&before.jelly, &before.exits, is_hole(&before))
        {
            return Ok(None);
        }
        let place = |cell| {
            let color = colors.get(rng.below(colors.len()))?.letter().to_string();
            Some(format!("{cell} {}", picture.board.get(cell)?.replace('?', &color)))
        };
        Ok(Some(picture.footprint(cell, brush).into_iter().filter_map(place).collect::<Vec<_>>().join(" ")))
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
