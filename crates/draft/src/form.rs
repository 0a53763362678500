//! The keys that the editor's forms set.

use serde::Serialize;
use tilefall::Mode;
use tilefall::internal::{KEYS, Value};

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
    pub choices: Vec<String>,
    pub is_number: bool,
    pub placeholder: &'static str,
}

pub(crate) enum Control {
    /// Each of these has its placeholder.
    Text(&'static str),
    Number(&'static str),
    ThreeNumbers(&'static str),
    Percent(&'static str),
    /// The choices, and the default.
    Choice(Vec<String>, &'static str),
}

impl Control {
    fn choice(choices: impl IntoIterator<Item = impl ToString>, usual: &'static str) -> Self {
        Self::Choice(choices.into_iter().map(|choice| choice.to_string()).collect(), usual)
    }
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

/// A number with fewer values than this is chosen from a list.
const FEW: u64 = 10;
/// `colors` is a count or a list of names, and has a field for each.
const COLOR_NAMES: &str = "colors.names";

impl Draft {
    fn specs(&self) -> Vec<Spec> {
        let (mode, mut specs) = (self.mode(), Vec::new());
        for key in KEYS.iter().filter(|key| key.is_free_in(mode) && !key.label.is_empty()) {
            let usual = key.usual(mode);
            let control = match key.value {
                Value::Text | Value::Words(_) => Control::Text(usual),
                Value::Whole(least, most) if most - least < FEW => Control::choice(least..=most, usual),
                Value::Whole(..) => Control::Number(usual),
                Value::Choice(choices) => Control::choice(choices, usual),
                Value::Colors => Control::choice(3..=8, usual),
                Value::Share => Control::Percent(usual),
                Value::Scores => Control::ThreeNumbers(usual),
                Value::Grid | Value::Table => continue,
            };
            specs.push(Spec::new(key.part.name(), key.name, key.label, control));
            if key.value == Value::Colors {
                specs.push(Spec::new(
                    key.part.name(),
                    COLOR_NAMES,
                    "Colour list",
                    Control::Text("such as r b c"),
                ));
            }
        }
        if mode != Mode::Capsule {
            specs.extend(self.supply_specs());
        }
        specs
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
            let (value, is_number) = (self.shown(&key), matches!(control, Control::Number(_)));
            let (value, choices, placeholder) = match control {
                Control::Text(hint) | Control::Number(hint) | Control::ThreeNumbers(hint) => {
                    (value, Vec::new(), hint)
                }
                Control::Percent(hint) => (percent(&value), Vec::new(), hint),
                Control::Choice(choices, default) => {
                    let value = if value.is_empty() { default.to_owned() } else { value.to_lowercase() };
                    (value, choices, "")
                }
            };
            Field { key, label, group, value, choices, is_number, placeholder }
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
