//! `cargo xtask test`

use std::path::Path;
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
    // Once, since the web's tests write where the build script looks. Any other way to ask for the binary compiles it all again.
    run(cargo().args(["test", "--workspace", "--no-run", "--quiet"]))?;
    let binary = tools::binary_in("debug");
    for &part in if arguments.parts.is_empty() { Part::value_variants() } else { &arguments.parts } {
        let start = Instant::now();
        match part {
            Part::Rust => rust(&binary, arguments.accept)?,
            Part::Web => web(&binary, arguments.accept)?,
            Part::Python => python::test(&binary, arguments.accept)?,
        }
        println!("{part:?} passed in {} s", start.elapsed().as_secs());
    }
    Ok(())
}

fn rust(binary: &Path, accept: bool) -> Result<()> {
    notices::check()?;
    run(cargo().args(["fmt", "--all", "--check"]))?;
    run(cargo().args(["clippy", "--workspace", "--all-targets", "--", "--deny", "warnings"]))?;
    run(cargo().args(["test", "--workspace"]))?;
    Snapshot::of_commands(binary)?.check(accept)
}

fn web(binary: &Path, accept: bool) -> Result<()> {
    tools::require_chromium()?;
    tools::build_package()?;
    Snapshot::of_package()?.check(accept)?;
    for script in ["lint", "typecheck", "test"] {
        run(npm(&tools::web())?.args(["run", script]).env("TILEFALL", binary))?;
    }
    Ok(())
}
