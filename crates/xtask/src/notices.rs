//! `cargo xtask notices`: the licences of the crates in what is shipped.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use anyhow::{Context, Result, ensure};
use tilefall_builder::{cargo, root};

use crate::tools::{self, json_from, text_from};

/// It is kept in the repository, so that a build from there has it with no further tool. The page carries it, and
/// so the binary does.
pub const FILE: &str = "web/public/notices.txt";
const SHIPPED: [&str; 4] = ["cli", "python", "studio", "wasm"];
const HEADING: &str = "Tilefall's binary, WebAssembly and Python extension each hold some of these Rust crates.\n\
    The source of each is at https://crates.io/crates/NAME.\n";

pub fn write() -> Result<()> {
    let mut users = BTreeMap::<String, BTreeSet<String>>::new();
    for name in SHIPPED {
        let mut about = tools::cargo_plugin("cargo-about", "0.9.3", &["--features", "cli"])?;
        about.args(["generate", "--fail", "--format", "json", "--config", "crates/xtask/about.toml"]);
        let report = json_from(about.args(["--manifest-path", &format!("crates/{name}/Cargo.toml")]))?;
        for licence in report["licenses"].as_array().context("cargo-about lists licences")? {
            let crates = licence["used_by"].as_array().into_iter().flatten().map(|used| &used["crate"]);
            let names =
                crates.filter(|used| !used["source"].is_null()).filter_map(|used| used["name"].as_str());
            let text = licence["text"].as_str().context("a licence has a text")?.replace("\r\n", "\n");
            users.entry(text.trim().to_owned()).or_default().extend(names.map(str::to_owned));
        }
    }
    let section = |(text, crates): (String, BTreeSet<String>)| {
        (!crates.is_empty()).then(|| format!("\n== {} ==\n\n{text}\n", Vec::from_iter(crates).join(", ")))
    };
    let sections: BTreeSet<_> = users.into_iter().filter_map(section).collect();
    Ok(fs::write(root().join(FILE), HEADING.to_owned() + &String::from_iter(sections))?)
}

/// Fails if a crate has been added since the file was written.
pub fn check() -> Result<()> {
    let notices = fs::read_to_string(root().join(FILE))?;
    let headings = notices.lines().filter_map(|line| line.strip_prefix("== ")?.strip_suffix(" =="));
    let listed: BTreeSet<_> = headings.flat_map(|heading| heading.split(", ")).collect();
    let tree_for = |target: &[&str]| {
        let mut tree = cargo();
        tree.args(["tree", "--edges", "normal,no-proc-macro", "--prefix", "none"]).args(target);
        text_from(tree.args(SHIPPED.map(|name| format!("--package=tilefall-{name}"))))
    };
    let tree = tree_for(&[])? + &tree_for(&["--target", "wasm32-unknown-unknown"])?;
    let names = tree.lines().filter_map(|line| line.split_whitespace().next());
    let missing: BTreeSet<_> =
        names.filter(|name| !name.starts_with("tilefall") && !listed.contains(name)).collect();
    ensure!(missing.is_empty(), "{FILE} lacks {missing:?}; run `cargo xtask notices`");
    Ok(())
}
