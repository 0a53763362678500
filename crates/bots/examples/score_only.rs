//! A bot of one's own, and the benchmark's baseline: it looks one move deep, at score alone.
//!
//! `score_only GAMES FILE...` prints its win rate on each level, as JSON.

use std::error::Error;

use tilefall::{Game, Level, Move, Rng, Status};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let games: u32 = arguments.next().ok_or("usage: score_only GAMES FILE...")?.parse()?;
    let mut rates = Vec::new();
    for file in arguments {
        let level = Level::parse(&std::fs::read_to_string(file)?)?;
        let wins = (0..games).filter(|&seed| wins(&level, seed.into())).count();
        rates.push(wins as f64 / f64::from(games));
    }
    println!("{rates:?}");
    Ok(())
}

fn wins(level: &Level, seed: u64) -> bool {
    let (mut game, mut rng) = (Game::new(level, seed), Rng::new(seed));
    let allowed = level.seconds().map(|seconds| seconds / 2).or(level.moves()).unwrap_or(1_000);
    while game.moves_made() < allowed
        && let Some(chosen) = choose(&game, &mut rng)
    {
        game.play(chosen).expect("the move is a legal one");
    }
    game.status() == Status::Won
}

fn choose(game: &Game, rng: &mut Rng) -> Option<Move> {
    // Trying moves on the game itself would show which tiles are to come.
    let mut imagined = game.clone();
    imagined.redraw_future(rng.next_u64());
    let mut after = imagined.clone();
    game.legal_moves().iter().copied().max_by_key(|&candidate| {
        after.clone_from(&imagined);
        after.play(candidate).map_or(0, |()| after.score())
    })
}
