//! A session with a scene in front of it, and the clock that drives both.

use tilefall::{Cascade, Cell, Game, Mode, Move, Pose, Refusal, Status};
use tilefall_play::{Input, Keys, Playback, Replay, ReplayError, Session, ticks};

use crate::Cue;
use crate::gesture::Drag;
use crate::scene::Scene;
use crate::scene::line::Line;
use crate::scene::motion::Motion;
use crate::speech::{Summary, ending};
use crate::sprite::{Point, between, times};

/// The most that one call lets pass, in milliseconds: while something moves, and while only a clock runs.
const LONGEST_FRAME: (f64, f64) = (100.0, 2000.0);
/// The ticks that a replay waits on a still board before each move.
const REPLAY_BREATH: f64 = 14.0;

/// One board on a screen. Send it input, [`advance`](Self::advance) it once a frame, and draw its sprites.
#[derive(Clone, Debug)]
pub struct Stage {
    pub(crate) session: Session,
    pub(crate) scene: Scene,
    pub(crate) playback: Option<Playback>,
    /// In ticks, and always running. The session is ticked only when it has something to do.
    pub(crate) now: f64,
    last_tick: f64,
    speed: f64,
    pub(crate) calm: bool,
    pub(crate) revision: u64,
    pub(crate) drag: Option<Drag>,
    pub(crate) keys: Keys,
    pub(crate) has_unread_press: bool,
    pub(crate) cursor: Cell,
    pub(crate) selected: Option<Cell>,
    pub(crate) preview: Vec<Cell>,
    pub(crate) hint: Option<Move>,
    pub(crate) shows_moves: bool,
    /// The capsule as last seen, and where and when it last stepped from.
    pub(crate) capsule: Option<(Pose, Point, f64)>,
    /// Present from a turn's first step until the board has been seen to rest.
    pub(crate) summary: Option<Summary>,
    last_seen: (bool, bool, Option<u32>, Option<Cell>),
}

impl Stage {
    /// Shows a session. The opening of a new one is played out.
    pub fn new(mut session: Session) -> Self {
        let (game, steps) = (session.game().clone(), session.take_steps());
        let is_opening = !steps.is_empty() && game.moves_made() == 0;
        let scene = Scene::new(&if is_opening {
            Cascade::deal(game.level(), session.seed()).0
        } else {
            game.clone()
        });
        let middle = Cell::new(game.level().width() as i8 / 2, game.level().height() as i8 / 2);
        let mut stage = Self {
            scene,
            playback: None,
            now: 0.0,
            last_tick: 0.0,
            speed: 1.0,
            calm: false,
            revision: 0,
            drag: None,
            keys: Keys::NONE,
            has_unread_press: false,
            cursor: game
                .cells()
                .min_by_key(|cell| cell.x.abs_diff(middle.x) + cell.y.abs_diff(middle.y))
                .unwrap_or(middle),
            selected: None,
            preview: Vec::new(),
            hint: None,
            shows_moves: false,
            capsule: None,
            summary: is_opening.then(Summary::default),
            last_seen: (false, false, None, None),
            session,
        };
        for step in steps.iter().filter(|_| is_opening) {
            stage.scene.absorb(&game, step, (0.0, 0.0), 0.0);
        }
        stage.follow_capsule();
        stage
    }

    /// Verifies a replay and starts to play it. It takes no input.
    pub fn watch(replay: Replay) -> Result<Self, ReplayError> {
        let (playback, session) = Playback::new(replay)?;
        Ok(Self { playback: Some(playback), last_tick: 2.0 * REPLAY_BREATH, ..Self::new(session) })
    }

    /// The game in time, for saves, replays and bots.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// The game being played so far, or the whole of the one being watched.
    pub fn replay(&self) -> Replay {
        self.playback.as_ref().map_or_else(|| self.session.replay(), |playback| playback.replay().clone())
    }

    pub(crate) fn game(&self) -> &Game {
        self.session.game()
    }

    pub(crate) fn mode(&self) -> Mode {
        self.game().level().mode()
    }

    /// Whether a player can play: the game is not over, and is not a replay.
    pub fn takes_input(&self) -> bool {
        self.playback.is_none() && self.game().status() == Status::Playing
    }

    /// Lets time pass.
    pub fn advance(&mut self, milliseconds: f64) {
        let longest = if self.session.is_moving() { LONGEST_FRAME.0 } else { LONGEST_FRAME.1 };
        let speed = if self.keeps_real_time() { 1.0 } else { self.speed };
        if milliseconds > 0.0 {
            self.now += milliseconds.min(longest) * speed * f64::from(ticks::PER_SECOND) / 1000.0;
        }
        while self.needs_ticks() && self.now - self.last_tick >= 1.0 {
            self.last_tick += 1.0;
            self.tick();
            // A capsule has entered under a held key, and the rest of a hurried frame is not for steering it.
            if speed > 1.0 && self.keeps_real_time() {
                self.now = self.last_tick;
            }
        }
        if !self.needs_ticks() {
            self.last_tick = self.now;
        }
        self.review_drag();
        self.catch_up();
    }

    /// A race is run, and a held key repeats, in real time.
    fn keeps_real_time(&self) -> bool {
        let is_steering = self.keys != Keys::NONE && self.capsule.is_some();
        self.playback.is_none() && (self.is_race() || is_steering)
    }

    /// Whether the player races the ticks.
    fn is_race(&self) -> bool {
        self.session.clock_runs() || self.mode() == Mode::Capsule && !self.session.is_relaxed()
    }

    fn needs_ticks(&self) -> bool {
        match &self.playback {
            Some(playback) => playback.is_playing(&self.session),
            None => self.session.is_moving() || self.session.clock_runs() || self.has_unread_press,
        }
    }

    pub(crate) fn tick(&mut self) {
        let was_still = self.session.is_still();
        match &self.playback {
            Some(playback) => playback.tick(&mut self.session),
            None => self.session.tick(),
        }
        self.has_unread_press = false;
        self.show_steps((0.0, 0.0));
        if self.playback.is_some() && !was_still && self.session.is_still() && !self.is_race() {
            self.last_tick += REPLAY_BREATH;
        }
    }

    /// Gives the session a move or a host's action, or any other input.
    pub fn input(&mut self, input: Input) -> Result<(), Refusal> {
        let is_action = matches!(input, Input::Act(_));
        self.submit(input, (0.0, 0.0))?;
        // No key is down to end such a drag, so it would outlast every move that is made over it.
        if is_action && self.drag.as_ref().is_some_and(|drag| !drag.is_by_pointer()) {
            self.put_down();
        }
        Ok(())
    }

    /// `held` is how far a hand has already carried the move.
    pub(crate) fn submit(&mut self, input: Input, held: Point) -> Result<(), Refusal> {
        if self.playback.is_some() {
            return Err(Refusal::Over);
        }
        self.session.input(input)?;
        self.show_steps(held);
        self.review_drag();
        self.revision += 1;
        Ok(())
    }

    pub(crate) fn show_steps(&mut self, held: Point) {
        for step in self.session.take_steps() {
            self.scene.stop_beckoning();
            self.scene.absorb(self.session.game(), &step, held, self.last_tick);
            let summary = self.summary.get_or_insert_default();
            step.events.iter().for_each(|event| summary.note(event, self.session.game()));
            self.hint = None;
            self.revision += 1;
        }
        if self.selected.is_some_and(|cell| !self.session.are_free(&[cell], 0)) && self.drag.is_none() {
            self.selected = None;
        }
        self.follow_capsule();
    }

    fn follow_capsule(&mut self) {
        let pose = self.session.capsule().map(|(pose, _)| pose);
        match (self.capsule, pose) {
            (Some((seen, ..)), Some(pose)) if seen == pose => return,
            (None, None) => return,
            (Some((seen, ..)), Some(pose)) => {
                let (turned, stepped) =
                    (seen.is_upright() != pose.is_upright(), seen.corner().x != pose.corner().x);
                self.scene.due.extend(turned.then_some(Cue::Turn).or(stepped.then_some(Cue::Step)));
                self.capsule = Some((pose, between(pose.corner(), seen.corner()), self.now));
            }
            (None, Some(pose)) => {
                self.scene.due.push(Cue::Enter);
                self.capsule = Some((pose, (0.0, -1.0), self.now));
            }
            (Some(_), None) => (self.capsule, self.drag) = (None, None),
        }
        self.revision += 1;
    }

    fn catch_up(&mut self) {
        let cues = self.scene.due.len();
        self.scene.catch_up(self.now);
        // The next capsule does not wait for the last bounce, so neither does the word of it.
        let has_rested = self.session.is_still() && (self.capsule.is_some() || !self.scene.is_busy());
        if let Some(summary) = self.summary.take_if(|_| has_rested) {
            self.scene.due.push(Cue::Summary { text: summary.spoken(self.session.game()) });
            self.scene.due.extend(ending(self.session.game()).map(|status| Cue::End { status }));
        }
        let seen = (self.is_busy(), self.needs_ticks(), self.session.seconds_left(), self.selected);
        let has_news = self.scene.due[cues..].iter().any(|cue| !matches!(cue, Cue::Land { .. }));
        self.revision += u64::from(has_news || seen != self.last_seen);
        self.last_seen = seen;
    }

    pub(crate) fn is_busy(&self) -> bool {
        !self.session.is_still() || self.scene.is_busy() || self.summary.is_some()
    }

    /// Whether it needs further frames.
    pub fn is_active(&self) -> bool {
        let is_held = |drag: &Drag| drag.is_by_pointer() || drag.slide.is_catching_up(self.now);
        let plays = if self.playback.is_some() { self.needs_ticks() } else { self.session.is_moving() };
        plays
            || self.has_unread_press
            || self.scene.is_active()
            || self.summary.is_some() && self.session.is_still()
            || self.drag.as_ref().is_some_and(is_held)
            || self.capsule_glide() != (0.0, 0.0)
    }

    /// The cues that have come due since this was last called.
    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.scene.due)
    }

    /// A number that changes whenever the [`view`](Self::view) may have.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Runs animations from a quarter to eight times as fast, except while the player races a clock or steers a capsule.
    pub fn set_speed(&mut self, factor: f64) {
        self.speed = if factor.is_nan() { 1.0 } else { factor.clamp(0.25, 8.0) };
    }

    /// See [`Session::set_carried`].
    pub fn set_carried(&mut self, points: u64) {
        self.session.set_carried(points);
        self.revision += 1;
    }

    /// See [`Session::set_theme`].
    pub fn set_theme(&mut self, name: Option<&str>) {
        self.session.set_theme(name);
        self.revision += 1;
    }

    /// Leaves out bounces, wiggles and swelling.
    pub fn set_reduced_motion(&mut self, reduced: bool) {
        self.calm = reduced;
    }

    /// Points out a move until the board changes.
    pub fn show_hint(&mut self, hint: Option<Move>) {
        self.scene.stop_beckoning();
        self.hint = hint.filter(|_| self.session.is_still());
        self.revision += 1;
        let Some(hint) = self.hint.filter(|_| self.drag.is_none() && !self.scene.is_busy()) else { return };
        let nudges = match self.mode() {
            Mode::Capsule => Vec::new(),
            Mode::Slide => {
                let line = Line::of(self.game(), hint);
                let toward = line.along(line.distance(self.pointed(hint)).signum());
                line.cells.into_iter().map(|cell| (cell, toward)).collect()
            }
            _ => vec![(hint.from, between(hint.from, hint.to)), (hint.to, between(hint.to, hint.from))],
        };
        for (cell, toward) in nudges {
            self.scene.animate(cell, Motion::Beckon(times(toward, 0.12)), self.now);
        }
    }

    /// Has the view list every legal move.
    pub fn show_moves(&mut self, shown: bool) {
        self.shows_moves = shown;
        self.revision += 1;
    }

    /// Takes back the last move. False if there is none.
    pub fn undo(&mut self) -> bool {
        let undone = self.playback.is_none() && self.session.undo();
        if undone {
            self.cut_to(self.session.clone());
        }
        undone
    }

    /// Has a replay play on until so many moves are made. The present number pauses it.
    pub fn play_until(&mut self, moves: usize) {
        self.playback.iter_mut().for_each(|playback| playback.play_until(moves));
        self.revision += 1;
    }

    /// Jumps a replay to just after so many moves, and pauses it.
    pub fn seek(&mut self, moves: usize) {
        if let Some(session) = self.playback.as_mut().map(|playback| playback.seek(moves)) {
            self.cut_to(session);
        }
    }

    fn cut_to(&mut self, session: Session) {
        let Self { speed, calm, cursor, shows_moves, revision, .. } = *self;
        let playback = self.playback.take();
        *self =
            Self { speed, calm, cursor, shows_moves, revision: revision + 1, playback, ..Self::new(session) };
    }
}
