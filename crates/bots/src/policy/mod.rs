//! The policies that look before they move. Each sees the game only through [`Bench::imagine`].

mod casual;
mod expert;
mod greedy;

use tilefall::{Action, Game, Move, Rng};

use crate::Policy;
use crate::judge::Judge;

/// Asked before each move that is tried out. On a large board, one choice can take seconds.
pub(crate) type GoOn<'a> = &'a mut dyn FnMut() -> bool;

/// Scratch games, kept between choices so that thinking allocates little.
#[derive(Clone, Debug, Default)]
pub(crate) struct Bench(Option<Box<[Game; 3]>>);

impl Bench {
    /// Copies of `game`. The first has a made-up future, and the others are to be overwritten from it.
    fn imagine(&mut self, game: &Game, rng: &mut Rng) -> &mut [Game; 3] {
        let games = self.0.get_or_insert_with(|| Box::new(std::array::from_fn(|_| game.clone())));
        games[0].clone_from(game);
        games[0].redraw_future(rng.next_u64());
        games
    }
}

/// The choice among `moves`, which are legal and at least two.
pub(crate) fn think(
    policy: Policy,
    budget: u32,
    bench: &mut Bench,
    game: &Game,
    moves: &[Move],
    rng: &mut Rng,
    go_on: GoOn,
) -> Move {
    let [seen, game, scratch] = bench.imagine(game, rng);
    // Only the expert plays to the limit. The others' games are then the same under any limit, up to where it
    // ends them, which makes their win rate against the limit exact.
    if policy != Policy::Expert && seen.moves_left() == Some(1) {
        seen.act(&Action::AddMoves(1), &mut ()).ok();
    }
    let judge = &Judge::new(seen);
    match policy {
        Policy::Casual => casual::choose(judge, seen, moves, scratch, rng, go_on),
        Policy::Expert => {
            expert::Search { judge, seen, game, scratch, rng, go_on, budget: budget.into() }.choose(moves)
        }
        _ => greedy::choose(judge, seen, moves, scratch, rng, go_on),
    }
}

/// Makes `after` the game that a legal move leads to. Not inlined, so that the engine's turn is here once.
#[inline(never)]
pub(crate) fn simulate(after: &mut Game, before: &Game, played: Move) {
    after.clone_from(before);
    after.play(played).ok();
}
