//! A game as its level, seed and inputs.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tilefall::{Action, Faults, Game, Level, RULES_VERSION, Refusal};

use crate::history::History;
use crate::rerun::Rerun;
use crate::run::Run;
use crate::{Input, Session};

const FORMAT: u32 = 1;
/// The version of the rules that brought the host's `swap` and `garbage`.
pub(crate) const LATER_ACTIONS_RULES: u32 = 2;

/// Why a replay or a save cannot be opened, or does not come out as it says.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each has its message")]
pub enum ReplayError {
    #[error("it is too large: the limit is {} MiB", Replay::MAX_BYTES >> 20)]
    TooLarge,
    #[error("it is damaged, or is not a Tilefall game: {0}")]
    Damaged(String),
    #[error("it needs a newer Tilefall")]
    Newer,
    #[error("its level is refused:\n{0}")]
    Level(Faults),
    #[error("its capsules fall for over an hour with nobody playing")]
    Unattended,
    #[error("action {number}, {input}, is refused: {why}")]
    Refused { number: usize, input: Input, why: Refusal },
    #[error(
        "it claims a score of {claimed_score} and hash {claimed_hash:016x}, but gives {score} and {hash:016x}"
    )]
    Mismatch { claimed_score: u64, claimed_hash: u64, score: u64, hash: u64 },
    #[error("the moves of round {0} do not lead to the bottles that it claims")]
    WrongRound(usize),
}

pub(crate) fn damaged(why: impl ToString) -> ReplayError {
    ReplayError::Damaged(why.to_string())
}

/// A whole game, from which anyone can play it again and check its result.
#[derive(Clone, Debug)]
pub struct Replay {
    pub(crate) level: Level,
    pub(crate) seed: u64,
    pub(crate) history: History,
    pub(crate) ticks: u32,
    pub(crate) undone: bool,
    score: u64,
    pub(crate) hash: u64,
    pub(crate) run: Run,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredReplay {
    format: u32,
    rules: u32,
    level: String,
    seed: String,
    /// Each is its tick, a space, and the input.
    actions: Vec<String>,
    ticks: u32,
    undone: bool,
    score: u64,
    hash: String,
    #[serde(default, skip_serializing_if = "Run::is_empty")]
    run: Run,
}

/// Reads JSON whose `format` is at most `newest`.
pub(crate) fn read_json<T: DeserializeOwned>(text: &str, newest: u32) -> Result<T, ReplayError> {
    #[derive(Deserialize)]
    struct Versioned {
        format: u32,
    }
    if text.len() > Replay::MAX_BYTES {
        return Err(ReplayError::TooLarge);
    }
    let text = text.trim_start_matches('\u{feff}');
    if serde_json::from_str::<Versioned>(text).map_err(damaged)?.format > newest {
        return Err(ReplayError::Newer);
    }
    serde_json::from_str(text).map_err(damaged)
}

/// Reads inputs that are each a tick, a space and the input, in a game of so many `ticks`.
pub(crate) fn read_log(actions: &[String], ticks: u32) -> Result<Vec<(u32, Input)>, ReplayError> {
    let action = |text: &String| {
        let (tick, input) = text.split_once(' ').ok_or_else(|| damaged("an action lacks its tick"))?;
        Ok((
            tick.parse::<u32>().map_err(|_| damaged("a tick is not a whole number"))?,
            input.parse().map_err(damaged)?,
        ))
    };
    let log = actions.iter().map(action).collect::<Result<Vec<_>, ReplayError>>()?;
    if !log.iter().map(|&(tick, _)| tick).chain([ticks, Replay::MAX_TICKS]).is_sorted() {
        return Err(damaged(format_args!("its ticks must rise, to at most {}", Replay::MAX_TICKS)));
    }
    Ok(log)
}

pub(crate) fn read_seed(text: &str) -> Result<u64, ReplayError> {
    text.parse().map_err(|_| damaged("its seed is not a whole number"))
}

impl Replay {
    /// The size of the largest replay or save, in bytes.
    pub const MAX_BYTES: usize = 16 << 20;
    /// The length of the longest game: over 19 days of pieces moving or a clock running.
    pub(crate) const MAX_TICKS: u32 = 100_000_000;

    /// The replay of a game that was played turn by turn, with no clock.
    pub fn from_turns(level: &Level, seed: u64, actions: &[Action]) -> Result<Self, ReplayError> {
        let mut session = Session::new(level, seed);
        session.take_turns(actions)?;
        Ok(session.replay())
    }

    /// Reads a replay. Only [`verify`](Self::verify) finds whether it is true.
    pub fn from_json(text: &str) -> Result<Self, ReplayError> {
        read_json::<StoredReplay>(text, FORMAT)?.read()
    }

    /// The stored form.
    pub fn to_json(&self) -> String {
        self.with_actions(&self.stored())
    }

    /// JSON for what holds [`stored`](Self::stored), with the actions put in.
    pub(crate) fn with_actions(&self, holder: &impl Serialize) -> String {
        // No text can hold this, since its quotes would be escaped.
        const OPENING: &str = r#""actions":["#;
        let mut json = serde_json::to_string(holder).expect("plain data serialises");
        let start = json.as_bytes().windows(OPENING.len()).position(|bytes| bytes == OPENING.as_bytes());
        json.insert_str(start.expect("it holds a replay") + OPENING.len(), self.history.spelled());
        json
    }

    /// All but the actions.
    pub(crate) fn stored(&self) -> StoredReplay {
        let is_later = |(_, input): &_| matches!(input, Input::Act(Action::Swap(..) | Action::Garbage(_)));
        let has_later_action = self.history.log().iter().any(is_later);
        StoredReplay {
            format: FORMAT,
            rules: self.level.rules_version().max(if has_later_action { LATER_ACTIONS_RULES } else { 1 }),
            level: self.level.text().to_owned(),
            seed: self.seed.to_string(),
            actions: Vec::new(),
            ticks: self.ticks,
            undone: self.undone,
            score: self.score,
            hash: format!("{:016x}", self.hash),
            run: self.run.clone(),
        }
    }

    /// Whether the player took a move back on the way.
    pub fn used_undo(&self) -> bool {
        self.undone
    }

    /// Plays it again. Returns the game as it ends, if that is what the replay claims.
    pub fn verify(&self) -> Result<Game, ReplayError> {
        self.verified().map(|session| session.flow.game)
    }

    pub(crate) fn verified(&self) -> Result<Session, ReplayError> {
        let mut rerun = Rerun::wary(self.start());
        rerun.play_to(self.history.log(), self.history.mark(self.ticks))?;
        let mut session = rerun.session;
        session.undone = self.undone;
        session.settle();
        let (score, hash) = (session.game().score(), session.game().hash());
        if (score, hash) != (self.score, self.hash) {
            return Err(ReplayError::Mismatch {
                claimed_score: self.score,
                claimed_hash: self.hash,
                score,
                hash,
            });
        }
        Ok(session)
    }

    pub(crate) fn start(&self) -> Session {
        let mut session = Session::new(&self.level, self.seed);
        session.run = self.run.clone();
        session
    }
}

impl StoredReplay {
    pub fn read(self) -> Result<Replay, ReplayError> {
        if self.format > FORMAT || self.rules > RULES_VERSION {
            return Err(ReplayError::Newer);
        }
        let log = read_log(&self.actions, self.ticks)?;
        let mut history = History::default();
        log.into_iter().for_each(|(tick, input)| history.add_input(tick, input));
        Ok(Replay {
            level: Level::parse(&self.level).map_err(ReplayError::Level)?,
            seed: read_seed(&self.seed)?,
            history,
            ticks: self.ticks,
            undone: self.undone,
            score: self.score,
            hash: u64::from_str_radix(&self.hash, 16).map_err(|_| damaged("its hash is not hexadecimal"))?,
            run: self.run,
        })
    }
}

impl Session {
    /// The game so far, up to the end of whatever is under way.
    pub fn replay(&self) -> Replay {
        self.at_rest().into_replay()
    }

    /// Stops the clock, and plays each action to its end.
    pub(crate) fn take_turns(&mut self, actions: &[Action]) -> Result<(), ReplayError> {
        let inputs = [Input::Relax(true)].into_iter().chain(actions.iter().cloned().map(Input::Act));
        for (number, input) in inputs.enumerate() {
            self.input(input.clone()).map_err(|why| ReplayError::Refused { number, input, why })?;
            self.settle();
            self.take_steps();
        }
        Ok(())
    }

    pub(crate) fn at_rest(&self) -> Self {
        let mut ahead = self.clone();
        ahead.settle();
        ahead
    }

    pub(crate) fn into_replay(self) -> Replay {
        let (game, ticks) = (self.flow.game, self.flow.now);
        let Self { seed, history, undone, run, .. } = self;
        Replay {
            level: game.level().clone(),
            seed,
            history,
            ticks,
            undone,
            score: game.score(),
            hash: game.hash(),
            run,
        }
    }
}
