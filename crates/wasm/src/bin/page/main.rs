//! The stage, for the page's first load, and what only the page does with it.

// A `main` would bring the standard library's runtime with it.
#![cfg_attr(target_family = "wasm", no_main)]

mod versus;

use tilefall_wasm::stage::Stage;
use wasm_bindgen::prelude::*;

/// Whether the coach has anything to say of a stage's game.
#[wasm_bindgen(js_name = canReview)]
pub fn can_review(stage: &Stage) -> bool {
    let game = stage.0.session().game();
    game.moves_made() > 0 && tilefall_bots::internal::can_review(game.level())
}

#[cfg(not(target_family = "wasm"))]
fn main() {}
