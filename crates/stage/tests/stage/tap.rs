//! Tapping groups and power-ups, and how their blasts and a finale are shown.

use tilefall::{Direction, Move};
use tilefall_play::ticks;
use tilefall_stage::{Cue, Key, Look, Sprite, Stage};

use crate::{FRAME, cell, drag, frames, moves_made, places, play_out, press, stage, swipe};

fn closed(keys: &str) -> Stage {
    stage(&format!("refill = 'none'\nstuck = 'end'\nspecials = 'rockets'\n{keys}"))
}

fn sprite_of(stage: &Stage, token: &str) -> Sprite {
    stage.sprites().into_iter().find(|sprite| sprite.piece.to_string() == token).unwrap()
}

const GROUPS: &str = "mode = 'tap'\nboard = 'r r r r r y b b'";

#[test]
fn a_press_shows_its_group_and_lifting_takes_it_unless_the_finger_has_left() {
    let mut stage = closed(GROUPS);
    drag(&mut stage, "g1", 0.0, 0.0);
    assert_eq!(stage.view().preview, [cell("g1"), cell("h1")]);
    swipe(&mut stage, "g1", -1.0, 0.0);
    swipe(&mut stage, "f1", 0.0, 0.0);
    assert!(stage.take_cues().contains(&Cue::Refused));
    swipe(&mut stage, "g1", 0.4, 0.3);
    assert_eq!(moves_made(&mut stage), ["g1"]);
}

#[test]
fn a_group_shows_and_says_what_it_would_leave() {
    let stage = closed(GROUPS);
    assert_eq!((sprite_of(&stage, "r").leaves, sprite_of(&stage, "b").leaves), ("*-".parse().ok(), None));
    assert_eq!(stage.view().notes[0][4..7], ["group of 5, makes a row rocket", "", "group of 2"]);
}

#[test]
fn keys_and_hints_work_on_groups() {
    let mut stage = closed(GROUPS);
    stage.show_hint(Some(Move::tap(cell("g1"))));
    assert_eq!(stage.view().hint.unwrap().path, [cell("g1"), cell("h1")]);
    stage.show_moves(true);
    assert_eq!(stage.view().moves.iter().map(|tap| tap.path.len()).collect::<Vec<_>>(), [5, 2]);
    press(&mut stage, &[Key::RowEnd, Key::Left, Key::Select]);
    assert_eq!(moves_made(&mut stage), ["g1"]);
}

#[test]
fn a_power_up_fires_at_a_tap_unless_it_could_be_paired_or_swapped_with_a_selection() {
    for (taps, expected) in [
        (vec!["a1"], vec!["a1"]),
        (vec!["b1", "a1"], vec!["b1-a1"]),
        (vec!["d1"], vec![]),
        (vec!["d1", "d1"], vec!["d1"]),
        (vec!["d1", "e1"], vec!["d1-e1"]),
    ] {
        let mut stage = closed("board = '*| y g *| *^'");
        taps.iter().for_each(|name| stage.tap(cell(name)));
        assert_eq!(moves_made(&mut stage), expected, "{taps:?}");
    }
}

#[test]
fn by_keys_a_power_up_is_selected_and_then_moved_or_fired() {
    for (key, expected) in [(Key::Select, "a1"), (Key::Right, "a1-b1")] {
        let mut stage = closed("board = '*| y g'");
        press(&mut stage, &[Key::FirstCell, Key::Select, key]);
        assert_eq!(moves_made(&mut stage), [expected]);
    }
}

#[test]
fn a_rocket_takes_tiles_as_it_passes() {
    let mut stage = closed("board = 'y *- g p o w'");
    stage.tap(cell("b1"));
    frames(&mut stage, ticks::TAP + ticks::IGNITION + 2 * ticks::ROCKET);
    assert_eq!((sprite_of(&stage, "g").look, sprite_of(&stage, "o").look), (Look::Bursting, Look::Resting));
    let paths = stage
        .take_cues()
        .into_iter()
        .find_map(|cue| if let Cue::Rockets { paths, .. } = cue { Some(paths) } else { None });
    let ways: Vec<_> = paths.unwrap().iter().map(|path| (path.direction, path.cells)).collect();
    assert_eq!(ways, [(Direction::Left, 1), (Direction::Right, 4)]);
}

#[test]
fn a_pair_closes_and_swells_before_it_goes_off() {
    let mut stage = closed("board = '*- *@ y'");
    swipe(&mut stage, "a1", 1.0, 0.0);
    frames(&mut stage, ticks::SWAP + ticks::PAIR - 1);
    let (rocket, bomb) = (sprite_of(&stage, "*-"), sprite_of(&stage, "*@"));
    assert!((rocket.x - bomb.x).abs() < 0.01 && bomb.scale.0 > 1.5, "{rocket:?} {bomb:?}");
    assert_eq!(sprite_of(&stage, "y").look, Look::Resting);
}

#[test]
fn a_darts_target_stands_until_it_arrives() {
    let mut stage = closed("board = '*^ y g s'");
    stage.tap(cell("a1"));
    frames(&mut stage, ticks::TAP + ticks::IGNITION + ticks::DART - 1);
    assert!(stage.take_cues().iter().any(|cue| matches!(*cue, Cue::Dart { to, .. } if to == cell("d1"))));
    assert_eq!(sprite_of(&stage, "s").look, Look::Resting);
    frames(&mut stage, 2);
    assert_eq!(sprite_of(&stage, "s").look, Look::Bursting);
}

#[test]
fn a_prisms_tiles_are_seen_to_change_one_by_one() {
    let mut stage = closed("board = '* *| b y b'");
    swipe(&mut stage, "a1", 1.0, 0.0);
    frames(&mut stage, ticks::SWAP + ticks::PAIR + 1);
    assert_eq!(places(&stage, "b"), [(4.0, 0.0)]);
}

#[test]
fn a_finale_runs_the_moves_down_and_a_tap_hurries_it_to_the_same_end() {
    let play = |hurries: bool| {
        let mut stage =
            stage("size = '7x7'\nspecials = 'rockets'\nfinale = true\nmoves = 9\ngoals.tiles = 1");
        stage.input(stage.session().open_moves()[0].into()).unwrap();
        while !stage.take_cues().contains(&Cue::Finale) {
            stage.advance(FRAME);
        }
        assert_eq!((stage.view().finale, stage.view().moves_left), (true, Some(8)));
        if hurries {
            stage.tap(cell("a1"));
        }
        assert_eq!(stage.pace() > 1.0, hurries);
        let frames = std::iter::from_fn(|| stage.is_active().then(|| stage.advance(FRAME))).count();
        play_out(&mut stage);
        assert_eq!((stage.view().finale, stage.view().moves_left), (false, Some(0)));
        assert_eq!(stage.pace(), 1.0);
        (frames, stage.view().score)
    };
    let (patient, hurried) = (play(false), play(true));
    assert!(hurried.0 * 4 < patient.0 && hurried.1 == patient.1, "{patient:?} {hurried:?}");
}
