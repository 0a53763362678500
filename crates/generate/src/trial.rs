//! The bots' verdict on a drawing. Few games turn most away, and many are spent only on the rest.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use tilefall::internal::with_key;
use tilefall::{Level, Mode};
use tilefall_bots::{Bot, Playtest, Policy, Report, Tally, Tuner};

use crate::dice::Dice;
use crate::wish::MOVES;

/// If none of so many games does this percentage of every goal, no more are played.
const FIRST_GAMES: u64 = 4;
const HOPELESS_PROGRESS: u64 = 10;
const GLANCE_GAMES: u64 = 30;
const RANDOM_GAMES: u64 = 200;
const TUNING_GAMES: u64 = 250;
/// After each share of the proof, how much further from the wanted rate it may be than at the end.
const LEEWAY: [(f64, f64); 3] = [(0.2, 0.0125), (0.5, 0.005), (1.0, 0.0)];
/// How far the proof may move the limit that the stars were set for.
const MOST_NUDGE: u32 = 2;
/// The share of the bot's wins that `random` may have.
const MOST_LUCK: f64 = 0.6;
const MOST_SHUFFLES: f64 = 0.2;
/// How many games are played between two looks at whether to stop.
const BATCH: usize = 20;

/// Why a drawing was thrown away. Each message follows "most".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, thiserror::Error)]
#[allow(missing_docs, reason = "each has its message")]
pub enum Flaw {
    #[error("had no room for the pieces")]
    NoRoom,
    #[error("had faults or warnings")]
    Faulty,
    #[error("were too easy for {} moves; try a higher win rate or a weaker bot", MOVES.start())]
    TooEasy,
    #[error("were too hard for {} moves; try a lower win rate or a stronger bot", MOVES.end())]
    TooHard,
    #[error("were won nearly as often by `random`; try a lower win rate or a stronger bot")]
    Lucky,
    #[error("shuffled too often")]
    Shuffles,
    #[error("had no number of moves that gave the win rate")]
    OffTarget,
    #[error("were near copies of another level")]
    NearCopy,
    #[error("were stopped")]
    Stopped,
}

/// A level that has passed, with its figures.
pub struct Passed {
    pub text: String,
    pub moves: u32,
    pub win_rate: f64,
    pub random_win_rate: f64,
    pub shuffles_per_game: f64,
}

pub struct Trial<'a> {
    pub bot: Policy,
    pub rate: f64,
    /// A quick proof, good to about 10 points, is enough.
    pub is_hasty: bool,
    /// Gives each measurement seeds of its own.
    pub dice: Dice,
    pub go_on: &'a dyn Fn() -> bool,
}

impl Trial<'_> {
    /// Whether a level that has the most moves is about as hard as it should be.
    pub fn glance(&mut self, level: &Level) -> Result<(), Flaw> {
        let playtest = self.playtest(level, self.bot);
        let mut tally = self.play(&playtest, 0..FIRST_GAMES)?;
        let first = playtest.report(&tally, "", 0.0);
        if first.wins == 0 && first.loss_progress.is_some_and(|progress| progress.p90 < HOPELESS_PROGRESS) {
            return Err(Flaw::TooHard);
        }
        tally.merge(&self.play(&playtest, FIRST_GAMES..GLANCE_GAMES)?);
        let report = playtest.report(&tally, "", 0.0);
        let won_within = |moves: u32| report.win_rate_by_limit[moves as usize];
        if won_within(*MOVES.end()) < self.rate {
            Err(Flaw::TooHard)
        } else if won_within(*MOVES.start() + 2) >= self.rate {
            Err(Flaw::TooEasy)
        } else if report.shuffles_per_game > 2.0 * MOST_SHUFFLES {
            Err(Flaw::Shuffles)
        } else {
            Ok(())
        }
    }

    /// Sets the moves and stars, and then proves the level on games that had no part in choosing it.
    pub fn finish(&mut self, level: &Level) -> Result<Passed, Flaw> {
        let (level, limit) = self.tune(level)?;
        let random = self.playtest(&level, Policy::Random);
        let luck = random.report(&self.play(&random, 0..RANDOM_GAMES)?, "", 0.0).win_rate_by_limit;
        let (playtest, mut tally) = (self.playtest(&level, self.bot), Tally::default());
        let (games, margin) = self.proof(level.mode());
        let mut passed = Err(Flaw::OffTarget);
        for (share, leeway) in LEEWAY {
            tally.merge(&self.play(&playtest, tally.games()..(share * games) as u64)?);
            let Report { win_rate_by_limit, shuffles_per_game, .. } = playtest.report(&tally, "", 0.0);
            let miss = |moves: u32| (win_rate_by_limit[moves as usize] - self.rate).abs();
            let limits = MOVES.filter(|moves| moves.abs_diff(limit) <= MOST_NUDGE);
            let moves = limits.min_by(|&one, &other| miss(one).total_cmp(&miss(other))).unwrap_or(limit);
            let (win_rate, random_win_rate) = (win_rate_by_limit[moves as usize], luck[moves as usize]);
            if shuffles_per_game > MOST_SHUFFLES {
                return Err(Flaw::Shuffles);
            } else if random_win_rate > MOST_LUCK * self.rate {
                return Err(Flaw::Lucky);
            } else if miss(moves) > margin + leeway {
                return Err(Flaw::OffTarget);
            }
            let text = with_key(level.text(), "moves", &moves.to_string());
            passed = Ok(Passed { text, moves, win_rate, random_win_rate, shuffles_per_game });
        }
        passed
    }

    /// How many games prove a level, and how near they must come. That leaves at least two and a half standard errors
    /// of the promised 5 points to chance.
    fn proof(&self, mode: Mode) -> (f64, f64) {
        // `greedy` is slow where it has many moves to try.
        let is_slow = self.bot == Policy::Greedy && mode != Mode::Swap;
        let careful = if is_slow { (1_750.0, 0.02) } else { (2_500.0, 0.015) };
        let (games, margin) = if self.is_hasty { (300.0, 0.04) } else { careful };
        // A rate far from one half is known as well from fewer games.
        (games * (4.0 * self.rate * (1.0 - self.rate)).max(0.4), margin)
    }

    fn tune(&mut self, level: &Level) -> Result<(Level, u32), Flaw> {
        let bot = Bot::new(self.bot, self.dice.seed());
        // No limit wins every game, and the tuner would look for one.
        let mut tuner = Tuner::new(level, self.rate.min(0.99), TUNING_GAMES).map_err(|_| Flaw::Faulty)?;
        loop {
            let tally = self.play(&Playtest::new(tuner.level(), bot.clone()), 0..tuner.games())?;
            match tuner.advance(&tally).map_err(|_| Flaw::TooHard)? {
                Some(tuned) if tuned.limit < *MOVES.start() => return Err(Flaw::TooEasy),
                Some(tuned) if tuned.limit > *MOVES.end() => return Err(Flaw::TooHard),
                Some(tuned) => {
                    return Ok((Level::parse(&tuned.text).map_err(|_| Flaw::Faulty)?, tuned.limit));
                }
                None if tuner.level().moves() > Some(3 * MOVES.end()) => return Err(Flaw::TooHard),
                None => {}
            }
        }
    }

    fn playtest(&mut self, level: &Level, bot: Policy) -> Playtest {
        Playtest::new(level, Bot::new(bot, self.dice.seed()))
    }

    fn play(&self, playtest: &Playtest, games: Range<u64>) -> Result<Tally, Flaw> {
        let mut tally = Tally::default();
        for first in games.clone().step_by(BATCH) {
            if !(self.go_on)() {
                return Err(Flaw::Stopped);
            }
            tally.merge(&playtest.run(first..games.end.min(first + BATCH as u64)));
        }
        Ok(tally)
    }
}

#[cfg(test)]
mod tests {
    use super::{Dice, Flaw, Level, Policy, Trial};

    fn flaw(text: &str) -> Option<Flaw> {
        let mut trial = Trial {
            bot: Policy::Casual,
            rate: 0.9,
            is_hasty: false,
            dice: Dice::new(1, &[]),
            go_on: &|| true,
        };
        trial.finish(&Level::parse(text).unwrap()).err()
    }

    #[test]
    fn dull_levels_are_thrown_away() {
        // Any match clears tiles, so choosing one is worth little.
        assert_eq!(flaw("size = '12x12'\ncolors = 8\ngoals = { tiles = 85 }"), Some(Flaw::Lucky));
        assert_eq!(flaw("size = '5x5'\ncolors = 6\ngoals = { red = 9 }"), Some(Flaw::Shuffles));
    }
}
