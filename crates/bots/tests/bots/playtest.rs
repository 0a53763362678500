//! Tallies and reports, against the same games counted one by one.

use crate::support::{BOTTLE, CRATES, SLIDE, bot, level, replay, report};
use tilefall::{Action, Cell, Game, Kind, Status};
use tilefall_bots::{Playtest, Policy, Tally};

const TIMED: &str = "size = '8x8'\nseconds = 21\ngoals = { red = 14 }";

#[test]
fn the_report_agrees_with_its_games_replayed() {
    let level = level(CRATES);
    let playtest = Playtest::new(&level, bot(Policy::Casual, 5));
    let report = playtest.report(&playtest.run(0..101), "levels/ponds.toml", 0.0);
    let games: Vec<_> = (0..101).map(|number| replay(&level, &playtest, number)).collect();
    let (won, lost): (Vec<_>, Vec<_>) = games.iter().partition(|game| game.status() == Status::Won);
    let sum = |of: &dyn Fn(&Game) -> u64| games.iter().map(of).sum::<u64>();
    let median = |games: &[&Game], of: &dyn Fn(&Game) -> u64| {
        let mut values: Vec<_> = games.iter().map(|game| of(game)).collect();
        values.sort_unstable();
        values[(values.len() - 1) / 2]
    };

    assert_eq!((report.level.as_str(), report.wins), ("ponds", won.len() as u64));
    assert_eq!(report.expected_attempts, Some(101.0 / won.len() as f64));
    assert_eq!(report.total_moves, sum(&|game| game.moves_made().into()));
    assert_eq!(report.mean_score, sum(&Game::score) as f64 / 101.0);
    assert_eq!(report.shuffles_per_game, sum(&|game| game.shuffles().into()) as f64 / 101.0);
    assert_eq!(
        report.moves_left_on_win.unwrap().p50,
        median(&won, &|game| game.moves_left().unwrap().into())
    );
    let [crates, jelly] = level.goals().try_into().unwrap();
    let done = |game: &Game| (100 * (6 - game.left(crates)) / 6).min(100 * (5 - game.left(jelly)) / 5);
    assert_eq!(report.loss_progress.unwrap().p50, median(&lost, &done));
    assert_eq!(report.goals[1].missed, sum(&|game| (game.left(jelly) > 0).into()));
    assert_eq!(
        report.goals[1].mean_left,
        sum(&|game| game.left(jelly)) as f64 / report.goals[1].missed as f64
    );
    for cell in (0..7).flat_map(|x| (0..6).map(move |y| Cell::new(x, y))) {
        let left =
            sum(&|game| (game.jelly(cell) > 0 || matches!(game.piece(cell).kind(), Kind::Crate(_))).into());
        assert_eq!(report.uncleared[cell.y as usize][cell.x as usize], left as f64 / 101.0);
    }
    assert_eq!(games[report.winning_game.unwrap() as usize].status(), Status::Won);
    assert_eq!(games[report.losing_game.unwrap() as usize].status(), Status::Lost);
}

#[test]
fn batches_merge_in_any_order_after_a_trip_through_json() {
    for text in [CRATES, SLIDE, BOTTLE, TIMED] {
        let (playtest, mut merged) =
            (Playtest::new(&level(text), bot(Policy::Casual, u64::MAX)), Tally::default());
        for range in [17..30, 0..1, 5..5, 1..17] {
            merged
                .merge(&serde_json::from_str(&serde_json::to_string(&playtest.run(range)).unwrap()).unwrap());
        }
        assert_eq!(merged, playtest.run(0..30));
    }
}

#[test]
fn the_curve_is_what_other_limits_would_give() {
    for policy in [Policy::Random, Policy::Casual, Policy::Greedy] {
        for (text, limit) in [(CRATES, 12), (SLIDE, 8), (BOTTLE, 30)] {
            let curve = report(text, policy, 40).win_rate_by_limit;
            assert!(curve.len() > limit + 5);
            for other in [limit - 2, limit, curve.len() - 1] {
                let text = text.replace(&format!("moves = {limit}"), &format!("moves = {other}"));
                assert_eq!(curve[other], report(&text, policy, 40).win_rate, "{policy} on {text}");
            }
        }
    }
}

#[test]
fn a_move_takes_two_seconds() {
    let (level, timed) = (level(TIMED), report(TIMED, Policy::Greedy, 50));
    let counted = report(&TIMED.replace("seconds = 21", "moves = 10"), Policy::Greedy, 50);
    assert_eq!((timed.wins, timed.total_moves), (counted.wins, counted.total_moves));
    assert_eq!(timed.win_rate_by_limit, counted.win_rate_by_limit);
    let (playtest, lost) = (Playtest::new(&level, bot(Policy::Greedy, 1)), timed.losing_game.unwrap());
    assert_eq!(playtest.record(lost).actions[10..], [Action::TimeUp]);
    assert_eq!(replay(&level, &playtest, lost).status(), Status::Lost);
}

#[test]
fn only_a_game_without_a_limit_stops_at_max_moves() {
    for (text, moves) in
        [("size = '8x8'", 70), ("size = '8x8'\nmoves = 9", 90), ("size = '8x8'\nseconds = 1", 0)]
    {
        let playtest = Playtest::new(&level(text), bot(Policy::Random, 0)).with_max_moves(7);
        assert_eq!(playtest.report(&playtest.run(0..10), "", 0.0).total_moves, moves);
    }
}

#[test]
fn a_levels_own_seed_fixes_the_tiles_and_not_the_bot() {
    let playtest = Playtest::new(&level(&format!("seed = 77\n{CRATES}")), bot(Policy::Casual, 0));
    let (first, second) = (playtest.record(0), playtest.record(1));
    assert_eq!((first.seed, second.seed), (77, 77));
    assert_ne!(first.actions, second.actions);
}

#[test]
fn neighbouring_seeds_share_no_games() {
    let seeds = |seed| {
        let playtest = Playtest::new(&level("size = '5x5'\nmoves = 1"), bot(Policy::Random, seed));
        (0..50).map(|number| playtest.record(number).seed).collect::<Vec<_>>()
    };
    let first = seeds(0);
    assert!(seeds(1).iter().all(|seed| !first.contains(seed)));
}

#[test]
fn a_game_decided_by_its_opening_is_counted() {
    let won = report("refill = 'none'\nmoves = 3\ngoals = { red = 3 }\nboard = 'r r r'", Policy::Greedy, 4);
    assert_eq!((won.wins, won.total_moves, won.win_rate_by_limit[0]), (4, 0, 1.0));
    let lost = report("refill = 'none'\nmoves = 3\ngoals = { red = 3 }\nboard = 'r b r'", Policy::Greedy, 4);
    assert_eq!((lost.wins, lost.goals[0].missed, lost.expected_attempts), (0, 4, None));
}

#[cfg(feature = "threads")]
#[test]
fn threads_give_the_same_tally_and_stop_when_told() {
    let playtest = Playtest::new(&level(CRATES), bot(Policy::Greedy, 2));
    assert_eq!(playtest.run_on_threads(3..60, 4, |_| true), Some(playtest.run(3..60)));
    let endless = Playtest::new(&level("size = '9x9'"), bot(Policy::Expert, 2)).with_max_moves(u32::MAX);
    assert_eq!(endless.run_on_threads(0..u64::MAX, 2, |_| false), None);
}

#[test]
fn endings_say_why_the_games_are_over() {
    let reds = "goals = { red = 900 }\nsize = '6x6'";
    let ticking = "goals = { red = 900 }\nmoves = 9\nboard = ['? ? ? ? _ ct2', '? ? ? ? _ _', '? ? ? ? _ _']
        pieces.timer = { token = 't', on = 'tile', countdown = true }";
    for (text, ending, on_move) in [
        ("size = '6x6'\ngoals = { tiles = 3 }", "won", None),
        (&format!("{reds}\nmoves = 2"), "moves", None),
        (&format!("{reds}\nseconds = 4"), "time", None),
        (reds, "unfinished", None),
        ("moves = 9\ngoals = { crate = 'all' }\nboard = ['#2 #2 #2 #2', 'r r b r']", "stuck", Some(1)),
        (ticking, "countdown", Some(2)),
        ("mode = 'capsule'\ngoals = { red = 9 }\ncapsules = 'rb'\nsize = '2x1'", "full", Some(1)),
    ] {
        let playtest = Playtest::new(&level(text), bot(Policy::Random, 0)).with_max_moves(7);
        let report = playtest.report(&playtest.run(0..12), "", 0.0);
        let seen: Vec<_> = report.endings.named().filter(|&(_, games)| games > 0).collect();
        assert_eq!((seen, report.early_loss_move.map(|moves| moves.p50)), (vec![(ending, 12)], on_move));
        assert_eq!(serde_json::to_value(report.endings).unwrap()[ending], 12);
    }
}

#[test]
fn moves_to_win_are_those_of_the_level_with_no_limit() {
    let needed = |limit: &str, games| {
        let level = level(&format!("size = '7x7'\ncolors = 5\ngoals = {{ red = 150 }}\n{limit}"));
        let playtest = Playtest::new(&level, bot(Policy::Random, 3)).with_limit_lifted();
        let report = playtest.report(&playtest.run(0..games), "", 0.0);
        let moves = report.moves_to_win.unwrap();
        (report.wins, [moves.p10, moves.p50, moves.p90].map(Option::unwrap))
    };
    assert_eq!(needed("moves = 5", 20).1, needed("", 20).1);
    let (_, exact) = needed("", 500);
    assert_eq!(needed(&format!("moves = {}", exact[2]), 500).1, exact);
    for limit in
        ["moves = 5", "seconds = 10", "moves = 5\nseconds = 8", &format!("moves = {}", exact[0] * 3 / 4)]
    {
        let (wins, estimate) = needed(limit, 500);
        let is_near =
            estimate.iter().zip(exact).all(|(estimate, exact)| estimate.abs_diff(exact) * 8 < exact);
        assert!(wins < 10 && is_near, "{limit}: {estimate:?} for {exact:?}");
    }
}

#[test]
fn no_limit_wins_the_games_that_end_early_or_get_nowhere() {
    let needed = |text: &str| {
        let playtest =
            Playtest::new(&level(text), bot(Policy::Random, 3)).with_limit_lifted().with_max_moves(u32::MAX);
        playtest.report(&playtest.run(0..100), "", 0.0).moves_to_win
    };
    let sticks =
        needed("size = '6x6'\ncolors = 7\nstuck = 'end'\nmoves = 3\ngoals = { tiles = 40 }").unwrap();
    assert!(sticks.p10.is_some() && sticks.p90.is_none(), "{sticks:?}");
    assert_eq!(
        needed("moves = 3\ngoals.crate = 1\nboard = ['? ? ? ? _ #1', '? ? ? ? _ _', '? ? ? ? _ _']"),
        None
    );
}

#[test]
fn a_tally_knows_which_games_only_it_won() {
    let [tight, loose] = [CRATES, &CRATES.replace("colors = 5", "colors = 4")].map(level);
    let [one, other] = [&tight, &loose].map(|level| Playtest::new(level, bot(Policy::Casual, 1)));
    let is_won = |level, playtest, number| replay(level, playtest, number).status() == Status::Won;
    let alone = (0..150).filter(|&number| is_won(&loose, &other, number) && !is_won(&tight, &one, number));
    assert_eq!(other.run(0..150).won_alone(&one.run(0..150)), alone.count() as u64);
}
