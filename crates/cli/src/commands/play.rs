//! `tilefall play`

use std::path::PathBuf;

use anyhow::Result;
use axum::routing::get;
use axum::{Json, Router};
use serde_json::json;

use crate::files::load_level;
use crate::server::{Listening, serve};

/// Serve the game on this machine and open it
#[derive(clap::Args, Default)]
pub struct Arguments {
    /// A level file, or the name of a built-in level, to open on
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
    let level = load_level(&path)?;
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let served = json!({ "name": level.name().unwrap_or(&stem), "text": level.text() });
    let seed = arguments.seed.map(|seed| format!("?seed={seed}")).unwrap_or_default();
    serve(
        &arguments.listening,
        Router::new().route("/api/level", get(Json(served))),
        &format!("#/served{seed}"),
    )
}
