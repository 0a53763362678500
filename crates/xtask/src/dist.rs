//! `cargo xtask dist`: what is shipped, each tried in an empty folder outside the checkout.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use tilefall_builder::{cargo, npm, root, run};

use crate::{python, tools};

#[derive(clap::Args)]
pub struct Arguments {
    /// Also install the last commit with `cargo install --git` and `pip install git+…`, and try those
    #[arg(long)]
    from_git: bool,
}

pub fn main(arguments: &Arguments) -> Result<()> {
    let dist = root().join("dist");
    fs::create_dir_all(&dist)?;
    let built = tools::release_binary()?;
    let binary = dist.join(built.file_name().context("the binary has a name")?);
    fs::copy(built, &binary)?;
    try_binary(&binary)?;
    let tarball = build_tarball(&dist)?;
    try_tarball(&tarball)?;
    let wheel = python::build_wheel(&dist)?;
    python::try_package(&wheel)?;
    if arguments.from_git {
        let (address, folder) = (format!("file://{}", root().display()), tempfile::tempdir()?);
        run(cargo().args(["install", "--git", &address, "tilefall-cli", "--root"]).arg(folder.path()))?;
        try_binary(&folder.path().join("bin/tilefall"))?;
        python::try_package(format!("git+{address}"))?;
    }
    [binary, tarball, wheel].iter().for_each(|file| println!("built and tried {}", file.display()));
    Ok(())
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
    let package = tools::web().join("package");
    fs::copy(root().join("LICENSE"), package.join("dist/LICENSE"))?;
    run(npm(&package)?.args(["pack", "--silent", "--pack-destination"]).arg(dist))?;
    Ok(dist.join(format!("tilefall-{}.tgz", env!("CARGO_PKG_VERSION"))))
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
    fs::copy(folder.join("node_modules/tilefall/examples/headless.js"), folder.join("headless.js"))?;
    node(Path::new("headless.js"), &[])?;
    node(&tool("vite/bin/vite.js"), &["build", "--logLevel", "error"])?;
    node(&tool("typescript/bin/tsc"), &["--noEmit", "--strict", "--module", "nodenext", "main.ts"])
}
