//! The bots alone, for the page's worker.

use tilefall::{Game, Move};
use tilefall_bots::Bot;
use tilefall_play::Replay;
use tilefall_play::internal::positions;
use wasm_bindgen::prelude::*;

fn main() {}

/// A bot's move in a stage's `position`.
#[wasm_bindgen(js_name = chooseMove)]
pub fn choose_move(position: &str, bot: &str, seed: &str) -> Result<Option<String>, JsError> {
    let (game, open): (Game, Vec<Move>) = serde_json::from_str(position)?;
    let mut bot = Bot::new(bot.parse()?, seed.parse()?);
    Ok(bot.choose_among(&game, &open).map(|chosen| chosen.to_string()))
}

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface Chance { share: number; margin: number }
export interface Mistake { after: number; better: string; playedShare: number; betterShare: number }
export interface Stroke { after: number; luck: number }
export interface Review {
  chances: Chance[]; moves: string[]; mistakes: Mistake[]; strokes: Stroke[];
  hasMarks: boolean; isDone: boolean; isExact: boolean;
}
"#;

/// Reviews a finished game.
#[wasm_bindgen]
pub struct Coach(tilefall_bots::internal::Coach);

#[wasm_bindgen]
impl Coach {
    /// Takes a replay in JSON.
    #[wasm_bindgen(constructor)]
    pub fn new(replay: &str) -> Result<Self, JsError> {
        let (turns, ended) = positions(Replay::from_json(replay)?)?;
        Ok(Self(tilefall_bots::internal::Coach::new(turns, ended)))
    }

    /// Does a few milliseconds of the work. False once there is none left.
    pub fn step(&mut self) -> bool {
        self.0.step()
    }

    /// The `Review` so far, in JSON.
    pub fn review(&self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.0.review())?)
    }
}
