//! A phase's second step: what each hit takes, and what that scores.

use super::Cascade;
use super::hits::Hits;
use crate::event::emit;
use crate::game::State;
use crate::level::Rules;
use crate::moves::swap::Pair;
use crate::{Color, Event, GoalKind, Kind, Mode, Piece, Sink};

const TILE_POINTS: u64 = 20;
const OBSTACLE_POINTS: u64 = 100;
const CARGO_POINTS: u64 = 1000;
const FIRST_VIRUS_POINTS: u64 = 100;
const VIRUS_DOUBLINGS: u32 = 5;

impl State {
    /// Returns a bit for each column that changed.
    #[inline]
    pub(super) fn apply(
        &mut self,
        rules: &Rules,
        cascade: &mut Cascade,
        hits: &Hits,
        sink: &mut impl Sink,
    ) -> u32 {
        if !self.board.jelly.is_empty() {
            hits.cells.iter().for_each(|at| self.take_jelly(at, sink));
        }
        let points = if rules.mode == Mode::Capsule { 0 } else { TILE_POINTS * u64::from(cascade.phases) };
        let mut columns = 0;
        for at in hits.cells.iter() {
            columns |= 1 << self.board.layout.column(at);
            if self.board.get(at).is_plain() {
                self.remove_tile(at, points, sink);
            } else {
                self.hit_other(rules, cascade, hits, at, points, sink);
            }
        }
        if self.board.may_hold(Piece::CARGO, Piece::CARGO) {
            for at in hits.leaving(rules, &self.board).iter() {
                columns |= 1 << self.board.layout.column(at);
                self.board.vacate(at);
                self.count(GoalKind::Cargo);
                let points = self.earn(CARGO_POINTS);
                emit(sink, || Event::Delivered { cell: self.board.layout.cell(at), points });
            }
        }
        columns
    }

    #[inline]
    fn take_jelly(&mut self, at: usize, sink: &mut impl Sink) {
        let piece = self.board.get(at);
        let shields = piece.is_fixed() && piece.family() != Piece::VIRUS || piece == Piece::STONE;
        if self.board.jelly[at] > 0 && !shields {
            self.board.jelly[at] -= 1;
            self.count(GoalKind::Jelly);
            let points = self.earn(OBSTACLE_POINTS);
            emit(sink, || Event::Jelly {
                cell: self.board.layout.cell(at),
                left: self.board.jelly[at],
                points,
            });
        }
    }

    fn hit_other(
        &mut self,
        rules: &Rules,
        cascade: &mut Cascade,
        hits: &Hits,
        at: usize,
        points: u64,
        sink: &mut impl Sink,
    ) {
        let piece = self.board.get(at);
        match piece.kind() {
            _ if piece.is_locked() => self.take_obstacle(at, GoalKind::Lock, piece.unlocked(), sink),
            Kind::Hole | Kind::Empty | Kind::Wall | Kind::Cargo => {}
            Kind::Crate(1) => self.take_obstacle(at, GoalKind::Crate, Piece::EMPTY, sink),
            Kind::Crate(layers) => {
                self.take_obstacle(
                    at,
                    GoalKind::Crate,
                    Piece::new(Kind::Crate(layers - 1), Color::Red),
                    sink,
                );
            }
            Kind::Stone => self.take_obstacle(at, GoalKind::Stone, Piece::EMPTY, sink),
            Kind::Moss => {
                cascade.grows_moss = false;
                self.take_obstacle(at, GoalKind::Moss, Piece::EMPTY, sink);
            }
            Kind::Primed => self.remove(at, 0, sink),
            Kind::Prism => {
                self.count(GoalKind::Tiles);
                self.remove(at, points, sink);
            }
            Kind::Virus => {
                let doubled =
                    (FIRST_VIRUS_POINTS * (rules.speed as u64 + 1)) << cascade.viruses.min(VIRUS_DOUBLINGS);
                cascade.viruses += 1;
                self.count(GoalKind::Virus);
                self.remove_tile(at, if rules.mode == Mode::Capsule { doubled } else { points }, sink);
            }
            Kind::Wrapped => {
                let leaves = match hits.pair {
                    Some((Pair::Wrappeds, [_, to])) if to == at => Some(Piece::PRIMED_WIDE),
                    _ => (!hits.is_spent(&self.board, at)).then_some(Piece::PRIMED),
                };
                self.remove_tile(at, points, sink);
                if let Some(primed) = leaves {
                    self.board.set(at, primed.colored(piece.hue()));
                    emit(sink, || Event::Placed {
                        cell: self.board.layout.cell(at),
                        piece: self.board.get(at),
                    });
                }
            }
            _ => {
                self.release_partner(at, sink);
                self.remove_tile(at, points, sink);
            }
        }
    }

    #[inline(always)]
    fn remove_tile(&mut self, at: usize, points: u64, sink: &mut impl Sink) {
        self.count(GoalKind::Color(self.board.get(at).hue()));
        self.count(GoalKind::Tiles);
        self.remove(at, points, sink);
    }

    #[inline(always)]
    fn remove(&mut self, at: usize, points: u64, sink: &mut impl Sink) {
        emit(sink, || Event::Removed { cell: self.board.layout.cell(at), piece: self.board.get(at), points });
        self.board.vacate(at);
        self.earn(points);
    }

    fn take_obstacle(&mut self, at: usize, kind: GoalKind, left: Piece, sink: &mut impl Sink) {
        self.count(kind);
        if left == Piece::EMPTY {
            return self.remove(at, OBSTACLE_POINTS, sink);
        }
        self.board.set(at, left);
        let points = self.earn(OBSTACLE_POINTS);
        emit(sink, || Event::Damaged { cell: self.board.layout.cell(at), piece: left, points });
    }

    /// Makes the partner of a half that is about to go plain.
    pub(super) fn release_partner(&mut self, at: usize, sink: &mut impl Sink) {
        if let Some(partner) = self.board.partner(at) {
            self.make_plain(partner, sink);
        }
    }

    pub(super) fn make_plain(&mut self, at: usize, sink: &mut impl Sink) {
        let piece = Piece::TILE.colored(self.board.get(at).hue());
        self.board.set(at, piece);
        emit(sink, || Event::Changed { cell: self.board.layout.cell(at), piece });
    }
}
