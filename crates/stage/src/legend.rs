//! A level's table of pieces, for drawing them and telling a player what they do.

use serde::Serialize;
use tilefall::internal::on_demand;
use tilefall::{Blast, Color, Kind, On, Piece, PieceType, PieceTypes, Token};

use crate::speech::{counted, label_among};

/// One kind of obstacle, built in or a level's own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct PieceView {
    /// What it is called.
    pub name: String,
    /// Its letter, if it is a level's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub token: Option<char>,
    /// One of them, to draw.
    pub example: Piece,
    /// Where it lies.
    pub on: On,
    /// The name of a shipped look, or an emoji.
    pub look: String,
    /// The only colour whose matches hit it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color: Option<Color>,
    /// How many columns it takes.
    pub columns: u8,
    /// How many rows.
    pub rows: u8,
    /// Whether its number counts moves down.
    pub countdown: bool,
    /// What it does, in plain sentences.
    pub about: String,
}

impl PieceView {
    /// One row of a table.
    pub fn of(row: &PieceType, types: &PieceTypes) -> Self {
        Self {
            name: row.name.to_string(),
            token: row.example().own_token(),
            example: row.example(),
            on: row.on,
            look: row.look.to_string(),
            color: row.color,
            columns: row.size.0,
            rows: row.size.1,
            countdown: row.countdown,
            about: on_demand(|| about(row, types)),
        }
    }
}

fn about(row: &PieceType, types: &PieceTypes) -> String {
    let named = |token: Token| in_a_sentence(token, types);
    let opened: Vec<_> = types
        .own()
        .iter()
        .filter(|other| other.opened_by == Some(row.token))
        .map(|other| &*other.name)
        .collect();
    let pace = if row.every == 1 { "move".to_owned() } else { counted(row.every.into(), "move") };
    let sentences = [
        Some(place(row).to_owned()),
        row.is_big().then(|| format!("It takes {} by {} cells.", row.size.0, row.size.1)),
        Some(hurt(row, types)),
        row.stops_lines.then(|| "A blast along a row or column stops at it.".to_owned()),
        row.bursts.map(|blast| format!("As it goes, it blasts {}.", reach(blast))),
        row.leaves.map(|token| format!("It leaves {} behind.", named(token))),
        row.grows.then(|| "It spreads after any move that does not hurt it.".to_owned()),
        row.makes.map(|token| format!("Every {pace}, it turns a tile beside it into {}.", named(token))),
        row.countdown.then(|| "Its number drops with each move, and at 0 the game is lost.".to_owned()),
        (!opened.is_empty())
            .then(|| format!("Each one that goes takes a layer from every {}.", opened.join(" and "))),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// Such as `a row stripe`, `moss` or `an egg (2 layers)`.
fn in_a_sentence(token: Token, types: &PieceTypes) -> String {
    let label = label_among(token, types);
    let label = match token.piece.kind() {
        Kind::Empty => "empty cell".to_owned(),
        Kind::Moss | Kind::Cargo => return label,
        Kind::Tile | Kind::Marked { .. } => {
            let color = token.piece.color().filter(|_| !token.dealt).map_or("any colour", Color::name);
            label.replacen(color, &format!("{color} tile"), 1)
        }
        _ => label,
    };
    let label = label.strip_prefix("any colour ").filter(|_| token.dealt).unwrap_or(&label);
    let article = if label.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" };
    match label.split_once(", ") {
        Some((noun, detail)) => format!("{article} {noun} ({detail})"),
        None => format!("{article} {label}"),
    }
}

fn place(row: &PieceType) -> &'static str {
    match row.on {
        On::Cover if row.falls => "It falls with what it covers, which cannot be moved.",
        On::Cover => "What is under it cannot move.",
        On::Buried => "It lies under the jelly.",
        On::Tile => "It rides on a tile.",
        _ if row.falls => "It falls, and can be moved.",
        _ => "It stays where it is.",
    }
}

fn hurt(row: &PieceType, types: &PieceTypes) -> String {
    match row.on {
        On::Buried => return "Clear all the jelly over it to find it.".to_owned(),
        On::Tile => return "Clear that tile to take it.".to_owned(),
        _ => {}
    }
    let matching = row.color.map_or("a match".to_owned(), |color| format!("a match of {}", color.name()));
    let ways = [
        row.hit_by.matched.then(|| format!("{matching} with the tile under it")),
        row.hit_by.beside.then(|| format!("{matching} beside it")),
        row.hit_by.blast.then(|| "a blast".to_owned()),
        row.opened_by
            .and_then(|token| types.with_token(token))
            .map(|key| format!("clearing any {}", key.name)),
    ];
    match &ways.into_iter().flatten().collect::<Vec<_>>()[..] {
        [] => "Nothing breaks it.".to_owned(),
        [only] => format!("It is broken only by {only}."),
        [others @ .., last] => format!("It is broken by {} or {last}.", others.join(", ")),
    }
}

fn reach(blast: Blast) -> String {
    match blast {
        Blast::Lines { columns: 0, .. } => "its row".to_owned(),
        Blast::Lines { rows: 0, .. } => "its column".to_owned(),
        Blast::Lines { .. } => "its row and column".to_owned(),
        Blast::Square { radius } => format!("the {0} by {0} square around it", 2 * radius + 1),
        _ => "the whole board".to_owned(),
    }
}
