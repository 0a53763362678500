//! The programs and folders that several chores use.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tilefall_builder::{cargo, install_packages, program, root, run};

pub fn target() -> PathBuf {
    root().join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

pub fn web() -> PathBuf {
    root().join("web")
}

pub fn build_wasm() -> Result<()> {
    tilefall_builder::build_wasm(&target().join("page"), &web())
}

/// All that the page's linters, tests and benchmarks need.
pub fn prepare_web() -> Result<()> {
    let advice = "Install it with `sudo apt install chromium`, or your system's like.";
    if std::env::var_os("CHROMIUM").is_none() {
        program("chromium", advice).context("or set CHROMIUM to the path of any Chrome")?;
    }
    install_packages(&web(), &[])?;
    build_wasm()
}

/// Builds the binary as it is shipped, and returns its path.
pub fn release_binary() -> Result<PathBuf> {
    run(cargo().args(["build", "--release", "--package", "tilefall-cli"]))?;
    Ok(target().join("release/tilefall").with_extension(std::env::consts::EXE_EXTENSION))
}

/// Runs a command that prints JSON.
pub fn json_from(command: &mut Command) -> Result<serde_json::Value> {
    let output = command.output().with_context(|| format!("cannot start {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(serde_json::from_slice(&output.stdout)?)
}
