//! One board on a screen, and what a front end can ask of it besides input, time and frames.

use tilefall::{Cell, Move};
use tilefall_play::{Playback, Replay, ReplayError, Session};

use crate::Cue;
use crate::aim::Aim;
use crate::clock::REPLAY_BREATH;
use crate::hand::Hand;
use crate::scene::motion::Motion;
use crate::show::Show;
use crate::sprite::times;
use crate::style::AnyStyle;
use crate::versus::Seat;

/// One board on a screen. Send it input, [`advance`](Self::advance) it once a frame, and draw its sprites.
#[derive(Clone, Debug)]
pub struct Stage {
    pub(crate) show: Show,
    pub(crate) hand: Hand,
    pub(crate) style: AnyStyle,
    pub(crate) speed: f64,
    /// Whether the player has asked for the finale to be got over with.
    pub(crate) is_hurried: bool,
    pub(crate) shows_moves: bool,
    /// Present while the player picks a cell for the host.
    pub(crate) aim: Option<Aim>,
    /// Present while it is one side of a match.
    pub(crate) seat: Option<Seat>,
    /// What of the view can change with no step and no cue.
    pub(crate) last_seen: (bool, bool, Option<u32>, Option<Cell>),
}

impl Stage {
    /// Shows a session. The opening of a new one is played out.
    pub fn new(session: Session) -> Self {
        let mut style = AnyStyle::of(session.game().level().mode());
        let mut show = Show::new(session);
        style.get_mut().watch(&mut show);
        let hand = Hand::new(show.game());
        Self {
            show,
            hand,
            style,
            speed: 1.0,
            is_hurried: false,
            shows_moves: false,
            aim: None,
            seat: None,
            last_seen: Default::default(),
        }
    }

    /// Verifies a replay and starts to play it. It takes no input.
    pub fn watch(replay: Replay) -> Result<Self, ReplayError> {
        let (playback, session) = Playback::new(replay)?;
        let mut stage = Self::new(session);
        (stage.show.playback, stage.show.last_tick) = (Some(playback), 2.0 * REPLAY_BREATH);
        Ok(stage)
    }

    /// The game in time, for saves, replays and bots.
    pub fn session(&self) -> &Session {
        &self.show.session
    }

    /// The game being played so far, or the whole of the one being watched.
    pub fn replay(&self) -> Replay {
        let watched = self.show.playback.as_ref().map(|playback| playback.replay().clone());
        watched.unwrap_or_else(|| self.show.session.replay())
    }

    /// Whether a player can play: the game is not over, and is not a replay.
    pub fn takes_input(&self) -> bool {
        self.show.takes_input()
    }

    /// The cues that have come due since this was last called.
    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.show.scene.due)
    }

    /// A number that changes whenever the [`view`](Self::view) may have.
    pub fn revision(&self) -> u64 {
        self.show.revision
    }

    /// See [`Session::set_carried`].
    pub fn set_carried(&mut self, points: u64) {
        self.show.session.set_carried(points);
        self.show.revision += 1;
    }

    /// See [`Session::set_theme`].
    pub fn set_theme(&mut self, name: Option<&str>) {
        self.show.session.set_theme(name);
        self.show.revision += 1;
    }

    /// Leaves out bounces, wiggles and swelling.
    pub fn set_reduced_motion(&mut self, reduced: bool) {
        self.show.scene.calm = reduced;
    }

    /// Points out a move until the board changes.
    pub fn show_hint(&mut self, hint: Option<Move>) {
        let show = &mut self.show;
        show.scene.stop_beckoning();
        show.hint = hint.filter(|_| show.session.is_still());
        show.revision += 1;
        let Some(hint) = show.hint.filter(|_| self.hand.drag.is_none() && !show.scene.is_busy()) else {
            return;
        };
        let nudges = if hint.is_tap() {
            show.tapped(hint.to).into_iter().map(|cell| (cell, (0.0, -0.8))).collect()
        } else {
            self.style.get().nudges(show, hint)
        };
        for (cell, toward) in nudges {
            show.scene.animate(cell, Motion::Beckon(times(toward, 0.12)), show.now);
        }
    }

    /// Has the view list every legal move.
    pub fn show_moves(&mut self, shown: bool) {
        self.shows_moves = shown;
        self.show.revision += 1;
    }

    /// Takes back the last move. False if there is none.
    pub fn undo(&mut self) -> bool {
        let undone = self.show.playback.is_none() && self.show.session.undo();
        if undone {
            self.cut_to(self.show.session.clone());
        }
        undone
    }

    /// See [`Session::prepare_undo`].
    pub fn prepare_undo(&mut self) -> bool {
        self.show.session.prepare_undo()
    }

    /// Has a replay play on until so many moves are made. The present number pauses it.
    pub fn play_until(&mut self, moves: usize) {
        self.show.playback.iter_mut().for_each(|playback| playback.play_until(moves));
        self.show.revision += 1;
    }

    /// Jumps a replay to just after so many moves, and pauses it.
    pub fn seek(&mut self, moves: usize) {
        if let Some(session) = self.show.playback.as_mut().map(|playback| playback.seek(moves)) {
            self.cut_to(session);
        }
    }

    fn cut_to(&mut self, session: Session) {
        let mut next = Self { speed: self.speed, shows_moves: self.shows_moves, ..Self::new(session) };
        next.hand.cursor = self.hand.cursor;
        next.aim = self.aim.take();
        next.show.scene.calm = self.show.scene.calm;
        next.show.playback = self.show.playback.take();
        next.show.revision = self.show.revision + 1;
        *self = next;
    }
}
