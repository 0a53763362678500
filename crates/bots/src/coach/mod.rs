//! A review of a finished game: the chance of winning before each move, the moves that cost most, and the luck.
//!
//! Every figure comes from games that are played on in imagined futures, so none depends on a tile that was still to come.

mod odds;
mod review;

use tilefall::{Game, Level, Move};

use self::odds::{Futures, Odds};
pub use self::review::{Chance, Mistake, Review, Stroke};
use crate::{Bot, Policy};

/// The games that are played from each position for the first chart, and for the last.
const FIRST_GAMES: u32 = 8;
const CHART_GAMES: u32 = 200;
/// The games that each move and its rivals get, to pick those that are looked at closely.
const SIFTING_GAMES: u32 = 40;
/// The games of a close look. They are new ones, since a move that was picked for doing well was partly lucky.
const CLOSE_GAMES: u32 = 300;
const CLOSE_LOOKS: usize = 6;
/// The most games in one step.
const BATCH: u32 = 20;
const MOST_MOVES: u32 = 200;

/// Whether a level's games can be reviewed: it has goals and a limit of moves, and no clock.
pub fn can_review(level: &Level) -> bool {
    !level.goals().is_empty()
        && level.seconds().is_none()
        && level.moves().is_some_and(|moves| moves <= MOST_MOVES)
}

/// One move of the game.
struct Turn {
    game: Game,
    played: Move,
    /// From its position, with the bots choosing.
    before: Odds,
    /// After the move that was played, and after each that a bot would have preferred.
    sifted: Vec<(Move, Odds)>,
    /// On new futures: after the move that was played, and after the best of the others.
    close: [Odds; 2],
}

impl Turn {
    fn best_other(&self) -> Option<(Move, Odds)> {
        self.sifted.iter().skip(1).copied().max_by_key(|(_, odds)| odds.wins)
    }

    fn sifted_chance(&self) -> f64 {
        self.sifted.first().map_or(0.0, |(_, odds)| odds.share())
    }
}

#[derive(Clone, Copy)]
enum Task {
    /// Brings a position's games up to so many.
    Chart(usize, u32),
    Sift(usize),
    Shortlist,
    /// Brings a move's close look up to so many games.
    Look(usize, u32),
    Polish,
}

/// Works a review out in small steps, so that there are figures to show almost at once.
pub struct Coach {
    turns: Vec<Turn>,
    ended: Game,
    /// The next is last.
    tasks: Vec<Task>,
    futures: Futures,
}

impl Coach {
    /// Takes each move with the game that it was made in, and the game as it ended.
    pub fn new(turns: Vec<(Game, Move)>, ended: Game) -> Self {
        let turn = |(game, played)| Turn {
            game,
            played,
            before: Odds::default(),
            sifted: Vec::new(),
            close: Default::default(),
        };
        let turns: Vec<_> = turns.into_iter().map(turn).collect();
        let charts = |games| (0..turns.len()).map(move |index| Task::Chart(index, games));
        let sifts = (0..turns.len()).map(Task::Sift);
        let mut tasks: Vec<_> = charts(FIRST_GAMES).chain(charts(SIFTING_GAMES)).chain(sifts).collect();
        tasks.extend([Task::Shortlist, Task::Polish]);
        tasks.reverse();
        Self { futures: Futures::new(&ended), turns, ended, tasks }
    }

    /// Does a few milliseconds of the work. False once there is none left.
    pub fn step(&mut self) -> bool {
        let Some(task) = self.tasks.pop() else { return false };
        match task {
            Task::Chart(index, games) => {
                let Turn { game, before, .. } = &mut self.turns[index];
                self.futures.play(game, None, 0, games, before);
            }
            Task::Sift(index) => self.sift(index),
            Task::Shortlist => {
                let looked_at = self.shortlist();
                self.plan(&looked_at, CLOSE_GAMES, Task::Look);
            }
            Task::Look(index, games) => {
                let turn = &mut self.turns[index];
                let moves = [Some(turn.played), turn.best_other().map(|(other, _)| other)];
                for (first, odds) in
                    moves.into_iter().zip(&mut turn.close).filter(|(first, _)| first.is_some())
                {
                    self.futures.play(&turn.game, first, CHART_GAMES, games, odds);
                }
            }
            Task::Polish => self.plan(&Vec::from_iter(0..self.turns.len()), CHART_GAMES, Task::Chart),
        }
        true
    }

    /// Has the next steps bring each of those turns up to so many games, a batch at a time.
    fn plan(&mut self, turns: &[usize], games: u32, task: fn(usize, u32) -> Task) {
        for batch in (1..=games.div_ceil(BATCH)).rev() {
            self.tasks.extend(turns.iter().rev().map(|&index| task(index, games.min(batch * BATCH))));
        }
    }

    fn sift(&mut self, index: usize) {
        let Turn { game, played, sifted, .. } = &mut self.turns[index];
        let advisers =
            [Bot::new(Policy::Expert, 0), Bot::new(Policy::Greedy, 0), Bot::new(Policy::Greedy, 1)];
        let advice = advisers.into_iter().filter_map(|mut bot| bot.choose(game));
        for first in [*played].into_iter().chain(advice) {
            if !sifted.iter().any(|&(known, _)| odds::is_same_move(game, known, first)) {
                let mut odds = Odds::default();
                self.futures.play(game, Some(first), 0, SIFTING_GAMES, &mut odds);
                sifted.push((first, odds));
            }
        }
    }

    /// The moves that seem to have cost most, and the two after which the tiles seem to have fallen best and worst.
    fn shortlist(&self) -> Vec<usize> {
        let cost = |index: usize| {
            let turn = &self.turns[index];
            turn.best_other().map_or(0.0, |(_, odds)| odds.share() - turn.sifted_chance())
        };
        let luck = |&index: &usize| self.chance_after(index).share() - self.turns[index].sifted_chance();
        let by_luck = |one: &usize, other: &usize| luck(one).total_cmp(&luck(other));
        let mut listed: Vec<_> = (0..self.turns.len()).filter(|&index| cost(index) > 0.0).collect();
        listed.sort_by(|&one, &other| cost(other).total_cmp(&cost(one)));
        listed.truncate(CLOSE_LOOKS);
        let all = 0..self.turns.len();
        listed.extend([all.clone().min_by(by_luck), all.max_by(by_luck)].into_iter().flatten());
        listed.sort_unstable();
        listed.dedup();
        listed
    }

    fn chance_after(&self, index: usize) -> Odds {
        self.turns.get(index + 1).map_or(Odds::of_ending(&self.ended), |next| next.before)
    }
}
