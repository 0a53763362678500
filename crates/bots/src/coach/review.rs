//! What the coach can say so far.

use serde::Serialize;
use tilefall::Move;

use super::odds::Odds;
use super::{CHART_GAMES, CLOSE_GAMES, Coach, Task};

const MOST_MISTAKES: usize = 3;
/// A smaller cost, or a smaller stroke of luck, is not worth a mark.
const LEAST_COST: f64 = 0.04;
const LEAST_LUCK: f64 = 0.12;
/// A difference is believed from so many standard errors.
const SURE: f64 = 2.0;

/// A game, as the coach sees it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Review {
    /// The chance of winning after so many moves, from none to all. It is empty until each has a figure.
    pub chances: Vec<Chance>,
    /// The moves that were played.
    pub moves: Vec<Move>,
    /// Up to three, the dearest first.
    pub mistakes: Vec<Mistake>,
    /// Where the tiles fell worst and best, if that made a difference.
    pub strokes: Vec<Stroke>,
    /// Whether the mistakes have been looked for.
    pub has_marks: bool,
    /// Whether the figures are final.
    pub is_done: bool,
    /// Whether every chance is known to be 0 or 1, as in a puzzle.
    pub is_exact: bool,
}

/// A chance of winning.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Chance {
    /// From 0 to 1.
    pub share: f64,
    /// Two standard errors.
    pub margin: f64,
}

/// A move for which a clearly better one was there to be seen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Mistake {
    /// The moves made before it.
    pub after: usize,
    /// The better move.
    pub better: Move,
    /// The chance that the played move gave, over all the ways that the tiles could have fallen.
    pub played_share: f64,
    /// The same for the better move.
    pub better_share: f64,
}

/// A move after which the tiles fell much better or worse than they do on average.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Stroke {
    /// The moves made before it.
    pub after: usize,
    /// What that added to the chance of winning, from -1 to 1.
    pub luck: f64,
}

/// How much better the one is than the other, if that is sure and is at least `least` either way.
fn difference(one: Odds, other: Odds, least: f64) -> Option<f64> {
    let difference = one.share() - other.share();
    (difference.abs() >= least.max(SURE * (one.variance() + other.variance()).sqrt())).then_some(difference)
}

impl Coach {
    /// The review as it stands. Later steps refine it.
    pub fn review(&self) -> Review {
        let odds: Vec<_> =
            self.turns.iter().map(|turn| turn.before).chain([Odds::of_ending(&self.ended)]).collect();
        let chance = |odds: &Odds| Chance { share: odds.share(), margin: SURE * odds.variance().sqrt() };
        let has_chart = odds.iter().all(|odds| odds.games > 0);
        let has_marks = self.tasks.iter().all(|task| matches!(task, Task::Chart(..) | Task::Polish))
            && self.turns.iter().all(|turn| !turn.sifted.is_empty());
        Review {
            chances: odds.iter().filter(|_| has_chart).map(chance).collect(),
            moves: self.turns.iter().map(|turn| turn.played).collect(),
            mistakes: if has_marks { self.mistakes() } else { Vec::new() },
            strokes: self.strokes(),
            has_marks,
            is_done: self.tasks.is_empty(),
            is_exact: odds.iter().all(|odds| odds.is_exact),
        }
    }

    fn mistakes(&self) -> Vec<Mistake> {
        let mistake = |(after, turn): (usize, &super::Turn)| {
            let ([played, other], (better, _)) = (turn.close, turn.best_other()?);
            difference(other, played, LEAST_COST).filter(|&cost| cost > 0.0 && other.games > 0)?;
            Some(Mistake { after, better, played_share: played.share(), better_share: other.share() })
        };
        let mut mistakes: Vec<_> = self.turns.iter().enumerate().filter_map(mistake).collect();
        let cost = |mistake: &Mistake| mistake.better_share - mistake.played_share;
        mistakes.sort_by(|one, other| cost(other).total_cmp(&cost(one)));
        mistakes.truncate(MOST_MISTAKES);
        mistakes
    }

    fn strokes(&self) -> Vec<Stroke> {
        let stroke = |(after, turn): (usize, &super::Turn)| {
            let (expected, fell) = (turn.close[0], self.chance_after(after));
            let is_known = expected.games >= CLOSE_GAMES && (fell.is_exact || fell.games >= CHART_GAMES);
            Some(Stroke { after, luck: difference(fell, expected, LEAST_LUCK).filter(|_| is_known)? })
        };
        let all: Vec<_> = self.turns.iter().enumerate().filter_map(stroke).collect();
        let by_luck = |one: &&Stroke, other: &&Stroke| one.luck.total_cmp(&other.luck);
        let worst = all.iter().min_by(by_luck).filter(|stroke| stroke.luck < 0.0);
        let best = all.iter().max_by(by_luck).filter(|stroke| stroke.luck > 0.0);
        worst.into_iter().chain(best).copied().collect()
    }
}
