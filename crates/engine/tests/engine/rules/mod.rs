//! The rules, one by one, as pictures.

mod capsules;
mod host;
mod keys;
mod obstacles;
mod specials;
mod turns;
