//! Reading a plan from a draft, and writing back what has changed.

use tilefall::Cell;
use toml_edit::{Array, RawString, Value};

use super::Plan;
use crate::document::plain;
use crate::grid::Grid;
use crate::picture::{Picture, items_in, list_of};
use crate::{Draft, Result};

impl Draft {
    pub(crate) fn plan(&self, board: &Grid) -> Result<Plan> {
        Ok(Plan {
            gravity: self.gravity(board)?,
            sources: self.get("sources").map(|sources| items_in(&plain(sources))),
            portals: items_in(&self.written("portals")),
            fences: items_in(&self.written("fences")),
            belts: self.belt_texts().iter().map(|belt| items_in(belt)).collect(),
        })
    }

    fn belt_texts(&self) -> Vec<String> {
        match self.get("belts") {
            Some(Value::Array(list)) => list.iter().map(plain).collect(),
            one => one.into_iter().map(plain).collect(),
        }
    }

    pub(crate) fn set_plan(&mut self, before: &Picture, after: &Picture) -> Result<()> {
        let (old, new) = (&before.plan, &after.plan);
        if new.sources != old.sources {
            match &new.sources {
                // An empty list says that nothing enters, which is not the default.
                Some(cells) => {
                    self.set("sources", list_of(cells, &self.written("sources")).unwrap_or_default())
                }
                None => self.remove("sources"),
            }
        }
        for (key, new, old) in [("portals", &new.portals, &old.portals), ("fences", &new.fences, &old.fences)]
        {
            if new != old {
                self.set_list(key, new);
            }
        }
        if new.belts != old.belts {
            self.set_belts(new);
        }
        self.write_gravity(before, after)
    }

    /// A belt that has not changed stays as it was written, with the comments about it.
    fn set_belts(&mut self, plan: &Plan) {
        if plan.belts.is_empty() {
            return self.remove("belts");
        }
        let mut list = self.get("belts").and_then(Value::as_array).cloned().unwrap_or_else(Array::new);
        while list.len() > plan.belts.len() {
            let is_left = |cell: &Cell| plan.belts.iter().any(|belt| belt.contains(cell));
            let gone = list.iter().position(|item| !items_in(&plain(item)).iter().any(is_left));
            remove_item(&mut list, gone.unwrap_or(plan.belts.len()));
        }
        for (at, belt) in plan.belts.iter().enumerate() {
            let text = list_of(belt, "").unwrap_or_default();
            match list.get(at) {
                Some(item) if items_in::<Cell>(&plain(item)) == *belt => {}
                Some(_) => _ = list.replace(at, text),
                None => list.push(text),
            }
        }
        if !list.to_string().trim().contains('\n') {
            list.fmt();
        }
        self.set("belts", list);
    }
}

/// A comment beside an item is held by whatever follows it, so that is handed on.
fn remove_item(list: &mut Array, at: usize) {
    let before = list.remove(at).decor().prefix().and_then(RawString::as_str).unwrap_or_default().to_owned();
    match list.get_mut(at) {
        Some(next) => next.decor_mut().set_prefix(before),
        None => list.set_trailing(before.trim_end_matches([' ', '\t'])),
    }
}
