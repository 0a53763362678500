//! Playtests and tuning. Workers play ranges of games, and the page adds them up.

use tilefall::Level;
use tilefall_bots::{Bot, Playtest, Tally};
use tilefall_play::Replay;
use wasm_bindgen::prelude::*;

use crate::to_js;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** The part of `tilefall playtest --json` that the editor shows. */
export interface Report {
    games: number;
    wins: number;
    win_rate: number;
    win_rate_low: number;
    win_rate_high: number;
    move_limit: number | null;
    mean_score: number;
    goals: { goal: string; missed: number; mean_left: number }[];
    win_rate_by_limit: number[];
    uncleared: number[][];
    winning_game: number | null;
    losing_game: number | null;
}
export interface Tuned { text: string; key: string; limit: number; stars: number[]; win_rate: number }
"#;

/// One bot's numbered games of one level, and a tally of those that have been added.
#[wasm_bindgen]
pub struct Trial {
    level: Level,
    playtest: Playtest,
    tally: Tally,
}

#[wasm_bindgen]
impl Trial {
    /// Throws the level's faults.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, bot: &str, seed: &str) -> Result<Self, JsError> {
        let bad_seed = |_| JsError::new(&format!("a seed is a whole number from 0 to {}", u64::MAX));
        let (level, bot) =
            (Level::parse(text)?, Bot::new(bot.parse()?, seed.trim().parse().map_err(bad_seed)?));
        Ok(Self { playtest: Playtest::new(&level, bot), level, tally: Tally::default() })
    }

    /// Plays the games from one number up to another, and returns what `add` takes.
    pub fn play(&self, from: u32, to: u32) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.playtest.run(from.into()..to.into()))?)
    }

    /// Counts games that were played elsewhere.
    pub fn add(&mut self, tally: &str) -> Result<(), JsError> {
        self.tally.merge(&serde_json::from_str(tally)?);
        Ok(())
    }

    /// The figures for the games added so far.
    #[wasm_bindgen(unchecked_return_type = "Report")]
    pub fn report(&self) -> Result<JsValue, JsError> {
        to_js(&self.playtest.report(&self.tally, "", 0.0))
    }

    /// One game as a replay, in JSON.
    pub fn replay(&self, game: u32) -> Result<String, JsError> {
        let record = self.playtest.record(game.into());
        Ok(Replay::from_turns(&self.level, record.seed, &record.actions)?.to_json())
    }
}

/// Finds the limit and stars for a win rate, from trials that it asks for.
#[wasm_bindgen]
pub struct Tuner(tilefall_bots::Tuner);

#[wasm_bindgen]
impl Tuner {
    /// Throws if the level cannot be tuned.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, win_rate: f64, games: u32) -> Result<Self, JsError> {
        Ok(Self(tilefall_bots::Tuner::new(&Level::parse(text)?, win_rate, games.into())?))
    }

    /// The level to try next.
    pub fn text(&self) -> String {
        self.0.level().text().to_owned()
    }

    /// How many games of it to play.
    pub fn games(&self) -> u32 {
        self.0.games() as u32
    }

    /// Takes that trial. Null asks for another, and it throws if the rate is out of reach.
    #[wasm_bindgen(unchecked_return_type = "Tuned | null")]
    pub fn advance(&mut self, trial: &Trial) -> Result<JsValue, JsError> {
        to_js(&self.0.advance(&trial.tally)?)
    }
}
