//! The table that says what each obstacle is and does. Five rows are built in, and a level adds its own.

use std::borrow::Cow;

use serde::Serialize;

use crate::board::Board;
use crate::piece::{MAX_OWN, own_index};
use crate::{Blast, Color, GoalKind, Kind, Piece, Token};

/// Where a piece lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum On {
    /// It fills its cell.
    Board,
    /// Over what a cell holds.
    Cover,
    /// Under the jelly.
    Buried,
    /// On a tile, which carries it.
    Tile,
}

impl On {
    /// As a level file spells it.
    pub const fn name(self) -> &'static str {
        ["board", "cover", "buried", "tile"][self as usize]
    }
}

/// What takes a layer from a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HitBy {
    /// A match in a cell that shares an edge with it.
    pub beside: bool,
    /// A special, a pair or the host's `hit`.
    pub blast: bool,
    /// A match of the tile under it.
    pub matched: bool,
}

/// What one kind of obstacle does: a level's `[pieces.NAME]`, or the same for a crate, stone, moss, wall or lock.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PieceType {
    /// What goals and people call it.
    pub name: Cow<'static, str>,
    /// Its letter in a grid.
    pub token: char,
    /// Where it lies.
    pub on: On,
    /// The name of a shipped look, or an emoji.
    pub look: Cow<'static, str>,
    /// What takes its layers.
    pub hit_by: HitBy,
    /// The only colour whose matches hit it. Blasts are not affected.
    pub color: Option<Color>,
    /// Whether a blast along a row or column ends at it.
    pub stops_lines: bool,
    /// The token of the piece that takes one of its layers by going.
    pub opened_by: Option<char>,
    /// Whether it is loose.
    pub falls: bool,
    /// What it hits as it goes.
    pub bursts: Option<Blast>,
    /// Whether its goal counts layers, and not pieces.
    pub counts_layers: bool,
    /// Its columns and rows.
    pub size: (u8, u8),
    /// What takes its place.
    pub leaves: Option<Token>,
    /// Whether it spreads after a move that did not hurt it.
    pub grows: bool,
    /// What it turns a plain tile beside it into.
    pub makes: Option<Token>,
    /// The moves from one making to the next.
    pub every: u32,
    /// Whether its number counts moves down.
    pub countdown: bool,
    /// The goal that counts it. Only the built-in wall has none.
    pub goal: Option<GoalKind>,
}

impl PieceType {
    /// A piece with every default.
    pub(crate) const fn new(name: &'static str, token: char, goal: Option<GoalKind>) -> Self {
        Self {
            name: Cow::Borrowed(name),
            token,
            on: On::Board,
            look: Cow::Borrowed(name),
            hit_by: HitBy { beside: true, blast: true, matched: false },
            color: None,
            stops_lines: false,
            opened_by: None,
            falls: false,
            bursts: None,
            counts_layers: false,
            size: (1, 1),
            leaves: None,
            grows: false,
            makes: None,
            every: 1,
            countdown: false,
            goal,
        }
    }

    /// Whether anything can take it off the board.
    pub const fn can_go(&self) -> bool {
        self.hit_by.beside || self.hit_by.matched || self.hit_by.blast || self.opened_by.is_some()
    }

    /// Whether it takes more than one cell.
    pub const fn is_big(&self) -> bool {
        self.size.0 * self.size.1 > 1
    }

    /// Whether a match of that colour counts for it.
    #[inline]
    pub(crate) fn accepts(&self, color: Color) -> bool {
        self.color.is_none_or(|only| only == color)
    }

    /// One of them with a single layer, or on a red tile.
    pub fn example(&self) -> Piece {
        let token = self.token;
        match (token, self.on) {
            ('#', _) if self.can_go() => Piece::CRATE,
            ('#', _) => Piece::WALL,
            ('s', _) => Piece::STONE,
            ('m', _) => Piece::MOSS,
            ('!', _) => Piece::LOCKED,
            (_, On::Tile) => Piece::new(Kind::Marked { token, number: 1 }, Color::Red),
            (_, On::Board | On::Cover | On::Buried) => Piece::new(Kind::Own { token, layers: 1 }, Color::Red),
        }
    }
}

const CRATE: usize = 0;
const STONE: usize = 1;
const MOSS: usize = 2;
const WALL: usize = 3;
const LOCK: usize = 4;

static BUILT_IN: [PieceType; 5] = {
    let mut rows = [
        PieceType::new("crate", '#', Some(GoalKind::Crate)),
        PieceType::new("stone", 's', Some(GoalKind::Stone)),
        PieceType::new("moss", 'm', Some(GoalKind::Moss)),
        PieceType::new("wall", '#', None),
        PieceType::new("lock", '!', Some(GoalKind::Lock)),
    ];
    rows[CRATE].counts_layers = true;
    rows[STONE].falls = true;
    rows[MOSS].grows = true;
    rows[WALL].hit_by = HitBy { beside: false, blast: false, matched: false };
    rows[LOCK].on = On::Cover;
    rows[LOCK].hit_by = HitBy { beside: false, blast: true, matched: true };
    rows
};

/// A level's table of pieces. The default has the built-in rows alone.
#[derive(Clone, Debug, Default)]
pub struct PieceTypes {
    own: Vec<PieceType>,
    /// For each letter, its place in `own`.
    places: [Option<u8>; MAX_OWN],
}

impl PieceTypes {
    pub(crate) const BUILT_IN: Self = Self { own: Vec::new(), places: [None; MAX_OWN] };

    pub(crate) fn add(&mut self, row: PieceType) {
        self.places[own_index(row.token)] = Some(self.own.len() as u8);
        self.own.push(row);
    }

    /// The built-in rows, then the level's own.
    pub fn all(&self) -> impl Iterator<Item = &PieceType> + Clone {
        BUILT_IN.iter().chain(&self.own)
    }

    /// The level's own, in the order of its file.
    #[inline]
    pub fn own(&self) -> &[PieceType] {
        &self.own
    }

    /// The level's own piece with that letter.
    pub fn with_token(&self, token: char) -> Option<&PieceType> {
        self.own.iter().find(|row| row.token == token)
    }

    /// The row of an obstacle, or of the lock or the level's own piece that a tile carries.
    #[inline]
    pub fn of(&self, piece: Piece) -> Option<&PieceType> {
        let row = match piece {
            _ if piece.own().is_some() => return Some(&self.own[usize::from(self.places[piece.own()?]?)]),
            _ if piece.is_locked() => LOCK,
            Piece::STONE => STONE,
            Piece::MOSS => MOSS,
            Piece::WALL => WALL,
            _ if piece.family() == Piece::WALL => CRATE,
            _ => return None,
        };
        Some(&BUILT_IN[row])
    }

    /// Every built-in kind of goal, then one for each of the level's own pieces.
    pub fn goal_kinds(&self) -> impl Iterator<Item = GoalKind> {
        GoalKind::built_in().chain(self.own.iter().filter_map(|row| row.goal))
    }

    /// A kind's key in the level's `goals`.
    pub fn goal_name(&self, kind: GoalKind) -> &str {
        self.own.iter().find(|row| row.goal == Some(kind)).map_or(kind.name(), |row| &row.name)
    }

    /// Whether a fixed piece or cover that nothing hurts holds a cell.
    pub(crate) fn is_wall(&self, board: &Board, at: usize) -> bool {
        let holds_cover = board.cover(at).and_then(|cover| self.of(cover)).is_some_and(|row| !row.can_go());
        let holds_piece = self.of(board.get(at)).is_some_and(|row| !row.can_go() && !row.falls);
        !board.falls(at) && (holds_cover || holds_piece)
    }

    /// What a piece leaves, what that leaves, and so on. A ring of them is followed once round.
    pub(crate) fn left_by(&self, piece: Piece) -> impl Iterator<Item = Token> {
        let leaves = |piece| self.of(piece).filter(|row| row.on == On::Board)?.leaves;
        let mut seen = 0u32;
        std::iter::successors(leaves(piece), move |left| leaves(left.piece)).take_while(move |left| {
            let bit = left.piece.own().map_or(0, |index| 1 << index);
            let is_new = seen & bit == 0;
            seen |= bit;
            is_new
        })
    }

    /// How much of a goal's kind one piece is. A tile whose colour is yet to be drawn must not give it away.
    pub(crate) fn amount_in(&self, kind: GoalKind, token: Token) -> u32 {
        match kind {
            GoalKind::Color(_) if token.dealt => 0,
            GoalKind::Own { .. } if self.of(token.piece).is_some_and(|row| row.counts_layers) => {
                kind.amount_in(token.piece) * u32::from(token.piece.number())
            }
            _ => kind.amount_in(token.piece),
        }
    }

    /// How much of a goal's kind one cell of a piece has yet to leave.
    pub(crate) fn amount_left_by(&self, kind: GoalKind, piece: Piece) -> u32 {
        self.left_by(piece).map(|left| self.amount_in(kind, left)).sum()
    }
}
