#![allow(dead_code, reason = "each file of tests uses some of these")]

use serde_json::{Value, json};
use tilefall_draft::Draft;

pub fn edited(text: &str, edits: &[Value]) -> String {
    edits.iter().fold(text.to_owned(), |text, edit| {
        let mut draft = Draft::parse(&text).unwrap();
        draft.apply(&serde_json::from_value(edit.clone()).unwrap()).unwrap();
        draft.text()
    })
}

pub fn set(key: &str, value: &str) -> Value {
    json!({ "type": "set", "key": key, "value": value })
}

pub fn goal(kind: &str, amount: &str) -> Value {
    json!({ "type": "goal", "kind": kind, "amount": amount })
}

pub fn paint(cells: &str, brush: &str) -> Value {
    json!({ "type": "paint", "cells": cells.split(' ').collect::<Vec<_>>(), "brush": brush, "symmetric": false })
}

pub fn mirror(axis: &str) -> Value {
    json!({ "type": "mirror", "axis": axis })
}

pub fn resize(width: usize, height: usize) -> Value {
    json!({ "type": "resize", "width": width, "height": height })
}

pub fn declare(name: &str) -> Value {
    json!({ "type": "declare", "name": name })
}

pub fn undeclare(piece: usize) -> Value {
    json!({ "type": "undeclare", "piece": piece })
}

/// What an edit says of itself, or why it is refused.
pub fn said(text: &str, edit: Value) -> String {
    let outcome = Draft::parse(text).unwrap().apply(&serde_json::from_value(edit).unwrap());
    outcome.map_or_else(|error| error.to_string(), Option::unwrap_or_default)
}

/// A grid as the text has it, on one line, or nothing if it has none.
pub fn grid(text: &str, key: &str) -> String {
    let document: toml_edit::DocumentMut = text.parse().unwrap();
    let rows = document.get(key).and_then(|grid| grid.as_str()).unwrap_or_default().lines();
    rows.map(|row| row.split_whitespace().collect::<Vec<_>>().join(" ")).collect::<Vec<_>>().join(" / ")
}
