//! The forms of the keys that hold tables: `weights`, `spawn` and `points`.

use tilefall::internal::{MAX_SPAWNS, POINT_KEYS, SPAWN_KEYS, entry_problem};
use tilefall::{Color, PieceTypes};
use toml_edit::{Array, InlineTable, Item, Table, TableLike};

use crate::document::entry_of;
use crate::field::{Control, Spec};
use crate::{Draft, Result, fail};

impl Draft {
    /// A weight for each colour, each spawn and a blank one to add, and the points.
    pub(crate) fn supply_specs(&self, types: &PieceTypes) -> Vec<Spec> {
        let weight = |color: Color| {
            Spec::new("weights", format!("weights.{}", color.name()), color.name(), Control::Number("1"))
        };
        // One that is no longer dealt keeps its field while it has a weight, which is then a fault.
        let is_shown = |color: &Color| {
            self.colors().contains(color) || !self.supply(&format!("weights.{}", color.name())).is_empty()
        };
        let mut specs: Vec<_> = Color::ALL.into_iter().filter(is_shown).map(weight).collect();
        let (count, mode) = (self.spawn_count(), self.mode());
        for index in 0..MAX_SPAWNS.min(count + 1) {
            for key in SPAWN_KEYS.iter().take(if index < count { usize::MAX } else { 1 }) {
                let control = match key.name {
                    "piece" => self.piece_picker(types, |token| entry_problem(types, token).is_none()),
                    _ => Control::of(key.value, key.usual(mode)),
                };
                let label = format!("Spawn {}: {}", index + 1, key.label);
                specs.push(Spec::new("spawn", format!("spawn.{index}.{}", key.name), &label, control));
            }
        }
        specs.extend(POINT_KEYS.iter().map(|key| {
            Spec::new(
                "points",
                format!("points.{}", key.name),
                key.label,
                Control::of(key.value, key.usual(mode)),
            )
        }));
        specs
    }

    /// What the file has for a key such as `weights.red` or `spawn.0.total`.
    pub(crate) fn supply(&self, path: &str) -> String {
        match path.split('.').collect::<Vec<_>>()[..] {
            ["weights", color] => entry_of(self.table("weights"), &self.spelt_color(color)),
            [table, key] => entry_of(self.table(table), key),
            [_, index, key] => index.parse().map(|index| self.of_spawn(index, key)).unwrap_or_default(),
            _ => String::new(),
        }
    }

    pub(crate) fn set_supply(&mut self, path: &str, value: Option<toml_edit::Value>) -> Result<()> {
        match path.split('.').collect::<Vec<_>>()[..] {
            ["weights", color] => self.set_entry("weights", &self.spelt_color(color), value),
            [table, key] => self.set_entry(table, key, value),
            [_, index, "piece"] if value.is_none() => self.remove_spawn(index.parse().unwrap_or(0)),
            [_, index, key] => self.set_spawn(index.parse().unwrap_or(0), key, value),
            _ => fail(format!("the form has no `{path}`")),
        }
    }

    /// A weight may go by its colour's name or its letter, in any case.
    fn spelt_color(&self, name: &str) -> String {
        let is_same = |key: &&str| key.eq_ignore_ascii_case(name) || key.eq_ignore_ascii_case(&name[..1]);
        let keys = self.table("weights").into_iter().flat_map(|weights| weights.iter().map(|(key, _)| key));
        keys.into_iter().find(is_same).unwrap_or(name).to_owned()
    }

    /// `spawn` is one table or a list of them, in any of TOML's spellings.
    fn spawn(&self, index: usize) -> Option<&dyn TableLike> {
        let spawns = self.item("spawn")?;
        if spawns.is_table_like() {
            spawns.as_table_like().filter(|_| index == 0)
        } else {
            spawns.get(index)?.as_table_like()
        }
    }

    pub(crate) fn spawn_count(&self) -> usize {
        (0..MAX_SPAWNS).take_while(|&index| self.spawn(index).is_some()).count()
    }

    pub(crate) fn of_spawn(&self, index: usize, key: &str) -> String {
        entry_of(self.spawn(index), key)
    }

    pub(crate) fn remove_spawn(&mut self, index: usize) -> Result<()> {
        let keys =
            self.spawn(index).into_iter().flat_map(|spawn| spawn.iter().map(|(key, _)| key.to_owned()));
        keys.collect::<Vec<_>>().iter().try_for_each(|key| self.set_in_spawn(index, key, None))
    }

    /// A spawn has `at` or `columns`, so setting one takes out the other.
    pub(crate) fn set_spawn(
        &mut self,
        index: usize,
        key: &str,
        value: Option<toml_edit::Value>,
    ) -> Result<()> {
        let is_set = value.is_some();
        self.set_in_spawn(index, key, value)?;
        match key {
            "at" if is_set => self.set_in_spawn(index, "columns", None),
            "columns" if is_set => self.set_in_spawn(index, "at", None),
            _ => Ok(()),
        }
    }

    fn set_in_spawn(&mut self, index: usize, key: &str, value: Option<toml_edit::Value>) -> Result<()> {
        let is_new = self.spawn(index).is_none();
        if index == 0 && self.item("spawn").is_none_or(Item::is_table_like) {
            return self.set_entry("spawn", key, value);
        }
        if is_new && value.is_none() {
            return Ok(());
        }
        if let Some(only) = self.item("spawn").filter(|item| item.is_table_like()).cloned() {
            let mut only = only.into_value().unwrap_or_else(|_| InlineTable::new().into());
            only.decor_mut().clear();
            self.remove("spawn");
            self.set("spawn", Array::from_iter([only]));
        }
        let Some(spawns) = self.item_mut("spawn") else { return fail("add the first spawn first") };
        match spawns {
            Item::ArrayOfTables(tables) if is_new => tables.push(Table::new()),
            Item::Value(toml_edit::Value::Array(list)) if is_new => list.push(InlineTable::new()),
            _ => {}
        }
        let Some(spawn) = spawns.get_mut(index).and_then(Item::as_table_like_mut) else {
            return fail("`spawn` is not a list of tables; mend it in the text");
        };
        crate::document::set_in(spawn, key, value);
        if spawn.is_empty() {
            match spawns {
                Item::ArrayOfTables(tables) => _ = tables.remove(index),
                Item::Value(toml_edit::Value::Array(list)) => _ = list.remove(index),
                _ => {}
            }
        }
        if self.spawn(0).is_none() {
            self.remove("spawn");
        }
        Ok(())
    }
}
