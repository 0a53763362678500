//! Two pieces that go off together.

use crate::{Color, Piece};

/// Two pieces that need no match to be swapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pair {
    Stripes,
    StripeAndWrapped,
    Wrappeds,
    Prisms,
    PrismAnd(Piece, Color),
    Rockets,
    RocketAndBomb,
    Bombs,
    Darts,
    /// With a rocket or a bomb.
    DartAnd(Piece),
    PrismAndPowerUp(Piece),
}

impl Pair {
    #[inline]
    pub fn of(a: Piece, b: Piece) -> Option<Self> {
        let stripe = |piece: Piece| matches!(piece.family(), Piece::ROW_STRIPE | Piece::COLUMN_STRIPE);
        let wrapped = |piece: Piece| piece.family() == Piece::WRAPPED;
        match (a, b) {
            _ if a.is_colorless_tile() && b.is_colorless_tile() => Some(Self::of_colorless(a, b)),
            (Piece::PRISM, other) | (other, Piece::PRISM) => {
                other.color().filter(|_| other.is_loose()).map(|color| Self::PrismAnd(other, color))
            }
            _ if stripe(a) && stripe(b) => Some(Self::Stripes),
            _ if wrapped(a) && wrapped(b) => Some(Self::Wrappeds),
            _ if stripe(a) && wrapped(b) || wrapped(a) && stripe(b) => Some(Self::StripeAndWrapped),
            _ => None,
        }
    }

    pub fn of_colorless(a: Piece, b: Piece) -> Self {
        match (a, b) {
            (Piece::PRISM, Piece::PRISM) => Self::Prisms,
            (Piece::PRISM, other) | (other, Piece::PRISM) => Self::PrismAndPowerUp(other),
            (Piece::DART, Piece::DART) => Self::Darts,
            (Piece::DART, other) | (other, Piece::DART) => Self::DartAnd(other),
            (Piece::BOMB, Piece::BOMB) => Self::Bombs,
            (Piece::BOMB, _) | (_, Piece::BOMB) => Self::RocketAndBomb,
            _ => Self::Rockets,
        }
    }

    /// Whether its two directions are two moves.
    pub fn is_centred(self) -> bool {
        !matches!(self, Self::Prisms | Self::PrismAnd(..) | Self::PrismAndPowerUp(_))
    }
}

/// Whether two pieces go off together when they are swapped.
pub fn is_pair(a: Piece, b: Piece) -> bool {
    Pair::of(a, b).is_some()
}
