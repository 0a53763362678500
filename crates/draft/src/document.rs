//! Reading and setting a level file's keys, with everything around them kept.

use tilefall::{Level, Mode};
use toml_edit::{DocumentMut, Item, Key, RawString, TableLike, Value};

use crate::{Result, fail};

/// Where a new key goes among those that the file has. The grids come last.
#[rustfmt::skip]
const ORDER: [&str; 29] = [
    "format", "name", "intro", "teach", "mode", "size", "colors", "colours", "weights", "match", "run", "specials",
    "refill", "diagonal", "stuck", "virus_level", "speed", "bottle_seed", "capsules", "seed", "moves", "seconds", "stars",
    "target_win_rate", "goals", "exits", "board", "jelly", "queue",
];
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A level's text that is TOML, whatever else is wrong with it.
#[derive(Clone, Debug)]
pub struct Draft {
    document: DocumentMut,
    /// toml_edit writes neither of these back.
    has_mark: bool,
    has_returns: bool,
}

/// Whether the text is meant as a level, however faulty: a line of it sets `board` or `size`.
pub fn is_level(text: &str) -> bool {
    let mut keys = text.lines().filter_map(|line| line.split_once('=')).map(|(key, _)| key);
    keys.any(|key| matches!(key.trim_matches([' ', '\t', '"', '\'', '\u{feff}']), "board" | "size"))
}

impl Draft {
    /// Reads the text of a level file.
    pub fn parse(text: &str) -> Result<Self> {
        if text.len() > Level::MAX_BYTES {
            return fail("the text is too large: a level is at most 1 MiB");
        }
        let Ok(document) = text.trim_start_matches(BYTE_ORDER_MARK).replace("\r\n", "\n").parse() else {
            return fail("the level's text is not TOML; mend it or undo first");
        };
        Ok(Self { document, has_mark: text.starts_with(BYTE_ORDER_MARK), has_returns: text.contains("\r\n") })
    }

    /// The level file.
    pub fn text(&self) -> String {
        let text = format!("{}{}", if self.has_mark { BYTE_ORDER_MARK } else { "" }, self.document);
        if self.has_returns { text.replace('\n', "\r\n") } else { text }
    }

    pub(crate) fn get(&self, key: &str) -> Option<&Value> {
        self.document.get(key)?.as_value()
    }

    /// A value as a form shows it, or nothing.
    pub(crate) fn written(&self, key: &str) -> String {
        self.get(key).map(plain).unwrap_or_default()
    }

    pub(crate) fn says(&self, key: &str, word: &str) -> bool {
        self.written(key).trim().eq_ignore_ascii_case(word)
    }

    /// The kind of move, or swaps if it names none that is known.
    pub fn mode(&self) -> Mode {
        let mut others = [Mode::Slide, Mode::Capsule].into_iter();
        others.find(|mode| self.says("mode", mode.name())).unwrap_or(Mode::Swap)
    }

    pub(crate) fn table(&self, key: &str) -> Option<&dyn TableLike> {
        self.document.get(key)?.as_table_like()
    }

    pub(crate) fn table_mut(&mut self, key: &str) -> Option<&mut dyn TableLike> {
        self.document.as_table_mut().get_mut(key)?.as_table_like_mut()
    }

    pub(crate) fn set(&mut self, key: &str, value: impl Into<Value>) {
        let value = value.into();
        if let Some(old) = self.document.as_table_mut().get_mut(key) {
            return replace(old, value);
        }
        let rank = |key: &str| ORDER.iter().position(|&known| known == key);
        let mut entries = self.take_entries();
        let earlier = entries.iter().enumerate().filter(|(_, (_, item))| item.is_value());
        let earlier =
            earlier.map(|(at, (known, _))| (rank(known), at)).filter(|&(known, _)| known < rank(key));
        // Never first, where it would come above the file's heading.
        let at = earlier.max().map_or(entries.len().min(1), |(_, at)| at + 1);
        let mut key = Key::new(key);
        if is_tall(&value) {
            key.leaf_decor_mut().set_prefix("\n");
        }
        entries.insert(at, (key, Item::Value(value)));
        self.put_entries(entries);
    }

    /// The key keeps its place and its comments.
    pub(crate) fn rename(&mut self, from: &str, to: &str) {
        let mut entries = self.take_entries();
        for (key, _) in entries.iter_mut().filter(|(key, _)| key.get() == from) {
            *key = Key::new(to).with_leaf_decor(key.leaf_decor().clone());
        }
        self.put_entries(entries);
    }

    /// Comments above the key and beside it stay in the file.
    pub(crate) fn remove(&mut self, key: &str) {
        let mut entries = self.take_entries();
        let mut comments = String::new();
        if let Some(at) = entries.iter().position(|(known, _)| known.get() == key) {
            comments = comments_of(&entries.remove(at));
            if let Some((next, _)) = entries.get_mut(at).filter(|(_, item)| item.is_value()) {
                let prefix = std::mem::take(&mut comments) + raw(next.leaf_decor().prefix());
                next.leaf_decor_mut().set_prefix(prefix);
            }
        }
        self.put_entries(entries);
        self.document.set_trailing(comments + raw(Some(self.document.trailing())));
    }

    fn take_entries(&mut self) -> Vec<(Key, Item)> {
        let keys: Vec<_> = self.document.iter().map(|(key, _)| key.to_owned()).collect();
        let mut entries: Vec<_> =
            keys.iter().rev().filter_map(|key| self.document.remove_entry(key)).collect();
        entries.reverse();
        entries
    }

    fn put_entries(&mut self, entries: Vec<(Key, Item)>) {
        for (key, item) in entries {
            self.document.insert_formatted(&key, item);
        }
    }
}

/// Sets a value, and keeps the spaces and the comment around it.
pub(crate) fn replace(old: &mut Item, mut value: Value) {
    if let Some(old) = old.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *old = Item::Value(value);
}

pub(crate) fn plain(value: &Value) -> String {
    match value {
        Value::String(text) => text.value().clone(),
        Value::Array(list) => list.iter().map(plain).collect::<Vec<_>>().join(", "),
        other => other.clone().decorated("", "").to_string(),
    }
}

fn is_tall(value: &Value) -> bool {
    value.as_str().is_some_and(|text| text.contains('\n'))
}

fn raw(text: Option<&RawString>) -> &str {
    text.and_then(RawString::as_str).unwrap_or_default()
}

fn comments_of((key, item): &(Key, Item)) -> String {
    let above = item.as_table().map_or(key.leaf_decor(), |table| table.decor()).prefix();
    let beside = item.as_value().and_then(|value| value.decor().suffix());
    let above = Some(raw(above).trim_end_matches([' ', '\t'])).filter(|text| text.contains('#'));
    let beside = Some(raw(beside).trim()).filter(|text| text.contains('#')).map(|text| format!("{text}\n"));
    format!("{}{}", above.unwrap_or_default(), beside.unwrap_or_default())
}
