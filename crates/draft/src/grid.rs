//! The grids of a level file, as rectangles of words.

pub(crate) use tilefall::internal::MAX_SIDE;
use tilefall::internal::row_words;
use tilefall::{Cell, PieceTypes, Token};
use toml_edit::Value;

use crate::{Draft, Result, fail};

/// Stands for a cell that is missing, or whose slip could not be written back. No piece can have it for a token.
pub(crate) const UNREADABLE: &str = "~";
/// A longer slip would stretch its whole column.
const LONGEST_SLIP: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Grid(pub Vec<Vec<String>>);

impl Grid {
    pub fn filled(width: usize, height: usize, word: &str) -> Self {
        Self(vec![vec![word.to_owned(); width]; height])
    }

    pub fn width(&self) -> usize {
        self.0.iter().map(Vec::len).max().unwrap_or(0)
    }

    pub fn height(&self) -> usize {
        self.0.len()
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width() as i8;
        (0..self.height() as i8).flat_map(move |y| (0..width).map(move |x| Cell::new(x, y)))
    }

    pub fn get(&self, cell: Cell) -> Option<&str> {
        Some(self.0.get(cell.y as usize)?.get(cell.x as usize)?)
    }

    pub fn token(&self, cell: Cell) -> Option<Token> {
        self.get(cell)?.parse().ok()
    }

    /// Outside the grid it does nothing.
    pub fn set(&mut self, cell: Cell, word: &str) {
        if let Some(place) = self.0.get_mut(cell.y as usize).and_then(|row| row.get_mut(cell.x as usize)) {
            word.clone_into(place);
        }
    }

    pub fn is_all(&self, word: &str) -> bool {
        self.0.iter().flatten().all(|cell| cell == word)
    }

    /// Adds or cuts on the right and at the bottom.
    pub fn resize(&mut self, width: usize, height: usize, word: &str) {
        self.0.resize(height, Vec::new());
        self.0.iter_mut().for_each(|row| row.resize(width, word.to_owned()));
    }

    /// Adds or cuts on the right and at the top.
    pub fn resize_upward(&mut self, width: usize, height: usize, word: &str) {
        self.0.reverse();
        self.resize(width, height, word);
        self.0.reverse();
    }

    /// In the manner of `model`, a row as its designer wrote it: its indent, and what parts its cells. `read` takes a
    /// line apart again.
    fn lines(&self, model: &str, read: impl Fn(&str) -> Vec<String>) -> Vec<String> {
        let cells = model.trim();
        let indent = &model[..model.len() - model.trim_start().len()];
        // Slips can run into their neighbours, and are then given spaces.
        let is_compact = !cells.contains(is_separator)
            && (Token::row(cells).count() > 1
                || cells.len() > 1 && cells.chars().all(|c| c.is_ascii_digit() || "v^<>_".contains(c)))
            && self.0.iter().all(|row| read(&row.concat()) == *row);
        let gap = [", ", ",", "; ", ";", "\t"].into_iter().find(|gap| cells.contains(gap));
        let gap = gap.unwrap_or(if is_compact { "" } else { " " });
        let widest = |x: usize| self.0.iter().map(|row| row[x].chars().count()).max().filter(|_| gap == " ");
        let widths: Vec<_> = (0..self.width()).map(|x| widest(x).unwrap_or(0)).collect();
        let line = |row: &Vec<String>| {
            let padded: Vec<_> =
                row.iter().zip(&widths).map(|(word, &width)| format!("{word:width$}")).collect();
            format!("{indent}{}", padded.join(gap).trim_end())
        };
        self.0.iter().map(line).collect()
    }
}

pub(crate) fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}

/// A line's cells, each as it prints. One that is misspelt stays as it was typed, since its piece may yet be declared.
fn words(key: &str, line: &str, types: &PieceTypes) -> Vec<String> {
    let slip = |word: String| {
        let is_safe = !word.contains(|c: char| c.is_control() || "\"'\\".contains(c));
        if is_safe && word.len() <= LONGEST_SLIP { word } else { UNREADABLE.to_owned() }
    };
    if matches!(key, "jelly" | "paint") {
        let digit = |c| if matches!(c, '.' | '0' | '_') { ".".to_owned() } else { slip(c.to_string()) };
        return line.chars().filter(|&c| !is_separator(c)).take(MAX_SIDE + 1).map(digit).collect();
    }
    if key == "gravity" {
        let arrow = |c| match c {
            'V' | '↓' | '.' | '_' => "v".to_owned(),
            '↑' => "^".to_owned(),
            '←' => "<".to_owned(),
            '→' => ">".to_owned(),
            _ => slip(c.to_string()),
        };
        return line.chars().filter(|&c| !is_separator(c)).take(MAX_SIDE + 1).map(arrow).collect();
    }
    // The reader would take `rt9` for two cells while `t` is not declared, and the row would shift for good.
    let is_spaced = line.trim().contains(is_separator);
    let cells = line.split(is_separator).flat_map(|part| {
        let is_undeclared = is_spaced && part.parse::<Token>().is_ok() && types.token(part).is_err();
        if is_undeclared {
            vec![part.to_owned()]
        } else {
            row_words(types, part).take(MAX_SIDE + 1).collect()
        }
    });
    let word = |word: String| match types.token(&word) {
        Ok(_) if word == "_" && matches!(key, "cover" | "buried") => ".".to_owned(),
        Ok(token) => token.to_string(),
        Err(_) => slip(word),
    };
    cells.take(MAX_SIDE + 1).map(word).collect()
}

impl Draft {
    fn lines(&self, key: &str) -> Vec<&str> {
        let parts: Vec<_> = match self.get(key) {
            Some(Value::Array(list)) => list.iter().collect(),
            one => one.into_iter().collect(),
        };
        let lines = parts.into_iter().filter_map(Value::as_str).flat_map(str::lines);
        lines.filter(|line| !line.chars().all(is_separator)).collect()
    }

    /// It has no rows if the file lacks it. Short rows are made up with unreadable cells.
    pub(crate) fn grid(&self, key: &str, types: &PieceTypes) -> Result<Grid> {
        let mut grid = Grid(self.lines(key).into_iter().map(|line| words(key, line, types)).collect());
        if grid.width() > MAX_SIDE || grid.height() > MAX_SIDE && key != "queue" {
            return fail(format!("`{key}` is over {MAX_SIDE} cells a side; mend it in the text"));
        }
        grid.resize(grid.width(), grid.height(), UNREADABLE);
        Ok(grid)
    }

    pub(crate) fn set_grid(&mut self, key: &str, grid: &Grid) {
        let model = [key, "board"].into_iter().find_map(|key| self.lines(key).first().copied());
        let types = self.types();
        let read = |line: &str| match key {
            // Its holes are read as arrows, but each of its cells is one character.
            "gravity" => line.chars().map(String::from).collect(),
            _ => words(key, line, &types),
        };
        let lines = grid.lines(model.unwrap_or_default(), read);
        let value = match self.get(key) {
            Some(Value::Array(list)) => {
                let mut list = list.clone();
                while list.len() > lines.len() {
                    list.remove(lines.len());
                }
                for (at, line) in lines.into_iter().enumerate() {
                    if at < list.len() { _ = list.replace(at, line) } else { list.push(line) }
                }
                list.into()
            }
            old => {
                let is_literal = old.is_some_and(|old| old.to_string().trim_start().starts_with("'''"));
                let (quotes, body) = (if is_literal { "'''" } else { "\"\"\"" }, lines.join("\n") + "\n");
                format!("{quotes}\n{body}{quotes}").parse().unwrap_or_else(|_| Value::from(body))
            }
        };
        self.set(key, value);
    }
}
