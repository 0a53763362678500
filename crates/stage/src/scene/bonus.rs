//! Paying for a win's spare moves, which in a finale turns tiles into specials.

use tilefall::{Cell, Event, Game, Rng};
use tilefall_play::ticks;

use super::Scene;
use super::motion::Motion;
use crate::Cue;
use crate::sprite::point;

impl Scene {
    /// `changes` are the events that follow the bonus.
    pub(super) fn pay_bonus(&mut self, game: &Game, moves: u32, points: u64, changes: &[Event], now: f64) {
        let changed =
            |event: &Event| if let Event::Changed { cell, .. } = *event { Some(cell) } else { None };
        let changed: Vec<Cell> = changes.iter().filter_map(changed).collect();
        let (cells, mut rng, payments) =
            (game.cells().collect::<Vec<_>>(), Rng::new(game.score()), ticks::payments(moves));
        let moves_after =
            |payment: u32| (u64::from(moves) * u64::from(payment) / u64::from(payments)) as usize;
        for payment in 1..=payments {
            let (time, spent) =
                (now + f64::from(ticks::payment(payment)), moves_after(payment - 1)..moves_after(payment));
            for &cell in changed.iter().take(spent.end).skip(spent.start) {
                self.animate(cell, Motion::Become(self.piece(cell)), time);
            }
            let (x, y) =
                point(changed.get(spent.start).copied().unwrap_or_else(|| cells[rng.below(cells.len())]));
            self.cue_at(time, Cue::Bonus { x, y, points: spent.len() as u64 * (points / u64::from(moves)) });
        }
        self.has_paid = true;
    }

    /// How many of a win's spare `moves` have yet to pay out.
    pub fn unpaid_moves(&self, moves: u32) -> u32 {
        if !self.has_paid {
            return moves;
        }
        let unpaid = self.pending().filter(|cue| matches!(cue, Cue::Bonus { .. })).count() as u64;
        (u64::from(moves) * unpaid / u64::from(ticks::payments(moves).max(1))) as u32
    }
}
