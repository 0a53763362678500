//! What lies over a cell, and what is buried under it.

use tilefall::{Refusal, Status};

use crate::pictures::*;

const ICE: &str = "pieces.ice = { token = 'i', on = 'cover' }";

#[test]
fn a_covered_tile_matches_only_if_its_cover_lets_it() {
    let hidden = closed(&format!("cover = 'i . .'\n{ICE}"), "r r r");
    assert_board(&hidden, "r r r");

    let chain = "pieces.chain = { token = 'h', on = 'cover', hit_by = ['match'] }";
    let shown = closed(&format!("cover = 'h2 . .'\njelly = '1 1 1'\n{chain}"), "r r r");
    assert_board(&shown, "r . .");
    assert_eq!(
        (shown.cover_rows().unwrap(), shown.jelly_rows()),
        (vec!["h . .".into()], vec!["1 . .".into()])
    );
}

#[test]
fn a_covered_special_waits_for_a_later_hit() {
    let mut game = closed(&format!("cover = '. . . . . i . .'\n{ICE}"), "r r y r # b- g p");
    act(&mut game, "hit f1");
    assert_board(&game, "r r y r # b- g p");
    act(&mut game, "hit f1");
    assert_board(&game, ". . . . # . . .");
}

#[test]
fn a_cover_holds_an_empty_cell_shut() {
    assert_board(&closed(&format!("cover = ['.', 'i', '.']\n{ICE}"), "r\n.\n."), "r\n.\n.");
}

#[test]
fn a_cover_that_falls_goes_with_its_tile_which_cannot_be_swapped() {
    let mut game = closed(
        "cover = ['f . . . .', '. . . . .']\npieces.bubble = { token = 'f', on = 'cover', falls = true }",
        "
        b . . . .
        . r r y r",
    );
    assert_eq!(game.cover_rows().unwrap(), [". . . . .", "f . . . ."]);
    assert_eq!(refusal(&mut game, "a2-b2"), Refusal::Immovable("a2".parse().unwrap()));
}

#[test]
fn a_buried_piece_is_found_with_the_last_jelly_over_it() {
    let keys = "jelly = '. . 1 1'\nburied = '. . u u'\ngoals.bone = 'all'
        pieces.bone = { token = 'u', on = 'buried', size = '2x1' }";
    assert_eq!(closed(keys, "r r r y").buried_rows().unwrap(), [". . u u"]);
    let game = closed(keys, "y r r r");
    assert_eq!((game.status(), game.score()), (Status::Won, 3 * 20 + 2 * 100 + 1000));
    assert_eq!(game.buried_rows().unwrap(), [". . . ."]);
}
