//! One round: its ticks, the garbage that passes, and who takes it.

use serde::Serialize;
use tilefall::{Action, Color, Refusal, Status};

use crate::{Input, ReplayError, Session, ticks};

/// A round that lasts an hour is drawn, which also bounds the work of verifying one.
const LONGEST: u32 = 3600 * ticks::PER_SECOND;

/// One bottle of the two, with or without a picture.
pub trait Side {
    /// Its game in time.
    fn session(&self) -> &Session;
    /// See [`Session::input`].
    fn give(&mut self, input: Input) -> Result<(), Refusal>;
    /// See [`Session::tick`].
    fn tick(&mut self);
}

impl Side for Session {
    fn session(&self) -> &Session {
        self
    }

    fn give(&mut self, input: Input) -> Result<(), Refusal> {
        self.input(input)
    }

    fn tick(&mut self) {
        Self::tick(self);
        self.take_steps();
    }
}

/// Lets one tick pass in both bottles, and sends each the garbage that the other has earned.
pub fn tick_both(sides: &mut [&mut impl Side; 2]) {
    sides.iter_mut().for_each(|side| side.tick());
    for (from, to) in [(0, 1), (1, 0)] {
        if let Some(garbage) = sides[from].session().flow.ended_combo.and_then(|combo| combo.garbage()) {
            // A bottle that has just ended takes none.
            sides[to].give(garbage.into()).ok();
        }
    }
}

/// The ticks that a bottle has had.
pub fn tick_of(session: &Session) -> u32 {
    session.flow.now
}

/// The halves that will drop once the capsule in hand has come to rest.
pub fn waiting_garbage(session: &Session) -> impl Iterator<Item = Color> {
    let halves =
        |action: &Action| if let Action::Garbage(colors) = action { colors.clone() } else { Vec::new() };
    session.pace.garbage.iter().flat_map(halves)
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Verdict {
    /// The side that took it. There is none in a draw.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winner: Option<usize>,
    /// What decided it.
    pub why: Why,
}

/// What ends a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Why {
    /// A bottle has no virus left.
    Cleared,
    /// A bottle has no room for its next capsule.
    Full,
    /// An hour has passed.
    Time,
}

impl Verdict {
    /// None while the round goes on.
    pub fn of(sessions: [&Session; 2]) -> Option<Self> {
        use Status::{Lost, Playing, Won};
        let (winner, why) = match sessions.map(|session| session.game().status()) {
            [Playing, Playing] if sessions[0].flow.now < LONGEST => return None,
            [Playing, Playing] => (None, Why::Time),
            [Won, Won] => (None, Why::Cleared),
            [Lost, Lost] => (None, Why::Full),
            [Won, _] => (Some(0), Why::Cleared),
            [_, Won] => (Some(1), Why::Cleared),
            [_, Lost] => (Some(0), Why::Full),
            [Lost, _] => (Some(1), Why::Full),
        };
        Some(Self { winner, why })
    }
}

/// A round as far as it has been played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// What each player did. Garbage follows from that, so it is left out.
    pub(super) logs: [Vec<(u32, Input)>; 2],
    pub(super) hashes: [u64; 2],
    /// How long it has lasted.
    pub ticks: u32,
    /// None if it is unfinished.
    pub verdict: Option<Verdict>,
}

/// A player can only steer.
pub(super) fn is_players(input: &Input) -> bool {
    matches!(input, Input::Keys(_) | Input::Steer(_) | Input::Drop)
}

impl Round {
    pub(super) fn of(sessions: [&Session; 2]) -> Self {
        let log = |session: &Session| {
            session.history.log().iter().filter(|(_, input)| is_players(input)).cloned().collect()
        };
        Self {
            logs: sessions.map(log),
            hashes: sessions.map(|session| session.game().hash()),
            ticks: sessions[0].flow.now,
            verdict: Verdict::of(sessions),
        }
    }

    pub(super) fn winner(&self) -> Option<usize> {
        self.verdict?.winner
    }

    /// Gives both bottles their inputs of the present tick and, unless it is the last, that tick. Says which.
    pub fn step(&self, sides: &mut [&mut impl Side; 2]) -> Result<bool, ReplayError> {
        let now = sides[0].session().flow.now;
        for (side, log) in sides.iter_mut().zip(&self.logs) {
            let first = log.partition_point(|&(tick, _)| tick < now);
            for ((_, input), number) in
                log[first..].iter().take_while(|entry| entry.0 == now).zip(first + 1..)
            {
                side.give(input.clone()).map_err(|why| ReplayError::Refused {
                    number,
                    input: input.clone(),
                    why,
                })?;
            }
        }
        let goes_on = now < self.ticks && Verdict::of([sides[0].session(), sides[1].session()]).is_none();
        if goes_on {
            tick_both(sides);
        }
        Ok(goes_on)
    }

    /// Plays newly dealt bottles up to a tick, or to the end.
    pub(super) fn play(&self, sessions: &mut [Session; 2], until: u32) -> Result<(), ReplayError> {
        while sessions[0].flow.now < until && self.step(&mut sessions.each_mut())? {}
        sessions.iter_mut().for_each(|session| drop(session.take_steps()));
        Ok(())
    }
}
