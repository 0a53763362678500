//! Showing one phase: matches burst at once, and blasts go off one after another.

use tilefall::internal::on_demand;
use tilefall::{Cell, Event, Game, GoalKind, Piece};
use tilefall_play::Step;

use super::Scene;
use super::causes::{Cause, Causes};
use super::motion::{Leaving, Motion, Timed};
use crate::sprite::{between, middle, point};
use crate::{Cue, Sprite};

/// The ticks that a made special waits, while the match merges into it.
const MERGE_TICKS: f64 = 5.0;

impl Scene {
    pub(super) fn show_phase(&mut self, game: &Game, step: &Step, chain: u32, now: f64) {
        let mut causes = self.show_causes(step, chain, now);
        if !game.level().goals().is_empty() {
            self.show_collected(game, step, &mut causes);
        }
        // What a prism's pair changed, as it was.
        let mut unarmed = Vec::new();
        for event in &step.events {
            match *event {
                Event::Changed { cell, .. } => unarmed.push((cell, self.piece(cell))),
                Event::Removed { cell, piece, points } => {
                    let (time, (x, y)) = (causes.hit(cell, points), point(cell));
                    let drift = causes.merges_into(cell).map_or((0.0, 0.0), |special| between(cell, special));
                    if piece.color().is_some() || self.level.piece_types().of(piece).is_none() {
                        self.cue_at(time, Cue::Burst { x, y, piece, chain });
                    }
                    self.show_damage(self.resting(cell), true, time);
                    let hit = causes.of(cell);
                    if let Some(leaving) = self.leave(cell, time, drift) {
                        leaving.charged = hit.charged;
                        leaving.joins = hit.joins.map_or((0.0, 0.0), |other| between(cell, other));
                        leaving.was = unarmed
                            .iter()
                            .find(|&&(other, _)| other == cell)
                            .map(|&(_, was)| (was, hit.armed));
                    }
                }
                Event::Phase { .. } | Event::Matched { .. } | Event::Fired { .. } => {}
                _ => on_demand(|| self.show_other(event, &mut causes, now)),
            }
            self.tracker.apply(event);
        }
        for Cause { time, place: (x, y), points, .. } in
            causes.list.into_iter().filter(|cause| cause.points > 0)
        {
            self.cue_at(time, Cue::Points { x, y, points, chain });
        }
    }

    /// An event of a phase that is not a piece going.
    fn show_other(&mut self, event: &Event, causes: &mut Causes, now: f64) {
        match *event {
            Event::Damaged { cell, piece, points } => {
                let time = causes.hit(cell, points);
                if piece != self.piece(cell) {
                    self.animate(cell, Motion::Become(self.piece(cell)), time);
                    self.show_damage(self.resting(cell), false, time);
                }
            }
            Event::Cover { cell, left, .. } => self.show_cover_hit(cell, left, causes.of(cell).time),
            Event::Found { piece, ref cells, .. } => {
                let corner = cells.iter().copied().min().expect("a piece has cells");
                let size = self.level.piece_types().of(piece).map_or((1, 1), |row| row.size);
                let (x, y) = middle(corner, size);
                let time = cells.iter().map(|&cell| causes.of(cell).time).fold(now, f64::max);
                self.cue_at(time, Cue::Found { x, y, piece });
            }
            Event::Painted { cell, .. } => {
                let (x, y) = point(cell);
                self.cue_at(causes.of(cell).time, Cue::Painted { x, y });
            }
            Event::Jelly { cell, points, .. } => {
                let (x, y) = point(cell);
                self.cue_at(causes.hit(cell, points), Cue::Damage { x, y, material: "jelly" });
            }
            Event::Delivered { cell, points } => {
                let ((x, y), piece) = (point(cell), self.piece(cell));
                let time = causes.hit(cell, points);
                self.leave(cell, time, (0.0, 0.6));
                self.cue_at(time, Cue::Delivered { x, y, piece });
            }
            Event::Made { cell, piece, points } => {
                let (time, (x, y)) = (causes.hit(cell, points) + MERGE_TICKS, point(cell));
                self.animate(cell, Motion::Appear, time);
                self.cue_at(time, Cue::Made { x, y, piece });
            }
            Event::Placed { cell, .. } => {
                self.animate(cell, Motion::Appear, causes.of(cell).time + MERGE_TICKS)
            }
            _ => {}
        }
    }

    /// Cues the loss of a layer, if the sprite is an obstacle's or carries one.
    fn show_damage(&mut self, sprite: Option<Sprite>, gone: bool, time: f64) {
        let Some(Sprite { x, y, piece, .. }) = sprite else { return };
        let Some(goal) = self.level.piece_types().of(piece).and_then(|row| row.goal) else { return };
        let cue = match piece.own_token() {
            Some(_) => Cue::Crack { x, y, piece, gone },
            None => Cue::Damage { x, y, material: goal.name() },
        };
        self.cue_at(time, cue);
    }

    fn show_cover_hit(&mut self, cell: Cell, left: Option<Piece>, start: f64) {
        let Some(sprite) = self.tracker.cover(cell).map(|cover| Sprite::on(cell, 0, cover)) else { return };
        self.show_damage(Some(sprite), left.is_none(), start);
        match left {
            Some(_) => {
                _ = self.cover_motions.insert(cell, Timed { motion: Motion::Become(sprite.piece), start })
            }
            None => self.leaving.push(Leaving::new(sprite, start, (0.0, 0.0))),
        }
    }

    /// Sends each thing that brings a goal nearer to its counter, for as long as the goal has room.
    fn show_collected(&mut self, game: &Game, step: &Step, causes: &mut Causes) {
        for (goal, wanted) in game.level().goals().iter().enumerate() {
            let cells = step.counted.iter().filter(|&&(_, kind)| kind == wanted.kind).map(|&(cell, _)| cell);
            let before = game.collected(wanted.kind).saturating_sub(cells.clone().count() as u64);
            let room = wanted.amount.map_or(u64::MAX, |amount| amount.saturating_sub(before));
            for cell in cells.take(room.try_into().unwrap_or(usize::MAX)) {
                let own = self.level.piece_types().own().iter().find(|row| row.goal == Some(wanted.kind));
                let made = |event: &Event| match *event {
                    Event::Made { cell: place, piece, .. } | Event::Changed { cell: place, piece } => {
                        (place == cell).then_some(piece)
                    }
                    _ => None,
                };
                let piece = match (wanted.kind, own) {
                    (GoalKind::Jelly | GoalKind::Paint, _) => wanted.kind.name().to_owned(),
                    (kind, _) if kind.amount_in(self.piece(cell)) > 0 && kind != GoalKind::Special => {
                        self.piece(cell).to_string()
                    }
                    (_, Some(row)) => row.example().to_string(),
                    _ => step.events.iter().find_map(made).unwrap_or(self.piece(cell)).to_string(),
                };
                let (x, y) = point(cell);
                self.cue_at(causes.of(cell).time, Cue::Collected { x, y, piece, goal });
            }
        }
    }
}
