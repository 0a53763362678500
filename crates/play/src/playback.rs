//! Watching a replay: play, pause, step and scrub, by whole moves.

use tilefall::{Game, Move};

use crate::history::Mark;
use crate::{Replay, ReplayError, Session};

/// Feeds a replay's inputs to a session, each on its tick.
#[derive(Clone, Debug)]
pub struct Playback {
    replay: Replay,
    /// The game as it ends, whose history has every other point.
    ended: Session,
    target: usize,
}

/// Each move of a replay with the game that it was made in, and then the game as it ends.
pub fn positions(replay: Replay) -> Result<(Vec<(Game, Move)>, Game), ReplayError> {
    let (mut playback, _) = Playback::new(replay)?;
    let (mut session, mut turns) = (playback.seek(0), Vec::new());
    for made in 1..=playback.moves() {
        let before = session.game().clone();
        playback.play_until(made);
        while playback.is_playing(&session) {
            playback.tick(&mut session);
        }
        turns.extend(session.take_steps().iter().find_map(|step| step.played).map(|played| (before, played)));
    }
    Ok((turns, playback.ended.flow.game))
}

impl Playback {
    /// Verifies the replay, and gives a session at its start, set to play to the end.
    pub fn new(replay: Replay) -> Result<(Self, Session), ReplayError> {
        let ended = replay.verified()?;
        let session = replay.start();
        Ok((Self { replay, target: ended.game().moves_made() as usize, ended }, session))
    }

    /// The replay being watched.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// How many moves it has.
    pub fn moves(&self) -> usize {
        self.ended.game().moves_made() as usize
    }

    /// Has [`tick`](Self::tick) go on until so many moves have been made and played out.
    pub fn play_until(&mut self, moves: usize) {
        self.target = moves.min(self.moves());
    }

    /// A session paused after so many moves.
    pub fn seek(&mut self, moves: usize) -> Session {
        self.play_until(moves);
        self.ended.rewound(&self.ended.history, self.stop()).expect("the replay was verified")
    }

    /// Whether the session has yet to reach the point that it plays until.
    pub fn is_playing(&self, session: &Session) -> bool {
        let (now, stop) = (session.mark(), self.stop());
        now.inputs < stop.inputs || now.tick < stop.tick
    }

    /// Gives the session the inputs that are due, and one tick.
    pub fn tick(&self, session: &mut Session) {
        let (now, stop) = (session.mark(), self.stop());
        let unplayed = self.replay.history.log().get(now.inputs..stop.inputs).unwrap_or_default();
        for (_, input) in unplayed.iter().take_while(|&&(tick, _)| tick <= now.tick) {
            session.input(input.clone()).ok();
        }
        if now.tick < stop.tick {
            session.tick();
        }
    }

    /// The point before the next move after the target, or else the end.
    fn stop(&self) -> Mark {
        if self.target < self.moves() { self.ended.history.marks()[self.target] } else { self.ended.mark() }
    }
}
