//! The bottle.

use tilefall::{Color, Refusal, Status};

use crate::pictures::*;

#[test]
fn halves_fall_together_until_one_clears() {
    let mut game = bottle(
        "ry bb",
        "
        .  .  .
        .  .  .
        r= .  .
        r= .  .
        r= .  b=",
    );
    act(&mut game, "a2-b2");
    assert_board(
        &game,
        "
        . . .
        . . .
        . . .
        . . .
        . y b=",
    );
    assert_eq!(game.capsules(), Some([[Color::Blue; 2], [Color::Red, Color::Yellow]]));

    assert_board(
        &bottle(
            "ry",
            "
        .  .  .  .
        r> y< bv .
        .  .  y^ .
        .  b= .  .
        .  .  .  .",
        ),
        "
        .  .  .  .
        .  .  .  .
        r> y< .  .
        .  b= bv .
        .  .  y^ .",
    );
}

#[test]
fn a_capsule_can_be_tucked_under_an_overhang_but_not_through_a_wall() {
    let mut game = bottle(
        "rr",
        "
        .  .  .  .
        b= b= .  y=
        .  .  .  y=
        y= y= b= .",
    );
    assert_eq!(refusal(&mut game, "d4-d3"), Refusal::Unreachable);
    assert_eq!(refusal(&mut game, "c1-c2"), Refusal::Unreachable, "it could still fall");
    act(&mut game, "b3-a3");
    assert_eq!(game.board_rows()[2], "r> r< . y=");
}

#[test]
fn a_half_above_the_bottle_is_discarded_and_a_filled_entry_loses() {
    let mut game = bottle(
        "ry",
        "
        .  .
        b= b=",
    );
    assert_eq!(legal(&game), "a0-a1 a1-a0 a1-b1 b0-b1 b1-a1 b1-b0");
    act(&mut game, "a0-a1");
    assert_board(
        &game,
        "
        y  .
        b= b=",
    );
    assert_eq!(game.status(), Status::Lost);
}

#[test]
fn only_viruses_score_and_each_doubles_up_to_the_sixth() {
    for (speed, first) in [("low", 100), ("medium", 200), ("high", 300)] {
        let game = game(
            &format!("mode = 'capsule'\nspeed = '{speed}'\nmoves = 9"),
            "
            .  .  .  .  .  .  .  .  .
            r= r= r= r= r= r= r= r= r",
        );
        assert_eq!((game.status(), game.score()), (Status::Won, first * (1 + 2 + 4 + 8 + 16 + 32 * 3)));
    }
}

const SHELF: &str = "
    .  .  .  .  .  .  .
    .  .  .  .  .  .  .
    r= .  .  .  .  .  .
    r= .  .  .  .  .  .
    r= .  .  .  .  .  b=";

#[test]
fn garbage_falls_in_single_halves_and_clears_as_any_others_do() {
    let mut game = bottle("yy", SHELF);
    act(&mut game, "garbage ryby");
    assert_board(
        &game,
        "
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . y
        . . y . b . b=",
    );
    assert_eq!((game.moves_made(), game.capsules()), (0, Some([[Color::Yellow; 2]; 2])));
}

#[test]
fn two_halves_land_four_columns_apart_and_more_land_two_apart_wherever_they_fit() {
    let level = level("mode = 'capsule'\nsize = '8x16'");
    for (halves, expected) in [("ry", "04 15 26 37"), ("ryb", "024 135 246 357"), ("rybr", "0246 1357")] {
        let columns = |seed| {
            let mut game = tilefall::Game::new(&level, seed);
            act(&mut game, &format!("garbage {halves}"));
            let filled = game.cells().filter(|&cell| game.piece(cell).color().is_some());
            filled.map(|cell| cell.x.to_string()).collect::<String>()
        };
        let seen: std::collections::BTreeSet<_> = (0..60).map(columns).collect();
        assert_eq!(Vec::from_iter(seen).join(" "), expected);
    }
}

#[test]
fn a_half_over_a_full_column_is_lost_and_one_in_the_neck_ends_the_game() {
    let mut game = bottle(
        "yy",
        "
        b= . .  . . . .
        r= . b= . . . .",
    );
    act(&mut game, "garbage yyyy");
    assert_board(
        &game,
        "
        b= . y  . . . .
        r= . b= . y . y",
    );
    assert_eq!(game.ending(), Some(tilefall::Ending::Full));
}

#[test]
fn garbage_that_a_board_cannot_take_is_refused() {
    for action in ["garbage rybry", "garbage rg"] {
        assert_eq!(refusal(&mut bottle("yy", SHELF), action), Refusal::NoGarbage);
    }
    assert_eq!(refusal(&mut bottle("yy", ". . . .\n. . . r="), "garbage ry"), Refusal::NoGarbage);
    assert_eq!(refusal(&mut game("", "? ? ? ? ?\n? ? ? ? ?"), "garbage ry"), Refusal::NoGarbage);
    assert!("garbage r1".parse::<tilefall::Action>().is_err());
}
