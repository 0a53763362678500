//! Dragging a whole row or column.
//!
//! The hand holds a line only while that line is free. Just before a cascade reaches it, it springs
//! home at no cost; once it is free again, it eases back to the hand.

use tilefall::{Cell, Move, Refusal};

use super::Drag;
use crate::scene::line::{Easing, Line, SPRING_TICKS};
use crate::speech::counted;
use crate::sprite::{ease_out, progress};
use crate::{Cue, Stage};

/// How far the pointer goes, in cells, before a line is chosen, and how much further it must go the
/// other way to change that choice.
const CHOOSING_REACH: f32 = 0.08;
const CHANGING_LEAD: f32 = 0.3;
/// How long a line takes to catch up with the hand.
const CATCH_UP_TICKS: u32 = 7;

#[derive(Clone, Debug, Default)]
pub(crate) struct Sliding {
    /// The line that the hand means, and how far it has moved along it.
    wanted: Option<(Line, f32)>,
    /// If that line is in the hand: how far behind it was when last taken up, and when.
    lag: Option<(f32, f64)>,
}

impl Sliding {
    /// The line in the hand, and its offset.
    pub fn shown(&self, now: f64) -> Option<(&Line, f32)> {
        let ((line, offset), (lag, since)) = self.wanted.as_ref().zip(self.lag)?;
        Some((line, offset + lag * (1.0 - ease_out(progress(now, since, CATCH_UP_TICKS)))))
    }

    pub fn is_catching_up(&self, now: f64) -> bool {
        self.lag.is_some_and(|(_, since)| now < since + f64::from(CATCH_UP_TICKS))
    }

    fn slide_from(&self, cell: Cell) -> Option<Move> {
        let (line, offset) = self.wanted.as_ref()?;
        Some(Move::new(cell, line.shifted(cell, offset.round() as i32))).filter(|slide| slide.to != cell)
    }
}

impl Stage {
    pub(super) fn review_slide(&mut self) {
        let Some(mut drag) = self.drag.take() else { return };
        let (before, (dx, dy)) = (drag.slide.slide_from(drag.cell), drag.delta);
        let along_row = match &drag.slide.wanted {
            Some((line, _)) => {
                Some(dx.abs() - dy.abs() > if line.along_row { -CHANGING_LEAD } else { CHANGING_LEAD })
            }
            None => (dx.abs().max(dy.abs()) > CHOOSING_REACH).then_some(dx.abs() > dy.abs()),
        };
        if let Some(along_row) = along_row {
            let line = Line::through(self.game(), drag.cell, along_row);
            let travel = if along_row { dx } else { dy };
            // A key steps over a hole, but a pointer has to cross it.
            let offset = if drag.is_by_pointer() { line.slots_travelled(drag.cell, travel) } else { travel };
            self.want(&mut drag, line, offset);
        }
        let slide = drag.slide.slide_from(drag.cell);
        let held = slide.filter(|_| drag.slide.lag.is_some());
        if slide != before && drag.slide.lag.is_some() {
            self.scene.due.push(Cue::Notch);
        }
        self.set_preview(held.and_then(|slide| self.session.preview(slide).ok()).unwrap_or_default());
        self.drag = Some(drag);
    }

    fn want(&mut self, drag: &mut Drag, line: Line, offset: f32) {
        let is_same = drag.slide.wanted.as_ref().is_some_and(|(wanted, _)| *wanted == line);
        let is_free = self.obstacle(&line).is_none();
        if !is_same || !is_free {
            self.release_line(&drag.slide);
            drag.slide.lag = None;
        }
        if is_free && drag.slide.lag.is_none() && self.crossing_spring(&line).is_none() {
            let springing = self.scene.easings.extract_if(.., |easing| easing.line == line).last();
            drag.slide.lag =
                Some((springing.map_or(0.0, |easing| easing.offset(self.now)) - offset, self.now));
        }
        drag.slide.wanted = Some((line, offset));
    }

    /// Why the line cannot be held for as long as it would need to spring home.
    fn obstacle(&self, line: &Line) -> Option<Refusal> {
        let &[first, second, ..] = &line.cells[..] else { return Some(Refusal::NotInLine) };
        match self.session.preview(Move::new(first, second)) {
            Ok(_) | Err(Refusal::NoMatch) => {
                (!self.session.are_free(&line.cells, SPRING_TICKS + 1)).then_some(Refusal::Busy)
            }
            Err(why) => Some(why),
        }
    }

    fn crossing_spring(&self, line: &Line) -> Option<&Easing> {
        let crosses =
            |other: &Line| other != line && other.cells.iter().any(|cell| line.cells.contains(cell));
        self.scene.easings.iter().find(|easing| crosses(&easing.line))
    }

    pub(super) fn release_line(&mut self, sliding: &Sliding) {
        if let Some((line, offset)) = sliding.shown(self.now).filter(|&(_, offset)| offset != 0.0) {
            let from = line.shortest(offset);
            self.scene.easings.push(Easing { line: line.clone(), from, start: self.now, is_move: false });
        }
    }

    pub(super) fn complete_slide(&mut self, drag: &Drag) {
        let Some((slide, (line, _))) = drag.slide.slide_from(drag.cell).zip(drag.slide.wanted.as_ref())
        else {
            return self.release_line(&drag.slide);
        };
        // Only its own change of mind does not hold a hand back.
        let is_crossed = self.crossing_spring(line).is_some_and(|easing| easing.start < drag.start);
        let held = drag.slide.shown(self.now).map_or((0.0, 0.0), |(line, offset)| line.along(offset));
        match if is_crossed { Err(Refusal::Busy) } else { self.submit(slide.into(), held) } {
            Ok(()) => self.set_cursor(slide.to),
            Err(why) => {
                self.release_line(&drag.slide);
                self.set_cursor(drag.cell);
                self.refuse(why);
            }
        }
    }

    /// Each arrow drags the selected tile's line one cell further.
    pub(super) fn slide_by_key(&mut self, from: Cell, (dx, dy): (i8, i8)) {
        let drag = self.drag.get_or_insert_with(|| Drag::new(from, None, self.now));
        let stepped = |offset: f32, step: i8| if step == 0 { 0.0 } else { offset + f32::from(step) };
        drag.delta = (stepped(drag.delta.0, dx), stepped(drag.delta.1, dy));
        if let Some((_, shown)) = drag.slide.shown(self.now).filter(|(line, _)| line.along_row == (dy == 0)) {
            drag.slide.lag = Some((shown - drag.delta.0 - drag.delta.1, self.now));
        }
        self.review_slide();
        let Some(Drag { slide: sliding @ Sliding { wanted: Some((line, _)), .. }, .. }) = &self.drag else {
            return;
        };
        let slide = sliding.slide_from(from);
        if let Some(why) = self.obstacle(line) {
            self.pointer_cancel();
            self.set_cursor(from);
            return self.refuse(why);
        }
        self.set_cursor(slide.map_or(from, |slide| slide.to));
        if let Some(matched) = slide.and_then(|slide| self.session.preview(slide).ok()) {
            self.scene
                .due
                .push(Cue::Summary { text: format!("Matches {}.", counted(matched.len() as u64, "tile")) });
        }
    }

    /// Shows that a tapped slide makes no match.
    pub(super) fn nudge_line(&mut self, slide: Move) {
        let line = Line::of(self.game(), slide);
        if self.obstacle(&line).is_none() && self.scene.easings.is_empty() {
            let from = 0.3 * line.distance(slide).signum();
            self.scene.easings.push(Easing { line, from, start: self.now, is_move: false });
        }
    }
}
