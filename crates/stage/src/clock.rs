//! Turning a front end's milliseconds into the session's ticks.

use tilefall_play::ticks;

use crate::Stage;

/// The most that one call lets pass, in milliseconds: while something moves, and while only a clock runs.
pub(crate) const LONGEST_FRAME: (f64, f64) = (100.0, 2000.0);
const HURRIED_SPEED: f64 = 6.0;
/// The ticks that a replay waits on a still board before each move.
pub(crate) const REPLAY_BREATH: f64 = 14.0;

impl Stage {
    /// Lets time pass.
    pub fn advance(&mut self, milliseconds: f64) {
        let longest = if self.show.session.is_moving() { LONGEST_FRAME.0 } else { LONGEST_FRAME.1 };
        let speed = self.pace();
        if milliseconds > 0.0 {
            self.show.now += milliseconds.min(longest) * speed * f64::from(ticks::PER_SECOND) / 1000.0;
        }
        while self.needs_ticks() && self.show.now - self.show.last_tick >= 1.0 {
            self.tick();
            // A capsule has entered under a held key, and the rest of a hurried frame is not for steering it.
            if speed > 1.0 && self.keeps_real_time() {
                self.show.now = self.show.last_tick;
            }
        }
        if !self.needs_ticks() {
            self.show.last_tick = self.show.now;
        }
        self.review();
        self.show.catch_up();
        self.is_hurried &= self.show.is_in_finale();
        let seen =
            (self.show.is_busy(), self.needs_ticks(), self.show.session.seconds_left(), self.hand.selected);
        self.show.revision += u64::from(std::mem::replace(&mut self.last_seen, seen) != seen);
    }

    /// How many times faster than real time it runs now. Effects that follow its cues should keep to this.
    pub fn pace(&self) -> f64 {
        let chosen = if self.is_hurried { self.speed.max(HURRIED_SPEED) } else { self.speed };
        if self.keeps_real_time() { 1.0 } else { chosen }
    }

    fn tick(&mut self) {
        let was_still = self.show.session.is_still();
        self.show.last_tick += 1.0;
        self.show.tick(self.style.get_mut());
        if self.show.playback.is_some() && !was_still && self.show.session.is_still() && !self.is_race() {
            self.show.last_tick += REPLAY_BREATH;
        }
    }

    /// A race is run, and a held key repeats, in real time.
    fn keeps_real_time(&self) -> bool {
        self.show.playback.is_none() && (self.is_race() || self.style.get().repeats_key())
    }

    fn is_race(&self) -> bool {
        self.show.session.clock_runs() || self.style.get().is_race(&self.show.session)
    }

    fn needs_ticks(&self) -> bool {
        let session = &self.show.session;
        if let Some(seat) = &self.seat {
            return seat.is_over && !session.is_still();
        }
        match &self.show.playback {
            Some(playback) => playback.is_playing(session),
            None if self.waits_for_aim() => false,
            None => session.is_moving() || session.clock_runs() || self.style.get().needs_tick(),
        }
    }

    /// Whether it needs further frames.
    pub fn is_active(&self) -> bool {
        let show = &self.show;
        let is_led = show.playback.is_some() || self.seat.is_some();
        let plays = if is_led { self.needs_ticks() } else { show.session.is_moving() };
        plays && !self.waits_for_aim()
            || show.scene.is_active()
            || show.summary.is_some() && show.session.is_still()
            || self.hand.drag.is_some_and(|drag| drag.is_by_pointer())
            || self.style.get().is_active(show)
    }

    /// Runs animations from a quarter to eight times as fast, except while the player races a clock or steers a capsule.
    pub fn set_speed(&mut self, factor: f64) {
        self.speed = if factor.is_nan() { 1.0 } else { factor.clamp(0.25, 8.0) };
    }
}
