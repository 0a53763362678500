//! A JSON mask: `tiles` of 0 and 1, with a move limit and a score to reach.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;
use toml_edit::InlineTable;

use super::{Reading, listed, too_large};
use crate::grid::{Grid, MAX_SIDE};
use crate::{Error, Result, fail};

/// The parser recurses, and a mask has one bracket a row.
const MAX_BRACKETS: usize = 500;
/// Keys that tell of a level, and could not change how it plays.
const LABELS: [&str; 9] =
    ["$schema", "author", "comment", "description", "id", "level", "number", "title", "version"];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Mask {
    tiles: Vec<Vec<Value>>,
    target_score: Option<f64>,
    moves: Option<f64>,
    #[serde(flatten)]
    others: BTreeMap<String, Value>,
}

pub(super) fn read(text: &str, reading: &mut Reading) -> Result<Grid> {
    if text.matches(['[', '{']).count() > MAX_BRACKETS {
        return too_large();
    }
    let mask: Mask =
        json5::from_str(text).map_err(|error| Error(format!("it is not a JSON mask of `tiles`: {error}")))?;
    if let Some(at) = mask.tiles.iter().position(|row| row.len() != mask.tiles[0].len()) {
        return fail(format!("row {} of `tiles` is not as long as the first", at + 1));
    }
    if mask.tiles.iter().any(|row| row.len() > MAX_SIDE) {
        return too_large();
    }
    if let Some(moves) = mask.moves {
        reading.draft.set("moves", number(moves));
    }
    if let Some(score) = mask.target_score {
        reading.draft.set("goals", InlineTable::from_iter([("score", number(score))]));
    }
    let board = board(&mask.tiles, reading);
    read_other_keys(mask.others, reading);
    Ok(board)
}

/// Many programs write 10 as `10.0`. A true fraction is kept, for the level's faults to name.
fn number(value: f64) -> toml_edit::Value {
    if value.fract() == 0.0 { (value as i64).into() } else { value.into() }
}

fn board(tiles: &[Vec<Value>], reading: &mut Reading) -> Grid {
    let (mut ids, mut first) = (Vec::new(), None);
    for (row, y) in tiles.iter().zip(1..) {
        for (tile, x) in
            row.iter().zip(1..).filter(|(tile, _)| ![Some(0.0), Some(1.0)].contains(&tile.as_f64()))
        {
            first.get_or_insert((y, x));
            ids.extend(Some(tile.to_string()).filter(|id| !ids.contains(id)));
        }
    }
    if let Some((row, column)) = first {
        reading.unread.push(format!(
            "the ids {} in `tiles`, first at row {row}, column {column}. Each became any tile, as 1 does, and 0 a hole",
            listed(&ids)
        ));
    }
    let word = |tile: &Value| if tile.as_f64() == Some(0.0) { "_" } else { "?" }.to_owned();
    Grid(tiles.iter().map(|row| row.iter().map(word).collect()).collect())
}

fn read_other_keys(others: BTreeMap<String, Value>, reading: &mut Reading) {
    let (mut labels, mut unread) = (Vec::new(), Vec::new());
    let name_key = if others.contains_key("name") { "name" } else { "title" };
    for (key, value) in others {
        match &value {
            Value::String(name) if key == name_key => reading.name(name),
            Value::String(_) | Value::Number(_) if LABELS.contains(&&*key.to_lowercase()) => labels.push(key),
            _ => unread.push(key),
        }
    }
    if !labels.is_empty() {
        reading.guesses.push(format!("left out, as mere labels: {}", listed(&labels)));
    }
    if !unread.is_empty() {
        let known = "Only `tiles`, `moves`, `targetScore` and `name` are read";
        reading.unread.push(format!("the keys {}. {known}", listed(&unread)));
    }
}
