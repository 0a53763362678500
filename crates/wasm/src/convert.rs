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
/** Any whole number of 64 bits. Past 2^53, give it as text or a bigint. */
export type Seed = number | bigint | string;
/** An event, with the ids of the pieces that it concerns. */
export type GameEvent = Event & { ids: number[] };
"#;

/// Plain data as a JavaScript value.
pub fn to_js(value: &impl serde::Serialize) -> JsValue {
    let json = serde_json::to_string(value).expect_throw("plain data serialises");
    js_sys::JSON::parse(&json).expect_throw("serde writes JSON")
}

/// A seed from its digits.
pub fn seed(text: &str) -> Result<u64, JsError> {
    text.trim().parse().map_err(|_| {
        JsError::new("a seed is a whole number of 64 bits; past 2^53, give it as text or a bigint")
    })
}

/// A number that JavaScript has already rounded is refused, rather than taken for another seed.
pub fn any_seed(value: &JsValue) -> Result<u64, JsError> {
    let digits = match value.as_f64() {
        Some(number) => js_sys::Number::is_safe_integer(value).then(|| (number as i64).to_string()),
        None => value.as_string().or_else(|| u64::try_from(value.clone()).ok().map(|seed| seed.to_string())),
    };
    if value.is_undefined() { Ok(0) } else { seed(&digits.unwrap_or_default()) }
}
