//! Reading, editing and importing a level's text.

use tilefall::Rng;
use tilefall_draft::{Brush, Draft, Outline};
use wasm_bindgen::prelude::*;

use crate::to_js;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type Cell = string;
export type Token = string;
export type Brush = string;
export interface Fault { message: string; key: string | null; line: number | null; cells: Cell[] }
"#;

/// All that the editor shows of a text.
#[wasm_bindgen(unchecked_return_type = "Outline")]
pub fn outline(text: &str) -> Result<JsValue, JsError> {
    to_js(&Outline::of(text))
}

/// The text after an `Edit`, which is given in JSON. Throws if it cannot be made.
#[wasm_bindgen(js_name = applyEdit)]
pub fn apply_edit(text: &str, edit: &str) -> Result<String, JsError> {
    let mut draft = Draft::parse(text)?;
    draft.apply(&serde_json::from_str(edit)?)?;
    Ok(draft.text())
}

/// The tools of a mode, in these colours.
#[wasm_bindgen(unchecked_return_type = "Tool[]")]
pub fn palette(is_bottle: bool, color: &str, second: &str) -> Result<JsValue, JsError> {
    to_js(&tilefall_draft::palette(is_bottle, color, second))
}

/// What a sandbox that shows this level is to `put` for a brush on a cell. Nothing if it must be opened anew.
#[wasm_bindgen]
pub fn placing(text: &str, cell: &str, brush: &str, chance: u32) -> Result<Option<String>, JsError> {
    Ok(Draft::parse(text)?.placing(brush.parse::<Brush>()?, cell.parse()?, &mut Rng::new(chance.into()))?)
}

/// The level for a level file, a spreadsheet's grid or a JSON mask. Throws if it is none of them.
#[wasm_bindgen(js_name = importLevel, unchecked_return_type = "Imported")]
pub fn import_level(text: &str, name: &str) -> Result<JsValue, JsError> {
    to_js(&tilefall_draft::import(text, name)?)
}
