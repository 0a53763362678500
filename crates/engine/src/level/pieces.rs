//! Reading a level's own pieces, from its `[pieces.NAME]` tables.

use super::fields::{Field, Source, suggestion};
use super::keys::{FLAG, Value};
use super::looks::{self, LOOKS};
use super::supplies::color_named;
use crate::notation::excerpt;
use crate::piece::{MAX_OWN, OWN_TOKENS};
use crate::{Blast, GoalKind, HitBy, Kind, Mode, On, Piece, PieceType, PieceTypes, Token};

const MAX_NAME: usize = 40;
/// The most cells along a side of a big piece.
pub const MAX_SIZE: u8 = 4;

/// One key of a piece's table. The reader, its messages and the editor's form all go by these.
pub struct Property {
    /// As a file spells it.
    pub name: &'static str,
    /// What its field is called.
    pub label: &'static str,
    /// What it holds.
    pub value: Value,
    /// What a piece that leaves it out has: a value, or a few words for an empty field.
    pub usual: &'static str,
    /// Where a piece that has it may lie.
    pub on: &'static [On],
}

const PLACES: [On; 4] = [On::Board, On::Cover, On::Buried, On::Tile];

/// In the order of the editor's form.
#[rustfmt::skip]
pub static PROPERTIES: [Property; 16] = {
    use On::{Board, Buried, Cover, Tile};
    use Value::{Choice, Text, Whole, Words};
    const fn property(name: &'static str, label: &'static str, value: Value, usual: &'static str, on: &'static [On]) -> Property {
        Property { name, label, value, usual, on }
    }
    [
        property("token", "Letter", Text, "", &PLACES),
        property("on", "Lies on", Choice(&["board", "cover", "buried", "tile"]), "board", &PLACES),
        property("look", "Look", Text, "", &PLACES),
        property("hit_by", "Hit by", Words(&["beside", "blast", "match"]), "beside blast", &[Board, Cover]),
        property("color", "Only by matches of", Text, "any colour", &[Board, Cover]),
        property("opened_by", "Opened by", Text, "nothing", &[Board, Cover]),
        property("stops_lines", "Stops lines", FLAG, "false", &[Board, Cover]),
        property("falls", "Falls", FLAG, "false", &[Board, Cover]),
        property("size", "Size", Text, "1x1", &[Board, Buried]),
        property("bursts", "Bursts", Choice(&["none", "row", "column", "cross", "3x3", "5x5", "board"]), "none", &[Board]),
        property("leaves", "Leaves", Text, ".", &[Board]),
        property("grows", "Grows", FLAG, "false", &[Board]),
        property("makes", "Makes", Text, "nothing", &[Board]),
        property("every", "Moves between makings", Whole(1, 1_000_000), "1", &[Board]),
        property("counts", "Its goal counts", Choice(&["pieces", "layers"]), "pieces", &[Board, Cover]),
        property("countdown", "Counts down", FLAG, "false", &[Tile]),
    ]
};

/// The pieces of a text that need not be a valid level, as far as they can be read.
pub fn declared_pieces(text: &str) -> PieceTypes {
    Source::parse(text).map(|source| read(&source)).unwrap_or_default()
}

/// A property with a fault takes its default, so that the grids can still be read.
pub(super) fn read(source: &Source) -> PieceTypes {
    source.read("pieces", |field| tables(field).map(rows)).unwrap_or_default()
}

fn rows(tables: Vec<Field>) -> PieceTypes {
    // Pieces name each other, so the first pass only finds which there are.
    let (mut known, mut declared) = (PieceTypes::default(), Vec::new());
    for table in tables {
        if let Some((row, entries)) = declare(table, &known) {
            known.add(row.clone());
            declared.push((row, entries));
        }
    }
    for (row, entries) in &mut declared {
        entries.iter().for_each(|&entry| _ = set_link(row, entry, &known));
    }
    let mut types = PieceTypes::default();
    for (row, _) in &declared {
        let opens_another = declared.iter().any(|(other, _)| other.opened_by == Some(row.token));
        let usual = || looks::usual(row, opens_another, types.own()).into();
        types.add(PieceType {
            look: if row.look.is_empty() { usual() } else { row.look.clone() },
            ..row.clone()
        });
    }
    types
}

fn tables(field: Field) -> Option<Vec<Field>> {
    let tables = field.as_entries().or_else(|| field.must_be("tables such as [pieces.biscuit]"))?;
    if tables.len() > MAX_OWN {
        return field
            .fault(format_args!("has more than {MAX_OWN} pieces, which is as many as there are tokens"));
    }
    Some(tables)
}

/// A row with all but its links to other pieces, and the entries that are its to read.
fn declare<'a>(table: Field<'a>, earlier: &PieceTypes) -> Option<(PieceType, Vec<Field<'a>>)> {
    let mut entries = table.as_entries().or_else(|| table.must_be("a table such as { token = \"k\" }"))?;
    let entry = |name| entries.iter().copied().find(|entry| entry.entry == Some(name));
    let name = table.entry?;
    if let Some(problem) = name_problem(name, earlier.own().iter().map(|row| &*row.name)) {
        table.fault::<()>(problem);
    }
    let token =
        entry("token").or_else(|| table.fault("needs a `token`")).and_then(|entry| token(entry, earlier));
    let on = entry("on").and_then(|entry| entry.choice(&PLACES.map(On::name)));
    let on = PLACES.into_iter().find(|place| Some(place.name()) == on).unwrap_or(On::Board);
    entries.retain(|&entry| suits(entry, on).is_some());

    let token = token?;
    let mut row = PieceType {
        name: name.to_owned().into(),
        on,
        ..PieceType::new("", token, Some(GoalKind::Own { token }))
    };
    entries.iter().for_each(|&entry| _ = set(&mut row, entry));
    if row.is_big() {
        row.falls = false;
        if row.grows {
            table.fault::<()>("cannot both grow and be big; take out `grows` or `size`");
        }
    }
    Some((row, entries))
}

/// Why a piece cannot have that name beside the `others`. It reads on from the piece's key.
pub fn name_problem<'a>(name: &str, mut others: impl Iterator<Item = &'a str>) -> Option<String> {
    let is_same = |other: &str| other.eq_ignore_ascii_case(name);
    if GoalKind::built_in().map(GoalKind::name).any(is_same) {
        Some("has the name of a built-in goal; choose another".to_owned())
    } else if others.any(is_same) {
        Some("is given twice".to_owned())
    } else if name.trim().is_empty() || name.chars().count() > MAX_NAME || name.contains(char::is_control) {
        Some(format!("needs a name of 1 to {MAX_NAME} printable characters"))
    } else {
        None
    }
}

fn token(entry: Field, earlier: &PieceTypes) -> Option<char> {
    let written = entry.as_text().and_then(|text| text.trim().parse::<char>().ok());
    let letters = || OWN_TOKENS.chars().map(String::from).collect::<Vec<_>>().join(" ");
    let token =
        written.map(|letter| letter.to_ascii_lowercase()).filter(|&letter| OWN_TOKENS.contains(letter));
    let token = token.or_else(|| entry.must_be(format_args!("one of {}", letters())))?;
    match earlier.with_token(token) {
        Some(other) => {
            entry.fault(format_args!("is `{token}`, which `{}` has already", excerpt(&other.name)))
        }
        None => Some(token),
    }
}

fn property(entry: Field) -> Option<&'static Property> {
    PROPERTIES.iter().find(|property| Some(property.name) == entry.entry)
}

fn suits(entry: Field, on: On) -> Option<()> {
    let Some(property) = property(entry) else {
        return entry.unknown_key(&PROPERTIES.each_ref().map(|property| property.name));
    };
    if property.on.contains(&on) {
        return Some(());
    }
    let places: Vec<_> = property.on.iter().map(|on| format!("\"{}\"", on.name())).collect();
    entry.fault(format_args!("belongs only to a piece with on = {}", places.join(" or ")))
}

fn set(row: &mut PieceType, entry: Field) -> Option<()> {
    let property = property(entry)?;
    let is = |word| Some(entry.chosen(property.value)? == word);
    match property.name {
        "look" => row.look = look(entry)?.into(),
        "hit_by" => row.hit_by = hit_by(entry, row.on)?,
        "color" => row.color = Some(color_named(entry, entry.text()?.trim())?),
        "stops_lines" => row.stops_lines = is("true")?,
        "falls" => row.falls = is("true")?,
        "size" => row.size = entry.size(MAX_SIZE)?,
        "bursts" => row.bursts = blast(entry.chosen(property.value)?),
        "grows" => row.grows = is("true")?,
        "every" => row.every = entry.whole(property.value)? as u32,
        "counts" => row.counts_layers = is("layers")?,
        "countdown" => row.countdown = is("true")?,
        _ => {}
    }
    Some(())
}

fn set_link(row: &mut PieceType, entry: Field, known: &PieceTypes) -> Option<()> {
    match entry.entry? {
        "opened_by" => row.opened_by = Some(opener(entry, row, known)?),
        "leaves" => row.leaves = Some(brought(entry, known)?).filter(|token| token.piece != Piece::EMPTY),
        "makes" => row.makes = Some(brought(entry, known)?),
        _ => {}
    }
    Some(())
}

fn look(entry: Field) -> Option<String> {
    let (text, names) = (entry.text()?.trim(), LOOKS.map(|(name, _)| name));
    match names.iter().find(|name| name.eq_ignore_ascii_case(text)) {
        Some(name) => Some((*name).to_owned()),
        None if looks::is_emoji(text) => Some(text.to_owned()),
        None => entry.fault(format_args!("must be an emoji or a shipped look; {}", suggestion(text, &names))),
    }
}

fn hit_by(entry: Field, on: On) -> Option<HitBy> {
    let mut hit_by = HitBy { beside: false, blast: false, matched: false };
    for word in entry.words()? {
        match word.to_ascii_lowercase().as_str() {
            "beside" => hit_by.beside = true,
            "blast" => hit_by.blast = true,
            "match" if on == On::Cover => hit_by.matched = true,
            "match" => return entry.fault("has `match`, which only a cover can have"),
            _ => return entry.must_be("a list of beside, blast and, for a cover, match"),
        }
    }
    Some(hit_by)
}

fn blast(name: &str) -> Option<Blast> {
    Some(match name {
        "row" => Blast::Lines { rows: 1, columns: 0 },
        "column" => Blast::Lines { rows: 0, columns: 1 },
        "cross" => Blast::Lines { rows: 1, columns: 1 },
        "3x3" => Blast::Square { radius: 1 },
        "5x5" => Blast::Square { radius: 2 },
        "board" => Blast::Board,
        _ => return None,
    })
}

fn opener(entry: Field, row: &PieceType, known: &PieceTypes) -> Option<char> {
    let name = entry.text()?.trim();
    let others = || known.own().iter().filter(|other| other.token != row.token);
    others().find(|other| other.name.eq_ignore_ascii_case(name)).map(|other| other.token).or_else(|| {
        let names: Vec<_> = others().map(|other| &*other.name).collect();
        let advice = if names.is_empty() { "there is none".to_owned() } else { suggestion(name, &names) };
        entry.fault(format_args!(
            "names `{}`, which is not another of the level's pieces; {advice}",
            excerpt(name)
        ))
    })
}

/// What a piece leaves or makes.
fn brought(entry: Field, known: &PieceTypes) -> Option<Token> {
    let token = known.token(entry.text()?).ok();
    let token = token.filter(|token| token.piece != Piece::HOLE && Mode::Swap.admits(token.piece));
    let token = token.or_else(|| entry.must_be("one piece, such as \"s\", \"#2\" or \"?-\""))?;
    match misplacement(known, token, On::Board).or_else(|| bigness(known, token)) {
        Some(problem) => entry.fault(format_args!("cannot be `{token}`: {problem}")),
        None => Some(token),
    }
}

/// Why a token cannot be in the grid for pieces that lie `on` that.
pub(super) fn misplacement(types: &PieceTypes, token: Token, on: On) -> Option<String> {
    let piece = token.piece;
    let Some(row) = piece.own_token().and_then(|token| types.with_token(token)) else {
        let is_right = on == On::Board || [Piece::EMPTY, Piece::HOLE].contains(&piece);
        return (!is_right).then(|| format!("only `.` and pieces with on = \"{}\" go here", on.name()));
    };
    let is_carried = matches!(piece.kind(), Kind::Marked { .. });
    let (name, letter) = (excerpt(&row.name), row.token);
    match row.on {
        On::Tile if on != On::Board => Some(format!("{name} goes on a tile, in the grid `board`")),
        On::Tile if !is_carried => Some(format!("{name} goes on a tile, as in r{letter} or ?{letter}")),
        On::Tile if !row.countdown && piece.number() != 1 => {
            Some(format!("{name} is no countdown, so it takes no number"))
        }
        On::Tile if piece.number() == 0 => Some(format!("{name} must have at least 1 move")),
        On::Tile => None,
        On::Board if on != On::Board => Some(format!("{name} needs on = \"{}\" in its table", on.name())),
        place if place != on || is_carried => {
            Some(format!("{name} goes by itself in the grid `{}`", place.name()))
        }
        On::Buried if piece.number() != 1 => Some(format!("{name} is buried, so it has no layers")),
        On::Board | On::Cover | On::Buried => None,
    }
}

/// Why a token can only be drawn.
pub(super) fn bigness(types: &PieceTypes, token: Token) -> Option<String> {
    let row = types.of(token.piece).filter(|row| row.is_big())?;
    Some(format!("{} is big, so it can only be drawn on the board", excerpt(&row.name)))
}

/// Why a token cannot wait in the queue or be spawned.
pub fn entry_problem(types: &PieceTypes, token: Token) -> Option<String> {
    let row = types.of(token.piece).filter(|_| token.piece.own().is_some());
    let is_loose =
        token.piece.is_loose() && Mode::Swap.admits(token.piece) || row.is_some_and(|row| row.falls);
    let fixed = || match row {
        Some(row) => format!("{} does not fall, and only loose pieces enter", excerpt(&row.name)),
        None => "only loose pieces enter".to_owned(),
    };
    misplacement(types, token, On::Board)
        .or_else(|| bigness(types, token))
        .or_else(|| (!is_loose).then(fixed))
}
