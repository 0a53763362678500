//! `tilefall replay`

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tilefall::Game;
use tilefall_play::Replay;
use tilefall_play::internal::{Match, Why, is_match};

use crate::commands::run::print_game;
use crate::files::read_text;
use crate::output::Out;

/// Play a saved game again and verify its result
#[derive(clap::Args)]
pub struct Arguments {
    /// A replay of a game or of a versus match, as the game downloads it
    file: PathBuf,
}

/// The replay in a file's text, and its game as it ends.
pub fn verified(path: &Path, text: &str) -> Result<(Replay, Game)> {
    let replay = Replay::from_json(text).with_context(|| format!("cannot open {}", path.display()))?;
    let game = replay.verify().with_context(|| format!("{} does not verify", path.display()))?;
    Ok((replay, game))
}

pub fn verified_match(path: &Path, text: &str) -> Result<Match> {
    Match::from_json(text).with_context(|| format!("{} does not verify", path.display()))
}

fn print_match(record: &Match) -> Result<()> {
    let mut out = Out;
    for (round, number) in record.rounds().iter().zip(1..) {
        let outcome = match round.verdict.map(|verdict| (verdict.winner, verdict.why)) {
            None => "unfinished".to_owned(),
            Some((None, _)) => "drawn".to_owned(),
            Some((Some(side), Why::Cleared)) => format!("player {} clears the bottle", side + 1),
            Some((Some(side), _)) => format!("player {} is the last standing", side + 1),
        };
        writeln!(out, "round {number}: {outcome}")?;
    }
    let [first, second] = record.wins(record.rounds().len());
    Ok(writeln!(out, "verified: {first} to {second}")?)
}

pub fn main(Arguments { file }: &Arguments) -> Result<()> {
    let text = read_text(file, Replay::MAX_BYTES)?;
    if is_match(&text) {
        return print_match(&verified_match(file, &text)?);
    }
    let (replay, game) = verified(file, &text)?;
    let mut out = Out;
    print_game(&mut out, &game)?;
    let total = replay.with_carried(game.score());
    if total != game.score() {
        writeln!(out, "{total} with the points that it claims from earlier games of its run")?;
    }
    let undo = if replay.used_undo() { ", with undo" } else { "" };
    Ok(writeln!(out, "verified: hash {:016x} after move {}{undo}", game.hash(), game.moves_made())?)
}
