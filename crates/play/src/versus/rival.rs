//! The hands of a bot in versus. It is told where to put a capsule, and takes a person's time to get it there.

use serde::{Deserialize, Serialize};
use tilefall::{Move, Steer};

use crate::{Input, Session};

/// How well and how fast a bot plays a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "each is its name")]
pub enum Strength {
    Easy,
    Medium,
    Hard,
}

impl Strength {
    /// The name of the policy that chooses its placements.
    pub const fn policy(self) -> &'static str {
        ["casual", "greedy", "expert"][self as usize]
    }

    /// The ticks that it takes to look at a capsule, to turn or move it, and to bring it down a row.
    const fn pace(self) -> (u32, u32, u32) {
        [(70, 20, 16), (45, 14, 9), (28, 9, 5)][self as usize]
    }
}

/// Steers the capsules of one bottle.
#[derive(Clone, Debug)]
pub struct Rival {
    strength: Strength,
    /// The capsule in hand, by the moves made before it.
    capsule: Option<u32>,
    target: Option<Move>,
    due: u32,
}

impl Rival {
    /// For a new round.
    pub fn new(strength: Strength) -> Self {
        Self { strength, capsule: None, target: None, due: 0 }
    }

    /// Whether it holds a capsule and has nowhere to put it.
    pub fn needs_target(&self, session: &Session) -> bool {
        session.capsule().is_some()
            && self.capsule == Some(session.game().moves_made())
            && self.target.is_none()
    }

    /// Tells it where the capsule of that number is to go. An answer that comes too late is ignored.
    pub fn aim(&mut self, capsule: u32, target: Move) {
        self.target = Some(target).filter(|_| self.capsule == Some(capsule)).or(self.target);
    }

    /// What it does on this tick, if anything.
    pub fn input(&mut self, session: &Session) -> Option<Input> {
        let ((look, step, fall), (game, now)) = (self.strength.pace(), (session.game(), session.flow.now));
        let (pose, _) = session.capsule()?;
        if self.capsule.replace(game.moves_made()) != Some(game.moves_made()) {
            // Like a person, it hurries when the pile is so high that the capsule would land while it looked.
            let room = session.capsule().map_or(0, |(_, landing)| landing.corner().y as u32);
            (self.target, self.due) = (None, now + look.min(step * (room + 1) / 2));
        }
        if now < self.due {
            return None;
        }
        let path = game.steering(pose, self.target?);
        // The capsule has fallen past its way there.
        self.target = self.target.filter(|_| path.is_some());
        let next = path?.first().copied();
        self.due = now + if next == Some(Steer::Down) { fall } else { step };
        Some(next.map_or(Input::Drop, Input::Steer))
    }
}
