//! A phase's third step: the specials that its matches make.

use super::Cause;
use crate::board::CellSet;
use crate::board::matching::Match;
use crate::event::emit;
use crate::game::State;
use crate::level::{Rules, Specials};
use crate::{Event, GoalKind, Mode, Piece, Sink};

impl State {
    /// Reports the matches, and keeps those that make a special, while their tiles are still there.
    #[inline]
    pub(super) fn note_matches<S: Sink>(&mut self, rules: &Rules, matched: &CellSet, sink: &mut S) {
        self.matches.clear();
        if S::LISTENS || rules.specials != Specials::None && matched.len() > rules.matcher.run {
            rules.matcher.split(&self.board, matched, |found| {
                emit(sink, || Event::Matched {
                    color: found.color,
                    cells: self.board.layout.cells_of(&found.cells),
                });
                if special_for(rules, found).is_some() {
                    self.matches.push(found.clone());
                }
            });
        }
    }

    #[inline]
    pub(super) fn make_specials(&mut self, rules: &Rules, cause: &Cause, sink: &mut impl Sink) {
        for index in 0..self.matches.len() {
            let (found, board) = (&self.matches[index], &self.board);
            let is_free = |&at: &usize| found.cells.contains(at) && board.is_empty(at);
            let swapped = match *cause {
                Cause::Swap { from, to, .. } => [to, from].into_iter().find(is_free),
                Cause::Other | Cause::Hit(_) => None,
            };
            let first = || {
                found
                    .cells
                    .iter()
                    .filter(is_free)
                    .min_by_key(|&at| (!found.crossings.contains(at), board.layout.rank(at)))
            };
            if let Some((at, piece)) = swapped.or_else(first).zip(special_for(rules, found)) {
                self.board.set(at, piece);
                self.count(GoalKind::Special, at, sink);
                let points = self.earn(rules.points.special);
                emit(sink, || Event::Made { cell: self.board.layout.cell(at), piece, points });
            }
        }
    }
}

fn special_for(rules: &Rules, found: &Match) -> Option<Piece> {
    let (run, gems) = (rules.matcher.run, rules.specials == Specials::Gems);
    let mark = match found.longest.saturating_sub(run) {
        _ if rules.specials == Specials::None => return None,
        _ if rules.matcher.groups => (found.cells.len() >= run + 2).then_some(Piece::FLAME)?,
        3.. if gems => Piece::NOVA,
        2.. if rules.mode == Mode::Slide => Piece::NOVA,
        2.. => return Some(Piece::PRISM),
        _ if found.runs > 1 && gems => Piece::STAR,
        _ if found.runs > 1 => Piece::WRAPPED,
        1 if gems => Piece::FLAME,
        1 if found.along_row => Piece::COLUMN_STRIPE,
        1 => Piece::ROW_STRIPE,
        _ => return None,
    };
    Some(mark.colored(found.color))
}
