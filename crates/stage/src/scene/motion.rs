//! How one piece moves, as a function of time.

use tilefall::Piece;
use tilefall_play::{Flight, ticks};

use crate::sprite::{
    Look, Point, Sprite, arch, between, ease_in_out, ease_out, point, progress, spring, times,
};

const BOUNCE_TICKS: u32 = 11;
const RETURN_TICKS: u32 = 14;
const BUMP_TICKS: u32 = 16;
const HINT_TICKS: u32 = 64;
const APPEAR_TICKS: u32 = 10;

#[derive(Clone, Debug)]
pub(crate) enum Motion {
    /// To its cell from this far off, as part of a move.
    Glide(Point),
    /// Back to its cell from this far off.
    Return(Point),
    /// This far out and back: a refused move.
    Bump(Point),
    /// A few nudges this way: a hint.
    Beckon(Point),
    /// To its cell from this far off, by way of the middle of the board, which is that far off.
    Shuffle(Point, Point),
    Fall(Flight),
    /// A bounce after a fall of so many rows.
    Land(u32),
    /// Unseen until it starts.
    Appear,
    /// Out of the piece that is this far off, swelling as it comes.
    Sprout(Point),
    /// It looks like this piece until it starts.
    Become(Piece),
}

#[derive(Clone, Debug)]
pub(crate) struct Timed {
    pub motion: Motion,
    pub start: f64,
}

impl Timed {
    pub fn end(&self) -> f64 {
        self.start + f64::from(self.ticks())
    }

    fn ticks(&self) -> u32 {
        match &self.motion {
            Motion::Glide(_) => ticks::SWAP,
            Motion::Return(_) => RETURN_TICKS,
            Motion::Bump(_) => BUMP_TICKS,
            Motion::Beckon(_) => HINT_TICKS,
            Motion::Shuffle(..) => ticks::SHUFFLE,
            Motion::Fall(flight) => ticks::fall(flight.landing().0) + BOUNCE_TICKS,
            Motion::Land(_) => BOUNCE_TICKS,
            Motion::Appear | Motion::Sprout(_) | Motion::Become(_) => APPEAR_TICKS,
        }
    }

    /// The sprite as it is `now`, given the same at rest. `calm` leaves out what is only for show.
    pub fn apply(&self, rest: Sprite, now: f64, calm: bool) -> Option<Sprite> {
        let t = progress(now, self.start, self.ticks());
        let settle = if calm { ease_out } else { spring };
        Some(match self.motion {
            Motion::Glide(from) => rest.moved(times(from, 1.0 - ease_in_out(t))).looking(Look::Dragged),
            Motion::Return(from) => rest.moved(times(from, 1.0 - settle(t))).looking(Look::Dragged),
            Motion::Bump(reach) => rest.moved(times(reach, ease_in_out(arch(t)))).looking(Look::Dragged),
            Motion::Beckon(_) | Motion::Land(_) if calm => rest,
            Motion::Beckon(reach) => rest.moved(times(reach, ease_in_out(arch((t * 2.0).fract())))),
            Motion::Shuffle(..) if calm => Sprite { alpha: t, ..rest },
            Motion::Shuffle(from, middle) => {
                let t = ease_in_out(t);
                let moved =
                    rest.moved(times(from, (1.0 - t) * (1.0 - t))).moved(times(middle, arch(t) / 2.0));
                moved.scaled(1.0 - 0.35 * arch(t)).looking(Look::Dragged)
            }
            Motion::Fall(ref flight) => return self.fall(flight, rest, now, calm),
            Motion::Land(rows) => bounce(rest, t, rows),
            Motion::Appear if now < self.start => return None,
            Motion::Appear => rest.scaled(settle(t)),
            Motion::Sprout(from) => {
                rest.moved(times(from, 1.0 - ease_out(t))).scaled(settle(t)).looking(Look::Dragged)
            }
            Motion::Become(before) if now < self.start => Sprite { piece: before, ..rest },
            Motion::Become(_) => rest.scaled(if calm { 1.0 } else { 1.0 - 0.18 * arch(t) }),
        })
    }

    fn fall(&self, flight: &Flight, rest: Sprite, now: f64, calm: bool) -> Option<Sprite> {
        let beat = beat_at((now - self.start) as f32);
        let Some(next) = flight.path.iter().position(|&(arrival, _)| beat < arrival as f32) else {
            let landed = self.start + f64::from(ticks::fall(flight.landing().0));
            return Self { motion: Motion::Land(flight.path.len() as u32), start: landed }
                .apply(rest, now, calm);
        };
        let from = next.checked_sub(1).map_or(flight.start, |last| flight.path[last].1);
        let (arrival, to) = flight.path[next];
        let t = (beat + 1.0 - arrival as f32).max(0.0);
        if flight.enters && next == 0 && t == 0.0 {
            return None;
        }
        let (x, y) = point(from);
        let sprite = Sprite { x, y, look: Look::Falling, ..rest }.moved(times(between(from, to), t));
        if from == to {
            return Some(sprite.scaled(t));
        }
        // A diagonal step squeezes between the corners of its neighbours.
        Some(sprite.scaled(if from.x == to.x { 1.0 } else { 1.0 - 0.4 * arch(t) }))
    }
}

/// The inverse of [`ticks::fall`], smooth from a standing start.
fn beat_at(elapsed: f32) -> f32 {
    let next = (1..).find(|&beat| elapsed < ticks::fall(beat) as f32).unwrap_or(1);
    let (from, to) = (ticks::fall(next - 1) as f32, ticks::fall(next) as f32);
    let t = ((elapsed - from) / (to - from)).max(0.0);
    (next - 1) as f32 + if next == 1 { t * t } else { t }
}

/// A squash against the floor, then a small hop.
fn bounce(rest: Sprite, t: f32, rows: u32) -> Sprite {
    const SQUASH_PART: f32 = 0.4;
    let force = 0.6 + 0.1 * rows.min(4) as f32;
    if t >= SQUASH_PART {
        return rest.moved((0.0, -0.07 * force * arch((t - SQUASH_PART) / (1.0 - SQUASH_PART))));
    }
    let squash = 0.16 * force * arch(t / SQUASH_PART);
    Sprite { scale: (1.0 + squash / 2.0, 1.0 - squash), ..rest }.moved((0.0, squash / 2.0))
}

/// A piece that has left the board and can still be seen.
#[derive(Clone, Debug)]
pub(crate) struct Leaving {
    pub sprite: Sprite,
    pub start: f64,
    /// For a tile that merges into a special or is delivered: how far it travels as it goes.
    pub drift: Point,
}

impl Leaving {
    pub fn end(&self) -> f64 {
        self.start + f64::from(ticks::BURST)
    }

    pub fn apply(&self, now: f64, calm: bool) -> Sprite {
        const SWELL_PART: f32 = 0.3;
        if now < self.start {
            return self.sprite;
        }
        let t = progress(now, self.start, ticks::BURST);
        let fading = ((t - SWELL_PART) / (1.0 - SWELL_PART)).max(0.0);
        let sprite = Sprite { alpha: 1.0 - fading * fading, look: Look::Bursting, ..self.sprite };
        if calm {
            return sprite;
        }
        let size = (1.0 + 0.15 * ease_out((t / SWELL_PART).min(1.0))) * (1.0 - 0.85 * ease_in_out(fading));
        sprite.moved(times(self.drift, ease_in_out(t))).scaled(size)
    }
}
