//! Reading, editing and importing a level's text.

use serde_json::json;
use tilefall::Rng;
use tilefall_draft::{Brush, Draft, Outline};
use wasm_bindgen::prelude::*;

use crate::to_js;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type Cell = string;
export type Token = string;
export type Brush = string;
export type Legend = import('./tilefall.js').PieceView;
export type Shape = import('./tilefall.js').ShapeView;
export interface Edited { text: string; remark: string | null }
export interface Fault { message: string; key: string | null; line: number | null; cells: Cell[] }
"#;

/// All that the editor shows of a text.
#[wasm_bindgen(unchecked_return_type = "Outline")]
pub fn outline(text: &str) -> Result<JsValue, JsError> {
    to_js(&Outline::of(text))
}

/// The text after an `Edit`, which is given in JSON, and what else had to go. Throws if it cannot be made.
#[wasm_bindgen(js_name = applyEdit, unchecked_return_type = "Edited")]
pub fn apply_edit(text: &str, edit: &str) -> Result<JsValue, JsError> {
    let mut draft = Draft::parse(text)?;
    let remark = draft.apply(&serde_json::from_str(edit)?)?;
    to_js(&json!({ "text": draft.text(), "remark": remark }))
}

/// The tools of a level, in these colours. A text that cannot be read has the built-in ones.
#[wasm_bindgen(unchecked_return_type = "Palette")]
pub fn palette(text: &str, color: &str, second: &str) -> Result<JsValue, JsError> {
    to_js(&Draft::parse(text).or_else(|_| Draft::parse(""))?.palette(color, second))
}

/// The pieces that a level can be given by name.
#[wasm_bindgen(js_name = readyMade, unchecked_return_type = "Offer[]")]
pub fn ready_made() -> Result<JsValue, JsError> {
    to_js(&tilefall_draft::ready_made())
}

/// What a brush on these cells, parted by spaces, does to a sandbox that shows this level, if anything.
#[wasm_bindgen(unchecked_return_type = "Placing | null")]
pub fn placing(text: &str, cells: &str, brush: &str, chance: u32) -> Result<JsValue, JsError> {
    to_js(&Draft::parse(text)?.placing(
        brush.parse::<Brush>()?,
        &cells.split(' ').map(str::parse).collect::<Result<Vec<_>, _>>()?,
        &mut Rng::new(chance.into()),
    )?)
}

/// The level for a level file, a spreadsheet's grid or a JSON mask. Throws if it is none of them.
#[wasm_bindgen(js_name = importLevel, unchecked_return_type = "Imported")]
pub fn import_level(text: &str, name: &str) -> Result<JsValue, JsError> {
    to_js(&tilefall_draft::import(text, name)?)
}
