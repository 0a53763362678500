//! The stage alone, for the page's first load.

use tilefall_wasm as _;

fn main() {}
