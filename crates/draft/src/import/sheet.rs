//! A spreadsheet's grid of tokens, or of 0 and 1.

use std::ops::Range;

use tilefall::{Kind, Mode, Token};

use super::{Reading, listed, quoted, too_large};
use crate::brush::side;
use crate::grid::{Grid, MAX_SIDE};
use crate::{Error, Result, fail};

/// A board, with room for a title and labels. Blank rows and cells do not count.
const MAX_FILLED: usize = 2 * MAX_SIDE;

struct Row {
    /// From 1, as a spreadsheet numbers it.
    number: usize,
    /// How many cells it was written with, blank ones too.
    length: usize,
    /// Those that hold something, each with its column from 0.
    cells: Vec<(usize, String)>,
}

pub(super) fn read(text: &str, reading: &mut Reading) -> Result<Grid> {
    let mut rows = rows(text)?;
    take_title(&mut rows, reading);
    let is_typed = filled_columns(&rows).len() == 1 && texts(&rows).any(|text| words(text).len() > 1);
    if is_typed {
        split_lines(&mut rows)?;
    }
    let labelled = take_labels(&mut rows);
    if filled_columns(&rows).is_empty() {
        return fail("it holds no grid");
    }
    let tokens = tokens(&rows)?;
    let is_bottle = is_bottle(&tokens, &rows, reading);
    if is_bottle {
        reading.draft.set("mode", "capsule");
    }
    // Around a board, blank cells are a margin. In a bottle they are its empty part.
    let columns = match labelled {
        _ if !is_bottle => filled_columns(&rows),
        Some(columns) => columns,
        None => 0..rows.iter().map(|row| row.length).max().unwrap_or(0),
    };
    let is_kept = |row: &Row| is_bottle || !row.cells.is_empty();
    let (top, bottom) = (rows.iter().position(is_kept), rows.iter().rposition(is_kept));
    let rows = &rows[top.unwrap_or(0)..=bottom.unwrap_or(0)];
    if rows.len().max(columns.len()) > MAX_SIDE {
        return too_large();
    }
    let (blank, meaning) = if is_bottle { (".", "empty") } else { ("_", "holes") };
    for Row { number, .. } in rows.iter().filter(|row| row.length < columns.end && !row.cells.is_empty()) {
        reading
            .guesses
            .push(format!("row {number} is shorter than the others, so its last cells are {meaning}"));
    }
    let (mut board, mut tokens) = (Grid::filled(columns.len(), rows.len(), blank), tokens.into_iter());
    for (row, words) in rows.iter().zip(&mut board.0) {
        for ((column, _), token) in row.cells.iter().zip(&mut tokens) {
            words[column - columns.start] = token.to_string();
        }
    }
    Ok(board)
}

/// An empty line is only spacing, and no row. A row of blank cells is written with its delimiters.
fn rows(text: &str) -> Result<Vec<Row>> {
    let delimiter =
        [b',', b';', b'\t'].into_iter().max_by_key(|&mark| text.matches(char::from(mark)).count());
    // With one kind of line end, the reader's lines are the file's.
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(delimiter.unwrap_or(b','));
    let (mut rows, mut filled, mut number) = (Vec::new(), 0, 0);
    for record in reader.from_reader(text.as_bytes()).records() {
        let record = record.map_err(|error| Error(error.to_string()))?;
        let start = record.position().map_or(0, |position| position.byte() as usize);
        number += 1 + text.bytes().skip(start).take_while(|&byte| byte == b'\n').count();
        let cells = record.iter().map(str::trim).enumerate().filter(|(_, text)| !text.is_empty());
        let cells: Vec<_> =
            cells.take(MAX_FILLED + 1).map(|(column, text)| (column, text.to_owned())).collect();
        filled += usize::from(!cells.is_empty());
        if filled.max(cells.len()) > MAX_FILLED {
            return too_large();
        }
        let is_spacing = cells.is_empty() && record.len() == 1;
        if !is_spacing && !record[0].starts_with("sep=") {
            rows.push(Row { number, length: record.len(), cells });
        }
    }
    Ok(rows)
}

fn texts(rows: &[Row]) -> impl Iterator<Item = &str> {
    rows.iter().flat_map(|row| &row.cells).map(|(_, text)| &**text)
}

fn filled_columns(rows: &[Row]) -> Range<usize> {
    let columns = || rows.iter().flat_map(|row| &row.cells).map(|&(column, _)| column);
    columns().min().unwrap_or(0)..columns().max().map_or(0, |last| last + 1)
}

/// Takes off the rows of words above the grid. The first is the level's name.
fn take_title(rows: &mut Vec<Row>, reading: &mut Reading) {
    let mut titles = Vec::new();
    while let Some(at) = rows.iter().position(|row| !row.cells.is_empty())
        && is_title(&rows[at], &rows[at + 1..])
    {
        titles.extend(rows.drain(..=at).flat_map(|row| row.cells).map(|(_, text)| text));
    }
    let Some((name, others)) = titles.split_first() else { return };
    reading.name(name);
    if name.len() <= 2 || filled_columns(rows).len() == 1 && Token::row(name).all(|token| token.is_ok()) {
        reading.guesses.push(format!("{} was taken for the title, and not for a row", quoted(name)));
    }
    if !others.is_empty() {
        reading.guesses.push(format!("left out, as part of the heading: {}", listed(others)));
    }
}

fn is_title(row: &Row, below: &[Row]) -> bool {
    let [(column, text)] = &row.cells[..] else { return false };
    if text.parse::<Token>().is_ok() || is_bit(text) || below.iter().all(|row| row.cells.is_empty()) {
        return false;
    }
    if below.iter().any(|row| row.cells.len() > 1) {
        // The tip of a diamond is a lone cell too, and a slip there must not pass for a title.
        let is_at_left = *column <= filled_columns(below).start;
        return row.length == 1 || text.chars().count() > if is_at_left { 2 } else { 3 };
    }
    // Above typed rows, a word may itself read as tokens, as `Boss` does. Its capital tells it from them.
    let is_word = |text: &str| text.starts_with(char::is_uppercase) && text.contains(char::is_lowercase);
    is_word(text) && !texts(below).any(is_word)
}

fn is_bit(text: &str) -> bool {
    text == "0" || text == "1"
}

/// The cells of a row that is typed as one text, with spaces between them or with nothing.
fn words(line: &str) -> Vec<String> {
    let run_together = |word: &str| -> Vec<String> {
        if word.matches(['0', '1']).count() * 2 > word.len() {
            return word.chars().take(MAX_FILLED).map(String::from).collect();
        }
        // From a slip on, the rest is one cell, which gets the blame in the right column.
        let mut words: Vec<_> =
            Token::row(word).take(MAX_FILLED).map_while(Result::ok).map(|token| token.to_string()).collect();
        let is_prose = word.chars().all(char::is_alphabetic) && line.contains(' ');
        match word.get(words.concat().len()..).filter(|rest| !rest.is_empty()) {
            Some(_) if is_prose => words = vec![word.to_owned()],
            rest => words.extend(rest.map(str::to_owned)),
        }
        words
    };
    line.split_whitespace().flat_map(run_together).take(MAX_FILLED).collect()
}

/// For a file of one column, which has a whole row in each cell.
fn split_lines(rows: &mut Vec<Row>) -> Result<()> {
    rows.retain(|row| !row.cells.is_empty());
    for mark in ['|', '-'] {
        let is_parted = |line: &str| {
            let mut parts = line.split(mark).map(str::trim).filter(|part| !part.is_empty());
            parts.clone().count() > 1 && parts.all(|part| is_bit(part) || part.parse::<Token>().is_ok())
        };
        if texts(rows).all(is_parted) {
            return fail(format!(
                "row {}: a `{mark}` after a tile makes it a stripe, but here it seems to part the cells; \
                 put commas between them",
                rows[0].number
            ));
        }
    }
    for row in rows.iter_mut() {
        row.cells = words(&row.cells[0].1).into_iter().enumerate().collect();
        row.length = row.cells.len();
    }
    let Some(uneven) = rows.iter().find(|row| row.length != rows[0].length) else { return Ok(()) };
    // A word that could not be read is the likelier cause.
    tokens(rows)?;
    fail(format!(
        "its rows are not all of one length: row {} has {} cells, and row {} has {}",
        rows[0].number, rows[0].length, uneven.number, uneven.length
    ))
}

/// Takes off column letters or numbers, and row numbers. Returns the columns that they mark out, if any.
fn take_labels(rows: &mut Vec<Row>) -> Option<Range<usize>> {
    let counts = |labels: &[&str]| {
        let from =
            |first: usize| labels.iter().zip(first..).all(|(label, number)| *label == number.to_string());
        // `0, 1` is more likely a mask's.
        labels.len() > 1 && from(1) || labels.len() > 2 && from(0)
    };
    let top = rows.iter().position(|row| !row.cells.is_empty())?;
    let heading: Vec<_> = texts(&rows[top..=top]).collect();
    let is_lettered =
        heading.iter().zip('a'..).all(|(label, letter)| label.eq_ignore_ascii_case(&letter.to_string()));
    let headed = (is_lettered || counts(&heading)).then(|| filled_columns(&rows[top..=top]));
    if headed.is_some() {
        rows.drain(..=top);
    }
    let first = filled_columns(rows).start;
    let labels: Vec<_> = rows.iter().filter_map(|row| row.cells.first()).map(|(_, text)| &**text).collect();
    let is_numbered =
        counts(&labels) && rows.iter().all(|row| row.cells.first().is_none_or(|cell| cell.0 == first));
    if is_numbered {
        rows.retain(|row| !row.cells.is_empty());
        rows.iter_mut().for_each(|row| _ = row.cells.remove(0));
    }
    let longest = rows.iter().map(|row| row.length).max()?;
    let marked = headed.or(is_numbered.then_some(first + 1..longest))?;
    let filled = filled_columns(rows);
    Some(marked.start.min(filled.start)..marked.end.max(filled.end))
}

/// Every filled cell, row by row. A grid with more 0 and 1 than tokens is a mask, so that the odd cell gets the blame.
fn tokens(rows: &[Row]) -> Result<Vec<Token>> {
    let is_mask =
        texts(rows).filter(|text| is_bit(text)).count() > texts(rows).flat_map(str::parse::<Token>).count();
    let read = |text: &str| {
        let word = match text {
            _ if !is_mask => text,
            "0" => "_",
            "1" => "?",
            _ => {
                return Err(format!(
                    "{} is not a piece of a mask, which has only 0 (a hole) and 1 (any tile)",
                    quoted(text)
                ));
            }
        };
        word.parse::<Token>().map_err(|why| why.to_string())
    };
    let cells =
        rows.iter().flat_map(|row| row.cells.iter().map(|(column, text)| (row.number, column + 1, text)));
    cells
        .map(|(row, column, text)| {
            read(text).map_err(|why| Error(format!("row {row}, column {column}: {why}")))
        })
        .collect()
}

/// Capsule halves make it certain. Viruses can stand on any board, but not with so much room around them.
fn is_bottle(tokens: &[Token], rows: &[Row], reading: &mut Reading) -> bool {
    if tokens.iter().any(|&token| side(token).is_some()) {
        return true;
    }
    let count = |kind| tokens.iter().filter(|token| token.piece.kind() == kind).count();
    let fits = |token: &Token| {
        Mode::Capsule.admits(token.piece) && !(token.dealt && token.piece.kind() == Kind::Tile)
    };
    let (pieces, cells) =
        (tokens.len() - count(Kind::Empty), rows.iter().map(|row| row.length).sum::<usize>());
    let is_roomy = 2 * pieces <= cells || count(Kind::Tile) == 0 && pieces < cells;
    let is_bottle = count(Kind::Virus) > 0 && tokens.iter().all(fits) && is_roomy;
    if is_bottle {
        reading
            .guesses
            .push("it has viruses with room around them, so it was read as a capsule level".to_owned());
    }
    is_bottle
}
