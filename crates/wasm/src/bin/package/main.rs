//! The stage and the headless classes, for the npm package.

mod headless;

fn main() {}
