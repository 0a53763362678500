//! When and where spawns enter.

use tilefall::{Game, GoalKind};

use crate::pictures::*;

fn stones(game: &Game) -> u32 {
    game.cells().map(|cell| GoalKind::Stone.amount_in(game.piece(cell))).sum()
}

#[test]
fn every_waits_so_many_moves_from_one_to_the_next() {
    let mut game = game("spawn = { piece = 's', at_once = 9, every = 3 }", "????????\n".repeat(8).as_str());
    let mut entered = Vec::new();
    for _ in 0..7 {
        game.play(game.legal_moves()[0]).unwrap();
        entered.push(u64::from(stones(&game)) + game.collected(GoalKind::Stone));
    }
    assert_eq!(entered, [1, 1, 1, 2, 2, 2, 3]);
}

#[test]
fn a_cell_in_mid_board_gives_its_spawn_and_nothing_else() {
    let game = game("spawn = { piece = 's', at = 'a2', at_once = 2 }\ndiagonal = false", "#\n.\n.\n.");
    assert_board(&game, "#\n.\ns\ns");
}

#[test]
fn chance_takes_that_share_of_the_random_tiles() {
    let level = level(
        "board = ['....................', '####################']\nrun = 8\nspawn = { piece = 's', at_once = 99, chance = 0.25 }",
    );
    let all: u32 = (0..100).map(|seed| stones(&Game::new(&level, seed))).sum();
    assert!((440..560).contains(&all), "{all} of 2,000");
}
