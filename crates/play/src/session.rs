//! One game being played: its inputs, its clock and its capsule.

use std::collections::VecDeque;

use tilefall::internal::{capsule_fits, on_demand};
use tilefall::{Action, Cascade, Cell, Game, Level, Mode, Move, Pose, Refusal, Status, Steer};

use crate::driver::{self, Driver};
use crate::flow::{self, Flow};
use crate::history::{History, Mark};
use crate::rerun::Rerun;
use crate::run::Run;
use crate::{Input, Replay, Step, ticks};

/// Ticks between the steps of a capsule that is steered by itself: downward, and otherwise.
const PILOT_TICKS: (u32, u32) = (2, 5);

/// A game in time. Give it inputs, and call [`tick`](Self::tick) sixty times a second.
#[derive(Clone, Debug)]
pub struct Session {
    pub(crate) flow: Flow,
    pub(crate) seed: u64,
    pub(crate) history: History,
    pub(crate) undone: bool,
    pub(crate) run: Run,
    pub(crate) pace: Pace,
    /// The steps left to a capsule that is steered by itself, and the tick of the next.
    pilot: Option<(VecDeque<Steer>, u32)>,
    /// A host's changes to the board, which wait until it is still.
    waiting: VecDeque<Action>,
    /// In a restored session, its inputs being played from the start. Until that catches up, `history` has only a log.
    pub(crate) behind: Option<Box<Rerun>>,
}

/// What a save holds beside the game and its replay.
#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
pub(crate) struct Pace {
    clock: u32,
    time_up: bool,
    relaxed: bool,
    pub driver: Driver,
    /// Garbage, which waits until the capsule in hand has come to rest.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub garbage: Vec<Action>,
}

impl Session {
    /// Deals the level. Its opening, if it has anything to do, plays out over the first ticks.
    pub fn new(level: &Level, seed: u64) -> Self {
        let mut session = Self::of(Flow::open(level, seed), seed, Pace::default());
        session.serve();
        session
    }

    pub(crate) fn of(flow: Flow, seed: u64, pace: Pace) -> Self {
        Self {
            flow,
            seed,
            history: History::default(),
            undone: false,
            run: Run::default(),
            pace,
            pilot: None,
            waiting: VecDeque::new(),
            behind: None,
        }
    }

    /// The game, with every piece already where its present step will leave it.
    pub fn game(&self) -> &Game {
        &self.flow.game
    }

    /// The seed that it was made with.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Takes an input on the present tick. A refused one changes nothing and is not recorded.
    pub fn input(&mut self, input: Input) -> Result<(), Refusal> {
        match input {
            Input::Act(Action::Move(played)) if self.game().level().mode() == Mode::Capsule => {
                let path = on_demand(|| {
                    self.game().steering(self.steerable()?, played).ok_or(Refusal::Unreachable)
                })?;
                self.pilot = Some((path.into(), self.flow.now + PILOT_TICKS.1));
            }
            Input::Act(ref garbage @ Action::Garbage(_)) if !self.pace.relaxed => on_demand(|| {
                Cascade::begin(&mut self.game().clone(), garbage, &[], &mut ())?;
                self.pace.garbage.push(garbage.clone());
                Ok(())
            })?,
            Input::Act(ref action) if flow::changes_board(action) && !self.is_still() => {
                Cascade::begin(&mut self.game().clone(), action, &[], &mut ())?;
                self.waiting.push_back(action.clone());
            }
            Input::Act(ref action) => self.begin(action)?,
            Input::Keys(keys) => self.pace.driver.hold(keys),
            Input::Steer(steer) => {
                self.steerable()?;
                self.pace.driver.steer(&self.flow.game, steer).then_some(()).ok_or(Refusal::Unreachable)?;
            }
            Input::Drop => self.rest_capsule(self.landing(self.steerable()?).placement()),
            Input::Relax(relaxed) => self.pace.relaxed = relaxed,
        }
        self.history.add_input(self.flow.now, input);
        Ok(())
    }

    fn begin(&mut self, action: &Action) -> Result<(), Refusal> {
        self.flow.begin(action)?;
        match action {
            Action::Move(_) => self.history.add_mark(self.flow.now),
            Action::TimeUp => self.pace.time_up = true,
            Action::AddSeconds(1..) => self.pace.time_up = false,
            _ => {}
        }
        Ok(())
    }

    /// Lets one sixtieth of a second pass.
    pub fn tick(&mut self) {
        if self.flow.now >= Replay::MAX_TICKS {
            return;
        }
        self.keep_checkpoint();
        let (clock_runs, capsule_moves) =
            (self.clock_runs(), self.flow.is_still() && self.pace.driver.pose.is_some());
        self.flow.tick();
        self.pace.clock = self.pace.clock.saturating_add(clock_runs.into());
        if capsule_moves {
            on_demand(|| self.move_capsule());
        }
        self.pace.driver.skip();
        if clock_runs && self.ticks_left() == Some(0) {
            self.begin(&Action::TimeUp).ok();
        }
        self.serve();
    }

    /// On a still board: takes the host's waiting changes, and then brings in a capsule.
    pub(crate) fn serve(&mut self) {
        while self.flow.is_still() && self.pilot.is_none() {
            let Some(action) = self.waiting.pop_front() else { break };
            // The game may have ended since it was accepted.
            self.begin(&action).ok();
        }
        let game = &self.flow.game;
        if game.level().mode() != Mode::Capsule || !self.flow.is_still() || self.flow.sandbox.is_some() {
            return;
        }
        match self.pace.driver.pose {
            _ if game.status() != Status::Playing => (self.pace.driver.pose, self.pilot) = (None, None),
            None if !self.pace.garbage.is_empty() => on_demand(|| self.drop_garbage()),
            None => {
                self.pace.driver.enter(game);
                self.history.add_mark(self.flow.now);
            }
            // The host may have put something where the capsule is.
            Some(pose) if !capsule_fits(game, pose) => self.pace.driver.enter(game),
            Some(_) => {}
        }
    }

    fn drop_garbage(&mut self) {
        let garbage = self.pace.garbage.remove(0);
        // A save could hold anything here.
        if !matches!(garbage, Action::Garbage(_)) || self.flow.begin(&garbage).is_err() {
            self.pace.garbage.clear();
            self.serve();
        }
    }

    fn move_capsule(&mut self) {
        let (game, now, driver) = (&self.flow.game, self.flow.now, &mut self.pace.driver);
        let resting = match &mut self.pilot {
            Some((_, due)) if now < *due => None,
            Some((path, due)) => match path.pop_front() {
                Some(steer) => {
                    driver.steer(game, steer);
                    *due = now
                        + if path.front().is_none_or(|&next| next == Steer::Down) {
                            PILOT_TICKS.0
                        } else {
                            PILOT_TICKS.1
                        };
                    None
                }
                None => driver.pose.map(Pose::placement),
            },
            None => {
                let ticks_a_row =
                    driver::ticks_a_row(game.level().speed(), game.moves_made().saturating_add(1));
                driver.tick(game, now, (!self.pace.relaxed).then_some(ticks_a_row))
            }
        };
        if let Some(placement) = resting {
            self.rest_capsule(placement);
        }
    }

    fn rest_capsule(&mut self, placement: Move) {
        self.pilot = None;
        match self.flow.begin(&placement.into()) {
            Ok(()) => self.pace.driver.pose = None,
            // The host has walled it in where no capsule could be steered.
            Err(_) => self.pace.driver.enter(&self.flow.game),
        }
    }

    fn steerable(&self) -> Result<Pose, Refusal> {
        if self.game().status() != Status::Playing {
            return Err(Refusal::Over);
        }
        self.pace.driver.pose.filter(|_| self.is_still()).ok_or(Refusal::Busy)
    }

    fn landing(&self, pose: Pose) -> Pose {
        std::iter::successors(Some(pose), |&pose| self.game().steer(pose, Steer::Down)).last().unwrap_or(pose)
    }

    /// Where the falling capsule is, and where it would land.
    pub fn capsule(&self) -> Option<(Pose, Pose)> {
        self.pace.driver.pose.map(|pose| (pose, on_demand(|| self.landing(pose))))
    }

    /// The legal moves on a still board. For a capsule, those that it can still reach.
    pub fn open_moves(&self) -> Vec<Move> {
        let (game, pose) = (self.game(), self.pace.driver.pose.filter(|&pose| pose != self.game().entry()));
        let is_open = |&played: &Move| {
            self.is_still() && pose.is_none_or(|pose| on_demand(|| game.steering(pose, played)).is_some())
        };
        game.legal_moves().iter().copied().filter(is_open).collect()
    }

    /// The cells that a swap, a slide or a tap would match if it were made now.
    pub fn preview(&self, played: Move) -> Result<Vec<Cell>, Refusal> {
        let (mut trial, busy) = (self.game().clone(), self.flow.busy());
        self.flow.takes_moves().then_some(()).ok_or(Refusal::Busy)?;
        Ok(Cascade::begin(&mut trial, &played.into(), &busy, &mut ())?.matching(&trial, &busy))
    }

    /// Whether the cells can be moved now and, if nobody plays, for so many ticks more.
    pub fn are_free(&self, cells: &[Cell], ticks: u32) -> bool {
        let is_free =
            |flow: &Flow| flow.takes_moves() && !flow.busy().iter().any(|cell| cells.contains(cell));
        if self.flow.is_still() || ticks == 0 {
            return is_free(&self.flow);
        }
        let mut ahead = self.flow.clone();
        is_free(&ahead)
            && (0..ticks).all(|_| {
                ahead.tick();
                is_free(&ahead)
            })
    }

    /// What has happened since this was last called.
    pub fn take_steps(&mut self) -> Vec<Step> {
        std::mem::take(&mut self.flow.steps)
    }

    /// Whether nothing is under way but a capsule in the player's hands.
    pub fn is_still(&self) -> bool {
        self.flow.is_still() && self.pilot.is_none()
    }

    /// Whether a tick would move anything. If not, and no clock runs, there is no need to tick.
    pub fn is_moving(&self) -> bool {
        let Pace { driver, relaxed, .. } = &self.pace;
        !self.is_still() || driver.pose.is_some() && (!relaxed || driver.has_keys())
    }

    /// Whether ticks use up a time limit.
    pub fn clock_runs(&self) -> bool {
        let is_timed = self.game().seconds_allowed().is_some() && self.flow.sandbox.is_none();
        is_timed && !self.pace.relaxed && !self.pace.time_up && self.game().status() == Status::Playing
    }

    /// Whether [`Input::Relax`] is on.
    pub fn is_relaxed(&self) -> bool {
        self.pace.relaxed
    }

    fn ticks_left(&self) -> Option<u32> {
        let allowed = self.game().seconds_allowed()?.saturating_mul(ticks::PER_SECOND);
        Some(if self.pace.time_up { 0 } else { allowed.saturating_sub(self.pace.clock) })
    }

    /// The time left, rounded up, if the level limits it.
    pub fn seconds_left(&self) -> Option<u32> {
        self.ticks_left().map(|left| left.div_ceil(ticks::PER_SECOND))
    }

    /// Ticks until the board is still.
    pub fn settle(&mut self) {
        while !self.is_still() && self.flow.now < Replay::MAX_TICKS {
            self.tick();
        }
    }

    /// Ticks up to `tick` with nobody watching, and jumps over those on which nothing happens. Of the others it
    /// goes through at most `allowed`, and returns how many of those are left, or nothing if they were too few.
    pub(crate) fn hurry_to(&mut self, tick: u32, mut allowed: u32) -> Option<u32> {
        while self.flow.now < tick.min(Replay::MAX_TICKS) {
            allowed = allowed.checked_sub(1)?;
            // Before the jump, so that it is where a game that was ticked has it.
            self.keep_checkpoint();
            if !self.is_moving() {
                let on_clock = self.ticks_left().filter(|_| self.clock_runs());
                let skipped = (tick - self.flow.now).min(on_clock.unwrap_or(u32::MAX)).saturating_sub(1);
                self.flow.now += skipped;
                self.pace.clock += on_clock.map_or(0, |_| skipped);
            }
            self.tick();
            self.flow.steps.clear();
        }
        Some(allowed)
    }

    pub(crate) fn mark(&self) -> Mark {
        self.history.mark(self.flow.now)
    }
}
