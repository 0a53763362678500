//! The names of the looks that ship, and the one that a piece gets if it names none.

use crate::{On, PieceType};

/// Each shipped look, with where it is meant to lie.
#[rustfmt::skip]
pub const LOOKS: [(&str, On); 29] = {
    use On::{Board, Buried, Cover, Tile};
    [
        ("biscuit", Board), ("barrel", Board), ("chest", Board), ("egg", Board), ("bush", Board), ("vase", Board),
        ("safe", Board), ("keg", Board), ("oven", Board), ("cake", Board), ("shield", Board), ("slime", Board),
        ("balloon", Board), ("crate", Board), ("stone", Board), ("moss", Board), ("wall", Board),
        ("ice", Cover), ("chain", Cover), ("honey", Cover), ("cage", Cover), ("bubble", Cover), ("lock", Cover),
        ("key", Tile), ("timer", Tile), ("ribbon", Tile),
        ("bone", Buried), ("shell", Buried), ("coin", Buried),
    ]
};

/// The look of its name, or else the first that suits it and that no `earlier` piece has.
pub(super) fn usual(row: &PieceType, opens_another: bool, earlier: &[PieceType]) -> &'static str {
    if let Some((named, _)) = LOOKS.iter().find(|(look, _)| look.eq_ignore_ascii_case(&row.name)) {
        return named;
    }
    let is_blast_only = row.hit_by.blast && !row.hit_by.beside && !row.hit_by.matched;
    let telling: &[(bool, &str)] = match row.on {
        On::Board => &[
            (row.makes.is_some(), "oven"),
            (row.bursts.is_some(), "keg"),
            (row.opened_by.is_some(), "chest"),
            (row.grows, "slime"),
            (!row.can_go(), "wall"),
            (row.stops_lines, "shield"),
            (is_blast_only, "safe"),
            (row.color.is_some(), "balloon"),
            (row.leaves.is_some(), "egg"),
            (row.is_big(), "cake"),
            (row.falls, "biscuit"),
            (true, "barrel"),
        ],
        On::Cover => &[
            (row.opened_by.is_some() || is_blast_only, "cage"),
            (row.falls, "bubble"),
            (row.hit_by.matched, "chain"),
        ],
        On::Tile => &[(row.countdown, "timer"), (opens_another, "key"), (true, "ribbon")],
        On::Buried => &[],
    };
    let suited = telling.iter().filter(|(holds, _)| *holds).map(|&(_, look)| look);
    let mut looks =
        suited.chain(LOOKS.iter().filter(|&&(_, on)| on == row.on).map(|&(look, _)| look)).peekable();
    let first = *looks.peek().expect("every place has a look");
    // A piece's colour is drawn on it, so two that differ in that can share a look.
    looks
        .find(|look| earlier.iter().all(|other| other.look != *look || other.color != row.color))
        .unwrap_or(first)
}

/// Whether it could be one emoji: short, and with no word in it.
pub(super) fn is_emoji(text: &str) -> bool {
    /// A family of four, with skin tones, has 11.
    const MOST_CHARACTERS: usize = 12;
    let is_symbol = |c: char| c >= '\u{2000}' || "©®".contains(c);
    text.chars().any(is_symbol)
        && text.chars().count() <= MOST_CHARACTERS
        && text.chars().all(|c| is_symbol(c) && !c.is_whitespace() || "#*0123456789".contains(c))
}
