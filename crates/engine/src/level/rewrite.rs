//! Setting one key of a level file, and leaving every other byte as it was.

use std::ops::Range;

use toml::de::{DeTable, DeValue};

/// `text`, which is a valid level, with the top-level `key` set to `value`.
pub fn with_key(text: &str, key: &str, value: &str) -> String {
    let table = DeTable::parse_recoverable(text).0.into_inner();
    let (place, written) = match table.get(key) {
        Some(old) => (old.span(), value.to_owned()),
        None => {
            let (at, newline) =
                (end_of_settings(text, &table), if text.contains("\r\n") { "\r\n" } else { "\n" });
            (at..at, format!("{newline}{key} = {value}"))
        }
    };
    [&text[..place.start], &written, &text[place.end..]].concat()
}

/// As [`with_key`], for a list of numbers. One that is as long keeps its layout and its comments.
pub fn with_list(text: &str, key: &str, numbers: &[u64]) -> String {
    let table = DeTable::parse_recoverable(text).0.into_inner();
    let Some(old) =
        table.get(key).and_then(|old| old.get_ref().as_array()).filter(|old| old.len() == numbers.len())
    else {
        return with_key(text, key, &format!("{numbers:?}"));
    };
    let mut text = text.to_owned();
    for (item, number) in old.iter().zip(numbers).rev() {
        text.replace_range(item.span(), &number.to_string());
    }
    text
}

/// As [`with_key`], for the amount of a goal that the level has.
pub fn with_goal(text: &str, name: &str, amount: u64) -> String {
    let table = DeTable::parse_recoverable(text).0.into_inner();
    let goals = table.get("goals").and_then(|goals| goals.get_ref().as_table());
    let mut text = text.to_owned();
    if let Some((_, old)) =
        goals.into_iter().flatten().find(|(key, _)| key.get_ref().eq_ignore_ascii_case(name))
    {
        text.replace_range(old.span(), &amount.to_string());
    }
    text
}

/// Where a new key reads best: after the limit, or else after the one-line settings above the first grid.
fn end_of_settings(text: &str, table: &DeTable) -> usize {
    // Tables and lists may lie under a `[header]`, where a new key would join them.
    let scalars =
        table.values().filter(|value| !matches!(value.get_ref(), DeValue::Table(_) | DeValue::Array(_)));
    let spans: Vec<Range<usize>> = scalars.map(|value| value.span()).collect();
    let first_grid =
        spans.iter().filter(|&span| text[span.clone()].contains('\n')).map(|span| span.end).min();
    let above =
        spans.iter().map(|span| span.end).filter(|&end| first_grid.is_none_or(|grid| end < grid)).max();
    let limit = table.get("moves").or(table.get("seconds")).map(|value| value.span().end);
    let after = limit.or(above).or(first_grid).unwrap_or(0);
    text[after..].find(['\r', '\n']).map_or(text.len(), |end| after + end)
}
