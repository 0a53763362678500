//! Values on their way to and from JavaScript.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const NOTATION: &str = r#"
/** A cell, such as `c3`. */
export type Cell = string;
/** A move, such as `c3-d3`. */
export type Move = string;
/** A piece's token, such as `r-`. */
export type Piece = string;
export type Color = "red" | "yellow" | "blue" | "green" | "purple" | "orange" | "white" | "cyan";
export type Status = "playing" | "won" | "lost";
"#;

pub fn to_js(value: &impl serde::Serialize) -> JsValue {
    let json = serde_json::to_string(value).expect_throw("plain data serialises");
    js_sys::JSON::parse(&json).expect_throw("serde writes JSON")
}

pub fn seed(text: &str) -> Result<u64, JsError> {
    text.trim().parse().map_err(|_| JsError::new(&format!("a seed is a whole number from 0 to {}", u64::MAX)))
}
