//! Reading the keys that say what is dealt, what enters and where cargo leaves.

use std::sync::Arc;

use super::fields::Field;
use super::keys::SPAWN_KEYS;
use super::pieces::entry_problem;
use super::{CERTAIN, MAX_SPAWNS, Spawn};
use crate::board::{Board, CellSet};
use crate::notation::excerpt;
use crate::{Cell, Color, Piece, PieceTypes, Token, bottle};

const MAX_WEIGHT: u64 = 1000;

pub(super) fn color_named(field: Field, name: &str) -> Option<Color> {
    let named = |color: &Color| {
        [color.name(), &color.name()[..1]].iter().any(|known| known.eq_ignore_ascii_case(name))
    };
    let names = Color::ALL.map(Color::name).join(", ");
    let unknown = || field.fault(format_args!("names `{}`, but the colours are {names}", excerpt(name)));
    Color::ALL.into_iter().find(named).or_else(unknown)
}

/// A count, or a list of names. Their order in the file means nothing.
pub(super) fn palette(field: Field) -> Option<Vec<Color>> {
    if field.as_list().is_none() && (field.as_text().is_none() || field.as_number().is_some()) {
        return field.number(3..=8).map(|count| Color::ALL[..count as usize].to_vec());
    }
    let named: Vec<_> =
        field.words()?.into_iter().map(|name| color_named(field, name)).collect::<Option<_>>()?;
    let palette: Vec<_> = Color::ALL.into_iter().filter(|color| named.contains(color)).collect();
    if palette.len() < 3 || palette.len() != named.len() {
        return field.fault("must name 3 to 8 colours, each once");
    }
    Some(palette)
}

/// Each colour as many times as its weight, which is 1 unless given.
pub(super) fn odds(field: Field, palette: &[Color]) -> Option<Vec<Color>> {
    let mut weights = [None; Color::ALL.len()];
    for entry in field.as_entries().or_else(|| field.must_be("a table such as { red = 2 }"))? {
        match color_named(entry, entry.entry?) {
            Some(color) if !palette.contains(&color) => {
                _ = entry.fault::<()>("is not among the level's `colors`")
            }
            Some(color) if weights[color as usize].is_some() => _ = entry.fault::<()>("is given twice"),
            Some(color) => weights[color as usize] = entry.number(1..=MAX_WEIGHT),
            None => {}
        }
    }
    let copies = |&color: &Color| std::iter::repeat_n(color, weights[color as usize].unwrap_or(1) as usize);
    Some(palette.iter().flat_map(copies).collect())
}

/// One table, or a list of them.
pub(super) fn spawns(
    field: Field,
    board: &Board,
    sources: &CellSet,
    types: &PieceTypes,
) -> Option<Vec<Spawn>> {
    let tables = field.as_list().unwrap_or_else(|| vec![field]);
    if tables.len() > MAX_SPAWNS {
        return field.fault(format_args!("has more than {MAX_SPAWNS} entries"));
    }
    Some(tables.into_iter().filter_map(|table| spawn(table, board, sources, types)).collect())
}

fn spawn(table: Field, board: &Board, sources: &CellSet, types: &PieceTypes) -> Option<Spawn> {
    let entries = table
        .as_entries()
        .or_else(|| table.must_be("a table such as { piece = \"$\", total = 3, at_once = 1 }"))?;
    let names = SPAWN_KEYS.each_ref().map(|key| key.name);
    for unknown in entries.iter().filter(|entry| !names.iter().any(|&name| entry.entry == Some(name))) {
        unknown.unknown_key::<()>(&names);
    }
    let entry = |name| entries.iter().copied().find(|entry| entry.entry == Some(name));
    let whole =
        |name| Some(entry(name)?.whole(SPAWN_KEYS.iter().find(|key| key.name == name)?.value)? as u32);
    let entrances = match (entry("columns"), entry("at")) {
        (Some(_), Some(at)) => at.fault("cannot be given as well as `columns`; keep one of them"),
        (None, Some(at)) => places(at, board, "a piece can enter at"),
        (Some(columns), None) => column_bits(columns, board.layout.width)
            .map(|bits| sources.filtered(|at| bits >> board.layout.column(at) & 1 != 0)),
        (None, None) => None,
    };
    let chance = entry("chance").and_then(Field::fraction).unwrap_or(1.0);
    Some(Spawn {
        total: whole("total"),
        at_once: whole("at_once").unwrap_or(1),
        every: whole("every").unwrap_or(0),
        chance: (chance * f64::from(CERTAIN) + 0.5) as u32,
        places: entrances.unwrap_or(*sources),
        token: spawned_piece(entry("piece").or_else(|| table.fault("needs a `piece`"))?, types)?,
    })
}

fn spawned_piece(field: Field, types: &PieceTypes) -> Option<Token> {
    let text = field.text()?;
    let token = types.token(text).ok();
    if let (None, Some(row)) = (token, types.own().iter().find(|row| row.name.eq_ignore_ascii_case(text))) {
        return field.must_be(format_args!("a token, and that piece's is \"{}\"", row.token));
    }
    match token.map(|token| (token, entry_problem(types, token))) {
        Some((token, None)) => Some(token),
        Some((token, Some(problem))) if token.piece.own().is_some() => {
            field.fault(format_args!("cannot be `{token}`: {problem}"))
        }
        _ => field.must_be("a loose piece, such as \"$\", \"s\" or \"?-\""),
    }
}

fn column_bits(field: Field, width: usize) -> Option<u32> {
    let column = |letter: &str| {
        format!("{letter}1").parse().ok().map(|cell: Cell| cell.x).filter(|&x| (x as usize) < width)
    };
    let bits = field.words()?.iter().try_fold(0, |bits, letter| Some(bits | 1 << column(letter)?));
    bits.filter(|&bits| bits != 0)
        .or_else(|| field.must_be("letters of the board's columns, such as \"b d\""))
}

/// Cells that are neither holes nor walls. The `purpose` ends a message.
pub(super) fn places(field: Field, board: &Board, purpose: &str) -> Option<CellSet> {
    let (words, mut places) = (field.words()?, board.layout.empty_set());
    if words.is_empty() {
        return field.must_be("cells, such as \"a8 h8\"");
    }
    for word in words {
        match word
            .parse()
            .ok()
            .and_then(|cell| board.place_of(cell))
            .filter(|&at| board.get(at) != Piece::WALL)
        {
            Some(at) => places.insert(at),
            None => {
                _ = field.fault::<()>(format_args!(
                    "names `{}`, which is not a cell that {purpose}",
                    excerpt(word)
                ))
            }
        }
    }
    Some(places)
}

pub(super) fn capsules(field: Field) -> Option<Arc<[[Color; 2]]>> {
    let color = |letter| Color::from_letter(letter).filter(|color| bottle::COLORS.contains(color));
    let capsule = |word: &str| word.chars().map(color).collect::<Option<Vec<_>>>()?.try_into().ok();
    let capsules: Option<Arc<[_]>> = field.words()?.into_iter().map(capsule).collect();
    capsules
        .filter(|list| !list.is_empty())
        .or_else(|| field.must_be("pairs of r, y and b, such as \"rb yy\""))
}
