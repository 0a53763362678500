//! The rules, one by one, as pictures.

mod capsules;
mod covers;
mod host;
mod keys;
mod obstacles;
mod own_pieces;
mod paint;
mod shapes;
mod spawns;
mod specials;
mod turns;
