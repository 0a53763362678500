//! Gravity, portals, sources, fences and belts.

use tilefall::{Event, Game, GoalKind, Refusal, Status};

use crate::pictures::*;

fn falls(keys: &str, board: &str) -> Vec<String> {
    let mut events = Vec::new();
    Game::open(&level(&format!("refill = 'none'\n{keys}\nboard = '''{board}'''")), 0, &mut events);
    let fall = |event: &Event| {
        if let Event::Fell { from, to, .. } = event { Some(format!("{from}-{to}")) } else { None }
    };
    events.iter().filter_map(fall).collect()
}

#[test]
fn a_fall_is_told_as_its_straight_lines_and_its_portals() {
    let board = "
        r _ . . _ .
        _ _ _ . _ .";
    assert_eq!(
        falls("gravity = ['>.>v..', '......']\nportals = 'd2-f1'", board),
        ["a1-d1", "d1-d2", "d2-f1", "f1-f2"]
    );
}

#[test]
fn streams_that_join_take_turns() {
    let game = closed(
        "gravity = ['>>v<<', '.....', '.....', '.....']",
        "
        r y . b g
        _ _ . _ _
        _ _ . _ _
        _ _ . _ _",
    );
    assert_board(
        &game,
        "
        . . g . .
        _ _ r _ _
        _ _ b _ _
        _ _ y _ _",
    );
}

#[test]
fn the_cell_before_a_portals_far_end_is_an_exit_and_the_one_after_its_near_end_a_source() {
    let level = level("size = '3x4'\ncolors = 3\nportals = 'a2-c3'");
    assert_eq!(format!("{:?}", level.exits()), "[a4, b4, c4, c2]");
    assert_eq!(format!("{:?}", level.shape().sources()), "[a3, a1, b1, c1]");
}

#[test]
fn what_can_fall_into_a_source_comes_before_what_is_new() {
    assert_board(&closed("sources = 'a2'\nqueue = ['g', 'b']", "r\n.\n."), ".\nb\nr");
}

#[test]
fn slips_turn_with_gravity() {
    assert_board(&closed("gravity = 'left'", "y r\n. #\ng b"), "y r\nb #\ng .");
}

#[test]
fn fences_bar_a_slip_only_if_they_bar_both_ways_round() {
    let board = "r #\ny .";
    assert_board(&closed("fences = 'a2-b2'", board), ". #\ny r");
    assert_board(&closed("fences = 'a2-b2 a1-b1'", board), board);
}

#[test]
fn a_cell_under_a_fence_or_with_no_source_is_sheltered() {
    assert_board(&closed("fences = 'b1-b2'", "r g\ny ."), ". g\ny r");
    assert_board(&closed("sources = 'a1'", "r .\ny ."), ". .\ny r");
    assert_board(&closed("", "r .\ny ."), "r .\ny .");
}

#[test]
fn no_piece_slips_back_into_a_cell_that_it_has_left() {
    assert_eq!(falls("portals = 'b2-a1'", ". #\n# r"), ["b2-a1"]);
}

#[test]
fn a_loop_stays_broken_where_its_wall_was() {
    let mut game = closed("portals = 'a3-a1'", "# _ r r b r\ny _ # # # #\ng _ # # # #");
    act(&mut game, "place a1 .");
    assert_board(&game, "g _ r r b r\n. _ # # # #\ny _ # # # #");
}

#[test]
fn a_fence_stops_a_swap_a_slide_and_growth() {
    let fenced = Refusal::Fenced("c1".parse().unwrap(), "d1".parse().unwrap());
    assert_eq!(refusal(&mut closed("fences = 'c1-d1'", "r r b r- y| g"), "c1-d1"), fenced);
    assert_eq!(refusal(&mut closed("mode = 'slide'\nfences = 'c1-d1'", "r r b r\ny y g y"), "a1-b1"), fenced);

    let mut game = closed("fences = 'e1-f1'", "r r b r y m");
    act(&mut game, "c1-d1");
    assert_board(&game, ". . . b y m");
}

#[test]
fn covers_ride_a_belt_and_jelly_does_not() {
    let mut game = closed(
        "belts = ['f1 g1 h1']\ncover = '.....i..'\njelly = '.....1..'\npieces.ice = { token = 'i', on = 'cover' }",
        "r r b r # . #2 g",
    );
    act(&mut game, "c1-d1");
    assert_board(&game, ". . . b # g . #2");
    assert_eq!((&game.cover_rows().unwrap()[0][10..], &game.jelly_rows()[0][10..]), (". i .", "1 . ."));
}

#[test]
fn a_belt_brings_cargo_to_an_exit_in_the_same_turn_and_only_after_a_move() {
    let mut game = closed("belts = ['f1 g1']\nexits = 'g1'\ngoals.cargo = 1", "r r b r # $ y p");
    act(&mut game, "hit h1");
    assert_eq!(game.collected(GoalKind::Cargo), 0);
    assert_eq!((phases(&act(&mut game, "c1-d1")), game.status()), (2, Status::Won));
}
