//! A match as it is stored. One text serves as its save and as its replay.

use serde::{Deserialize, Serialize};
use tilefall::RULES_VERSION;

use super::round::is_players;
use super::{Match, Round, Terms};
use crate::ReplayError;
use crate::replay::{LATER_ACTIONS_RULES, damaged, read_json, read_log, read_seed};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct StoredMatch {
    format: u32,
    rules: u32,
    versus: Terms,
    seed: String,
    rounds: Vec<StoredRound>,
}

#[derive(Serialize, Deserialize)]
struct StoredRound {
    /// Each side's, as in a replay.
    actions: [Vec<String>; 2],
    ticks: u32,
    hashes: [String; 2],
}

/// Whether a text is meant as a match, and not as one game's replay.
pub fn is_match(text: &str) -> bool {
    #[derive(Deserialize)]
    struct Marked {
        versus: Option<serde::de::IgnoredAny>,
    }
    read_json(text, u32::MAX).is_ok_and(|Marked { versus }| versus.is_some())
}

impl StoredRound {
    fn of(round: &Round) -> Self {
        let spelled = |log: &Vec<_>| log.iter().map(|(tick, input)| format!("{tick} {input}")).collect();
        Self {
            actions: round.logs.each_ref().map(spelled),
            ticks: round.ticks,
            hashes: round.hashes.map(|hash| format!("{hash:016x}")),
        }
    }

    /// All but its hashes and its verdict, which only playing it can tell.
    fn read(&self) -> Result<Round, ReplayError> {
        let logs = [read_log(&self.actions[0], self.ticks)?, read_log(&self.actions[1], self.ticks)?];
        if !logs.iter().flatten().all(|(_, input)| is_players(input)) {
            return Err(damaged("a player does more than steer"));
        }
        Ok(Round { logs, hashes: [0; 2], ticks: self.ticks, verdict: None })
    }
}

impl Match {
    /// The stored form of the rounds that have been [kept](Self::keep).
    pub fn to_json(&self) -> String {
        let stored = StoredMatch {
            format: FORMAT,
            rules: LATER_ACTIONS_RULES,
            versus: self.terms.clone(),
            seed: self.seed.to_string(),
            rounds: self.rounds.iter().map(StoredRound::of).collect(),
        };
        serde_json::to_string(&stored).expect("plain data serialises")
    }

    /// Reads a match, and verifies it by playing each round again.
    pub fn from_json(text: &str) -> Result<Self, ReplayError> {
        let StoredMatch { rules, versus, seed, rounds, .. } = read_json(text, FORMAT)?;
        if rules > RULES_VERSION {
            return Err(ReplayError::Newer);
        }
        let mut read = Self::new(versus, read_seed(&seed)?)?;
        for (index, stored) in rounds.iter().enumerate() {
            if read.open_round() != index || read.winner(index).is_some() {
                return Err(damaged("it has a round too many"));
            }
            let (claimed, mut sessions) = (stored.read()?, read.deal(index));
            claimed.play(&mut sessions, u32::MAX)?;
            read.keep(index, sessions.each_ref());
            let played = &read.rounds[index];
            if (played.ticks, &StoredRound::of(played).hashes) != (stored.ticks, &stored.hashes) {
                return Err(ReplayError::WrongRound(index + 1));
            }
        }
        Ok(read)
    }
}
