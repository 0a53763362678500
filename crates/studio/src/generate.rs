//! New levels. Workers make attempts, and the page keeps those that pass.

use serde::Deserialize;
use tilefall::Level;
use tilefall_generate::{Maker, Search, Wish, mode_named};
use wasm_bindgen::prelude::*;

use crate::to_js;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** As the options of `tilefall generate`. `like` is a level's text. */
export interface Wish { count: number; seed: number; win_rate?: number; mode?: string; like?: string }
/** The part of `tilefall generate --json` that the editor shows, and the level's text. */
export interface Generated { name: string; intro: string; moves: number; bot: string; win_rate: number; text: string }
"#;

#[derive(Deserialize)]
struct Written {
    count: usize,
    seed: u64,
    win_rate: Option<f64>,
    mode: Option<String>,
    like: Option<String>,
}

fn read(wish: &str) -> Result<Wish, JsError> {
    let Written { count, seed, win_rate, mode, like } = serde_json::from_str(wish)?;
    let (mode, like) =
        (mode.as_deref().map(mode_named).transpose()?, like.as_deref().map(Level::parse).transpose()?);
    Ok(Wish { count, seed, win_rate: win_rate.map(|rate| [rate; 2]), bot: None, mode, like })
}

/// Makes one attempt of a `Wish`, which is given in JSON, and returns what `Ideas.record` takes.
#[wasm_bindgen(js_name = makeAttempt)]
pub fn make_attempt(wish: &str, attempt: &str) -> Result<String, JsError> {
    Ok(serde_json::to_string(&Maker::new(&read(wish)?)?.make(serde_json::from_str(attempt)?, &|| true))?)
}

/// The text of a level past the journey's end, counting from 0.
#[wasm_bindgen(js_name = endlessLevel)]
pub fn endless_level(index: u32) -> Option<String> {
    tilefall_generate::endless_level(index)
}

/// The search for the levels of a wish.
#[wasm_bindgen]
pub struct Ideas(Search);

#[wasm_bindgen]
impl Ideas {
    /// Takes a `Wish` in JSON, and throws if it cannot be met.
    #[wasm_bindgen(constructor)]
    pub fn new(wish: &str) -> Result<Self, JsError> {
        Ok(Self(Search::new(&read(wish)?)?))
    }

    /// An attempt that is needed and that nobody has. Whoever records an outcome must ask again.
    #[wasm_bindgen(js_name = nextAttempt)]
    pub fn next_attempt(&mut self) -> Result<Option<String>, JsError> {
        Ok(self.0.next_attempt().map(|attempt| serde_json::to_string(&attempt)).transpose()?)
    }

    /// Takes the outcome of an attempt, and returns the levels so far.
    #[wasm_bindgen(unchecked_return_type = "Generated[]")]
    pub fn record(&mut self, attempt: &str, outcome: &str) -> Result<JsValue, JsError> {
        self.0.record(serde_json::from_str(attempt)?, serde_json::from_str(outcome)?);
        to_js(&self.0.found())
    }

    /// Once there are no more attempts, throws unless all the levels were found.
    pub fn verdict(&self) -> Result<(), JsError> {
        Ok(self.0.verdict()?)
    }
}
