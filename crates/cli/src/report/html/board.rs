//! A level's board and its heat map, drawn with the shapes of `pieces.svg`, a unit to a cell.

use maud::{Markup, html};
use tilefall::{Cascade, Cell, Game, Kind, Level, On, Piece};

use super::shape::{belts, marks};
use crate::report::percent;

pub fn board(level: &Level) -> Markup {
    let game = &dealt(level);
    canvas(game, "The board", |cell| {
        html! {
            @if game.is_painted(cell) { (shape(cell, "cell", Some("paint"))) }
            @if game.buried(cell).is_some() { (shape(cell, "buried", None)) }
            @if game.jelly(cell) > 0 { (shape(cell, "cell", Some(["jelly1", "jelly2", "jelly3"][usize::from(game.jelly(cell)) - 1]))) }
            @let is_faded = level.token(cell).dealt && game.piece(cell).kind() == Kind::Tile;
            @for (layer, name) in shapes(game.piece(cell)).iter().enumerate() {
                (shape(cell, name, (is_faded && layer == 0).then_some("dealt")))
            }
            @for piece in [Some(game.piece(cell)), game.cover(cell)].into_iter().flatten() { (own_piece(level, cell, piece)) }
        }
    })
}

/// A level's own piece, as its token on a shape that says where it lies.
fn own_piece(level: &Level, cell: Cell, piece: Piece) -> Markup {
    let Some(row) = piece.own_token().and(level.piece_types().of(piece)) else { return html! {} };
    let number = if piece.number() == 1 { String::new() } else { piece.number().to_string() };
    let (dx, dy) = match row.on {
        On::Cover => (0.3, 0.36),
        On::Tile => (0.7, 0.84),
        _ => (0.5, 0.63),
    };
    html! {
        g {
            title { (row.name) }
            (shape(cell, &format!("own-{}", row.on.name()), None))
            text.token x=(f64::from(cell.x) + dx) y=(f64::from(cell.y) + dy) { (row.token) (number) }
        }
    }
}

/// Colours are scaled to the hottest cell, so that an easy level still shows where its losses lie.
pub fn heat_map(level: &Level, shares: &[Vec<f64>]) -> Markup {
    let hottest = shares.iter().flatten().copied().fold(0.0, f64::max);
    let map = canvas(&dealt(level), "Where things were left uncleared", |cell| {
        let share = shares[cell.y as usize][cell.x as usize];
        html! {
            @let row = level.piece_types().of(level.token(cell).piece);
            @if row.is_some_and(|row| row.on == On::Board && !row.can_go() && !row.falls) { (shape(cell, "wall", None)) }
            @if share > 0.0 {
                use.heat href="#cell" x=(cell.x) y=(cell.y) opacity=(format!("{:.2}", 0.08 + 0.92 * share / hottest)) {
                    title { (cell) ": " (percent(share)) }
                }
            }
        }
    });
    html! { (map) p.scale { "0" i {} (percent(hottest)) " of games" } }
}

/// As the level is drawn, before anything falls or matches.
fn dealt(level: &Level) -> Game {
    Cascade::deal(level, 0).0
}

fn canvas(game: &Game, label: &str, contents: impl Fn(Cell) -> Markup) -> Markup {
    let floor: String = game.cells().map(|Cell { x, y }| format!("M{x}.1 {y}.1h.8v.8h-.8z")).collect();
    html! {
        svg.board role="img" aria-label=(label) viewBox={ "0 0 " (game.level().width()) " " (game.level().height()) } {
            path.floor d=(floor) {}
            (belts(game.level().shape()))
            @for cell in game.cells() { (contents(cell)) }
            (marks(game))
        }
    }
}

fn shape(cell: Cell, name: &str, class: Option<&str>) -> Markup {
    html! { use href={ "#" (name) } class=[class] x=(cell.x) y=(cell.y) {} }
}

/// From the bottom up.
fn shapes(piece: Piece) -> Vec<&'static str> {
    let mark = match piece.kind() {
        Kind::RowStripe => Some("row"),
        Kind::ColumnStripe => Some("column"),
        Kind::Wrapped | Kind::Flame => Some("ring"),
        Kind::Star | Kind::Nova => Some("cross"),
        Kind::Virus => Some("virus"),
        Kind::Prism => Some("prism"),
        Kind::RowRocket => Some("row-rocket"),
        Kind::ColumnRocket => Some("column-rocket"),
        Kind::Bomb => Some("bomb"),
        Kind::Dart => Some("dart"),
        Kind::Stone => Some("stone"),
        Kind::Cargo => Some("cargo"),
        Kind::Wall => Some("wall"),
        Kind::Moss => Some("moss"),
        Kind::Crate(layers) => {
            Some(["crate", "crate2", "crate3", "crate4", "crate5"][usize::from(layers) - 1])
        }
        Kind::Hole | Kind::Empty | Kind::Tile | Kind::Half(_) | Kind::Own { .. } | Kind::Marked { .. } => {
            None
        }
        _ => Some("unknown"),
    };
    let color = piece.color().map(|color| color.name());
    [color, mark, piece.is_locked().then_some("lock")].into_iter().flatten().collect()
}
