//! Steering a capsule: drag to steer, tap to turn, flick to drop.

use tilefall::{Cell, Move, Pose, Steer};
use tilefall_play::{Input, Keys, Session};

use super::{Held, Style};
use crate::hand::{Drag, Hand};
use crate::scene::motion::Motion;
use crate::show::Show;
use crate::sprite::{Point, between, ease_out, point, progress, times};
use crate::{Cue, Key, Look, Sprite};

/// A flick ends a drag by going down so many cells within so many ticks.
const FLICK: (f32, f64) = (1.2, 8.0);
/// How far a drag goes down, in cells, before it pulls the capsule, so that a wavering finger does not.
const PULL_SLACK: f32 = 0.8;
/// How long a capsule is seen to take over one step.
const STEP_TICKS: u32 = 4;

#[derive(Clone, Debug, Default)]
pub(crate) struct Steering {
    /// The capsule as last seen, and where and when it last stepped from.
    seen: Option<(Pose, Point, f64)>,
    keys: Keys,
    has_unread_press: bool,
    pull: Pull,
}

/// What a drag has done so far.
#[derive(Clone, Debug, Default)]
struct Pull {
    columns: i32,
    rows: i32,
    /// Its recent depths, each with its time.
    trail: Vec<(f64, f32)>,
    /// Whether its capsule has come to rest, which ends it.
    is_over: bool,
}

impl Steering {
    fn send(&mut self, show: &mut Show, input: Input) -> bool {
        show.submit(self, input, (0.0, 0.0)).is_ok()
    }

    /// How far the capsule is drawn from where it is.
    fn glide(&self, show: &Show) -> Point {
        let glide = |(_, from, start)| times(from, 1.0 - ease_out(progress(show.now, start, STEP_TICKS)));
        self.seen.filter(|_| !show.scene.calm).map_or((0.0, 0.0), glide)
    }
}

impl Style for Steering {
    fn tap(&mut self, show: &mut Show, _: &mut Hand, _: Cell) {
        self.send(show, Input::Steer(Steer::Clockwise));
    }

    fn key(&mut self, show: &mut Show, _: &mut Hand, key: Key, down: bool) {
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
        if input == Input::Keys(self.keys) || !show.takes_input() {
            return;
        }
        // A second press, or a drop, within one tick would overtake the press before it.
        if down && self.has_unread_press {
            show.tick(self);
        }
        if let Input::Keys(keys) = input {
            (self.keys, self.has_unread_press) = (keys, self.has_unread_press || down);
        }
        self.send(show, input);
    }

    fn takes_any_press(&self) -> bool {
        true
    }

    fn pointer_moved(&mut self, show: &mut Show, Drag { delta: (dx, dy), .. }: Drag) {
        let trail = &mut self.pull.trail;
        if trail.is_empty() {
            trail.push((show.now, 0.0));
        }
        // The last depth from before the window stays, as the depth at its start.
        let stale = trail.iter().filter(|&&(time, _)| time < show.now - FLICK.1).count();
        trail.drain(..stale.saturating_sub(1));
        trail.push((show.now, dy));
        loop {
            let sideways = (dx.round() as i32 - self.pull.columns).signum();
            let aside = Input::Steer(if sideways > 0 { Steer::Right } else { Steer::Left });
            let is_pulled = dy - PULL_SLACK >= (self.pull.rows + 1) as f32;
            if sideways != 0 && self.send(show, aside) {
                self.pull.columns += sideways;
            } else if is_pulled && self.send(show, Input::Steer(Steer::Down)) {
                self.pull.rows += 1;
            } else {
                break;
            }
        }
    }

    fn review(&mut self, _: &mut Show, hand: &mut Hand) {
        if self.pull.is_over {
            (self.pull, hand.drag) = (Pull::default(), None);
        }
    }

    fn complete(&mut self, show: &mut Show, _: &mut Hand, drag: Drag) {
        let trail = std::mem::take(&mut self.pull).trail;
        if trail.first().is_some_and(|&(_, depth)| drag.delta.1 - depth >= FLICK.0) {
            self.send(show, Input::Drop);
        }
    }

    fn put_back(&mut self, _: &mut Show, _: Drag) {
        self.pull = Pull::default();
    }

    fn show_move(&self, show: &mut Show, Move { from, to }: Move, _: Point) {
        let (x, y) = point(if from.y > to.y { from } else { to });
        [from, to].into_iter().for_each(|cell| show.scene.animate(cell, Motion::Land(1), show.last_tick));
        show.scene.due.push(Cue::Land { x, y, distance: 2 });
    }

    fn watch(&mut self, show: &mut Show) {
        match (self.seen, show.session.capsule().map(|(pose, _)| pose)) {
            (Some((seen, ..)), Some(pose)) if seen == pose => return,
            (None, None) => return,
            (Some((seen, ..)), Some(pose)) => {
                let turned = (seen.is_upright() != pose.is_upright()).then_some(Cue::Turn);
                let stepped = (seen.corner().x != pose.corner().x).then_some(Cue::Step);
                show.scene.due.extend(turned.or(stepped));
                self.seen = Some((pose, between(pose.corner(), seen.corner()), show.now));
            }
            (None, Some(pose)) => {
                show.scene.due.push(Cue::Enter);
                self.seen = Some((pose, (0.0, -1.0), show.now));
            }
            (Some(_), None) => (self.seen, self.pull.is_over) = (None, true),
        }
        show.revision += 1;
    }

    fn held(&self, show: &Show, _: &Hand) -> Held<'_> {
        let Some(((pose, landing), [colors, _])) = show.session.capsule().zip(show.game().capsules()) else {
            return Held::default();
        };
        let halves = |place: Move| place.halves(colors).map(|(cell, piece)| Sprite::on(cell, 0, piece));
        let hinted = show.hint.filter(|&hint| hint != landing.placement());
        let places = hinted.into_iter().chain((landing != pose).then(|| landing.placement()));
        let ghosts = places.flat_map(halves).map(|sprite| sprite.looking(Look::Ghost));
        let falling =
            halves(pose.placement()).map(|sprite| sprite.moved(self.glide(show)).looking(Look::Falling));
        Held { floating: ghosts.chain(falling).collect(), ..Held::default() }
    }

    fn nudges(&self, _: &Show, _: Move) -> Vec<(Cell, Point)> {
        Vec::new()
    }

    fn is_active(&self, show: &Show) -> bool {
        self.has_unread_press || self.glide(show) != (0.0, 0.0)
    }

    fn needs_tick(&self) -> bool {
        self.has_unread_press
    }

    fn ticked(&mut self) {
        self.has_unread_press = false;
    }

    fn repeats_key(&self) -> bool {
        self.keys != Keys::NONE && self.seen.is_some()
    }

    fn is_race(&self, session: &Session) -> bool {
        !session.is_relaxed()
    }
}
