//! The rules, one by one, as pictures.

mod capsules;
mod covers;
mod finale;
mod host;
mod keys;
mod obstacles;
mod own_pieces;
mod paint;
mod power_ups;
mod shapes;
mod spawns;
mod specials;
mod taps;
mod turns;
