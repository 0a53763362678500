//! Shortlists moves by what can be foreseen, plays each on in many imagined futures, and keeps halving the
//! field. All meet the same futures, so that luck mostly cancels.

use tilefall::{Game, Mode, Move, Rng};

use super::{GoOn, greedy, simulate};
use crate::judge::Judge;
use crate::solve::{self, Aim, Solution};

/// Moves played greedily after those on trial.
const DEPTH: i64 = 2;
const BOTTLE_DEPTH: i64 = 1;
/// The most that are shortlisted.
const FIELD: i64 = 16;
/// A rollout's move is the best of at most this many.
const GLANCE: usize = 40;

/// A move, with the one after it where that can be known: the next capsule's.
#[derive(Clone, Copy)]
struct Plan {
    first: Move,
    second: Option<Move>,
    value: i64,
}

pub(super) struct Search<'a> {
    pub judge: &'a Judge,
    pub seen: &'a mut Game,
    pub game: &'a mut Game,
    pub scratch: &'a mut Game,
    pub rng: &'a mut Rng,
    pub go_on: GoOn<'a>,
    /// Moves that may still be simulated.
    pub budget: i64,
}

impl Search<'_> {
    pub fn choose(mut self, moves: &[Move]) -> Move {
        let is_bottle = self.seen.level().mode() == Mode::Capsule;
        if !is_bottle
            && !self.seen.level().refills()
            && let Some(first) = self.solve_puzzle().filter(|first| moves.contains(first))
        {
            return first;
        }
        let mut field: Vec<_> = moves.iter().map(|&first| Plan { first, second: None, value: 0 }).collect();
        self.try_each(&mut field, 0);
        if is_bottle {
            field = self.with_next_capsule(&field);
        }
        let depth = if is_bottle { BOTTLE_DEPTH } else { DEPTH };
        let dearest_trial = 2 + depth * (GLANCE as i64 + 1);
        field.truncate((self.budget / dearest_trial).clamp(1, FIELD) as usize);
        field.iter_mut().for_each(|plan| plan.value = 0);
        while field.iter().any(|plan| plan.first != field[0].first) {
            let kept_back = self.budget - self.budget / i64::from(field.len().next_power_of_two().ilog2());
            while self.budget > kept_back && self.budget >= dearest_trial * field.len() as i64 {
                self.seen.redraw_future(self.rng.next_u64());
                self.try_each(&mut field, depth);
            }
            field.truncate(field.len().div_ceil(2));
        }
        field[0].first
    }

    /// With no refill there is little luck to average out, and a dead end can lie many moves away.
    fn solve_puzzle(&mut self) -> Option<Move> {
        let (allowed, mut used) = (self.budget * 3 / 4, 0);
        let solution = solve::search(self.seen, Aim::Any, &mut |simulated| {
            used = simulated as i64;
            used < allowed && (self.go_on)()
        });
        self.budget -= used;
        match solution {
            Solution::Shortest(line) | Solution::Found(line) => line.first().copied(),
            Solution::Impossible | Solution::NotFound => None,
        }
    }

    /// Adds how each plan fares in the present future to its value, and ranks them.
    fn try_each(&mut self, field: &mut [Plan], depth: i64) {
        for plan in field.iter_mut() {
            if !(self.go_on)() {
                self.budget = 0;
                return;
            }
            self.game.clone_from(self.seen);
            [Some(plan.first), plan.second].into_iter().flatten().for_each(|played| self.play(played));
            for _ in 0..depth {
                let legal = self.game.legal_moves();
                if legal.is_empty() {
                    break;
                }
                let start = self.rng.below(legal.len().saturating_sub(GLANCE) + 1);
                let glanced = &legal[start..legal.len().min(start + GLANCE)];
                self.budget -= glanced.len() as i64;
                let (next, _) = greedy::best(self.judge, self.game, glanced, self.scratch, self.go_on);
                self.play(next);
            }
            plan.value = plan.value.saturating_add(self.judge.value(self.game));
        }
        rank(field);
    }

    /// Follows the best placements, as far as the budget goes, with every placement of the next capsule.
    fn with_next_capsule(&mut self, ranked: &[Plan]) -> Vec<Plan> {
        let mut pairs = Vec::new();
        for &plan in ranked {
            if self.budget <= self.game.legal_moves().len() as i64 || !(self.go_on)() {
                break;
            }
            simulate(self.game, self.seen, plan.first);
            self.budget -= 1 + self.game.legal_moves().len() as i64;
            pairs.extend(self.game.legal_moves().is_empty().then_some(plan));
            for &second in self.game.legal_moves() {
                simulate(self.scratch, self.game, second);
                pairs.push(Plan { second: Some(second), value: self.judge.value(self.scratch), ..plan });
            }
        }
        rank(&mut pairs);
        // Most ties are one position reached in two orders.
        pairs.dedup_by_key(|plan| plan.value);
        if pairs.is_empty() { ranked[..1].to_vec() } else { pairs }
    }

    fn play(&mut self, played: Move) {
        simulate(self.scratch, self.game, played);
        std::mem::swap(&mut self.game, &mut self.scratch);
        self.budget -= 1;
    }
}

/// Best first. The sort is stable, so that ties fall alike on every platform.
fn rank(plans: &mut [Plan]) {
    plans.sort_by_cached_key(|plan| !plan.value);
}
