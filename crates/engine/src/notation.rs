//! Cells, moves, pieces and actions as text. Serde uses the same spellings.

use std::fmt;
use std::iter::Peekable;
use std::str::{Chars, FromStr};

use crate::cell::MAX_SIDE;
use crate::piece::{MAX_LAYERS, OWN_TOKENS};
use crate::{Action, Cell, Color, Direction, Kind, Move, On, Piece, PieceTypes, on_demand};

/// Text that does not name what was asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{text}` is not {wanted}")]
pub struct NotationError {
    text: String,
    wanted: &'static str,
}

impl NotationError {
    pub(crate) fn new(text: &str, wanted: &'static str) -> Self {
        Self { text: excerpt(text), wanted }
    }
}

/// The start of a user's text, safe to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut shown: String = text
        .chars()
        .take(LONGEST)
        .map(|c| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c })
        .collect();
    shown.extend(text.chars().nth(LONGEST).map(|_| '…'));
    shown
}

const MARKS: [(char, Kind); 11] = [
    ('-', Kind::RowStripe),
    ('|', Kind::ColumnStripe),
    ('&', Kind::Wrapped),
    ('@', Kind::Flame),
    ('+', Kind::Star),
    ('%', Kind::Nova),
    ('=', Kind::Virus),
    ('>', Kind::Half(Direction::Right)),
    ('<', Kind::Half(Direction::Left)),
    ('^', Kind::Half(Direction::Up)),
    ('v', Kind::Half(Direction::Down)),
];

/// The marks that follow a `*`.
const POWER_UPS: [(char, Piece); 4] =
    [('-', Piece::ROW_ROCKET), ('|', Piece::COLUMN_ROCKET), ('@', Piece::BOMB), ('^', Piece::DART)];

const SYMBOLS: [(char, Piece); 7] = [
    ('_', Piece::HOLE),
    ('.', Piece::EMPTY),
    ('*', Piece::PRISM),
    ('s', Piece::STONE),
    ('$', Piece::CARGO),
    ('#', Piece::WALL),
    ('m', Piece::MOSS),
];

/// One cell of a grid as it is drawn: a piece, or a tile whose colour is yet to be dealt.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Token {
    /// What stands there. Its colour means nothing if it is `dealt`.
    pub piece: Piece,
    /// Whether it is written with `?` for a colour.
    pub dealt: bool,
}

const A_PIECE: &str = "a piece, such as r, b-, ?!, #2 or _";
const A_DECLARED_PIECE: &str = "a piece, such as r, b-, ?!, #2 or _, or a token from [pieces]";

impl Token {
    /// The cells of one line of a grid, with or without spaces, tabs, commas and semicolons between them. It knows
    /// the built-in pieces alone; [`PieceTypes::row`] knows a level's own too.
    pub fn row(line: &str) -> impl Iterator<Item = Result<Self, NotationError>> {
        static BUILT_IN: PieceTypes = PieceTypes::BUILT_IN;
        BUILT_IN.row(line)
    }

    pub(crate) const fn of(piece: Piece) -> Self {
        Self { piece, dealt: false }
    }
}

impl PieceTypes {
    /// The cells of one line of a grid. `rk` is two, unless `k` goes on a tile.
    pub fn row(&self, line: &str) -> impl Iterator<Item = Result<Token, NotationError>> {
        row_words(self, line).map(|word| self.token(&word))
    }

    /// One token, which is built in or among the level's own.
    pub fn token(&self, text: &str) -> Result<Token, NotationError> {
        let is_known = |token: &Token| token.piece.own().is_none() || self.of(token.piece).is_some();
        Some(text.parse()?).filter(is_known).ok_or_else(|| NotationError::new(text, A_DECLARED_PIECE))
    }
}

/// The text of each cell in one line of a grid, whether or not it is a token.
pub fn row_words(types: &PieceTypes, line: &str) -> impl Iterator<Item = String> {
    let mut chars = line.chars().peekable();
    let goes_on_tile = |c: char| types.with_token(c).is_some_and(|row| row.on == On::Tile);
    std::iter::from_fn(move || {
        let first = chars.find(|&c| !is_separator(c))?;
        let is_tile = first == '?' || Color::from_letter(first).is_some();
        let mut text = String::from(first);
        // Whatever could only continue a token belongs to this one, so that a slip is one fault.
        take_while(&mut chars, &mut text, |c| {
            let c = c.to_ascii_lowercase();
            c.is_ascii_digit()
                || c == '!'
                || MARKS.iter().any(|&(mark, _)| mark == c)
                || is_tile && goes_on_tile(c)
        });
        Some(text)
    })
}

pub(crate) fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}

fn take_while(chars: &mut Peekable<Chars>, text: &mut String, wanted: impl Fn(char) -> bool) {
    text.extend(std::iter::from_fn(|| chars.next_if(|&c| wanted(c))));
}

fn read_token(text: &str) -> Option<Token> {
    let mut chars = text.chars().map(|c| c.to_ascii_lowercase()).peekable();
    let first = chars.next()?;
    let dealt = first == '?';
    let color = if dealt { Some(Color::Red) } else { Color::from_letter(first) };
    let own = if color.is_some() { chars.peek().copied() } else { Some(first) };
    let mut piece;
    if let Some(token) = own.filter(|&own| OWN_TOKENS.chars().any(|token| token == own)) {
        let digits = &text[1 + usize::from(color.is_some())..];
        let number = if digits.is_empty() { 1 } else { read_number(digits)? };
        let piece = match color {
            Some(color) => Piece::new(Kind::Marked { token, number }, color),
            None => Piece::new(Kind::Own { token, layers: (number > 0).then_some(number)? }, Color::Red),
        };
        return Some(Token { piece, dealt });
    } else if let Some(color) = color {
        let mark = MARKS.iter().find(|(mark, _)| chars.next_if_eq(mark).is_some());
        piece = Piece::new(mark.map_or(Kind::Tile, |&(_, kind)| kind), color);
        if chars.next_if_eq(&'!').is_some() {
            piece = piece.locked()?;
        }
    } else {
        piece = SYMBOLS.iter().find(|&&(symbol, _)| symbol == first)?.1;
        if let Some(layers) = chars.next_if(|c| first == '#' && ('1'..='5').contains(c)) {
            piece = Piece::new(Kind::Crate(layers as u8 - b'0'), Color::Red);
        } else if piece == Piece::PRISM {
            let mark = POWER_UPS.iter().find(|(mark, _)| chars.next_if_eq(mark).is_some());
            piece = mark.map_or(piece, |&(_, power_up)| power_up);
        }
    }
    chars.next().is_none().then_some(Token { piece, dealt })
}

fn read_number(digits: &str) -> Option<u8> {
    digits.parse().ok().filter(|&number| number <= MAX_LAYERS && !digits.starts_with('+'))
}

impl FromStr for Token {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        read_token(text.trim()).ok_or_else(|| NotationError::new(text, A_PIECE))
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (piece, kind) = (self.piece, self.piece.kind());
        let mut text = String::new();
        if let Some(&(symbol, _)) = SYMBOLS.iter().find(|&&(_, symbol)| symbol == piece) {
            text.push(symbol);
        } else if let Some(&(mark, _)) = POWER_UPS.iter().find(|&&(_, power_up)| power_up == piece) {
            text.extend(['*', mark]);
        } else if let Kind::Crate(layers) = kind {
            text.extend(['#', char::from(b'0' + layers)]);
        } else if let Some(token) = piece.own_token() {
            text.extend(piece.color().map(|color| if self.dealt { '?' } else { color.letter() }));
            text.push(token);
            text.extend((piece.number() != 1).then(|| piece.number().to_string()));
        } else {
            text.push(if self.dealt { '?' } else { piece.hue().letter() });
            text.extend(MARKS.iter().find(|&&(_, marked)| marked == kind).map(|&(mark, _)| mark));
            text.extend((kind == Kind::Primed).then_some('~'));
            text.extend(piece.is_locked().then_some('!'));
        }
        f.pad(&text)
    }
}

impl FromStr for Piece {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let token = read_token(text.trim()).filter(|token| !token.dealt);
        token
            .map(|token| token.piece)
            .ok_or_else(|| NotationError::new(text, "a piece, such as r, b-, * or #2"))
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Token::of(*self).fmt(f)
    }
}

/// A capsule as a level lists it, such as `rb`.
pub fn capsule_letters(colors: [Color; 2]) -> String {
    colors.iter().map(|color| color.letter()).collect()
}

fn read_cell(text: &str) -> Option<Cell> {
    let (column, row) = text.trim().split_at_checked(1)?;
    let column = column.bytes().next().filter(u8::is_ascii_alphabetic)?.to_ascii_lowercase() - b'a';
    let row = row.parse::<u8>().ok().filter(|&n| usize::from(n) <= MAX_SIDE && !row.starts_with('+'))?;
    Some(Cell::new(column as i8, row as i8 - 1))
}

impl FromStr for Cell {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        read_cell(text).ok_or_else(|| NotationError::new(text, "a cell, such as c3"))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let column = usize::try_from(self.x).ok().and_then(|x| ('a'..='z').nth(x));
        write!(f, "{}{}", column.unwrap_or('?'), i32::from(self.y) + 1)
    }
}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let (from, to) = text.split_once('-').unwrap_or((text, text));
        let cells = read_cell(from).zip(read_cell(to));
        cells
            .map(|(from, to)| Self::new(from, to))
            .ok_or_else(|| NotationError::new(text, "a move, such as c3-d3"))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.is_tap() { self.from.fmt(f) } else { write!(f, "{}-{}", self.from, self.to) }
    }
}

impl FromStr for Action {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        text.parse().map(Self::Move).or_else(|no_move| on_demand(|| read_host_action(text, no_move)))
    }
}

fn read_host_action(text: &str, no_move: NotationError) -> Result<Action, NotationError> {
    let count = |n: &str| n.parse().map_err(|_| NotationError::new(n, "a whole number"));
    match text.to_ascii_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
        ["hit", ref cells @ ..] => {
            cells.iter().map(|cell| cell.parse()).collect::<Result<_, _>>().map(Action::Hit)
        }
        ["place", cell, piece] => Ok(Action::Place(cell.parse()?, piece.parse()?)),
        ["swap", from, to] => Ok(Action::Swap(from.parse()?, to.parse()?)),
        ["garbage", halves] => {
            let color = |letter| Color::ALL.into_iter().find(|color| color.letter() == letter);
            let colors = halves.chars().map(color).collect::<Option<_>>();
            colors.map(Action::Garbage).ok_or(NotationError::new(halves, "colours, such as ry"))
        }
        ["shuffle"] => Ok(Action::Shuffle),
        ["add-moves", n] => count(n).map(Action::AddMoves),
        ["add-seconds", n] => count(n).map(Action::AddSeconds),
        ["time-up"] => Ok(Action::TimeUp),
        _ => Err(no_move),
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Move(played) => played.fmt(f),
            Self::Hit(cells) => {
                write!(f, "hit").and_then(|()| cells.iter().try_for_each(|c| write!(f, " {c}")))
            }
            Self::Place(cell, piece) => write!(f, "place {cell} {piece}"),
            Self::Swap(from, to) => write!(f, "swap {from} {to}"),
            Self::Garbage(colors) => write!(f, "garbage ")
                .and_then(|()| colors.iter().try_for_each(|c| write!(f, "{}", c.letter()))),
            Self::Shuffle => write!(f, "shuffle"),
            Self::AddMoves(moves) => write!(f, "add-moves {moves}"),
            Self::AddSeconds(seconds) => write!(f, "add-seconds {seconds}"),
            Self::TimeUp => write!(f, "time-up"),
        }
    }
}

macro_rules! as_text {
    ($($name:ty),*) => {$(
        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    )*};
}

as_text!(Cell, Move, Piece, Token, Action);
