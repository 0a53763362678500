//! The programs and folders that several chores use.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tilefall_builder::{PACKAGE_MODULES, PAGE_MODULES, cargo, install_packages, npm, program, root, run};

pub fn target() -> PathBuf {
    root().join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

pub fn web() -> PathBuf {
    root().join("web")
}

pub fn build_wasm() -> Result<()> {
    [PAGE_MODULES, PACKAGE_MODULES]
        .into_iter()
        .try_for_each(|modules| tilefall_builder::build_wasm(modules, &target().join("page"), &web()))
}

pub fn require_chromium() -> Result<()> {
    let advice = "Install it with `sudo apt install chromium`, or put any Chrome on the PATH by that name.";
    let found = |name| program(name, advice).map(drop);
    found("chromium-browser").or_else(|_| found("google-chrome")).or_else(|_| found("chromium"))
}

/// All that the page's linters, tests and benchmarks need.
pub fn prepare_web() -> Result<()> {
    install_packages(&web(), &[])?;
    build_wasm()
}

/// Builds the npm package into `web/package/dist`.
pub fn build_package() -> Result<()> {
    prepare_web()?;
    run(npm(&web())?.args(["run", "package"]))
}

pub fn binary_in(profile: &str) -> PathBuf {
    target().join(profile).join("tilefall").with_extension(std::env::consts::EXE_EXTENSION)
}

/// Builds the binary as it is shipped, and returns its path.
pub fn release_binary() -> Result<PathBuf> {
    run(cargo().args(["build", "--release", "--package", "tilefall-cli"]))?;
    Ok(binary_in("release"))
}

/// Runs a command that prints JSON.
pub fn json_from(command: &mut Command) -> Result<serde_json::Value> {
    let output = command.output().with_context(|| format!("cannot start {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(serde_json::from_slice(&output.stdout)?)
}
