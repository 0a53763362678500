//! Dragging a whole row or column.
//!
//! The hand holds a line only while that line is free. Just before a cascade reaches it, it springs
//! home at no cost; once it is free again, it eases back to the hand.

use tilefall::{Cell, Move, Refusal};

use super::select::{self, Selects};
use super::{Held, Style};
use crate::hand::{Drag, Hand};
use crate::scene::line::{Easing, Line, SPRING_TICKS};
use crate::show::Show;
use crate::speech::counted;
use crate::sprite::{Point, ease_out, progress};
use crate::{Cue, Key};

/// How far the pointer goes, in cells, before a line is chosen, and how much further it must go the
/// other way to change that choice.
const CHOOSING_REACH: f32 = 0.08;
const CHANGING_LEAD: f32 = 0.3;
/// How long a line takes to catch up with the hand.
const CATCH_UP_TICKS: u32 = 7;

/// It is empty between drags.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sliding {
    /// The line that the hand means, and how far it has moved along it.
    wanted: Option<(Line, f32)>,
    /// If that line is in the hand: how far behind it was when last taken up, and when.
    lag: Option<(f32, f64)>,
}

impl Sliding {
    /// The line in the hand, and its offset.
    fn shown(&self, now: f64) -> Option<(&Line, f32)> {
        let ((line, offset), (lag, since)) = self.wanted.as_ref().zip(self.lag)?;
        Some((line, offset + lag * (1.0 - ease_out(progress(now, since, CATCH_UP_TICKS)))))
    }

    fn slide_from(&self, cell: Cell) -> Option<Move> {
        let (line, offset) = self.wanted.as_ref()?;
        Some(Move::new(cell, line.shifted(cell, offset.round() as i32))).filter(|slide| slide.to != cell)
    }

    fn want(&mut self, show: &mut Show, line: Line, offset: f32) {
        let is_same = self.wanted.as_ref().is_some_and(|(wanted, _)| *wanted == line);
        let is_free = obstacle(show, &line).is_none();
        if !is_same || !is_free {
            self.release(show);
        }
        if is_free && self.lag.is_none() && crossing_spring(show, &line).is_none() {
            let springing = show.scene.easings.extract_if(.., |easing| easing.line == line).last();
            self.lag = Some((springing.map_or(0.0, |easing| easing.offset(show.now)) - offset, show.now));
        }
        self.wanted = Some((line, offset));
    }

    /// Lets the line in the hand spring home.
    fn release(&mut self, show: &mut Show) {
        if let Some((line, offset)) = self.shown(show.now).filter(|&(_, offset)| offset != 0.0) {
            let from = line.shortest(offset);
            show.scene.easings.push(Easing { line: line.clone(), from, start: show.now, is_move: false });
        }
        *self = Self::default();
    }
}

/// Why the line cannot be held for as long as it would need to spring home.
fn obstacle(show: &Show, line: &Line) -> Option<Refusal> {
    let &[first, second, ..] = &line.cells[..] else { return Some(Refusal::NotInLine) };
    match show.session.preview(Move::new(first, second)) {
        Ok(_) | Err(Refusal::NoMatch) => {
            (!show.session.are_free(&line.cells, SPRING_TICKS + 1)).then_some(Refusal::Busy)
        }
        Err(why) => Some(why),
    }
}

fn crossing_spring<'a>(show: &'a Show, line: &Line) -> Option<&'a Easing> {
    let crosses = |other: &Line| other != line && other.cells.iter().any(|cell| line.cells.contains(cell));
    show.scene.easings.iter().find(|easing| crosses(&easing.line))
}

impl Style for Sliding {
    fn tap(&mut self, show: &mut Show, hand: &mut Hand, cell: Cell) {
        select::tap(self, show, hand, cell);
    }

    fn key(&mut self, show: &mut Show, hand: &mut Hand, key: Key, down: bool) {
        if down {
            select::press(self, show, hand, key);
        }
    }

    fn review(&mut self, show: &mut Show, hand: &mut Hand) {
        let Some(drag) = hand.drag else { return };
        let (before, (dx, dy)) = (self.slide_from(drag.cell), drag.delta);
        let along_row = match &self.wanted {
            Some((line, _)) => {
                Some(dx.abs() - dy.abs() > if line.along_row { -CHANGING_LEAD } else { CHANGING_LEAD })
            }
            None => (dx.abs().max(dy.abs()) > CHOOSING_REACH).then_some(dx.abs() > dy.abs()),
        };
        if let Some(along_row) = along_row {
            let line = Line::through(show.game(), drag.cell, along_row);
            let travel = if along_row { dx } else { dy };
            // A key steps over a hole, but a pointer has to cross it.
            let offset = if drag.is_by_pointer() { line.slots_travelled(drag.cell, travel) } else { travel };
            self.want(show, line, offset);
        }
        let slide = self.slide_from(drag.cell);
        if slide != before && self.lag.is_some() {
            show.scene.due.push(Cue::Notch);
        }
        let matched = slide.filter(|_| self.lag.is_some()).and_then(|slide| show.session.preview(slide).ok());
        hand.set_preview(show, matched.unwrap_or_default());
    }

    fn complete(&mut self, show: &mut Show, hand: &mut Hand, drag: Drag) {
        let Some((slide, (line, _))) = self.slide_from(drag.cell).zip(self.wanted.as_ref()) else {
            return self.release(show);
        };
        // Only its own change of mind does not hold a hand back.
        let is_crossed = crossing_spring(show, line).is_some_and(|easing| easing.start < drag.start);
        let held = self.shown(show.now).map_or((0.0, 0.0), |(line, offset)| line.along(offset));
        match if is_crossed { Err(Refusal::Busy) } else { show.submit(self, slide.into(), held) } {
            Ok(()) => {
                *self = Self::default();
                hand.set_cursor(show, slide.to);
            }
            Err(why) => {
                self.release(show);
                hand.set_cursor(show, drag.cell);
                show.refuse(why);
            }
        }
    }

    fn put_back(&mut self, show: &mut Show, _: Drag) {
        self.release(show);
    }

    fn show_move(&self, show: &mut Show, played: Move, held: Point) {
        let line = Line::of(show.game(), played);
        let from = line.shortest(held.0 + held.1 - line.distance(played));
        show.scene.ease(Easing { line, from, start: show.last_tick, is_move: true });
        show.scene.due.push(Cue::Swap);
    }

    fn held(&self, show: &Show, _: &Hand) -> Held<'_> {
        Held { line: self.shown(show.now), ..Held::default() }
    }

    fn nudges(&self, show: &Show, hint: Move) -> Vec<(Cell, Point)> {
        let line = Line::of(show.game(), hint);
        let toward = line.along(line.distance(self.pointed(show, hint)).signum());
        line.cells.into_iter().map(|cell| (cell, toward)).collect()
    }

    /// By the tile that travels least to join its match.
    fn pointed(&self, show: &Show, played: Move) -> Move {
        let line = Line::of(show.game(), played);
        let back = -line.distance(played) as i32;
        let matched = show.session.preview(played).unwrap_or_default();
        let spellings = matched
            .into_iter()
            .filter(|to| line.cells.contains(to))
            .map(|to| Move::new(line.shifted(to, back), to));
        spellings.min_by_key(|&spelling| line.distance(spelling).abs() as u32).unwrap_or(played)
    }

    fn is_active(&self, show: &Show) -> bool {
        self.lag.is_some_and(|(_, since)| show.now < since + f64::from(CATCH_UP_TICKS))
    }
}

impl Selects for Sliding {
    fn reaches(&self, from: Cell, to: Cell) -> bool {
        from.x == to.x || from.y == to.y
    }

    /// Each arrow drags the selected tile's line one cell further.
    fn push(&mut self, show: &mut Show, hand: &mut Hand, from: Cell, (dx, dy): (i8, i8)) {
        let drag = hand.drag.get_or_insert_with(|| Drag::new(from, None, show.now));
        let stepped = |offset: f32, step: i8| if step == 0 { 0.0 } else { offset + f32::from(step) };
        drag.delta = (stepped(drag.delta.0, dx), stepped(drag.delta.1, dy));
        if let Some((_, shown)) = self.shown(show.now).filter(|(line, _)| line.along_row == (dy == 0)) {
            self.lag = Some((shown - drag.delta.0 - drag.delta.1, show.now));
        }
        self.review(show, hand);
        let Some((line, _)) = &self.wanted else { return };
        if let Some(why) = obstacle(show, line) {
            hand.cancel(show, self);
            hand.set_cursor(show, from);
            return show.refuse(why);
        }
        let slide = self.slide_from(from);
        hand.set_cursor(show, slide.map_or(from, |slide| slide.to));
        if let Some(matched) = slide.and_then(|slide| show.session.preview(slide).ok()) {
            let text = format!("Matches {}.", counted(matched.len() as u64, "tile"));
            show.scene.due.push(Cue::Summary { text });
        }
    }

    fn show_no_match(&self, show: &mut Show, slide: Move) {
        let line = Line::of(show.game(), slide);
        if obstacle(show, &line).is_none() && show.scene.easings.is_empty() {
            let from = 0.3 * line.distance(slide).signum();
            show.scene.easings.push(Easing { line, from, start: show.now, is_move: false });
        }
    }
}
