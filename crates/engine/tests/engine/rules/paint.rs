//! Paint, goals by the kind of special, and a level's own points.

use tilefall::{GoalKind, Status};

use crate::pictures::*;

#[test]
fn a_match_with_a_painted_cell_paints_its_others() {
    assert_eq!(closed("paint = '1 . . . . . .'", "r r r # b b b").paint_rows().unwrap(), ["1 1 1 . . . ."]);
}

#[test]
fn a_blast_from_paint_paints_where_it_removes_a_tile_or_finds_none() {
    assert_eq!(
        closed("paint = '1 . . . . . .'", "r- r r #2 b . y!").paint_rows().unwrap(),
        ["1 1 1 . 1 1 ."]
    );
    assert_eq!(closed("paint = '. 1 . . .'", "r- r r . b").paint_rows().unwrap(), ["1 1 1 . ."]);
}

#[test]
fn all_paint_leaves_out_walls() {
    assert_eq!(closed("paint = '1 . . .'\ngoals.paint = 'all'", "r r r #").status(), Status::Won);
}

#[test]
fn a_goal_of_specials_counts_those_that_go_off_in_a_pair_too() {
    let mut game = closed("goals.stripe = 2", "r- b|");
    act(&mut game, "a1-b1");
    assert_eq!((game.collected(GoalKind::Stripe), game.status()), (2, Status::Won));
}

#[test]
fn a_level_sets_its_own_points() {
    let points = "points = { tile = 1, special = 10, layer = 100, cargo = 1000, spare_move = 10000 }";
    let game = closed(&format!("{points}\nspecials = 'gems'\nmoves = 2\ngoals.cargo = 1"), "r r r r s $");
    assert_eq!(game.score(), 21_114);
}

#[test]
fn a_prism_hits_beside_its_tiles_only_if_the_level_says_so() {
    for (keys, after) in [("", ". . # s . #1"), ("prism_beside = true", ". . # . . .")] {
        let mut game = closed(keys, "* r # s r #1");
        act(&mut game, "a1-b1");
        assert_board(&game, after);
    }
}
