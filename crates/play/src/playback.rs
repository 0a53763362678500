//! Watching a replay: play, pause, step and scrub, by whole moves.

use crate::session::Mark;
use crate::{Replay, ReplayError, Session};

/// Feeds a replay's inputs to a session, each on its tick.
#[derive(Clone, Debug)]
pub struct Playback {
    replay: Replay,
    /// The point before each move, and then the end.
    stops: Vec<Mark>,
    target: usize,
}

impl Playback {
    /// Verifies the replay, and gives a session at its start, set to play to the end.
    pub fn new(replay: Replay) -> Result<(Self, Session), ReplayError> {
        let ended = replay.verified()?;
        let mut stops = ended.marks[..ended.game().moves_made() as usize].to_vec();
        stops.push(ended.mark());
        let session = replay.start();
        Ok((Self { replay, target: stops.len() - 1, stops }, session))
    }

    /// The replay being watched.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// How many moves it has.
    pub fn moves(&self) -> usize {
        self.stops.len() - 1
    }

    /// Has [`tick`](Self::tick) go on until so many moves have been made and played out.
    pub fn play_until(&mut self, moves: usize) {
        self.target = moves.min(self.moves());
    }

    /// A session paused after so many moves.
    pub fn seek(&mut self, moves: usize) -> Session {
        self.play_until(moves);
        self.replay.play_to(self.stops[self.target]).expect("the replay was verified")
    }

    /// Whether the session has yet to reach the point that it plays until.
    pub fn is_playing(&self, session: &Session) -> bool {
        let (now, stop) = (session.mark(), self.stops[self.target]);
        now.inputs < stop.inputs || now.tick < stop.tick
    }

    /// Gives the session the inputs that are due, and one tick.
    pub fn tick(&self, session: &mut Session) {
        let (now, stop) = (session.mark(), self.stops[self.target]);
        let unplayed = self.replay.log.get(now.inputs..stop.inputs).unwrap_or_default();
        for (_, input) in unplayed.iter().take_while(|&&(tick, _)| tick <= now.tick) {
            session.input(input.clone()).ok();
        }
        if now.tick < stop.tick {
            session.tick();
        }
    }
}
