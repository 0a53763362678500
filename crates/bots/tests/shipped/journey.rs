use tilefall::{GoalKind, Level, Mode};
use tilefall_bots::{Bot, Playtest, Policy};

use crate::files::{self, has_chance};

const GAMES: u64 = 100;

fn win_rate(level: &Level, policy: Policy) -> f64 {
    let playtest = Playtest::new(level, Bot::new(policy, 1));
    playtest.report(&playtest.run(0..GAMES), "", 0.0).win_rate
}

#[test]
fn there_are_forty_levels_of_every_style_with_puzzles_among_them() {
    let levels = files::levels("journey");
    let count = |wanted: &dyn Fn(&Level) -> bool| levels.iter().filter(|(_, level)| wanted(level)).count();
    assert_eq!(levels.len(), 40);
    for mode in [Mode::Swap, Mode::Slide, Mode::Capsule] {
        assert!(count(&|level| level.mode() == mode) >= 5, "{mode:?}");
    }
    assert!(count(&|level| !has_chance(level) && level.goals()[0].kind == GoalKind::Tiles) >= 4);
}

#[test]
fn casual_wins_the_first_five_nine_times_in_ten() {
    for (file, level) in &files::levels("journey")[..5] {
        let rate = win_rate(level, Policy::Casual);
        assert!(rate >= 0.9, "{file}: {rate}");
    }
}

#[test]
fn after_level_ten_a_third_are_hard_for_greedy_and_none_is_hopeless() {
    let later = &files::levels("journey")[10..];
    let rates: Vec<_> = later
        .iter()
        .filter(|(_, level)| has_chance(level))
        .map(|(file, level)| (file, win_rate(level, Policy::Greedy)))
        .collect();
    // The puzzles, which greedy loses, are not needed to make up the third.
    assert!(3 * rates.iter().filter(|(_, rate)| *rate < 0.6).count() >= later.len(), "{rates:?}");
    assert!(rates.iter().all(|(_, rate)| *rate >= 0.15), "{rates:?}");
}
