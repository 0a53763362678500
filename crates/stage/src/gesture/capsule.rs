//! Steering a capsule: drag to steer, tap to turn, flick to drop.

use tilefall::Steer;
use tilefall_play::Input;

use super::{Drag, Key};
use crate::Stage;

/// A flick ends a drag by going down so many cells within so many ticks.
const FLICK: (f32, f64) = (1.2, 8.0);
/// How far a drag goes down, in cells, before it pulls the capsule, so that a wavering finger does not.
const PULL_SLACK: f32 = 0.8;

#[derive(Clone, Debug, Default)]
pub(crate) struct Steering {
    columns: i32,
    rows: i32,
    /// The drag's recent depths, each with its time.
    trail: Vec<(f64, f32)>,
}

impl Stage {
    pub(super) fn steer_by_drag(&mut self) {
        let Some(mut drag) = self.drag.take() else { return };
        let ((dx, dy), steering) = (drag.delta, &mut drag.steering);
        if steering.trail.is_empty() {
            steering.trail.push((self.now, 0.0));
        }
        // The last depth from before the window stays, as the depth at its start.
        let stale = steering.trail.iter().filter(|&&(time, _)| time < self.now - FLICK.1).count();
        steering.trail.drain(..stale.saturating_sub(1));
        steering.trail.push((self.now, dy));
        loop {
            let sideways = (dx.round() as i32 - steering.columns).signum();
            if sideways != 0 && self.steer(if sideways > 0 { Steer::Right } else { Steer::Left }) {
                steering.columns += sideways;
            } else if dy - PULL_SLACK >= (steering.rows + 1) as f32 && self.steer(Steer::Down) {
                steering.rows += 1;
            } else {
                break;
            }
        }
        self.drag = Some(drag);
    }

    pub(super) fn complete_steering(&mut self, drag: &Drag) {
        if drag.steering.trail.first().is_some_and(|&(_, depth)| drag.delta.1 - depth >= FLICK.0) {
            self.submit(Input::Drop, (0.0, 0.0)).ok();
        }
    }

    pub(super) fn turn_by_tap(&mut self) {
        self.steer(Steer::Clockwise);
    }

    fn steer(&mut self, steer: Steer) -> bool {
        self.submit(Input::Steer(steer), (0.0, 0.0)).is_ok()
    }

    pub(super) fn steer_by_key(&mut self, key: Key, down: bool) {
        let held = |steer| Input::Keys(self.keys.with(steer, down));
        let input = match key {
            Key::Left => held(Steer::Left),
            Key::Right => held(Steer::Right),
            Key::Down => held(Steer::Down),
            Key::Up | Key::TurnRight => held(Steer::Clockwise),
            Key::TurnLeft => held(Steer::Anticlockwise),
            Key::Select | Key::Drop if down => Input::Drop,
            _ => return,
        };
        if input == Input::Keys(self.keys) || !self.takes_input() {
            return;
        }
        // A second press, or a drop, within one tick would overtake the press before it.
        if down && self.has_unread_press {
            self.tick();
        }
        if let Input::Keys(keys) = input {
            (self.keys, self.has_unread_press) = (keys, self.has_unread_press || down);
        }
        self.submit(input, (0.0, 0.0)).ok();
    }
}
