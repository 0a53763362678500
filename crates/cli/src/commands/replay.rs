//! `tilefall replay`

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use tilefall_play::Replay;

use crate::commands::run::print_game;
use crate::files::read_text;
use crate::output::Out;

/// Play a saved game again and verify its result
#[derive(clap::Args)]
pub struct Arguments {
    /// A replay, as the game downloads it
    file: PathBuf,
}

pub fn main(arguments: &Arguments) -> Result<()> {
    let (text, name) = (read_text(&arguments.file, Replay::MAX_BYTES)?, arguments.file.display());
    let replay = Replay::from_json(&text).with_context(|| format!("cannot open {name}"))?;
    let game = replay.verify().with_context(|| format!("{name} does not verify"))?;
    let mut out = Out;
    print_game(&mut out, &game)?;
    let total = replay.with_carried(game.score());
    if total != game.score() {
        writeln!(out, "{total} with the points that it claims from earlier games of its run")?;
    }
    let undo = if replay.used_undo() { ", with undo" } else { "" };
    Ok(writeln!(out, "verified: hash {:016x} after move {}{undo}", game.hash(), game.moves_made())?)
}
