//! The keys that the editor's forms set.

use serde::Serialize;
use tilefall::Mode;

use crate::numbers::{percent, share, three, typed};
use crate::{Draft, Result, fail};

/// One control of a form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Field {
    /// The level's key, then after dots any part of it, as in `weights.red`.
    pub key: String,
    pub label: String,
    /// `level`, `limits`, `target`, `rules`, `weights` or `spawn`.
    pub group: &'static str,
    /// What the file says, or else the default of a choice.
    pub value: String,
    /// There are none for a value that is typed.
    pub choices: Vec<&'static str>,
    pub is_number: bool,
    pub placeholder: &'static str,
}

#[derive(Clone, Copy)]
pub(crate) enum Control {
    /// Each of these has its placeholder.
    Text(&'static str),
    Number(&'static str),
    ThreeNumbers(&'static str),
    Percent(&'static str),
    /// The choices, and the default.
    Choice(&'static str, &'static str),
}

/// A field, apart from its value.
pub(crate) struct Spec {
    group: &'static str,
    key: String,
    label: String,
    control: Control,
}

impl Spec {
    pub fn new(group: &'static str, key: &str, label: &str, control: Control) -> Self {
        Self { group, key: key.to_owned(), label: label.to_owned(), control }
    }
}

/// `colors` is a count or a list of names, and has a field for each.
const COLOR_NAMES: &str = "colors.names";

impl Draft {
    fn specs(&self) -> Vec<Spec> {
        use Control::{Choice, Number, Percent, Text, ThreeNumbers};
        let is_bottle = self.mode() == Mode::Capsule;
        let general = [
            ("level", "name", "Name", Text("Untitled")),
            ("level", "mode", "Mode", Choice("swap slide capsule", "swap")),
            ("level", "intro", "A line for the player", Text("")),
            ("limits", "moves", "Moves", Number("no limit")),
            ("limits", "seconds", "Seconds", Number("no limit")),
            ("limits", "stars", "Scores for 1, 2 and 3 stars", ThreeNumbers("such as 1000, 2000, 3000")),
            ("target", "target_win_rate", "Target win rate, %", Percent("none")),
            ("target", "target_bot", "Won by", Choice("random casual greedy expert", "casual")),
        ];
        let rules: &[_] = if is_bottle {
            &[
                ("run", "Tiles to a match", Choice("3 4 5 6 7 8", "4")),
                ("speed", "Speed", Choice("low medium high", "medium")),
                ("capsules", "Capsules, in turn", Text("such as rb yy")),
                ("virus_level", "Random viruses, 0 to 24", Number("as drawn")),
                ("bottle_seed", "Fixed bottle, 2 to 65535", Number("from the seed")),
            ]
        } else {
            &[
                ("colors", "Colours", Choice("3 4 5 6 7 8", "6")),
                (COLOR_NAMES, "Colour list", Text("such as r b c")),
                ("specials", "Specials", Choice("none gems sweets", "none")),
                ("match", "Matches", Choice("line group", "line")),
                ("run", "Tiles to a match", Choice("3 4 5 6 7 8", "3")),
                ("refill", "New tiles", Choice("random none", "random")),
                ("diagonal", "Diagonal falls", Choice("true false", "true")),
                ("stuck", "With no move left", Choice("shuffle end", "shuffle")),
                ("exits", "Cargo exits", Text("each column’s lowest")),
            ]
        };
        let common = [
            ("seed", "Fixed seed", Number("new each game")),
            ("teach", "Move to teach", Text("such as c3-d3")),
        ];
        let rules = rules.iter().chain(&common).map(|&(key, label, control)| ("rules", key, label, control));
        let plain = general
            .into_iter()
            .chain(rules)
            .map(|(group, key, label, control)| Spec::new(group, key, label, control));
        plain.chain(if is_bottle { Vec::new() } else { self.supply_specs() }).collect()
    }

    /// The file's own spelling of a key.
    fn spelt<'a>(&self, key: &'a str) -> &'a str {
        match key {
            "colors" | COLOR_NAMES if self.get("colours").is_some() => "colours",
            COLOR_NAMES => "colors",
            _ => key,
        }
    }

    fn shown(&self, key: &str) -> String {
        let written = self.written(self.spelt(key));
        let names_colors = written.contains(char::is_alphabetic);
        match key {
            "colors" if names_colors => self.colors().len().to_string(),
            COLOR_NAMES if !names_colors => String::new(),
            COLOR_NAMES => written,
            _ if key.contains('.') => self.supply(key),
            _ => written,
        }
    }

    pub(crate) fn fields(&self) -> Vec<Field> {
        let field = |Spec { group, key, label, control }| {
            let value = self.shown(&key);
            let (value, choices, placeholder) = match control {
                Control::Text(hint) | Control::Number(hint) | Control::ThreeNumbers(hint) => {
                    (value, Vec::new(), hint)
                }
                Control::Percent(hint) => (percent(&value), Vec::new(), hint),
                Control::Choice(choices, default) => {
                    let value = if value.is_empty() { default.to_owned() } else { value.to_lowercase() };
                    (value, choices.split(' ').collect(), "")
                }
            };
            Field {
                key,
                label,
                group,
                value,
                choices,
                is_number: matches!(control, Control::Number(_)),
                placeholder,
            }
        };
        self.specs().into_iter().map(field).collect()
    }

    pub(crate) fn set_field(&mut self, key: &str, text: &str) -> Result<()> {
        let Some(Spec { control, .. }) = self.specs().into_iter().find(|spec| spec.key == key) else {
            return fail(format!("the form has no `{key}`"));
        };
        let text = text.trim();
        let value = (!text.is_empty()).then(|| match control {
            Control::Text(_) => text.into(),
            Control::ThreeNumbers(_) => three(text),
            Control::Percent(_) => share(text),
            Control::Number(_) | Control::Choice(..) => typed(text),
        });
        match (self.spelt(key), value) {
            ("mode", _) => self.set_mode(text)?,
            ("virus_level", Some(_)) => self.set_virus_level(text)?,
            (colors, None) if key == COLOR_NAMES => self.set(colors, self.colors().len().max(3) as i64),
            (path, value) if path.contains('.') => self.set_supply(path, value)?,
            (key, Some(value)) => self.set(key, value),
            (key, None) => self.remove(key),
        }
        Ok(())
    }

    fn set_virus_level(&mut self, text: &str) -> Result<()> {
        if !self.grid("board")?.is_all(".") {
            return fail("random viruses need an empty bottle; erase what is drawn first");
        }
        self.rename("board", "size");
        self.set("size", "8x16");
        self.set("virus_level", typed(text));
        Ok(())
    }

    /// The colours that are dealt, as far as they can be read.
    pub fn colors(&self) -> Vec<tilefall::Color> {
        let (all, written) = (tilefall::Color::ALL, self.written(self.spelt("colors")).to_lowercase());
        let initials: Vec<_> =
            written.split([' ', ',', ';']).filter_map(|name| name.chars().next()).collect();
        let named: Vec<_> = all.into_iter().filter(|color| initials.contains(&color.letter())).collect();
        let count = written.parse().unwrap_or(if self.mode() == Mode::Capsule { 3 } else { 6 });
        if named.is_empty() { all[..count.clamp(3, 8)].to_vec() } else { named }
    }
}
