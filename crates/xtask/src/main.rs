//! `cargo xtask`: the project's chores.

mod bench;
mod dist;
mod interfaces;
mod notices;
mod python;
mod test;
mod tools;

use std::process::ExitCode;

use clap::Parser;

/// The project's chores
#[derive(Parser)]
enum Task {
    /// Install what the checks need, then format-check, lint and test everything
    Test(test::Arguments),
    /// Measure speed and memory, as ratios within this run
    Bench(bench::Arguments),
    /// Build what is shipped into dist/, and try each
    Dist(dist::Arguments),
    /// Check that the Rust libraries break no program that was written against the latest release
    Semver,
    /// Write the licences of the crates in what is shipped, after a change of dependencies
    Notices,
    /// Build the wasm into web/wasm, for working on the page with Vite
    Wasm,
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Test(arguments) => test::main(&arguments),
        Task::Bench(arguments) => bench::main(&arguments),
        Task::Dist(arguments) => dist::main(&arguments),
        Task::Semver => interfaces::check_libraries(),
        Task::Notices => notices::write(),
        Task::Wasm => tools::build_wasm(),
    };
    outcome
        .inspect_err(|error| eprintln!("error: {error:#}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
