//! What can be done to a game, and why it may be refused.

use crate::{Cell, Color, Move, Piece};

/// A player's move, or something that the host program or the clock does to a game.
///
/// Only a move costs a move or lets moss grow. Each has a text form, given below.
#[derive(Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// `c3-d3`, or `c3` for a tap
    Move(Move),
    /// `hit a1 b1`: hits the cells, as a blast would.
    Hit(Vec<Cell>),
    /// `place c3 r-`: puts the piece there, in place of what the cell held.
    Place(Cell, Piece),
    /// `shuffle`
    Shuffle,
    /// `add-moves 5`: also resumes a game that ran out of them.
    AddMoves(u32),
    /// `add-seconds 10`: also resumes a game that ran out of them.
    AddSeconds(u32),
    /// `time-up`: the engine has no clock, so whoever keeps one says when it runs out.
    TimeUp,
    /// `swap c3 d3`: swaps two pieces that are beside each other, whether or not that makes a match.
    Swap(Cell, Cell),
    /// `garbage ry`: drops one to four single halves of these colours into a bottle, as a rival's combo does.
    Garbage(Vec<Color>),
}

impl From<Move> for Action {
    fn from(played: Move) -> Self {
        Self::Move(played)
    }
}

/// Why an [`Action`] was not taken. A refused action changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each has its message")]
pub enum Refusal {
    #[error("the game is over")]
    Over,
    #[error("the board has no cell {0}")]
    NoCell(Cell),
    #[error("the two cells are not beside each other")]
    NotBeside,
    #[error("the two cells are not different cells of one row or column")]
    NotInLine,
    #[error("{0} holds nothing that can move")]
    Immovable(Cell),
    #[error("the piece on {0} holds its line still")]
    LineHeld(Cell),
    #[error("pieces are still moving there")]
    Busy,
    #[error("it makes no match")]
    NoMatch,
    #[error("the capsule cannot come to rest there")]
    Unreachable,
    #[error("`{1}` cannot be placed on {0} in this level")]
    Unplaceable(Cell, Piece),
    #[error("this board cannot be shuffled")]
    NoShuffle,
    #[error("the level has no such limit")]
    NoLimit,
    #[error("a fence stands between {0} and {1}")]
    Fenced(Cell, Cell),
    #[error("{0} holds nothing that a tap would take")]
    Untappable(Cell),
    #[error("this level is played by tapping one cell")]
    NotATap,
    #[error("nothing can be swapped in a bottle")]
    NoSwap,
    #[error("garbage is one to four red, yellow or blue halves, for a bottle that is wide enough")]
    NoGarbage,
}
