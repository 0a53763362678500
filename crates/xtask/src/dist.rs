//! `cargo xtask dist`: what is shipped, each tried in an empty folder outside the checkout.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use tilefall_builder::{cargo, npm, root, run};

use crate::{python, tools};

#[derive(clap::Args)]
pub struct Arguments {
    /// What to build; all of it if none is named
    artefacts: Vec<Artefact>,
    /// Also install the last commit with `cargo install --git` and `pip install git+…`, and try those
    #[arg(long)]
    from_git: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Artefact {
    /// The `tilefall` command, with its licences
    Binary,
    /// The four Rust libraries
    Crates,
    /// The JavaScript package
    Npm,
    /// The source distribution, and the wheel
    Python,
}

pub fn main(arguments: &Arguments) -> Result<()> {
    let (dist, mut files) = (root().join("dist"), Vec::new());
    fs::create_dir_all(&dist)?;
    for artefact in
        if arguments.artefacts.is_empty() { Artefact::value_variants() } else { &arguments.artefacts }
    {
        match artefact {
            Artefact::Binary => files.push(build_binary(&dist)?),
            Artefact::Crates => files.extend(build_crates(&dist)?),
            Artefact::Npm => files.push(build_tarball(&dist)?),
            Artefact::Python => {
                let [sdist, wheel] = python::build_packages(&dist)?;
                python::try_package(&wheel)?;
                files.extend([sdist, wheel]);
            }
        }
    }
    if arguments.from_git {
        let (address, folder) = (format!("file://{}", root().display()), tempfile::tempdir()?);
        run(cargo().args(["install", "--git", &address, "tilefall-cli", "--root"]).arg(folder.path()))?;
        try_binary(&folder.path().join("bin/tilefall"))?;
        python::try_package(format!("git+{address}"))?;
    }
    files.iter().for_each(|file| println!("built and tried {}", file.display()));
    Ok(())
}

fn build_binary(dist: &Path) -> Result<PathBuf> {
    for file in tools::LICENCES {
        tools::copy_into(dist, &root().join(file))?;
    }
    let binary = tools::copy_into(dist, &tools::release_binary()?)?;
    try_binary(&binary).map(|()| binary)
}

/// Cargo unpacks each and builds it against the others' packages, so that a file that was left out is missed.
fn build_crates(dist: &Path) -> Result<Vec<PathBuf>> {
    let packages = tools::LIBRARIES.map(|name| format!("--package={name}"));
    // In a folder that it has used before, cargo would reuse what it built of the same version then.
    let fresh = tempfile::tempdir()?;
    run(cargo().args(["package", "--allow-dirty", "--target-dir"]).arg(fresh.path()).args(packages))?;
    let built = |name| fresh.path().join(format!("package/{name}-{}.crate", env!("CARGO_PKG_VERSION")));
    tools::LIBRARIES.iter().map(|name| tools::copy_into(dist, &built(name))).collect()
}

fn try_binary(binary: &Path) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut play = Command::new(binary);
    play.args(["play", "--port", "0", "--no-open"]).current_dir(folder.path()).stdout(Stdio::piped());
    let mut server = play.spawn()?;
    let mut front_page = || -> Result<String> {
        let address = BufReader::new(server.stdout.take().context("it is piped")?)
            .lines()
            .next()
            .context("no address")??;
        let (host, mut reply) = (address.trim_start_matches("http://").trim_end_matches('/'), String::new());
        let mut stream = TcpStream::connect(host)?;
        write!(stream, "GET / HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n")?;
        stream.read_to_string(&mut reply)?;
        Ok(reply)
    };
    let page = front_page();
    server.kill().and_then(|()| server.wait())?;
    ensure!(page?.contains("<title>Tilefall"), "{} does not serve the game", binary.display());
    Ok(())
}

fn build_tarball(dist: &Path) -> Result<PathBuf> {
    tools::build_package()?;
    run(npm(&tools::web().join("package"))?.args(["pack", "--silent", "--pack-destination"]).arg(dist))?;
    let tarball = dist.join(format!("tilefall-{}.tgz", env!("CARGO_PKG_VERSION")));
    try_tarball(&tarball).map(|()| tarball)
}

/// In Node, through a bundler, and under the type checker.
fn try_tarball(tarball: &Path) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let (folder, tool) = (folder.path(), |path: &str| tools::web().join("node_modules").join(path));
    let node = |script: &Path, arguments: &[&str]| {
        run(Command::new("node").current_dir(folder).arg(script).args(arguments))
    };
    fs::write(folder.join("package.json"), r#"{ "type": "module" }"#)?;
    fs::write(folder.join("index.html"), r#"<script type="module" src="main.ts"></script>"#)?;
    fs::write(folder.join("main.ts"), include_str!("dist_user.ts.txt"))?;
    run(npm(folder)?.args(["install", "--offline", "--no-audit", "--no-fund"]).arg(tarball))?;
    for licence in tools::LICENCES.iter().filter_map(|file| Path::new(file).file_name()) {
        ensure!(
            folder.join("node_modules/tilefall").join(licence).is_file(),
            "the tarball lacks {}",
            licence.display()
        );
    }
    fs::copy(folder.join("node_modules/tilefall/examples/headless.js"), folder.join("headless.js"))?;
    node(Path::new("headless.js"), &[])?;
    node(&tool("vite/bin/vite.js"), &["build", "--logLevel", "error"])?;
    node(&tool("typescript/bin/tsc"), &["--noEmit", "--strict", "--module", "nodenext", "main.ts"])
}
