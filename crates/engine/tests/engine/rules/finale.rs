//! What follows a win with `finale = true`.

use tilefall::{Ending, Event, GoalKind, Status};

use crate::pictures::*;

#[test]
fn the_specials_go_off_and_then_one_for_each_spare_move() {
    let mut game = closed("finale = true\nmoves = 2\ngoals.red = 3", "r r b r # y| # g! # p-!");
    let events = act(&mut game, "c1-d1");
    let is_told = |event: &&Event| {
        !matches!(event, Event::Removed { .. } | Event::Moved { .. } | Event::Matched { .. })
    };
    let told = events
        .iter()
        .filter(is_told)
        .take(6)
        .map(|event| serde_json::to_value(event).unwrap()["type"].clone());
    assert_eq!(Vec::from_iter(told), ["phase", "finale", "phase", "fired", "bonus", "changed"]);
    assert_eq!(events.last(), Some(&Event::Ended { status: Status::Won }));
    assert!(game.board_rows()[0].starts_with(". . . . # . #"));
    assert_eq!(game.moves_left(), Some(1));
}

#[test]
fn with_no_plain_tile_left_the_spare_moves_still_pay() {
    let mut game = closed("finale = true\nmoves = 1000000\ngoals.red = 1", "*- r");
    act(&mut game, "a1");
    assert_eq!(game.score(), 2 * 20 + 999_999 * 500);
}

#[test]
fn the_game_stays_won_whatever_enters() {
    let keys =
        "finale = true\nmoves = 9\ngoals.stone = 'all'\nspawn = { piece = 's', at_once = 9, columns = 'e' }";
    let mut game = game(keys, "r r b r y\n# s # # g");
    act(&mut game, "c1-d1");
    assert!(
        game.cells().any(|cell| GoalKind::Stone.amount_in(game.piece(cell)) > 0)
            || game.collected(GoalKind::Stone) > 1
    );
    assert_eq!((game.ending(), game.left(game.level().goals()[0])), (Some(Ending::Won), 0));
}

#[test]
fn each_part_has_a_hundred_phases_at_most() {
    let mut game = game("mode = 'tap'\nfinale = true\nmoves = 5\ngoals.red = 1\nspawn.piece = '*-'", "r r y");
    assert_eq!(phases(&act(&mut game, "a1")), 201);
    assert_eq!(game.status(), Status::Won);
}
