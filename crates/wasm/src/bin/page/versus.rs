//! A match of capsules, for the page. Its two stages go to two boards.

use tilefall::internal::on_demand;
use tilefall_play::internal::{Match, is_match};
use wasm_bindgen::prelude::*;

use tilefall_wasm::convert::{self, to_js};
use tilefall_wasm::stage::{Stage, in_plain_words};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface Terms { levels: [number, number]; speed: 'low' | 'medium' | 'high'; bot?: 'easy' | 'medium' | 'hard' }
export interface Verdict { winner?: number; why: 'cleared' | 'full' | 'time' }
export interface VersusView {
  terms: Terms; round: number; tick: number; lengths: number[]; wins: [number, number]; garbage: [string, string];
  stopped: boolean; verdict?: Verdict; winner?: number;
}
"#;

/// A match that is being played or watched.
#[wasm_bindgen]
pub struct Versus(tilefall_stage::internal::Versus);

#[wasm_bindgen]
impl Versus {
    /// A new match from its `Terms` in JSON or, with no seed, what `save` returned. Throws a message for a player.
    #[wasm_bindgen(constructor)]
    pub fn new(json: &str, seed: Option<String>) -> Result<Self, JsError> {
        on_demand(|| {
            let record = match seed {
                Some(seed) => Match::new(serde_json::from_str(json)?, convert::seed(&seed)?),
                None => Match::from_json(json),
            };
            Ok(Self(tilefall_stage::internal::Versus::new(record.map_err(in_plain_words)?)))
        })
    }

    /// Whether a text is meant as a match, and not as one game's replay.
    pub fn knows(json: &str) -> bool {
        on_demand(|| is_match(json))
    }

    /// The stages of the round that was last played.
    pub fn resume(&mut self) -> Vec<Stage> {
        on_demand(|| self.0.resume().map(Stage).into())
    }

    /// The stages of the next round, if there is one.
    #[wasm_bindgen(js_name = nextRound)]
    pub fn next_round(&mut self) -> Vec<Stage> {
        on_demand(|| self.0.next_round().into_iter().flatten().map(Stage).collect())
    }

    /// The stages at a moment of the record, which is then watched.
    pub fn seek(&mut self, round: usize, tick: u32) -> Vec<Stage> {
        on_demand(|| self.0.seek(round, tick).map(Stage).into())
    }

    /// Lets time pass in the game, and says how it then stands.
    #[wasm_bindgen(unchecked_return_type = "VersusView")]
    pub fn advance(&mut self, first: &mut Stage, second: &mut Stage, milliseconds: f64) -> JsValue {
        on_demand(|| {
            self.0.advance([&mut first.0, &mut second.0], milliseconds);
            to_js(&self.0.view([&first.0, &second.0]))
        })
    }

    /// The match so far, as its save and its replay.
    pub fn save(&mut self, first: &Stage, second: &Stage) -> String {
        on_demand(|| self.0.save([&first.0, &second.0]))
    }

    /// While the bot holds a capsule that it has no place for, the policy that is to choose one.
    #[wasm_bindgen(js_name = policyToAsk)]
    pub fn policy_to_ask(&self, second: &Stage) -> Option<String> {
        on_demand(|| self.0.policy_to_ask(&second.0).map(str::to_owned))
    }

    /// Tells the bot where to put the capsule that follows so many moves.
    pub fn aim(&mut self, moves_made: u32, target: &str) -> Result<(), JsError> {
        on_demand(|| target.parse().map(|target| self.0.aim(moves_made, target)).map_err(JsError::from))
    }
}
