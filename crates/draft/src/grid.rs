//! The grids of a level file, as rectangles of words.

pub(crate) use tilefall::internal::MAX_SIDE;
use tilefall::{Cell, Token};
use toml_edit::Value;

use crate::{Draft, Result, fail};

/// Stands for a cell that is misspelt or missing, and is itself a fault.
pub(crate) const UNREADABLE: &str = "x";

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

    /// In the manner of `model`, a row as its designer wrote it: its indent, and what parts its cells.
    fn lines(&self, model: &str) -> Vec<String> {
        let cells = model.trim();
        let indent = &model[..model.len() - model.trim_start().len()];
        let is_compact = !cells.contains(is_separator) && Token::row(cells).count() > 1
            || cells.len() > 1 && cells.chars().all(|c| c.is_ascii_digit());
        let gap = [", ", ",", "; ", ";", "\t"].into_iter().find(|gap| cells.contains(gap));
        let gap = gap.unwrap_or(if is_compact { "" } else { " " });
        let widest = |x: usize| self.0.iter().map(|row| row[x].len()).max().filter(|_| gap == " ");
        let widths: Vec<_> = (0..self.width()).map(|x| widest(x).unwrap_or(0)).collect();
        let line = |row: &Vec<String>| {
            let padded: Vec<_> =
                row.iter().zip(&widths).map(|(word, &width)| format!("{word:width$}")).collect();
            format!("{indent}{}", padded.join(gap).trim_end())
        };
        self.0.iter().map(line).collect()
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}

fn words(key: &str, line: &str) -> Vec<String> {
    if key != "jelly" {
        let word = |token: Result<Token, _>| token.map_or(UNREADABLE.to_owned(), |token| token.to_string());
        return Token::row(line).take(MAX_SIDE + 1).map(word).collect();
    }
    let layers = |c| match c {
        '.' | '0' | '_' => ".".to_owned(),
        '1'..='3' => c.to_string(),
        _ => UNREADABLE.to_owned(),
    };
    line.chars().filter(|&c| !is_separator(c)).take(MAX_SIDE + 1).map(layers).collect()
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
    pub(crate) fn grid(&self, key: &str) -> Result<Grid> {
        let mut grid = Grid(self.lines(key).into_iter().map(|line| words(key, line)).collect());
        if grid.width() > MAX_SIDE || grid.height() > MAX_SIDE && key != "queue" {
            return fail(format!("`{key}` is over {MAX_SIDE} cells a side; mend it in the text"));
        }
        grid.resize(grid.width(), grid.height(), UNREADABLE);
        Ok(grid)
    }

    pub(crate) fn set_grid(&mut self, key: &str, grid: &Grid) {
        let model = [key, "board"].into_iter().find_map(|key| self.lines(key).first().copied());
        let lines = grid.lines(model.unwrap_or_default());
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
