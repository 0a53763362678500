//! `tilefall check`

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::files::{expand_folders, load_level, located};
use crate::output::{Out, tell};

/// Report each level's faults (exit 1) and warnings (exit 0)
#[derive(clap::Args)]
pub struct Arguments {
    /// Level files, folders of them, or names of built-in levels
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<PathBuf>,
}

pub fn main(arguments: &Arguments) -> Result<()> {
    let (paths, mut out, mut refused) = (expand_folders(&arguments.levels)?, Out, 0);
    for path in &paths {
        match load_level(path).map(|level| level.warnings()) {
            Ok(warnings) if warnings.is_empty() => writeln!(out, "ok: {}", path.display())?,
            Ok(warnings) => warnings
                .iter()
                .try_for_each(|warning| writeln!(out, "warning: {}", located(path, warning)))?,
            Err(error) => {
                tell(format_args!("error: {error:#}"));
                refused += 1;
            }
        }
    }
    ensure!(refused == 0, "{refused} of {} refused", paths.len());
    Ok(())
}
