//! A level's own pieces on the board and on tiles.

use tilefall::{Ending, Game, Refusal, Rng, Status};

use crate::pictures::*;
use crate::random::pick;

fn left(game: &Game) -> Vec<u64> {
    game.level().goals().iter().map(|&goal| game.left(goal)).collect()
}

#[test]
fn a_piece_is_hit_only_as_it_says() {
    let game = closed(
        "diagonal = false
        pieces.plain = { token = 'k' }
        pieces.safe = { token = 'a', hit_by = ['blast'] }
        pieces.soft = { token = 'd', hit_by = ['beside'] }
        pieces.blue_one = { token = 'e', color = 'blue' }",
        "
        r- r r # k3 a d e
        k2 a e # #  # # #",
    );
    assert_board(
        &game,
        "
        . . . # k2 . d .
        k a e # #  # # #",
    );
}

#[test]
fn a_line_reaches_the_piece_that_stops_it_and_no_further() {
    assert_board(
        &closed("pieces.shield = { token = 'k', stops_lines = true }", "b k2 y r- r r g k p"),
        "b k . . . . . . p",
    );
}

#[test]
fn a_big_piece_loses_one_layer_a_phase_and_leaves_something_on_each_cell() {
    let keys = "goals.cake = 'all'\npieces.cake = { token = 'k', size = '2x2', leaves = '#1' }";
    let mut game =
        closed(&format!("{keys}\ndiagonal = false"), "r k2 k2 # b b y b\nr k2 k2 # # # # #\nr # # # # # # #");
    assert_board(&game, ". k k # b b y b\n. k k # # # # #\n. # # # # # # #");
    assert_eq!((game.score(), left(&game)), (3 * 20 + 100, vec![1]));
    act(&mut game, "hit b1 c2");
    assert_eq!((&game.board_rows()[1][..7], game.status()), (". #1 #1", Status::Won));
}

#[test]
fn each_key_takes_a_layer_from_every_chest_in_its_own_phase() {
    let mut game = closed(
        "pieces.key = { token = 'q', on = 'tile' }\npieces.chest = { token = 'h', hit_by = [], opened_by = 'key' }",
        "rq r b rq h3 h2",
    );
    assert_eq!(phases(&act(&mut game, "c1-d1")), 1);
    assert_board(&game, ". . . b h .");
}

#[test]
fn a_burst_sets_off_the_next_in_the_same_phase() {
    let mut game = closed("pieces.keg = { token = 'x', bursts = '3x3' }", "r b r r x x y g");
    assert_eq!(phases(&act(&mut game, "a1-b1")), 1);
    assert_board(&game, "b . . . . . . g");
}

#[test]
fn a_goal_counts_pieces_or_layers_and_waits_for_what_is_yet_to_be_left() {
    let game = closed(
        "goals = { egg = 'all', chick = 'all' }
        pieces.egg = { token = 'e', leaves = 'k3' }
        pieces.chick = { token = 'k', counts = 'layers' }",
        "r r b r # e2 e k2",
    );
    assert_eq!(left(&game), [2, 8]);
}

#[test]
fn a_maker_makes_on_its_moves_and_what_it_makes_can_match() {
    let mut game = closed(
        "pieces.oven = { token = 'd', makes = 'b', every = 2, hit_by = [] }",
        "r r y r # g g y g # d p b b # w w y w",
    );
    act(&mut game, "c1-d1");
    assert_board(&game, ". . . y # g g y g # d p b b # w w y w");
    assert_eq!(phases(&act(&mut game, "h1-i1")), 2);
    assert_board(&game, ". . . y # . . . y # d . . . # w w y w");
}

#[test]
fn a_countdown_drops_with_moves_alone_and_ends_the_game_for_good() {
    let keys = "moves = 2\npieces.timer = { token = 't', on = 'tile', countdown = true }";
    let mut game = closed(keys, "r r y r # g g y g # pt2 o");
    act(&mut game, "hit l1");
    act(&mut game, "c1-d1");
    assert_board(&game, ". . . y # g g y g # pt .");
    act(&mut game, "h1-i1");
    assert_eq!(game.ending(), Some(Ending::Countdown));
    assert_eq!(refusal(&mut game, "add-moves 5"), Refusal::Over);

    let mut game = closed(&format!("goals.red = 3\n{keys}"), "r r y r # pt");
    act(&mut game, "c1-d1");
    assert_eq!(game.ending(), Some(Ending::Won));
}

#[test]
fn a_host_replaces_a_big_piece_whole_and_cannot_place_one() {
    let mut game = closed("pieces.cake = { token = 'k', size = '2x1' }", "r r y r k k");
    assert!(matches!(refusal(&mut game, "place a1 k"), Refusal::Unplaceable(..)));
    assert!(matches!(refusal(&mut game, "place a1 z"), Refusal::Unplaceable(..)));
    act(&mut game, "place f1 b");
    assert_board(&game, "r r y r . b");
}

#[test]
fn a_level_with_its_own_crate_stone_moss_wall_and_lock_plays_as_one_with_the_built_in_ones() {
    const DECLARED: &str = "
        pieces.box = { token = 'k', counts = 'layers' }
        pieces.pebble = { token = 'd', falls = true }
        pieces.ivy = { token = 'l', grows = true }
        pieces.rock = { token = 'x', hit_by = [] }
        pieces.chain = { token = 'h', on = 'cover', hit_by = ['match', 'blast'] }";
    let as_own = |token: &str| match token {
        "#" => "x".to_owned(),
        "#1" => "k".to_owned(),
        _ => token.replace('#', "k").replace('s', "d").replace('m', "l").replace('!', ""),
    };
    let as_cover = |token: &str| if token.ends_with('!') { "h" } else { "." }.to_owned();
    let redrawn = |rows: &[String], redraw: &dyn Fn(&str) -> String| -> Vec<String> {
        rows.iter().map(|row| row.split(' ').map(redraw).collect::<Vec<_>>().join(" ")).collect()
    };
    let mut moves = 0;
    for (mut rng, seed) in (0..150).map(|seed| (Rng::new(seed), seed)) {
        let mode = pick(&mut rng, &["swap", "slide"]);
        let keys =
            format!("mode = '{mode}'\ncolors = 4\nspecials = '{}'", pick(&mut rng, &["gems", "sweets"]));
        let odds = if mode == "swap" { 5 } else { 12 };
        let obstacles = ["#", "#1", "#3", "s", "s", "m", "?!", "?-!", "_"];
        let mut token = |_| if rng.below(odds) == 0 { pick(&mut rng, &obstacles) } else { "?" };
        let rows: Vec<_> = (0..7).map(|_| (0..7).map(&mut token).collect::<Vec<_>>().join(" ")).collect();
        let (board, cover) = (redrawn(&rows, &as_own), redrawn(&rows, &as_cover));
        let mut built_in = Game::new(&level(&format!("{keys}\nboard = {rows:?}")), seed);
        let mut own =
            Game::new(&level(&format!("{keys}\nboard = {board:?}\ncover = {cover:?}{DECLARED}")), seed);
        while built_in.moves_made() < 20 && !built_in.legal_moves().is_empty() {
            assert_eq!(own.legal_moves(), built_in.legal_moves());
            let played = pick(&mut rng, built_in.legal_moves());
            [&mut built_in, &mut own].into_iter().for_each(|game| game.play(played).unwrap());
            assert_eq!(own.board_rows(), redrawn(&built_in.board_rows(), &as_own), "seed {seed}");
            assert_eq!(own.cover_rows().unwrap(), redrawn(&built_in.board_rows(), &as_cover));
            assert_eq!((own.score(), own.status()), (built_in.score(), built_in.status()));
            moves += 1;
        }
    }
    assert!(moves > 2000);
}
