//! Reading and setting a level file's keys, with everything around them kept.

use std::collections::BTreeMap;

use tilefall::internal::{KEYS, is_too_deep};
use tilefall::{Level, Mode};
use toml_edit::{DocumentMut, InlineTable, Item, Key, RawString, Table, TableLike, Value};

use crate::{Result, fail, lexed};

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A level's text that is TOML, whatever else is wrong with it.
#[derive(Clone, Debug)]
pub struct Draft {
    document: DocumentMut,
    /// toml_edit writes neither of these back.
    has_mark: bool,
    has_returns: bool,
}

impl Draft {
    /// Reads the text of a level file.
    pub fn parse(text: &str) -> Result<Self> {
        if text.len() > Level::MAX_BYTES {
            return fail("the text is too large: a level is at most 1 MiB");
        }
        if is_too_deep(text) {
            return fail("the level's tables are nested too deep; flatten them in the text");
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

    pub(crate) fn item(&self, key: &str) -> Option<&Item> {
        self.document.get(key)
    }

    pub(crate) fn item_mut(&mut self, key: &str) -> Option<&mut Item> {
        self.document.as_table_mut().get_mut(key)
    }

    pub(crate) fn get(&self, key: &str) -> Option<&Value> {
        self.item(key)?.as_value()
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
        let mut others = [Mode::Slide, Mode::Capsule, Mode::Tap].into_iter();
        others.find(|mode| self.says("mode", mode.name())).unwrap_or(Mode::Swap)
    }

    pub(crate) fn table(&self, key: &str) -> Option<&dyn TableLike> {
        self.document.get(key)?.as_table_like()
    }

    /// A table that holds other tables. A new one has no heading of its own.
    pub(crate) fn tables_under(&mut self, key: &str) -> Option<&mut dyn TableLike> {
        let mut table = Table::new();
        table.set_implicit(true);
        self.document.entry(key).or_insert(Item::Table(table)).as_table_like_mut()
    }

    /// Sets or removes one entry of a table, which is in the file for as long as it has any.
    pub(crate) fn set_entry(&mut self, key: &str, entry: &str, value: Option<Value>) -> Result<()> {
        if self.table(key).is_none() {
            self.set(key, InlineTable::new());
        }
        let Some(table) = self.item_mut(key).and_then(Item::as_table_like_mut) else {
            return fail(format!("`{key}` is not a table"));
        };
        set_in(table, entry, value);
        if table.is_empty() {
            self.remove(key);
        }
        Ok(())
    }

    /// Puts at the end of the file each comment of `earlier` that has gone with the value that it stood in.
    pub(crate) fn restore_comments(&mut self, earlier: &str) {
        let (text, mut kept) = (self.text(), BTreeMap::<&str, usize>::new());
        lexed::comments(&text).for_each(|comment| *kept.entry(comment).or_default() += 1);
        let mut trailing = raw(Some(self.document.trailing())).to_owned();
        for comment in lexed::comments(earlier) {
            match kept.get_mut(comment).filter(|count| **count > 0) {
                Some(count) => *count -= 1,
                None if trailing.is_empty() || trailing.ends_with('\n') => {
                    trailing += &format!("{comment}\n")
                }
                None => trailing += &format!("\n{comment}\n"),
            }
        }
        self.document.set_trailing(trailing);
    }

    pub(crate) fn set(&mut self, key: &str, value: impl Into<Value>) {
        let value = value.into();
        if let Some(old) = self.item_mut(key) {
            return replace(old, value);
        }
        let rank = |key: &str| KEYS.iter().position(|known| known.name == key);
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
        rename_in(self.document.as_item_mut(), from, to);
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

/// Gives one key of a table another name. It keeps its place and its comments.
pub(crate) fn rename_in(table: &mut Item, from: &str, to: &str) {
    let Some(table) = table.as_table_like_mut() else { return };
    let entry = |(name, item): (&str, &Item)| Some((table.key(name)?.clone(), item.clone()));
    let entries: Vec<_> = table.iter().filter_map(entry).collect();
    table.clear();
    for (key, item) in entries {
        let renamed = || Key::new(to).with_leaf_decor(key.leaf_decor().clone());
        let key = if key.get() == from { renamed() } else { key.clone() };
        table.entry_format(&key).or_insert(item);
    }
}

/// One entry of a table, as a form shows it.
pub(crate) fn entry_of(table: Option<&dyn TableLike>, key: &str) -> String {
    table.and_then(|table| table.get(key)?.as_value()).map(plain).unwrap_or_default()
}

pub(crate) fn set_in(table: &mut dyn TableLike, key: &str, value: Option<Value>) {
    match (table.get_mut(key), value) {
        (Some(old), Some(value)) => return replace(old, value),
        (_, Some(value)) => _ = table.insert(key, value.into()),
        (_, None) => _ = table.remove(key),
    }
    // Tidying the spaces would take any comment with them.
    let has_comment = |(key, item): (&str, &Item)| {
        table.key(key).is_some_and(|key| !comments_of(&(key.clone(), item.clone())).is_empty())
    };
    if !table.iter().any(has_comment) {
        table.fmt();
    }
}

/// Sets a value, and keeps the spaces and comments around it, and around each item of a list that is as long.
fn replace(old: &mut Item, mut value: Value) {
    if let (Some(list), Some(new)) = (old.as_array_mut(), value.as_array())
        && list.len() == new.len()
    {
        return new.iter().enumerate().for_each(|(at, item)| _ = list.replace(at, item.clone()));
    }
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
