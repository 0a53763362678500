//! Choosing a level's limit and stars for a wanted win rate.

use serde::Serialize;
use tilefall::internal::{with_key, with_list};
use tilefall::{Faults, Level};

use crate::playtest::{SECONDS_A_MOVE, ratio, wilson};
use crate::{Playtest, Tally};

/// The search starts from the same limit whatever the file says, so that tuning twice changes nothing.
const FIRST_LIMIT: u32 = 30;
const HIGHEST_LIMIT: u32 = Playtest::DEFAULT_MAX_MOVES;
/// Few games find roughly where the limit lies, so that the many are never much too long.
const PILOT_GAMES: u64 = 40;
/// A bot that plays to the limit can favour a new one each time.
const MAX_CORRECTIONS: u32 = 2;
/// In 100 wins, how many may score less than one, two and three stars.
const BELOW_STARS: [u64; 3] = [5, 50, 85];

/// Finds the limit and stars for a win rate. It asks for a few playtests, which the caller runs as it likes,
/// always with the same bot.
///
/// ```
/// # use tilefall_bots::{Bot, Playtest, Policy, Tuner};
/// let level = tilefall::Level::parse("size = '8x8'\ngoals = { red = 20 } # the sunset")?;
/// let mut tuner = Tuner::new(&level, 0.6, 200)?;
/// let tuned = loop {
///     let tally = Playtest::new(tuner.level(), Bot::new(Policy::Casual, 1)).run(0..tuner.games());
///     if let Some(tuned) = tuner.advance(&tally)? {
///         break tuned;
///     }
/// };
/// assert!(tuned.text.contains("moves = ") && tuned.text.contains("# the sunset"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tuner {
    trial: Level,
    limit: u32,
    wanted: f64,
    games: u64,
    is_pilot: bool,
    corrections: u32,
}

/// A level with its limit and stars set.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Tuned {
    /// The level file. Only the values of the limit and of `stars` differ.
    pub text: String,
    /// The key of the limit: `seconds` for a level that has only a clock, and otherwise `moves`.
    pub key: &'static str,
    /// Its value.
    pub limit: u32,
    /// Scores that about 95, 50 and 15 in 100 of the bot's wins reach.
    pub stars: [u64; 3],
    /// The rate measured at that limit, which is as near the wanted one as a whole move allows.
    pub win_rate: f64,
}

/// Why a level was not tuned.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each has its message")]
pub enum TuneError {
    #[error("a win rate must be above 0 and at most 1")]
    BadRate,
    #[error("the level has no goals, so no limit can make it winnable")]
    NoGoals,
    #[error(
        "no limit can reach that win rate: the bot won {wins} of {games} games, and lost the rest with moves to spare"
    )]
    LostAnyway { wins: u64, games: u64 },
    #[error(
        "no limit up to {moves} moves can reach that win rate: the bot won {wins} of {games} games with that many"
    )]
    TooHard { wins: u64, games: u64, moves: u32 },
    #[error("no limit can reach that win rate: the bot won {wins} of {games} games with a single move")]
    TooEasy { wins: u64, games: u64 },
    #[error("the tuned level would be refused: {0}")]
    Refused(#[from] Faults),
}

impl Tuner {
    /// Starts to tune `level` to `win_rate`, from 0 to 1, measured over that many games.
    pub fn new(level: &Level, win_rate: f64, games: u64) -> Result<Self, TuneError> {
        if !(win_rate > 0.0 && win_rate <= 1.0) {
            return Err(TuneError::BadRate);
        }
        if level.goals().is_empty() {
            return Err(TuneError::NoGoals);
        }
        let (trial, games) = (level.clone(), games.max(1));
        let mut tuner = Self { trial, limit: 0, wanted: win_rate, games, is_pilot: true, corrections: 0 };
        tuner.try_limit(FIRST_LIMIT.min(tuner.highest_limit()))?;
        Ok(tuner)
    }

    /// The level to playtest next.
    pub fn level(&self) -> &Level {
        &self.trial
    }

    /// How many games of it to play, numbered from 0.
    pub fn games(&self) -> u64 {
        if self.is_pilot { self.games.min(PILOT_GAMES) } else { self.games }
    }

    /// Takes the tally of those games. `None` asks for another playtest, which it does only a few times.
    pub fn advance(&mut self, tally: &Tally) -> Result<Option<Tuned>, TuneError> {
        let (games, wins) = (tally.games, self.wins_within(tally, self.highest_limit()));
        let is_short = ratio(wins, games) < self.wanted;
        if is_short && tally.undecided > 0 && self.limit < self.highest_limit() && self.corrections == 0 {
            return self
                .try_limit((3 * self.limit).max(FIRST_LIMIT).min(self.highest_limit()))
                .map(|()| None);
        }
        let is_hopeless = wins == 0 && !self.is_pilot || wilson(wins, games).1 < self.wanted;
        // A pilot is believed only when it is clear: one in 40 intervals misses by chance.
        if is_hopeless && self.corrections == 0 && (!self.is_pilot || 2.0 * ratio(wins, games) < self.wanted)
        {
            return Err(match tally.undecided {
                0 => TuneError::LostAnyway { wins, games },
                _ => TuneError::TooHard { wins, games, moves: self.limit },
            });
        }
        let nearest = self.nearest_limit(tally);
        if std::mem::take(&mut self.is_pilot) {
            return self.try_limit(nearest).map(|()| None);
        }
        if nearest != self.limit && self.corrections < MAX_CORRECTIONS {
            self.corrections += 1;
            return self.try_limit(nearest).map(|()| None);
        }
        if self.limit == 1 && wilson(tally.wins, games).0 > self.wanted {
            return Err(TuneError::TooEasy { wins: tally.wins, games });
        }
        self.finish(tally).map(Some)
    }

    /// A level with both limits keeps its clock.
    fn highest_limit(&self) -> u32 {
        let clock = self.trial.seconds().filter(|_| self.trial.moves().is_some());
        clock.map_or(HIGHEST_LIMIT, |seconds| (seconds / SECONDS_A_MOVE).clamp(1, HIGHEST_LIMIT))
    }

    fn wins_within(&self, tally: &Tally, limit: u32) -> u64 {
        tally.winning_moves.iter().filter(|&(moves, _)| moves <= limit.into()).map(|(_, wins)| wins).sum()
    }

    /// The lowest of the limits whose rate is nearest, among those with a win.
    fn nearest_limit(&self, tally: &Tally) -> u32 {
        let (mut best, mut won) = ((self.limit, f64::INFINITY), 0);
        for (moves, wins) in tally.winning_moves.iter().filter(|&(moves, _)| moves <= HIGHEST_LIMIT.into()) {
            won += wins;
            let miss = (ratio(won, tally.games) - self.wanted).abs();
            if miss < best.1 {
                best = (moves.max(1) as u32, miss);
            }
        }
        best.0
    }

    fn setting(&self) -> (&'static str, u32) {
        match (self.trial.moves(), self.trial.seconds()) {
            (None, Some(_)) => ("seconds", self.limit * SECONDS_A_MOVE),
            _ => ("moves", self.limit),
        }
    }

    fn try_limit(&mut self, limit: u32) -> Result<(), TuneError> {
        self.limit = limit;
        let (key, value) = self.setting();
        self.trial = Level::parse(&with_key(self.trial.text(), key, &value.to_string()))?;
        Ok(())
    }

    fn finish(&self, tally: &Tally) -> Result<Tuned, TuneError> {
        let mut below = 0;
        let stars = BELOW_STARS.map(|percent| {
            below = tally.winning_scores.percentile(percent).unwrap_or(0).max(below + 1);
            below
        });
        let text = with_list(self.trial.text(), "stars", &stars);
        Level::parse(&text)?;
        let (key, limit) = self.setting();
        Ok(Tuned { text, key, limit, stars, win_rate: ratio(tally.wins, tally.games) })
    }
}
