//! The single halves that one bottle's combo drops into another.

use crate::chance::{Purpose, Rng};
use crate::game::State;
use crate::level::Rules;
use crate::{Cell, Color, Kind, Mode, Piece, Refusal, Sink};

/// The most halves in one drop.
pub const MOST_GARBAGE: usize = 4;

impl State {
    /// Stands them in row 1. One whose cell is filled is lost.
    pub(super) fn put_garbage(
        &mut self,
        rules: &Rules,
        colors: &[Color],
        sink: &mut impl Sink,
    ) -> Result<(), Refusal> {
        let is_known = |color| rules.palette.contains(color);
        let apart = if colors.len() == 2 { 4 } else { 2 };
        let room = self.board.layout.width.saturating_sub(apart * colors.len().saturating_sub(1));
        let fits = room > 0 && (1..=MOST_GARBAGE).contains(&colors.len()) && colors.iter().all(is_known);
        if rules.mode != Mode::Capsule || !fits {
            return Err(Refusal::NoGarbage);
        }
        let first = Rng::stream(self.supply.seed, Purpose::Garbage, self.moves_made).below(room);
        let halves: Vec<_> = (first..)
            .step_by(apart)
            .zip(colors)
            .map(|(x, &color)| (Cell::new(x as i8, 0), Piece::new(Kind::Tile, color)))
            .filter(|&(cell, _)| self.board.piece(cell) == Piece::EMPTY)
            .collect();
        self.put(rules, &halves, sink)
    }
}
