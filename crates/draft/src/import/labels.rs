//! What people put around a grid: a title, column letters and row numbers.

use std::ops::Range;

use tilefall::Token;

use super::rows::{Row, filled_columns, is_bit, texts, token};
use super::{Reading, listed, quoted};

enum Heading {
    Title,
    /// It might have been a row.
    LikelyTitle,
    /// It might have been a title.
    LikelyRow,
    Row,
}

/// Takes off the rows of words above the grid. The first is the level's name.
pub(super) fn take_title(rows: &mut Vec<Row>, reading: &mut Reading) {
    let mut titles = Vec::new();
    while let Some(at) = rows.iter().position(|row| !row.cells.is_empty()) {
        let (number, text) = (rows[at].number, rows[at].cells[0].1.clone());
        let guess = |taken: &str| format!("row {number}: {} was taken for {taken}", quoted(&text));
        match heading(&rows[at], &rows[at + 1..]) {
            Heading::LikelyTitle if titles.is_empty() => {
                reading.guesses.push(guess("the title, and not for a row"))
            }
            Heading::Title | Heading::LikelyTitle => {}
            Heading::LikelyRow => {
                reading.guesses.push(guess("a row of pieces, and not for a title"));
                break;
            }
            Heading::Row => break,
        }
        titles.push(text);
        rows.drain(..=at);
    }
    let Some((name, others)) = titles.split_first() else { return };
    reading.name(name);
    if !others.is_empty() {
        reading.guesses.push(format!("left out, as part of the heading: {}", listed(others)));
    }
}

fn heading(row: &Row, below: &[Row]) -> Heading {
    let [(column, text)] = &row.cells[..] else { return Heading::Row };
    let is_cells = text.split_whitespace().all(|word| is_bit(word) || token(word).is_ok());
    if is_cells || below.iter().all(|row| row.cells.is_empty()) {
        return Heading::Row;
    }
    let is_word = |text: &str| text.starts_with(char::is_uppercase) && text.contains(char::is_lowercase);
    if filled_columns(below).len() == 1 {
        // Above typed rows, a word may itself read as tokens, as `Boss` does.
        let is_letters = |text: &str| text.chars().all(char::is_alphabetic);
        let stands_out = is_letters(text) && !texts(below).any(is_letters);
        return match Token::row(text).all(|token| token.is_ok()) {
            false if is_word(text) && !texts(below).any(is_word) => Heading::LikelyTitle,
            true if stands_out && is_word(text) => Heading::LikelyTitle,
            true if stands_out => Heading::LikelyRow,
            _ => Heading::Row,
        };
    }
    // The tip of a diamond is a lone cell too, and a slip there must not pass for a title.
    let is_at_left = *column <= filled_columns(below).start;
    let is_prose = text.contains(char::is_alphabetic) || text.bytes().all(|byte| byte.is_ascii_digit());
    if !is_prose || row.length > 1 && text.chars().count() <= if is_at_left { 2 } else { 3 } {
        Heading::Row
    } else if is_at_left && is_word(text) {
        Heading::Title
    } else {
        Heading::LikelyTitle
    }
}

/// Whether the labels count up. `0, 1` is more likely a mask's.
fn counts(labels: &[&str]) -> bool {
    let from = |first: usize| labels.iter().zip(first..).all(|(label, number)| *label == number.to_string());
    labels.len() > 1 && from(1) || labels.len() > 2 && from(0)
}

/// Takes off column letters or numbers, and row numbers. Returns the columns that they mark out, if any.
pub(super) fn take_labels(rows: &mut Vec<Row>, reading: &mut Reading) -> Option<Range<usize>> {
    let top = rows.iter().position(|row| !row.cells.is_empty())?;
    let (labels, columns) = (texts(&rows[top..=top]).collect::<Vec<_>>(), filled_columns(&rows[top..=top]));
    let is_lettered =
        labels.iter().zip('a'..).all(|(label, letter)| label.eq_ignore_ascii_case(&letter.to_string()));
    let mut under =
        rows[top + 1..].iter().flat_map(|row| &row.cells).filter(|(column, _)| *column >= columns.start);
    let is_counted = counts(&labels)
        && under
            .all(|(column, text)| columns.contains(column) && (is_bit(text) || text.parse::<u32>().is_err()));
    let headed = (is_lettered || is_counted).then_some(columns);
    if headed.is_some() {
        rows.drain(..=top);
    }
    let first = filled_columns(rows).start;
    let starts = || rows.iter().filter_map(|row| row.cells.first());
    let is_numbered = counts(&starts().map(|(_, text)| &**text).collect::<Vec<_>>())
        && starts().all(|cell| cell.0 == first);
    if is_numbered {
        rows.truncate(rows.iter().rposition(|row| !row.cells.is_empty())? + 1);
        rows.drain(..rows.iter().position(|row| !row.cells.is_empty())?);
        rows.iter_mut().for_each(|row| row.cells.retain(|&(column, _)| column != first));
    }
    // Only among 0 and 1 could a number be a cell with a slip in it.
    if is_counted != is_numbered && !is_lettered && texts(rows).any(is_bit) {
        let line = if is_counted { "row" } else { "column" };
        reading.guesses.push(format!("the first {line} counts up, so it was taken for labels and left out"));
    }
    let longest = rows.iter().map(|row| row.length).max()?;
    let marked = headed.or(is_numbered.then_some(first + 1..longest))?;
    let filled = filled_columns(rows);
    Some(marked.start.min(filled.start)..marked.end.max(filled.end))
}
