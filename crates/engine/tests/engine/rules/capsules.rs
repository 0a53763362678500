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
