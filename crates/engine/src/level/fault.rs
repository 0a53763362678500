//! What is wrong with a level, and where.

use std::fmt;

use crate::Cell;

/// One fault in a level file, or one warning about it.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Fault {
    /// What is wrong. It names the key and the cell, where there are any.
    pub message: String,
    /// The top-level key that it concerns.
    pub key: Option<&'static str>,
    /// The line of the file, from 1.
    pub line: Option<usize>,
    /// The cells of the board that it concerns.
    pub cells: Vec<Cell>,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.message),
            None => f.write_str(&self.message),
        }
    }
}

/// Every fault of a level that was refused, in the order of the file. It prints one a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Faults(pub Vec<Fault>);

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.iter().map(Fault::to_string).collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for Faults {}

/// The first few of some cells, for a message.
pub(super) fn listed(cells: &[Cell]) -> String {
    const SHOWN: usize = 12;
    let names = cells.iter().take(SHOWN).map(Cell::to_string).collect::<Vec<_>>().join(" ");
    if cells.len() > SHOWN { format!("{names} and {} more", cells.len() - SHOWN) } else { names }
}
