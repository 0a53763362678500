//! The bots alone, for the page's worker.

use tilefall::{Game, Move};
use tilefall_bots::Bot;
use wasm_bindgen::prelude::*;

fn main() {}

/// A bot's move in a stage's `position`.
#[wasm_bindgen(js_name = chooseMove)]
pub fn choose_move(position: &str, bot: &str, seed: &str) -> Result<Option<String>, JsError> {
    let (game, open): (Game, Vec<Move>) = serde_json::from_str(position)?;
    let mut bot = Bot::new(bot.parse()?, seed.parse()?);
    Ok(bot.choose_among(&game, &open).map(|chosen| chosen.to_string()))
}
