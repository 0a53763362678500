//! The keys that the editor's forms set, and the goals.

use serde::Serialize;
use tilefall::{GoalKind, Mode};
use toml_edit::{InlineTable, Item, Value};

use crate::document::{plain, replace};
use crate::picture::Picture;
use crate::{Draft, Result, fail};

/// One control of a form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Field {
    pub key: &'static str,
    pub label: &'static str,
    /// `level`, `limits` or `rules`.
    pub group: &'static str,
    /// What the file says, or else the default of a choice.
    pub value: String,
    /// There are none for a value that is typed.
    pub choices: Vec<&'static str>,
    pub is_number: bool,
    pub placeholder: &'static str,
}

/// A goal, or one that could be added.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct GoalField {
    pub kind: String,
    pub amount: String,
}

#[derive(Clone, Copy)]
enum Control {
    /// Each of these has its placeholder.
    Text(&'static str),
    Number(&'static str),
    Numbers(&'static str),
    /// The choices, and the default.
    Choice(&'static str, &'static str),
}

fn controls(mode: Mode) -> Vec<(&'static str, &'static str, &'static str, Control)> {
    use Control::{Choice, Number, Numbers, Text};
    let mut controls = vec![
        ("level", "name", "Name", Text("Untitled")),
        ("level", "mode", "Mode", Choice("swap slide capsule", "swap")),
        ("level", "intro", "A line for the player", Text("")),
        ("limits", "moves", "Moves", Number("no limit")),
        ("limits", "seconds", "Seconds", Number("no limit")),
        ("limits", "stars", "Scores for 1, 2 and 3 stars", Numbers("such as 1000, 2000, 3000")),
    ];
    let rules: &[_] = match mode {
        Mode::Capsule => &[
            ("run", "Tiles to a match", Choice("3 4 5 6 7 8", "4")),
            ("speed", "Speed", Choice("low medium high", "medium")),
            ("capsules", "Capsules, in turn", Text("such as rb yy")),
            ("virus_level", "Random viruses, 0 to 24", Number("as drawn")),
        ],
        _ => &[
            ("colors", "Colours", Choice("3 4 5 6 7 8", "6")),
            ("specials", "Specials", Choice("none gems sweets", "none")),
            ("match", "Matches", Choice("line group", "line")),
            ("run", "Tiles to a match", Choice("3 4 5 6 7 8", "3")),
            ("refill", "New tiles", Choice("random none", "random")),
            ("diagonal", "Diagonal falls", Choice("true false", "true")),
            ("stuck", "With no move left", Choice("shuffle end", "shuffle")),
        ],
    };
    let common =
        [("seed", "Fixed seed", Number("new each game")), ("teach", "Move to teach", Text("such as c3-d3"))];
    controls.extend(rules.iter().chain(&common).map(|&(key, label, control)| ("rules", key, label, control)));
    controls
}

/// A number or a switch if it is one. Anything else stays text, for the level's faults to name.
fn typed(text: &str) -> Value {
    let number = text.parse::<i64>().ok().map(Value::from);
    number.or(text.parse::<bool>().ok().map(Value::from)).unwrap_or_else(|| text.into())
}

impl Draft {
    /// The file's own spelling of a key.
    fn spelt<'a>(&self, key: &'a str) -> &'a str {
        if key == "colors" && self.get("colours").is_some() { "colours" } else { key }
    }

    pub(crate) fn fields(&self) -> Vec<Field> {
        let field = |(group, key, label, control)| {
            let (value, is_number) = (self.written(self.spelt(key)), matches!(control, Control::Number(_)));
            let (value, choices, placeholder) = match control {
                Control::Text(hint) | Control::Number(hint) | Control::Numbers(hint) => {
                    (value, Vec::new(), hint)
                }
                Control::Choice(choices, default) => {
                    let value = if value.is_empty() { default.to_owned() } else { value.to_lowercase() };
                    (value, choices.split(' ').collect(), "")
                }
            };
            Field { key, label, group, value, choices, is_number, placeholder }
        };
        controls(self.mode()).into_iter().map(field).collect()
    }

    pub(crate) fn set_field(&mut self, key: &str, text: &str) -> Result<()> {
        let Some((.., control)) = controls(self.mode()).into_iter().find(|control| control.1 == key) else {
            return fail(format!("the form has no `{key}`"));
        };
        let (key, text) = (self.spelt(key), text.trim());
        match control {
            _ if key == "mode" => return self.set_mode(text),
            _ if key == "virus_level" && !text.is_empty() => self.set_virus_level(text)?,
            _ if text.is_empty() => self.remove(key),
            Control::Text(_) => self.set(key, text),
            Control::Numbers(_) => {
                let numbers = text.split([',', ' ', ';']).filter(|word| !word.is_empty());
                self.set(key, numbers.map(typed).collect::<Value>());
            }
            _ => self.set(key, typed(text)),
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

    pub(crate) fn goals(&self) -> Vec<GoalField> {
        let goal = |(kind, amount): (&str, &Item)| GoalField {
            kind: kind.to_lowercase(),
            amount: amount.as_value().map(plain).unwrap_or_default(),
        };
        self.table("goals").map(|goals| goals.iter().map(goal).collect()).unwrap_or_default()
    }

    /// Goals that it lacks and could meet: first to clear what is drawn, then to collect.
    pub(crate) fn open_goals(&self, picture: &Picture) -> Vec<GoalField> {
        let queue = self.grid("queue").unwrap_or_default();
        let words = picture.board.0.iter().chain(&queue.0).flatten();
        let tokens: Vec<tilefall::Token> = words.flat_map(|word| word.parse()).collect();
        let (is_bottle, colors) = (self.mode() == Mode::Capsule, self.colors());
        let amount = |kind: GoalKind| match kind {
            GoalKind::Color(color) => colors.contains(&color).then_some("20"),
            GoalKind::Tiles => Some(if self.says("refill", "none") && !is_bottle { "all" } else { "60" }),
            GoalKind::Score => Some("3000"),
            GoalKind::Special => {
                (self.says("specials", "gems") || self.says("specials", "sweets")).then_some("3")
            }
            GoalKind::Jelly => (!picture.jelly.is_all(".")).then_some("all"),
            _ => tokens.iter().any(|token| kind.amount_in(token.piece) > 0).then_some("all"),
        };
        let taken = self.goals();
        let open = GoalKind::all().filter(|kind| taken.iter().all(|goal| goal.kind != kind.name()));
        let (drawn, others): (Vec<_>, Vec<_>) = open
            .filter_map(|kind| {
                Some(GoalField { kind: kind.name().to_owned(), amount: amount(kind)?.to_owned() })
            })
            .partition(|goal| goal.amount == "all");
        [drawn, others].concat()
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

    pub(crate) fn set_goal(&mut self, kind: &str, amount: &str) -> Result<()> {
        if self.table("goals").is_none() {
            self.set("goals", InlineTable::new());
        }
        let is_inline = self.get("goals").is_some();
        let Some(goals) = self.table_mut("goals") else { return fail("`goals` is not a table") };
        let spelt = goals.iter().map(|(key, _)| key.to_owned()).find(|key| key.eq_ignore_ascii_case(kind));
        let (key, amount) = (spelt.unwrap_or_else(|| kind.to_owned()), amount.trim());
        match goals.get_mut(&key).filter(|_| !amount.is_empty()) {
            Some(old) => replace(old, typed(amount)),
            None => {
                if amount.is_empty() {
                    goals.remove(&key)
                } else {
                    goals.insert(&key, typed(amount).into())
                };
                if is_inline {
                    goals.fmt();
                }
            }
        }
        if goals.is_empty() {
            self.remove("goals");
        }
        Ok(())
    }
}
