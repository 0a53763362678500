//! What a cell of the model holds, and what a level may declare.

use std::fmt;

use super::grid::{SIDES, Spot};

pub const COLORS: &str = "rybgpowc";

/// A `[pieces.NAME]` table, in the words of a level file.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Declared {
    pub name: String,
    pub token: char,
    pub on: &'static str,
    pub hit_by: Vec<&'static str>,
    pub color: Option<char>,
    pub stops_lines: bool,
    pub opened_by: Option<String>,
    pub falls: bool,
    pub bursts: Option<&'static str>,
    pub counts_layers: bool,
    pub size: Spot,
    pub leaves: Option<Thing>,
    pub grows: bool,
    pub makes: Option<(Thing, u32)>,
    pub countdown: bool,
}

/// One of a level's own pieces, with its layers or its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Own {
    pub declared: &'static Declared,
    pub number: u8,
}

impl Own {
    pub fn is_hit_by(self, cause: &str) -> bool {
        self.declared.hit_by.contains(&cause)
    }

    pub fn accepts(self, color: char) -> bool {
        self.declared.color.is_none_or(|only| only == color)
    }

    pub fn is_forever(self) -> bool {
        self.declared.hit_by.is_empty() && self.declared.opened_by.is_none()
    }
}

impl fmt::Display for Own {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let number = if self.number == 1 { String::new() } else { self.number.to_string() };
        write!(f, "{}{number}", self.declared.token)
    }
}

/// A token, kept as its characters. A primed piece has the mark `3` or `5`, the side of its square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Thing {
    /// A space if the cell holds one of the level's own pieces.
    pub base: char,
    pub mark: char,
    pub locked: bool,
    /// What it is, or what the tile carries.
    pub own: Option<Own>,
    pub cover: Option<Own>,
    /// Whether it is a countdown that arrived in this turn.
    pub is_new: bool,
}

impl Thing {
    pub const EMPTY: Self = Self::bare('.');

    pub const fn bare(base: char) -> Self {
        Self { base, mark: ' ', locked: false, own: None, cover: None, is_new: false }
    }

    pub const fn marked(base: char, mark: char) -> Self {
        Self { mark, ..Self::bare(base) }
    }

    /// The piece by itself, or on a `?`.
    pub fn of(own: Own) -> Self {
        Self { own: Some(own), ..Self::bare(if own.declared.on == "tile" { '?' } else { ' ' }) }
    }

    /// A built-in token.
    pub fn read(token: &str) -> Self {
        let mut chars = token.trim_end_matches('!').chars();
        let (base, mark) = (chars.next().unwrap(), chars.next().unwrap_or(' '));
        Self { locked: token.ends_with('!'), ..Self::marked(base, mark) }
    }

    pub fn arriving(self) -> Self {
        Self { is_new: self.own.is_some_and(|own| own.declared.countdown), ..self }
    }

    pub fn uncovered(self) -> Self {
        Self { cover: None, ..self }
    }

    pub fn is_primed(self) -> bool {
        self.base != '#' && matches!(self.mark, '3' | '5')
    }

    /// The colour in which it matches.
    pub fn color(self) -> Option<char> {
        let shows =
            |&color: &char| self.cover.is_none_or(|cover| cover.is_hit_by("match") && cover.accepts(color));
        Some(self.base).filter(|&base| COLORS.contains(base) && !self.is_primed()).filter(shows)
    }

    pub fn is_tile(self) -> bool {
        self.uncovered().color().is_some() || self.base == '*'
    }

    pub fn is_plain(self) -> bool {
        self.color().is_some() && self == Self::bare(self.base)
    }

    /// The level's own cover or obstacle that a hit meets first.
    pub fn own_obstacle(self) -> Option<Own> {
        self.cover.or(self.own.filter(|_| self.base == ' '))
    }

    /// Whether a hit stops at it, short of the jelly.
    pub fn is_obstacle(self) -> bool {
        self.own_obstacle().is_some() || self.locked || "#sm".contains(self.base)
    }

    /// Whether it holds its row and column still.
    pub fn is_fixed(self) -> bool {
        self.cover.is_some()
            || self.locked
            || self.mark == '='
            || "#m".contains(self.base)
            || self.own_obstacle().is_some_and(|own| !own.declared.falls)
    }

    /// Whether it is fixed, and nothing hurts it.
    pub fn is_wall(self) -> bool {
        self.uncovered() == Self::bare('#')
            || self.uncovered().own_obstacle().is_some_and(|own| own.is_forever() && !own.declared.falls)
            || self.cover.is_some_and(Own::is_forever) && !self.falls()
    }

    /// Whether it can be swapped.
    pub fn is_loose(self) -> bool {
        !self.is_fixed() && !"_.".contains(self.base)
    }

    pub fn falls(self) -> bool {
        self.uncovered().is_loose() && self.cover.is_none_or(|cover| cover.declared.falls)
    }

    pub fn is_stripe(self) -> bool {
        "-|".contains(self.mark) && self.base != '*'
    }

    pub fn is_power_up(self) -> bool {
        self.base == '*' && self.mark != ' '
    }

    pub fn partner(self, (x, y): Spot) -> Option<Spot> {
        "><v^".find(self.mark).filter(|_| self.base != '*').map(|side| (x + SIDES[side].0, y + SIDES[side].1))
    }

    /// The goal that counts it as it goes off.
    pub fn firing_goal(self) -> Option<&'static str> {
        if self.base == '*' {
            return Some(["prism", "rocket", "rocket", "bomb", "dart"][" -|@^".find(self.mark)?]);
        }
        let marks = [
            ('-', "stripe"),
            ('|', "stripe"),
            ('&', "wrapped"),
            ('@', "flame"),
            ('+', "star"),
            ('%', "nova"),
        ];
        marks.into_iter().find(|&(mark, _)| mark == self.mark).map(|(_, goal)| goal)
    }
}

/// Without its cover.
impl fmt::Display for Thing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let own = self.own.map(|own| own.to_string()).unwrap_or_default();
        let text = format!("{}{}{own}{}", self.base, self.mark, if self.locked { "!" } else { "" });
        f.write_str(&text.replace(' ', ""))
    }
}
