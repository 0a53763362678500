//! `tilefall edit`

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use serde_json::json;
use tilefall::Level;

use crate::folder::{Folder, Saved};
use crate::server::{Listening, serve};

/// Open the level editor, on a file or a folder of levels
#[derive(clap::Args)]
pub struct Arguments {
    /// A folder, or a level file, which need not exist yet [default: none; drafts stay in the browser]
    path: Option<PathBuf>,
    #[command(flatten)]
    listening: Listening,
}

#[derive(serde::Deserialize)]
struct Save {
    file: String,
    text: String,
    /// The text that the editor last saw on disk, or none for a new file.
    base: Option<String>,
}

pub fn main(arguments: &Arguments) -> Result<()> {
    let Some(path) = &arguments.path else { return serve(&arguments.listening, Router::new(), "#/edit") };
    let folder = Arc::new(Folder::open(path)?);
    // A save holds two texts, and JSON's escapes can double each.
    let api = get(list).put(save).layer(DefaultBodyLimit::max(5 * Level::MAX_BYTES));
    serve(&arguments.listening, Router::new().route("/api/folder", api).with_state(folder), "#/edit/folder")
}

async fn list(State(folder): State<Arc<Folder>>) -> Response {
    match folder.list() {
        Ok(listing) => Json(listing).into_response(),
        Err(error) => (StatusCode::INTERNAL_SERVER_ERROR, format!("{error:#}")).into_response(),
    }
}

async fn save(State(folder): State<Arc<Folder>>, Json(save): Json<Save>) -> Response {
    match folder.save(&save.file, &save.text, save.base.as_deref()) {
        Ok(Saved::Done) => StatusCode::NO_CONTENT.into_response(),
        Ok(Saved::Changed(text)) => (StatusCode::CONFLICT, Json(json!({ "text": text }))).into_response(),
        Err(error) => (StatusCode::BAD_REQUEST, format!("{error:#}")).into_response(),
    }
}
