//! Levels from other formats: a spreadsheet's grid of tokens, and a JSON mask.

use serde::Deserialize;
use tilefall::{Level, Token};
use toml_edit::InlineTable;

use crate::brush::side;
use crate::grid::{Grid, MAX_SIDE};
use crate::{Draft, Error, Result, fail, is_level};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Mask {
    tiles: Vec<Vec<u8>>,
    target_score: Option<u32>,
    moves: Option<u32>,
}

/// A spreadsheet's cell that holds something.
struct Entry {
    line: u64,
    column: usize,
    text: String,
}

/// The level file for a spreadsheet's grid (CSV or TSV) or a JSON mask, called `name` unless it has a title.
/// A level file is returned as it is.
pub fn import(text: &str, name: &str) -> Result<String> {
    if text.len() > Level::MAX_BYTES {
        return fail("it is too large: the limit is 1 MiB");
    }
    if is_level(text) {
        return Ok(text.to_owned());
    }
    let (text, mut draft) = (text.trim_start_matches('\u{feff}'), Draft::parse("format = 1\n")?);
    if !name.is_empty() {
        draft.set("name", name);
    }
    let is_json = text.trim_start().starts_with(['{', '[', '/']);
    let board = if is_json { mask(text, &mut draft)? } else { sheet(text, &mut draft)? };
    if board.width() == 0 {
        return fail("it holds no grid");
    }
    if board.width().max(board.height()) > MAX_SIDE {
        return too_large();
    }
    if board.cells().any(|cell| board.token(cell).and_then(side).is_some()) {
        draft.set("mode", "capsule");
    }
    draft.set_grid("board", &board);
    Ok(draft.text())
}

fn too_large<T>() -> Result<T> {
    fail(format!("its grid is too large: a board has at most {MAX_SIDE} cells a side"))
}

fn mask(text: &str, draft: &mut Draft) -> Result<Grid> {
    // The parser recurses, and a mask has one bracket a row.
    if text.matches(['[', '{']).count() > 500 {
        return too_large();
    }
    let mask: Mask =
        json5::from_str(text).map_err(|error| Error(format!("it is not a JSON mask of `tiles`: {error}")))?;
    if let Some(at) = mask.tiles.iter().position(|row| row.len() != mask.tiles[0].len()) {
        return fail(format!("row {} of `tiles` is not as long as the first", at + 1));
    }
    if let Some(moves) = mask.moves {
        draft.set("moves", i64::from(moves));
    }
    if let Some(score) = mask.target_score {
        draft.set("goals", InlineTable::from_iter([("score", i64::from(score))]));
    }
    let word = |&tile: &u8| if tile == 0 { "_" } else { "?" }.to_owned();
    Ok(Grid(mask.tiles.iter().map(|row| row.iter().map(word).collect()).collect()))
}

/// The rows that hold anything.
fn entries(text: &str) -> Result<Vec<Vec<Entry>>> {
    let delimiter =
        [b',', b';', b'\t'].into_iter().max_by_key(|&mark| text.matches(char::from(mark)).count());
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(delimiter.unwrap_or(b','));
    let mut rows = Vec::new();
    for (record, line) in reader.from_reader(text.as_bytes()).records().zip(1..) {
        let record = record.map_err(|error| Error(error.to_string()))?;
        let entry = |(column, text): (usize, &str)| Entry { line, column, text: text.trim().to_owned() };
        rows.push(record.iter().enumerate().map(entry).filter(|entry| !entry.text.is_empty()).collect());
    }
    rows.retain(|row: &Vec<Entry>| row.first().is_some_and(|entry| !entry.text.starts_with("sep=")));
    Ok(rows)
}

/// Takes off what people put around a grid: a title, column letters and row numbers.
fn strip_labels(rows: &mut Vec<Vec<Entry>>, draft: &mut Draft) {
    let is_words = |row: &&Vec<Entry>| matches!(&row[..], [only] if only.text.len() > 3 && Token::row(&only.text).any(|token| token.is_err()));
    let titles = rows.iter().take_while(is_words).count();
    // In a file of one column, a row that cannot be read is more likely a slip than a title.
    if titles > 0 && rows.get(titles).is_some_and(|row| row.len() > 1) {
        draft.set("name", &rows[0][0].text);
        rows.drain(..titles);
    }
    let is_letter = |(entry, letter): (&Entry, char)| entry.text.eq_ignore_ascii_case(&letter.to_string());
    if rows.first().is_some_and(|row| row.iter().zip('a'..).all(is_letter)) {
        rows.remove(0);
    }
    if rows.len() > 1 && rows.iter().zip(1..).all(|(row, number): (_, u32)| row[0].text == number.to_string())
    {
        rows.iter_mut().for_each(|row| _ = row.remove(0));
    }
}

/// A blank cell is a hole, and a grid of 0 and 1 alone is a mask.
fn sheet(text: &str, draft: &mut Draft) -> Result<Grid> {
    let mut rows = entries(text)?;
    strip_labels(&mut rows, draft);
    let columns = rows.iter().flatten().map(|entry| entry.column);
    let (first, last) = (columns.clone().min().unwrap_or(0), columns.max().unwrap_or(0));
    let is_mask = rows.iter().flatten().all(|entry| ["0", "1"].contains(&&*entry.text));
    let (mut board, has_blanks) = (Grid::default(), rows.iter().any(|row| row.len() <= last - first));
    let mut above = None;
    for row in rows.iter().filter(|row| !row.is_empty()).take(MAX_SIDE + 1) {
        // Where blank cells are holes, so is a row of them.
        let skipped = above.replace(row[0].line).map_or(0, |above| row[0].line - above - 1);
        board.0.extend((0..skipped.min(MAX_SIDE as u64)).filter(|_| has_blanks).map(|_| Vec::new()));
        let mut words = Vec::new();
        for entry in row {
            words.resize(MAX_SIDE.min(entry.column - first), "_".to_owned());
            words.extend(tokens(entry, is_mask, first == last)?);
        }
        board.0.push(words);
    }
    if first == last && board.0.iter().any(|row| row.len() != board.width()) {
        return fail("its rows are not all of one length");
    }
    board.resize(board.width(), board.height(), "_");
    Ok(board)
}

/// A file of one column may have a whole row of tokens in each cell.
fn tokens(entry: &Entry, is_mask: bool, is_row: bool) -> Result<Vec<String>> {
    let text = if is_mask { entry.text.replace('0', "_").replace('1', "?") } else { entry.text.clone() };
    let tokens: Result<Vec<Token>, _> = if is_row {
        Token::row(&text).take(MAX_SIDE + 1).collect()
    } else {
        text.parse().map(|one| vec![one])
    };
    let tokens =
        tokens.map_err(|why| Error(format!("row {}, column {}: {why}", entry.line, entry.column + 1)))?;
    Ok(tokens.iter().map(Token::to_string).collect())
}
