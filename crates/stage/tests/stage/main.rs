//! Gestures, sprites and cues, with no browser.

mod boosters;
mod capsule;
mod frames;
mod pieces;
#[path = "../../../play/tests/play/shapes.rs"]
mod random_shapes;
mod shapes;
mod slide;
mod swap;
mod tap;
mod versus;

use tilefall::{Cell, Level};
use tilefall_play::Session;
use tilefall_stage::{Cue, Key, Sprite, Stage};

/// A little over one tick.
const FRAME: f64 = 16.67;

fn stage(text: &str) -> Stage {
    Stage::new(Session::new(&Level::parse(text).unwrap(), 1))
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn middle(name: &str) -> (f32, f32) {
    (f32::from(cell(name).x) + 0.5, f32::from(cell(name).y) + 0.5)
}

fn frames(stage: &mut Stage, count: u32) {
    (0..count).for_each(|_| stage.advance(FRAME));
}

/// Presses on a cell and drags so far, without letting go. Returns where the pointer is.
fn drag(stage: &mut Stage, name: &str, dx: f32, dy: f32) -> (f32, f32) {
    let (x, y) = middle(name);
    stage.pointer_down(x, y);
    stage.pointer_move(x + dx, y + dy);
    (x + dx, y + dy)
}

fn swipe(stage: &mut Stage, name: &str, dx: f32, dy: f32) {
    let (x, y) = drag(stage, name, dx, dy);
    stage.pointer_up(x, y);
}

fn press(stage: &mut Stage, keys: &[Key]) {
    for &key in keys {
        stage.key(key, true);
        stage.key(key, false);
    }
}

/// Runs until no more frames are wanted, and returns every cue.
fn play_out(stage: &mut Stage) -> Vec<Cue> {
    let mut cues = Vec::new();
    for _ in 0..100_000 {
        stage.advance(FRAME);
        cues.append(&mut stage.take_cues());
        if !stage.is_active() {
            return cues;
        }
    }
    panic!("the stage never comes to rest");
}

fn moves_made(stage: &mut Stage) -> Vec<String> {
    let played = |cue| if let Cue::Move { played } = cue { Some(played.to_string()) } else { None };
    play_out(stage).into_iter().filter_map(played).collect()
}

/// Where the pieces with that token are drawn, to a hundredth of a cell.
fn places(stage: &Stage, token: &str) -> Vec<(f32, f32)> {
    let rounded = |sprite: Sprite| ((sprite.x * 100.0).round() / 100.0, (sprite.y * 100.0).round() / 100.0);
    stage.sprites().into_iter().filter(|sprite| sprite.piece.to_string() == token).map(rounded).collect()
}
