//! `cargo xtask test`

use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;
use clap::ValueEnum;
use tilefall_builder::{cargo, npm, run};

use crate::{python, tools};

#[derive(clap::Args)]
pub struct Arguments {
    /// The parts to check; all of them if none is named
    parts: Vec<Part>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Part {
    Rust,
    Web,
    Python,
}

pub fn main(arguments: &Arguments) -> Result<()> {
    for &part in if arguments.parts.is_empty() { Part::value_variants() } else { &arguments.parts } {
        let start = Instant::now();
        match part {
            Part::Rust => rust()?,
            Part::Web => web()?,
            Part::Python => python::test(&binary()?)?,
        }
        println!("{part:?} passed in {} s", start.elapsed().as_secs());
    }
    Ok(())
}

fn rust() -> Result<()> {
    run(cargo().args(["fmt", "--all", "--check"]))?;
    run(cargo().args(["clippy", "--workspace", "--all-targets", "--", "--deny", "warnings"]))?;
    run(cargo().args(["test", "--workspace"]))
}

/// The binary that the Rust tests built. Any other way to ask for it would compile it all again.
fn binary() -> Result<PathBuf> {
    run(cargo().args(["test", "--workspace", "--no-run", "--quiet"]))?;
    Ok(tools::binary_in("debug"))
}

fn web() -> Result<()> {
    tools::require_chromium()?;
    tools::build_package()?;
    let binary = binary()?;
    for script in ["lint", "typecheck", "test"] {
        run(npm(&tools::web())?.args(["run", script]).env("TILEFALL", &binary))?;
    }
    Ok(())
}
