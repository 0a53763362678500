//! Builds the page that the binary embeds. `TILEFALL_PAGE` names a folder to embed instead.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};
use tilefall_builder::{build_page, page_sources, root};

fn main() -> Result<()> {
    println!("cargo::rerun-if-env-changed=TILEFALL_PAGE");
    let (page, inputs) = match env::var_os("TILEFALL_PAGE").map(|folder| root().join(folder)) {
        Some(page) => (page.clone(), vec![page]),
        None => {
            let out = PathBuf::from(env::var_os("OUT_DIR").context("cargo sets OUT_DIR")?);
            // Beside the profiles' folders, so that they and xtask share one wasm build.
            build_page(&out.ancestors().nth(4).unwrap_or(&out).join("page"), &out.join("page"))?;
            (
                out.join("page"),
                [page_sources()?, vec![root().join("crates"), root().join("Cargo.lock")]].concat(),
            )
        }
    };
    for input in inputs {
        println!("cargo::rerun-if-changed={}", input.display());
    }
    println!("cargo::rustc-env=TILEFALL_PAGE_FOLDER={}", page.display());
    Ok(())
}
