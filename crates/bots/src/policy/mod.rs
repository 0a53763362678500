//! The policies that look before they move. Each sees the game only through [`Bench::imagine`].

mod casual;
mod greedy;
mod lookahead;
mod rollouts;

use tilefall::{Game, Mode, Move, Rng};

use crate::Policy;
use crate::judge::Judge;

/// Scratch games, kept between choices so that thinking allocates little.
#[derive(Clone, Debug, Default)]
pub(crate) struct Bench(Option<Box<[Game; 4]>>);

impl Bench {
    /// Copies of `game`. The first has a made-up future, and the others are to be overwritten from it.
    fn imagine(&mut self, game: &Game, rng: &mut Rng) -> &mut [Game; 4] {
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
) -> Move {
    let [seen, first, second, third] = bench.imagine(game, rng);
    let judge = &Judge::new(seen);
    match (policy, seen.level().mode()) {
        (Policy::Casual, _) => casual::choose(judge, seen, moves, first, rng),
        (Policy::Expert, Mode::Capsule) => {
            lookahead::choose(judge, seen, moves, [first, second, third], budget, rng)
        }
        (Policy::Expert, _) => rollouts::choose(judge, seen, moves, [first, second], budget, rng),
        _ => greedy::best(judge, seen, moves, first).0,
    }
}

/// Makes `after` the game that a legal move leads to. Not inlined, so that the engine's turn is here once.
#[inline(never)]
pub(crate) fn simulate(after: &mut Game, before: &Game, played: Move) {
    after.clone_from(before);
    let outcome = after.play(played);
    debug_assert_eq!(outcome, Ok(()));
}
