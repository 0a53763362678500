//! `tilefall import`

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use tilefall::Level;
use tilefall_draft::Imported;

use crate::files::read_text;
use crate::output::{Out, print_file, tell};
use crate::writing::{ensure_apart, write_atomically};

/// Make a level from a spreadsheet's grid of tokens (CSV or TSV) or a JSON mask
#[derive(clap::Args)]
pub struct Arguments {
    /// In a grid, a blank cell is a hole, or empty in a bottle. A mask has `tiles` (0 for a hole), `targetScore` and `moves`
    file: PathBuf,
    /// Write the level to this file, in UTF-8, instead of printing it
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Let --output replace a file that holds something else
    #[arg(long, requires = "output")]
    force: bool,
}

pub fn main(Arguments { file, output, force }: &Arguments) -> Result<()> {
    let name = file.file_stem().unwrap_or_default().to_string_lossy();
    let Imported { text, unread, guesses } =
        tilefall_draft::import(&read_text(file, Level::MAX_BYTES)?, &name)
            .with_context(|| format!("cannot import {}", file.display()))?;
    // A level that is faulty or lacks something is given too, so that it can be mended.
    let level = Level::parse(&text);
    match output {
        Some(output) => save(&text, file, output, *force)?,
        None if level.is_ok() => print_file(&text)?,
        None => Out.write_all(text.as_bytes())?,
    }
    guesses.iter().for_each(|guess| tell(format_args!("warning: {guess}")));
    unread.iter().for_each(|what| tell(format_args!("not imported: {what}")));
    level.map_err(|faults| anyhow!("the level needs mending\n{faults}"))?;
    ensure!(unread.is_empty(), "the level lacks what is named above; add that by hand");
    Ok(())
}

fn save(text: &str, source: &Path, output: &Path, force: bool) -> Result<()> {
    ensure_apart(output, [source].into_iter())?;
    let loses_nothing = !output.is_file()
        || read_text(output, Level::MAX_BYTES).is_ok_and(|old| old.is_empty() || old == text);
    ensure!(
        force || loses_nothing,
        "{} is there already; choose another name, or add --force",
        output.display()
    );
    write_atomically(output, text.as_bytes())?;
    tell(format_args!("Wrote {}.", output.display()));
    Ok(())
}
