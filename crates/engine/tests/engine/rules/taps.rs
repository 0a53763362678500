//! Tap mode.

use tilefall::{Game, Move, Refusal, Status};

use crate::pictures::*;

const TAP: &str = "mode = 'tap'";

#[test]
fn a_tap_is_written_as_its_cell() {
    let tap: Move = "C3-c3".parse().unwrap();
    assert_eq!((tap, tap.to_string()), ("c3".parse().unwrap(), "c3".to_owned()));
}

#[test]
fn only_a_tap_on_a_large_enough_group_is_taken() {
    let mut game = closed(TAP, "r r y s");
    assert_eq!(game.preview("b1".parse().unwrap()).unwrap().len(), 2);
    assert_eq!(refusal(&mut game, "c1"), Refusal::NoMatch);
    assert_eq!(refusal(&mut game, "d1"), Refusal::Untappable("d1".parse().unwrap()));
    assert_eq!(refusal(&mut game, "a1-b1"), Refusal::NotATap);
}

#[test]
fn a_locked_tile_is_of_its_group_and_stays() {
    let mut game = closed(TAP, "r! r y y");
    act(&mut game, "a1");
    assert_board(&game, "r . y y");
}

#[test]
fn a_tapped_power_up_pairs_with_the_best_one_beside_it() {
    let mut game = closed(
        TAP,
        "
        y g  r  p o
        b *| *- *@ w
        c y  g  b r
        o p  w  c y",
    );
    act(&mut game, "c2");
    assert_board(&game, ". . . . .\n. . . . .\n. . . . .\no . . . y");
}

#[test]
fn a_deal_and_a_shuffle_leave_a_group_however_large_it_must_be() {
    let level = level("mode = 'tap'\nsize = '8x8'\ncolors = 6\nrun = 8");
    for mut game in (0..20).map(|seed| Game::new(&level, seed)) {
        assert_eq!((game.status(), game.shuffles()), (Status::Playing, 0));
        game.play(game.legal_moves()[0]).unwrap();
        assert_eq!(game.status(), Status::Playing);
    }
}
