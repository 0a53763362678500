use tilefall_play::Input;
use tilefall_stage::{Key, Look, Stage};

use crate::{cell, drag, frames, moves_made, play_out, press, stage, swipe};

fn relaxed_bottle() -> Stage {
    let mut stage = stage("mode = 'capsule'\ncapsules = 'ry bb'\nsize = '6x8'");
    stage.input(Input::Relax(true)).unwrap();
    play_out(&mut stage);
    stage
}

#[test]
fn keys_pressed_within_one_frame_all_count_in_order() {
    let mut stage = relaxed_bottle();
    press(&mut stage, &[Key::Left, Key::Left, Key::TurnLeft, Key::Drop]);
    assert_eq!(moves_made(&mut stage), ["a8-a7"]);
}

#[test]
fn a_drag_steers_a_tap_turns_and_a_flick_drops() {
    let mut stage = relaxed_bottle();
    swipe(&mut stage, "a5", 2.1, 0.5);
    swipe(&mut stage, "a5", 0.0, 0.0);
    swipe(&mut stage, "a5", 0.0, 2.0);
    assert_eq!(moves_made(&mut stage), ["e7-e8"]);
}

#[test]
fn a_slow_pull_lowers_the_capsule_without_dropping_it() {
    let mut stage = relaxed_bottle();
    let (x, y) = drag(&mut stage, "a1", 0.0, 3.0);
    frames(&mut stage, 20);
    stage.pointer_up(x, y);
    assert_eq!(moves_made(&mut stage), [""; 0]);
    assert_eq!(stage.view().capsule.unwrap().from, Some(cell("c3")));
}

#[test]
fn the_ghost_the_next_capsule_and_a_hints_path_are_shown() {
    let mut stage = relaxed_bottle();
    let ghost: Vec<_> =
        stage.sprites().into_iter().filter(|sprite| sprite.look == Look::Ghost).map(|s| (s.x, s.y)).collect();
    assert_eq!(ghost, [(2.0, 7.0), (3.0, 7.0)]);
    stage.show_hint("b8-c8".parse().ok());
    let view = stage.view();
    assert_eq!(view.capsule.unwrap().next, "bb");
    assert_eq!(view.hint.unwrap().path[..3], ["c1", "b1", "b2"].map(cell));
}

#[test]
fn a_stalled_frame_does_not_let_the_capsule_fall_unseen() {
    let mut stage = stage("mode = 'capsule'\nsize = '6x8'");
    stage.advance(60_000.0);
    assert_eq!(stage.view().capsule.unwrap().from, Some(cell("c1")));
}

#[test]
fn a_key_press_moves_one_column_however_fast_the_animations_run() {
    for speed in [0.6, 1.0, 3.0, 8.0] {
        let mut stage = relaxed_bottle();
        stage.set_speed(speed);
        stage.key(Key::Right, true);
        frames(&mut stage, 12);
        assert_eq!(stage.view().capsule.unwrap().from, Some(cell("d1")), "at speed {speed}");
        frames(&mut stage, 6);
        assert_eq!(stage.view().capsule.unwrap().from, Some(cell("e1")), "at speed {speed}");
    }
}

#[test]
fn a_key_that_is_held_as_a_capsule_enters_does_not_hurry_it_to_the_wall() {
    let mut stage = relaxed_bottle();
    stage.set_speed(8.0);
    press(&mut stage, &[Key::Drop]);
    stage.key(Key::Left, true);
    stage.advance(100.0);
    assert_eq!(stage.view().capsule.unwrap().from, Some(cell("c1")));
}
