//! Rockets, bombs, darts, squares and their pairs.

use std::collections::BTreeSet;

use tilefall::{Color, Event, Game, GoalKind, Refusal};

use crate::pictures::*;

const ROCKETS: &str = "specials = 'rockets'";

#[test]
fn a_run_with_a_square_on_it_is_one_match_and_makes_a_dart() {
    assert_board(&closed(ROCKETS, "r r g\nr r r"), ". . .\n*^ . g");
}

#[test]
fn squares_can_be_turned_on_for_any_specials_and_off_for_rockets() {
    for (keys, after) in [
        ("squares = true", ". .\n. ."),
        ("squares = true\nspecials = 'gems'", ". .\n*^ ."),
        ("squares = false\nspecials = 'rockets'", "r r\nr r"),
    ] {
        assert_board(&closed(keys, "r r\nr r"), after);
    }
}

#[test]
fn a_slide_makes_a_prism_and_carries_a_power_up_without_firing_it() {
    let mut game = closed(&format!("{ROCKETS}\nmode = 'slide'"), "r r *@ b r r y r");
    act(&mut game, "a1-b1");
    assert_board(&game, ". . . *@ b r r y");
    assert_board(&closed(&format!("{ROCKETS}\nmode = 'slide'"), "r r r r r"), "* . . . .");
}

#[test]
fn a_drawn_power_up_works_in_any_level_but_a_prism_is_tapped_only_among_rockets() {
    assert_eq!(legal(&closed("", "*- s # *")), "a1 a1-b1");
    assert_eq!(legal(&closed(ROCKETS, "*- *^ *")), "a1 a1-b1 b1-a1 b1 b1-c1 c1");
    assert_eq!(refusal(&mut closed("", "*- s # *"), "d1"), Refusal::NotBeside);
}

fn targets(keys: &str, board: &str, action: &str) -> BTreeSet<String> {
    let level = closed(keys, board).level().clone();
    let target = |event| if let Event::Flew { to, .. } = event { Some(to.to_string()) } else { None };
    (0..40).flat_map(|seed| act(&mut Game::new(&level, seed), action)).filter_map(target).collect()
}

#[test]
fn a_dart_prefers_an_unmet_goal_then_an_obstacle_then_a_tile() {
    let board = "*^ y g b # s #2 b";
    for (keys, expected) in [
        ("goals.blue = 2", vec!["d1", "h1"]),
        ("goals = { blue = 0, crate = 'all' }", vec!["g1"]),
        ("goals.score = 9999", vec!["f1", "g1"]),
    ] {
        assert_eq!(Vec::from_iter(targets(keys, board, "a1")), expected, "{keys}");
    }
    assert_eq!(Vec::from_iter(targets("", "*^ y g # $", "a1")), ["c1"]);
    assert!(targets("", "*^ y", "a1").is_empty());
}

#[test]
fn two_darts_find_three_different_targets() {
    let mut game = closed("", "*^ *^ y #1 #1 #1 g");
    act(&mut game, "a1-b1");
    assert_board(&game, ". . . . . . g");
}

#[test]
fn tiles_that_a_prism_arms_count_once_in_their_old_colour() {
    let mut game = closed("", "* *| b y b");
    act(&mut game, "a1-b1");
    assert_board(&game, ". . . y .");
    let counts =
        [GoalKind::Color(Color::Blue), GoalKind::Tiles, GoalKind::Rocket].map(|kind| game.collected(kind));
    assert_eq!((counts, game.score()), ([2, 4, 3], 80));
}
