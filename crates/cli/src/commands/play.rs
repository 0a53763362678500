//! `tilefall play`

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use axum::routing::get;
use axum::{Json, Router};
use serde_json::{Value, json};
use tilefall_play::Replay;
use tilefall_play::internal::is_match;

use crate::commands::replay::{verified, verified_match};
use crate::files::{load_level, parse_level, read_text};
use crate::server::{Listening, serve};

/// Serve the game on this machine and open it
#[derive(clap::Args, Default)]
pub struct Arguments {
    /// A level file or the name of a built-in level, to open on; or a replay, to watch
    level: Option<PathBuf>,
    /// The game's seed [default: a new one each game]
    #[arg(long)]
    seed: Option<u64>,
    #[command(flatten)]
    listening: Listening,
}

pub fn main(arguments: &Arguments) -> Result<()> {
    // A seed alone is a wish to play, so it gets a level.
    let Some(path) = arguments.level.clone().or(arguments.seed.map(|_| "classic".into())) else {
        return serve(&arguments.listening, Router::new(), "");
    };
    let served = served(&path)?;
    ensure!(
        arguments.seed.is_none() || served["replay"].is_null(),
        "a replay has its own seed; leave out --seed"
    );
    let seed = arguments.seed.map(|seed| format!("?seed={seed}")).unwrap_or_default();
    serve(
        &arguments.listening,
        Router::new().route("/api/level", get(Json(served))),
        &format!("#/served{seed}"),
    )
}

fn served(path: &Path) -> Result<Value> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let text = (path.exists() && !path.is_dir()).then(|| read_text(path, Replay::MAX_BYTES)).transpose()?;
    let level = match text {
        // No TOML starts as JSON does.
        Some(text) if text.trim_start_matches('\u{feff}').trim_start().starts_with('{') => {
            let replay = if is_match(&text) {
                verified_match(path, &text)?.to_json()
            } else {
                verified(path, &text)?.0.to_json()
            };
            return Ok(json!({ "name": stem, "replay": replay }));
        }
        Some(text) => parse_level(path, &text)?,
        None => load_level(path)?,
    };
    Ok(json!({ "name": level.name().unwrap_or(&stem), "text": level.text() }))
}
