//! Making specials, firing them, and swapping two together.

use tilefall::{Color, Event, GoalKind};

use crate::pictures::*;

#[test]
fn the_shape_of_a_match_decides_its_special() {
    for (shape, sweet, gem, slid) in [
        ("r r r", "", "", ""),
        ("r r r r", "r|", "r@", "r|"),
        ("r\nr\nr\nr", "r-", "r@", "r-"),
        ("r . . .\nr . . .\nr r r r", "r&", "r+", "r&"),
        ("r . . . .\nr . . . .\nr r r r r", "*", "*", "r%"),
        ("r r r r r r", "*", "r%", "r%"),
    ] {
        let made = |keys| closed(keys, shape).to_string().replace(['.', ' ', '\n'], "");
        assert_eq!(made("specials = 'sweets'"), sweet);
        assert_eq!(made("specials = 'gems'"), gem);
        assert_eq!(made("specials = 'sweets'\nmode = 'slide'"), slid);
        assert_eq!(made(""), "");
    }
}

#[test]
fn a_group_makes_only_a_flame_and_needs_two_tiles_to_spare() {
    let keys = "match = 'group'\nspecials = 'sweets'";
    assert_board(&closed(keys, "r r r r"), ". . . .");
    assert_board(&closed(keys, "r r r r r r"), "r@ . . . . .");
}

#[test]
fn a_special_appears_on_the_swap_else_on_a_crossing_else_on_the_first_free_cell() {
    let mut swapped = closed(
        "specials = 'sweets'",
        "
        . . r .
        r r b r",
    );
    act(&mut swapped, "c2-c1");
    assert_board(
        &swapped,
        "
        . . b  .
        . . r| .",
    );
    assert_board(
        &closed(
            "specials = 'sweets'",
            "
        . . r
        . . r
        r r r",
        ),
        "
        . . .
        . . .
        . . r&",
    );
    assert_board(&closed("specials = 'sweets'", "r! r r r"), "r r| . .");
}

/// The cells that go in the first phase, when `pair` stands on c3 and d3 of a board of stones and tiles.
fn blasted(pair: &str, action: &str) -> String {
    let mut game = closed(
        "",
        &format!(
            "
        y s s s s s
        s s s s s b
        s s {pair} s s
        s s s s s s
        b s s s s s
        s b r r g r"
        ),
    );
    let events = act(&mut game, action);
    let first_phase = events.iter().take_while(|event| **event != Event::Phase { number: 2 });
    let gone =
        |cell| first_phase.clone().any(|event| matches!(event, Event::Removed { cell: c, .. } if *c == cell));
    let marks: Vec<_> = game.cells().map(|cell| if gone(cell) { "x" } else { "." }).collect();
    marks.chunks(6).map(|row| row.concat()).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_special_hits_its_own_shape() {
    for (pair, shape) in [
        ("p- s", "...... ...... xxxxxx ...... ...... ......"),
        ("p| s", "..x... ..x... ..x... ..x... ..x... ..x..."),
        ("p@ s", "...... .xxx.. .xxx.. .xxx.. ...... ......"),
        ("p+ s", "..x... ..x... xxxxxx ..x... ..x... ..x..."),
        ("p% s", ".xxx.. xxxxxx xxxxxx xxxxxx .xxx.. .xxx.."),
        // Red and blue tie, and red is earlier.
        ("* s", "...... ...... ..x... ...... ...... ..xx.x"),
        // One sets off the other, unless that is locked.
        ("p- w|", "...x.. ...x.. xxxxxx ...x.. ...x.. ...x.."),
        ("p- w|!", "...... ...... xxx.xx ...... ...... ......"),
    ] {
        assert_eq!(blasted(pair, "hit c3"), shape, "{pair}");
    }
}

#[test]
fn each_pair_hits_its_own_shape_around_where_it_was_moved() {
    for (pair, shape) in [
        ("p- w-", "...x.. ...x.. xxxxxx ...x.. ...x.. ...x.."),
        ("p& w|", "..xxx. xxxxxx xxxxxx xxxxxx ..xxx. ..xxx."),
        ("p& w&", ".xxxxx .xxxxx .xxxxx .xxxxx .xxxxx ......"),
        ("* *", "xxxxxx xxxxxx xxxxxx xxxxxx xxxxxx xxxxxx"),
        ("* b", "...... .....x ..xx.. ...... x..... .x...."),
        // The yellow on a1 becomes a row stripe. The swapped one keeps its own direction.
        ("* y|", "xxxxxx ..x... ..xx.. ..x... ..x... ..x..."),
        ("* y&", "xx.... xxxx.. .xxx.. .xxx.. ...... ......"),
    ] {
        assert_eq!(blasted(pair, "c3-d3"), shape, "{pair}");
    }
}

#[test]
fn only_a_pair_with_no_prism_is_listed_both_ways() {
    assert_eq!(legal(&closed("", "r- b& s * y s r@ b+")), "a1-b1 b1-a1 d1-e1");
}

#[test]
fn a_wrapped_tile_fires_falls_and_fires_again_but_scores_once() {
    let game = closed(
        "",
        "
        r r& r
        y b  g
        g y  b
        b g  y",
    );
    assert_board(
        &game,
        "
        . . .
        . . .
        . . .
        b g y",
    );
    assert_eq!((game.score(), game.collected(GoalKind::Color(Color::Red))), (6 * 20 + 3 * 40, 3));
}
