//! Tilefall for JavaScript. It only binds.

mod bots;
mod convert;
mod headless;
mod stage;
