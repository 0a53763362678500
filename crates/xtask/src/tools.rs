//! The programs and folders that several chores use.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tilefall_builder::{PACKAGE_MODULES, PAGE_MODULES, cargo, install_packages, npm, program, root, run};

/// The crates that are published.
pub const LIBRARIES: [&str; 4] = ["tilefall", "tilefall-play", "tilefall-stage", "tilefall-bots"];

/// Ours, those of the page's art and libraries, and those of the crates.
pub const LICENCES: [&str; 3] = ["LICENSE", "web/public/licences.txt", crate::notices::FILE];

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
    for file in LICENCES {
        copy_into(&web().join("package"), &root().join(file))?;
    }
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

/// A tool from crates.io, installed beside cargo's own downloads unless it is there already.
pub fn cargo_plugin(name: &str, version: &str, flags: &[&str]) -> Result<Command> {
    let home = std::env::var_os("CARGO_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(std::env::home_dir()?.join(".cargo")));
    let folder = home.unwrap_or_else(target).join(format!("tilefall-tools/{name}-{version}"));
    let program = folder.join("bin").join(name).with_extension(std::env::consts::EXE_EXTENSION);
    if !program.exists() {
        println!("Installing {name}, which takes a few minutes.");
        let mut install = cargo();
        install.args(["install", "--quiet", "--locked", &format!("{name}@{version}")]).args(flags);
        // Unoptimised, it builds in a quarter of the time, and runs for seconds either way.
        install.args([
            "--debug",
            "--config",
            "profile.dev.package.'*'.opt-level=0",
            "--config",
            "profile.dev.debug=false",
            "--config",
            "profile.dev.debug-assertions=false",
            "--config",
            "profile.dev.overflow-checks=false",
        ]);
        run(install.arg("--root").arg(&folder))?;
    }
    let mut plugin = Command::new(program);
    plugin.current_dir(root());
    Ok(plugin)
}

/// Returns the copy's absolute path.
pub fn copy_into(folder: &Path, file: &Path) -> Result<PathBuf> {
    let copy = std::path::absolute(folder)?.join(file.file_name().context("a file has a name")?);
    fs::create_dir_all(folder)?;
    fs::copy(file, &copy).with_context(|| format!("cannot copy {}", file.display()))?;
    Ok(copy)
}

/// Runs a command, and returns what it prints.
pub fn text_from(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("cannot start {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}

/// Runs a command that prints JSON.
pub fn json_from(command: &mut Command) -> Result<serde_json::Value> {
    Ok(serde_json::from_str(&text_from(command)?)?)
}
