//! The share of imagined futures in which the bots go on to win.

use tilefall::{Game, Mode, Move, Status};

use crate::bot::stream;
use crate::policy::simulate;
use crate::solve::{self, Aim, Solution};
use crate::{Bot, Policy};

/// The moves that may be simulated to settle whether a puzzle can still be won.
const PUZZLE_BUDGET: u64 = 50_000;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Odds {
    pub wins: u32,
    pub games: u32,
    /// It is known, and not estimated.
    pub is_exact: bool,
}

impl Odds {
    fn exact(wins: bool) -> Self {
        Self { wins: wins.into(), games: 1, is_exact: true }
    }

    pub fn of_ending(game: &Game) -> Self {
        Self::exact(game.status() == Status::Won)
    }

    pub fn share(self) -> f64 {
        f64::from(self.wins) / f64::from(self.games.max(1))
    }

    /// The square of its standard error. Two games are added each way, so that it is never 0 for want of games.
    pub fn variance(self) -> f64 {
        let games = f64::from(self.games + 4);
        let share = f64::from(self.wins + 2) / games;
        if self.is_exact { 0.0 } else { share * (1.0 - share) / games }
    }
}

/// Plays games on from a position. Game `n` has the same future whatever its first move, so that luck mostly cancels.
pub(super) struct Futures {
    seen: Game,
    game: Game,
}

impl Futures {
    pub fn new(any: &Game) -> Self {
        Self { seen: any.clone(), game: any.clone() }
    }

    /// Brings `odds` up to so many games, which are numbered on from `offset`.
    pub fn play(&mut self, from: &Game, first: Option<Move>, offset: u32, games: u32, odds: &mut Odds) {
        if odds.games == 0 {
            *odds = self.solve(from, first).map_or(*odds, Odds::exact);
        }
        while odds.games < games && !odds.is_exact {
            odds.wins += u32::from(self.wins(from, first, offset + odds.games));
            odds.games += 1;
        }
    }

    /// Bots plan too little to be a measure of a puzzle. A bottle hides its later capsules, and so is none here.
    fn solve(&mut self, from: &Game, first: Option<Move>) -> Option<bool> {
        if !from.level().is_puzzle() || from.level().mode() == Mode::Capsule {
            return None;
        }
        self.imagine(from, first, 0);
        match solve::search(&self.game, Aim::Any, &mut |simulated| simulated < PUZZLE_BUDGET) {
            Solution::Shortest(_) | Solution::Found(_) => Some(true),
            Solution::Impossible => Some(false),
            Solution::NotFound => None,
        }
    }

    fn imagine(&mut self, from: &Game, first: Option<Move>, future: u64) {
        self.seen.clone_from(from);
        self.seen.redraw_future(future);
        match first {
            Some(first) => simulate(&mut self.game, &self.seen, first),
            None => self.game.clone_from(&self.seen),
        }
    }

    /// `greedy` alone wins most levels from anywhere, and `casual` makes no plan. So each makes half of the moves.
    fn wins(&mut self, from: &Game, first: Option<Move>, number: u32) -> bool {
        let mut rng = stream(from.moves_made().into(), number.into());
        self.imagine(from, first, rng.next_u64());
        let mut bots = [Policy::Casual, Policy::Greedy].map(|policy| Bot::new(policy, rng.next_u64()));
        while let Some(chosen) = bots[(self.game.moves_made() + number) as usize % 2].choose(&self.game) {
            self.game.play(chosen).expect("a bot chooses among the legal moves");
        }
        self.game.status() == Status::Won
    }
}

/// Whether two moves are spellings of one, as two taps on a group are.
pub(super) fn is_same_move(game: &Game, one: Move, other: Move) -> bool {
    let after = |played| {
        let mut after = game.clone();
        after.redraw_future(0);
        after.play(played).ok();
        after.hash()
    };
    one == other || after(one) == after(other)
}
