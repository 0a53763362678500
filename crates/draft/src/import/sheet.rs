//! A spreadsheet's grid of tokens, or of 0 and 1.

use tilefall::{Kind, Mode, Token};

use super::labels::{take_labels, take_title};
use super::rows::{Row, filled_columns, is_bit, rows, texts, token, words};
use super::{Reading, quoted, too_large};
use crate::brush::side;
use crate::grid::{Grid, MAX_SIDE};
use crate::{Error, Result, fail};

pub(super) fn read(text: &str, reading: &mut Reading) -> Result<Grid> {
    let mut rows = rows(text)?;
    take_title(&mut rows, reading);
    let is_typed = filled_columns(&rows).len() == 1 && texts(&rows).any(|text| words(text).len() > 1);
    if is_typed {
        split_lines(&mut rows, reading)?;
    }
    let labelled = take_labels(&mut rows, reading);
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

/// Every filled cell, row by row. A grid with more 0 and 1 than tokens is a mask, so that the odd cell gets the blame.
fn tokens(rows: &[Row]) -> Result<Vec<Token>> {
    let is_mask = texts(rows).filter(|text| is_bit(text)).count() > texts(rows).flat_map(token).count();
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
        token(word).map_err(|why| why.to_string())
    };
    let cells =
        rows.iter().flat_map(|row| row.cells.iter().map(|(column, text)| (row.number, column + 1, text)));
    cells
        .map(|(row, column, text)| {
            read(text).map_err(|why| Error(format!("row {row}, column {column}: {why}")))
        })
        .collect()
}

/// For a file of one column, which has a whole row in each cell.
fn split_lines(rows: &mut Vec<Row>, reading: &mut Reading) -> Result<()> {
    rows.retain(|row| !row.cells.is_empty());
    for mark in ['|', '-'] {
        let is_parted = |row: &&Row| {
            let mut parts = row.cells[0].1.split(mark).map(str::trim).filter(|part| !part.is_empty());
            parts.clone().count() > 1 && parts.all(|part| is_bit(part) || token(part).is_ok())
        };
        let Some(Row { number, .. }) = rows.iter().find(is_parted) else { continue };
        let doubt = format!("row {number}: a `{mark}` after a tile makes it a stripe");
        if 2 * rows.iter().filter(is_parted).count() > rows.len() {
            return fail(format!("{doubt}, but here it seems to part the cells; put commas between them"));
        }
        reading.guesses.push(format!("{doubt}, and was not taken to part the cells"));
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

/// Capsule halves make it certain. Viruses can stand on any board, but not with so much room around or above them.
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
    if count(Kind::Virus) == 0 || pieces == cells || !tokens.iter().all(fits) {
        return false;
    }
    let is_bottle =
        2 * pieces <= cells || count(Kind::Tile) == 0 || texts(&rows[..1]).all(|text| text == ".");
    reading.guesses.push(if is_bottle {
        "it has viruses with room around them, so it was read as a capsule level".to_owned()
    } else {
        "it has viruses, but no capsule half and no empty top row, so it was not read as a capsule level"
            .to_owned()
    });
    is_bottle
}
