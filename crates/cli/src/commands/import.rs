//! `tilefall import`

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use tilefall::Level;

use crate::files::read_text;

/// Print a level made from a spreadsheet's grid of tokens (CSV or TSV) or a JSON mask
#[derive(clap::Args)]
pub struct Arguments {
    /// In a grid, a blank cell is a hole. A mask has `tiles` (0 for a hole), `targetScore` and `moves`
    file: PathBuf,
}

pub fn main(Arguments { file }: &Arguments) -> Result<()> {
    let name = file.file_stem().unwrap_or_default().to_string_lossy();
    let text = tilefall_draft::import(&read_text(file, Level::MAX_BYTES)?, &name)
        .with_context(|| format!("cannot import {}", file.display()))?;
    // A faulty level is printed too, so that it can be mended.
    std::io::stdout().write_all(text.as_bytes())?;
    Level::parse(&text).map(drop).map_err(|faults| anyhow!("the level needs mending\n{faults}"))
}
