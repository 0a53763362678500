//! Crates, locks, stones, jelly, moss and cargo.

use tilefall::{GoalKind, Status};

use crate::pictures::*;

#[test]
fn a_match_hits_each_obstacle_beside_it_once() {
    let game = closed(
        "diagonal = false",
        "
        r  r  r  s
        #3 r  #  m
        #1 r  b! s",
    );
    assert_board(
        &game,
        "
        .  . .  .
        #2 . #  m
        .  . b! s",
    );
    assert_eq!(game.score(), 5 * 20 + 3 * 100);
}

#[test]
fn a_blast_passes_walls_and_holes_and_spares_what_is_only_beside_it() {
    assert_board(
        &closed(
            "",
            "
        r- r r # _ #2 b
        #  # # s s s  s",
        ),
        "
        . . . # _ #1 .
        # # # s s s  s",
    );
}

#[test]
fn a_lock_takes_the_hit_for_its_tile_and_its_jelly() {
    let game = closed("jelly = '1 2 1 1'", "r! r r s");
    assert_board(&game, "r . . .");
    assert_eq!(game.jelly_rows(), ["1 1 . 1"]);
}

#[test]
fn a_blast_takes_jelly_from_an_empty_cell() {
    assert_eq!(closed("jelly = '. . . 3'", "r- r r .").jelly_rows(), [". . . 2"]);
}

#[test]
fn a_sheltered_cell_is_filled_from_the_left_before_the_right() {
    let board = "
        r # b
        y . g";
    assert_board(
        &closed("", board),
        "
        . # b
        y r g",
    );
    assert_board(&closed("diagonal = false", board), board);
}

#[test]
fn moss_grows_over_a_plain_tile_unless_the_turn_removed_some() {
    let mut game = closed(
        "",
        "
        r r b r # g  # y y b y
        # # # # p| m g! # # # #",
    );
    assert_eq!(game.board_rows()[0], "r r b r # g # y y b y", "the opening grows none");
    act(&mut game, "c1-d1");
    assert_eq!(game.board_rows()[0], ". . . b # m # y y b y");

    let mut game = closed("", "m r r b r m");
    act(&mut game, "d1-e1");
    assert_board(&game, ". . . . b m");
}

#[test]
fn cargo_leaves_from_the_lowest_cell_of_its_column() {
    let game = closed(
        "goals.cargo = 'all'",
        "
        $ $ $
        _ r .
        _ _ .",
    );
    assert_board(
        &game,
        "
        . $ .
        _ r .
        _ _ .",
    );
    assert_eq!((game.collected(GoalKind::Cargo), game.score(), game.status()), (2, 2000, Status::Lost));
}
