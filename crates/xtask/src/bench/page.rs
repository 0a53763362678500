//! The page in Chromium: its work per frame, and its memory over an hour's play.

use std::process::Command;

use anyhow::Result;
use tilefall_builder::{npm, run};

use crate::tools;

pub fn main() -> Result<()> {
    tools::require_chromium()?;
    tools::prepare_web()?;
    run(npm(&tools::web())?.args(["run", "--silent", "build"]))?;
    for script in ["bench/frames.mjs", "bench/memory.mjs", "bench/editor.mjs"] {
        run(Command::new("node").arg(script).current_dir(tools::web()))?;
    }
    Ok(())
}
