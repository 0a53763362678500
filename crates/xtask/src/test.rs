//! `cargo xtask test`

use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;
use clap::ValueEnum;
use tilefall_builder::{cargo, npm, run};

use crate::interfaces::Snapshot;
use crate::{notices, python, tools};

#[derive(clap::Args)]
pub struct Arguments {
    /// The parts to check; all of them if none is named
    parts: Vec<Part>,
    /// Write the public interfaces into interfaces/, instead of failing if they have changed
    #[arg(long)]
    accept: bool,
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
            Part::Rust => rust(arguments.accept)?,
            Part::Web => web(arguments.accept)?,
            Part::Python => python::test(&binary()?, arguments.accept)?,
        }
        println!("{part:?} passed in {} s", start.elapsed().as_secs());
    }
    Ok(())
}

fn rust(accept: bool) -> Result<()> {
    notices::check()?;
    run(cargo().args(["fmt", "--all", "--check"]))?;
    run(cargo().args(["clippy", "--workspace", "--all-targets", "--", "--deny", "warnings"]))?;
    run(cargo().args(["test", "--workspace"]))?;
    Snapshot::of_commands(&tools::binary_in("debug"))?.check(accept)
}

/// The binary that the Rust tests built. Any other way to ask for it would compile it all again.
fn binary() -> Result<PathBuf> {
    run(cargo().args(["test", "--workspace", "--no-run", "--quiet"]))?;
    Ok(tools::binary_in("debug"))
}

fn web(accept: bool) -> Result<()> {
    tools::require_chromium()?;
    tools::build_package()?;
    Snapshot::of_package()?.check(accept)?;
    let binary = binary()?;
    for script in ["lint", "typecheck", "test"] {
        run(npm(&tools::web())?.args(["run", script]).env("TILEFALL", &binary))?;
    }
    Ok(())
}
