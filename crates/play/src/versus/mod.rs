//! Two bottles against each other. Each is a session of its own, and they take their ticks together.

mod record;
mod rival;
mod round;

use serde::{Deserialize, Serialize};
use tilefall::{Level, Rng};

pub use self::record::is_match;
pub use self::rival::{Rival, Strength};
pub use self::round::{Round, Side, Verdict, Why, tick_both, tick_of, waiting_garbage};
use crate::replay::damaged;
use crate::{ReplayError, Session};

const ROUNDS_TO_WIN: usize = 3;

/// What the players agree before a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// Each bottle's `virus_level`.
    pub levels: [u8; 2],
    /// `low`, `medium` or `high`, for both.
    pub speed: String,
    /// The bot in the second bottle, if that is no person's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bot: Option<Strength>,
}

/// The rounds of a match so far. The last may be unfinished, and a drawn one is not kept.
#[derive(Clone, Debug)]
pub struct Match {
    terms: Terms,
    seed: u64,
    levels: [Level; 2],
    rounds: Vec<Round>,
}

impl Match {
    /// Refuses terms that make no bottle.
    pub fn new(terms: Terms, seed: u64) -> Result<Self, ReplayError> {
        let speed = serde_json::to_string(&terms.speed).expect("text serialises");
        let [first, second] = terms.levels.map(|level| {
            Level::parse(&format!("mode = 'capsule'\nsize = '8x16'\nvirus_level = {level}\nspeed = {speed}"))
                // Its line number would be one of a text that nobody has seen.
                .map_err(|faults| damaged(&faults.0[0].message))
        });
        Ok(Self { terms, seed, levels: [first?, second?], rounds: Vec::new() })
    }

    /// What was agreed.
    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// Those that have been [kept](Self::keep).
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// Both bottles of a round, counted from 0, as they are dealt.
    pub fn deal(&self, round: usize) -> [Session; 2] {
        let mut seeds = Rng::new(self.seed);
        let seed = (0..=round).fold(0, |_, _| seeds.next_u64());
        self.levels.each_ref().map(|level| Session::new(level, seed))
    }

    /// Records a round as it stands, in place of what was recorded of it before.
    pub fn keep(&mut self, round: usize, sessions: [&Session; 2]) {
        self.rounds.truncate(round);
        self.rounds.push(Round::of(sessions));
    }

    /// The round that is to be played: an unfinished or drawn one, or else the next.
    pub fn open_round(&self) -> usize {
        self.rounds.iter().filter_map(Round::winner).count()
    }

    /// The rounds that each has won, of the first so many.
    pub fn wins(&self, rounds: usize) -> [usize; 2] {
        [0, 1]
            .map(|side| self.rounds.iter().take(rounds).filter(|round| round.winner() == Some(side)).count())
    }

    /// Who has taken the match, within the first so many rounds.
    pub fn winner(&self, rounds: usize) -> Option<usize> {
        self.wins(rounds).iter().position(|&wins| wins >= ROUNDS_TO_WIN)
    }

    /// Both bottles as they were at a tick of a round. With a tick past the end, as it was left.
    pub fn sessions_at(&self, round: usize, tick: u32) -> [Session; 2] {
        let mut sessions = self.deal(round);
        if let Some(kept) = self.rounds.get(round) {
            kept.play(&mut sessions, tick).expect("it has been played before");
        }
        sessions
    }
}
