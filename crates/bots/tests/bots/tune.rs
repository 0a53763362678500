//! Tuning, checked by playing what it writes.

use crate::support::{BOTTLE, CRATES, SLIDE, bot, level, report};
use tilefall_bots::{Playtest, Policy, TuneError, Tuned, Tuner};

fn tune(text: &str, policy: Policy, win_rate: f64, games: u64) -> Result<Tuned, TuneError> {
    finish(Tuner::new(&level(text), win_rate, games)?, policy, 10)
}

fn tune_goals(text: &str, win_rate: f64) -> Result<Tuned, TuneError> {
    finish(Tuner::by_goals(&level(text), win_rate, 1_000)?, Policy::Casual, 30)
}

fn finish(mut tuner: Tuner, policy: Policy, most_playtests: u32) -> Result<Tuned, TuneError> {
    for _ in 0..most_playtests {
        let tally = Playtest::new(tuner.level(), bot(policy, 42)).run(0..tuner.games());
        if let Some(tuned) = tuner.advance(&tally)? {
            return Ok(tuned);
        }
    }
    panic!("it asked for more than {most_playtests} playtests");
}

#[test]
fn no_other_limit_lands_nearer_on_fresh_seeds() {
    const NOISE: f64 = 0.04;
    for (text, wanted) in
        [(CRATES, 0.3), (CRATES, 0.8), (SLIDE, 0.5), ("size = '6x6'\ngoals = { red = 50 }", 0.5)]
    {
        let tuned = tune(text, Policy::Casual, wanted, 2_000).unwrap();
        let fresh = report(&tuned.text, Policy::Casual, 2_000);
        let nearest = fresh.win_rate_by_limit.iter().map(|rate| (rate - wanted).abs()).fold(1.0, f64::min);
        assert!((fresh.win_rate - wanted).abs() <= nearest + NOISE, "{} for {wanted}", fresh.win_rate);
    }
}

#[test]
fn only_the_limit_and_stars_change_and_only_once() {
    let text = "\u{feff}# Reds\r\nmoves   = 99 # tight\r\nsize = '7x7'\r\n\r\n[goals]\r\nred = 15\r\n";
    let tuned @ Tuned { limit, stars, .. } = tune(text, Policy::Greedy, 0.5, 100).unwrap();
    assert_eq!(tuned.text, text.replace("99 # tight", &format!("{limit} # tight\r\nstars = {stars:?}")));
    assert_eq!(tune(&tuned.text, Policy::Greedy, 0.5, 100), Ok(tuned));
}

#[test]
fn stars_split_the_wins() {
    let tuned = level(&tune(CRATES, Policy::Casual, 0.7, 400).unwrap().text);
    let playtest = Playtest::new(&tuned, bot(Policy::Casual, 7));
    let mut earned = [0; 4];
    (0..400).for_each(|number| {
        earned[usize::from(crate::support::replay(&tuned, &playtest, number).stars())] += 1
    });
    assert!(earned[1] > earned[2] && earned[2] > earned[3] && earned[3] > 20, "{earned:?}");
}

#[test]
fn stars_rise_even_when_every_win_scores_the_same() {
    let tuned = tune(&BOTTLE.replace("virus_level = 2", "virus_level = 0"), Policy::Greedy, 0.5, 40).unwrap();
    assert_eq!(level(&tuned.text).stars(), Some(tuned.stars));
}

#[test]
fn a_timed_level_gets_seconds_and_one_with_both_limits_keeps_its_clock() {
    let reds = "size = '8x8'\ngoals = { red = 20 }\n";
    let [counted, timed, both] = ["", "seconds = 5", "moves = 2\nseconds = 200"]
        .map(|limits| level(&tune(&format!("{reds}{limits}"), Policy::Casual, 0.5, 100).unwrap().text));
    assert_eq!((timed.moves(), timed.seconds()), (None, counted.moves().map(|moves| 2 * moves)));
    assert_eq!((both.moves(), both.seconds()), (counted.moves(), Some(200)));
    let rushed = tune(&format!("{reds}moves = 2\nseconds = 8"), Policy::Casual, 0.5, 100);
    assert!(matches!(rushed, Err(TuneError::TooHard { moves: 4, .. })), "{rushed:?}");
}

#[test]
fn the_expert_is_measured_at_the_limit_it_is_given() {
    let tuned = tune(SLIDE, Policy::Expert, 0.5, 20).unwrap();
    let playtest = Playtest::new(&level(&tuned.text), bot(Policy::Expert, 42));
    assert_eq!(playtest.report(&playtest.run(0..20), "", 0.0).win_rate, tuned.win_rate);
}

#[test]
fn it_says_why_no_limit_will_do() {
    let why = |text: &str, rate| tune(text, Policy::Random, rate, 100).unwrap_err();
    assert_eq!(why("size = '8x8'", 0.5), TuneError::NoGoals);
    assert_eq!(why(CRATES, f64::NAN), TuneError::BadRate);
    assert_eq!(why("size = '8x8'\ngoals = { tiles = 3 }", 0.5), TuneError::TooEasy { wins: 100, games: 100 });
    assert!(matches!(
        why("size = '8x8'\ngoals = { red = 99999 }", 0.5),
        TuneError::TooHard { wins: 0, moves: 1000, .. }
    ));
    let sticks = "size = '6x6'\ncolors = 7\nstuck = 'end'\ngoals = { tiles = 60 }";
    assert!(matches!(why(sticks, 0.9), TuneError::LostAnyway { wins: 1.., .. }));
}

#[test]
fn goals_are_scaled_together_from_far_on_either_side_and_nothing_else_changes() {
    let text = |red: u64, score: u64| {
        format!(
            "size = '7x7'\r\ncolors = 5\r\nmoves = 12\r\n[goals]\r\nRed = {red} # dusk\r\nscore = {score}\r\n"
        )
    };
    for (red, wanted) in [(1, 0.3), (400, 0.7)] {
        let tuned = tune_goals(&text(red, 100 * red), wanted).unwrap();
        let [red, score] = [0, 1].map(|goal| tuned.goals[goal].amount);
        assert_eq!(red, (score + 50) / 100);
        assert_eq!(
            tuned.text,
            text(red, score).replace("12\r\n[", &format!("12\r\nstars = {:?}\r\n[", tuned.stars))
        );
        assert!(tuned.win_rate_low < tuned.win_rate && tuned.win_rate < tuned.win_rate_high);
        let fresh = report(&tuned.text, Policy::Casual, 1_000).win_rate;
        assert!((fresh - wanted).abs() < 0.06, "{fresh} for {wanted}");
    }
}

#[test]
fn a_goal_of_all_stays_and_no_goal_passes_what_the_level_holds() {
    let mixed = CRATES.replace("crate = \"all\"", "crate = 1, red = 1").replace("moves = 12", "moves = 25");
    let tuned = tune_goals(&mixed, 0.3).unwrap();
    assert!(
        tuned.text.contains("crate = 6, red = ") && tuned.text.contains("jelly = \"all\""),
        "{}",
        tuned.text
    );
    assert_eq!(level(&tuned.text).warnings(), []);
}

#[test]
fn it_says_why_no_goals_will_do() {
    let why = |text: &str| tune_goals(text, 0.5).unwrap_err();
    assert_eq!(why(CRATES), TuneError::NoAmounts);
    assert_eq!(why("size = '8x8'\ngoals = { red = 9 }"), TuneError::NoLimit);
    let goals = |goals: &str, moves: &str| {
        CRATES.replace("crate = \"all\", jelly = \"all\"", goals).replace("moves = 12", moves)
    };
    assert!(matches!(why(&goals("jelly = 1", "moves = 90")), TuneError::GoalsTooEasy { .. }));
    assert!(matches!(
        why(&goals("crate = 'all', red = 9", "moves = 1")),
        TuneError::GoalsTooHard { wins: 0, .. }
    ));
}
