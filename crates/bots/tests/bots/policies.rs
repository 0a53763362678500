//! How the bots choose.

use crate::support::{BOTTLE, CRATES, ROCKETS, SLIDE, TAP, bot, level, report};
use tilefall::{Color, Game, GoalKind, Move, Status};
use tilefall_bots::{Bot, Policy, Solution, solve};

fn choice(policy: Policy, text: &str) -> String {
    bot(policy, 0).choose(&Game::new(&level(text), 0)).unwrap().to_string()
}

#[test]
fn only_the_hidden_future_differs_and_the_choice_does_not() {
    let moss = CRATES.replace("#1", "m ");
    let queued = format!("{SLIDE}\nrefill = 'none'\nqueue = '''{}'''", "??????\n".repeat(9));
    for text in [CRATES, &moss, SLIDE, &queued, BOTTLE, ROCKETS, TAP] {
        for &policy in Policy::ALL {
            let (mut game, mut futures_differed) = (Game::new(&level(text), 3), false);
            while let Some(chosen) = bot(policy, 9).choose(&game) {
                let mut twin = game.clone();
                twin.redraw_future(u64::from(game.moves_made()) + 100);
                assert_eq!(bot(policy, 9).choose(&twin), Some(chosen), "{policy} peeked at\n{game}");
                game.play(chosen).unwrap();
                twin.play(chosen).unwrap();
                futures_differed |=
                    (game.to_string(), game.capsules()) != (twin.to_string(), twin.capsules());
            }
            assert!(futures_differed);
        }
    }
}

#[test]
fn a_fresh_bot_chooses_as_one_that_has_played_other_levels() {
    for &policy in Policy::ALL {
        let mut veteran = bot(policy, 4);
        for text in [CRATES, BOTTLE, SLIDE] {
            let mut game = Game::new(&level(text), 1);
            while let Some(chosen) = veteran.choose(&game) {
                assert_eq!(bot(policy, 4).choose(&game), Some(chosen));
                game.play(chosen).unwrap();
            }
        }
    }
}

#[test]
fn a_choice_stays_within_the_legal_moves_offered() {
    let (game, illegal) = (Game::new(&level(BOTTLE), 1), "a1-h8".parse::<Move>().unwrap());
    let offered = [game.legal_moves()[1], illegal, game.legal_moves()[4]];
    for &policy in Policy::ALL {
        for seed in 0..10 {
            let chosen = bot(policy, seed).choose_among(&game, &offered).unwrap();
            assert!(offered.contains(&chosen) && chosen != illegal);
        }
        assert_eq!(bot(policy, 0).choose_among(&game, &[illegal]), None);
    }
}

#[test]
fn greedy_takes_the_goal_over_the_bigger_match() {
    let board = "refill = 'none'\nstuck = 'end'\nboard = '''\n. . b . # . . r # . . g\nb b y b # r r y # g g y\n'''\n";
    assert_eq!(choice(Policy::Greedy, &format!("{board}goals = {{ red = 9 }}")), "h1-h2");
    assert_eq!(choice(Policy::Greedy, &format!("{board}goals = {{ score = 9999 }}")), "c1-c2");
}

#[test]
fn greedy_defuses_digs_and_fetches_rather_than_take_the_bigger_match() {
    let row = |word| format!("['. . . . . . . . . . . . . .', '. . . . . {word} . . . . . . . .']");
    let dug = format!("jelly = {}\nburied = {}", row("2"), row("u"));
    for (tile, keys) in [
        (
            "rt2",
            "goals.score = 9999\npieces.timer = { token = 't', on = 'tile', countdown = true }".to_owned(),
        ),
        (
            "r",
            format!(
                "{dug}\ngoals = {{ bone = 1, score = 9999 }}\npieces.bone = {{ token = 'u', on = 'buried' }}"
            ),
        ),
        ("rq", "goals = { chest = 1, score = 9999 }\npieces.key = { token = 'q', on = 'tile' }".to_owned()),
    ] {
        let board = format!("board = ['. . b . # . . r # . . g # h2', 'b b y b # {tile} r y # g g y # #']");
        let chest = "pieces.chest = { token = 'h', hit_by = [] }";
        let chest =
            if tile == "rq" { chest.replace("[]", "[], opened_by = 'key'") } else { chest.to_owned() };
        let text = format!("refill = 'none'\nstuck = 'end'\n{board}\n{keys}\n{chest}");
        assert_eq!(choice(Policy::Greedy, &text), "h1-h2", "{keys}");
    }
}

#[test]
fn the_stronger_bots_win_more_with_countdowns_buried_things_and_keys() {
    let open = "? ? ? ? ? ? ?";
    let floor = |row| format!("['.......', '.......', '.......', '.......', '{row}', '{row}', '.......']");
    for keys in [
        "size = '7x7'\nmoves = 16\ngoals.tiles = 65\nspawn = { piece = '?t5', every = 2, at_once = 2 }
        pieces.timer = { token = 't', on = 'tile', countdown = true }"
            .to_owned(),
        format!(
            "size = '7x7'\nmoves = 12\ngoals.bone = 'all'\njelly = {}\nburied = {}
            pieces.bone = {{ token = 'u', on = 'buried', size = '1x2' }}",
            floor("2..2.2."),
            floor("u..u.u.")
        ),
        format!(
            "board = ['?q ? ? ? ? ? ?q', '{open}', '{open}', '{open}', '{open}', '{open}', '?q ? ? h3 ? ? ?q']
            moves = 10\ngoals.chest = 1\npieces.key = {{ token = 'q', on = 'tile' }}
            pieces.chest = {{ token = 'h', hit_by = [], opened_by = 'key' }}"
        ),
    ] {
        let wins = |policy| report(&format!("colors = 5\n{keys}"), policy, 30).wins;
        let [random, greedy, expert] = [Policy::Random, Policy::Greedy, Policy::Expert].map(wins);
        assert!(random + 8 <= greedy && greedy <= expert, "{random}, {greedy} and {expert} on {keys}");
    }
}

#[test]
fn greedy_brings_cargo_round_corners_through_portals_and_along_belts() {
    let with_cargo = |cell: usize| {
        let rows: Vec<String> =
            (0..7).map(|y| (0..7).map(|x| if 7 * y + x == cell { '$' } else { '?' }).collect()).collect();
        format!("colors = 5\ngoals.cargo = 1\nboard = {rows:?}")
    };
    for (cell, keys) in [
        (45, "moves = 8\ngravity = 'up'"),
        (
            9,
            "moves = 16\ngravity = ['>>>>>>v', '>>>>>vv', '>>>>vvv', '>>>vvvv', '>>vvvvv', '>vvvvvv', 'vvvvvvv']",
        ),
        (
            12,
            "moves = 16\nportals = 'f7-b1'\nexits = 'b7'\nfences = 'c1-d1 c2-d2 c3-d3 c4-d4 c5-d5 c6-d6 c7-d7'",
        ),
        (6, "moves = 14\nbelts = ['g4 f4 e4 d4 c4 b4 a4']\nexits = 'b7'"),
    ] {
        let [random, greedy] = [Policy::Random, Policy::Greedy]
            .map(|policy| report(&format!("{}\n{keys}", with_cargo(cell)), policy, 60).wins);
        assert!(greedy >= 3 * random + 10, "{random} and {greedy} on {keys}");
    }
}

#[test]
fn greedy_takes_the_move_that_a_belt_completes() {
    // Only the swap on the right puts a red where the belt will carry it to the other two.
    let text = "refill = 'none'\nstuck = 'end'\ngoals.red = 99\nboard = 'g g y g # b b r b # r r p'";
    assert_eq!(choice(Policy::Greedy, text), "c1-d1");
    assert_eq!(choice(Policy::Greedy, &format!("{text}\nbelts = ['i1 m1']")), "h1-i1");
}

#[test]
fn greedy_brings_two_power_ups_together_and_fires_them_as_a_pair() {
    let level_with = |piece: &str| {
        format!(
            "mode = 'tap'\nrefill = 'none'\nstuck = 'end'\ngoals.red = 99\nboard = '''
            *| .  .  . r
            g  .  .  r b
            g  {piece} y  b r
            '''"
        )
    };
    // Tapping the greens takes no red, and drops one rocket beside the other.
    assert_eq!(choice(Policy::Greedy, &level_with("*|")), "a3");
    let mut game = Game::new(&level(&level_with("*|")), 0);
    for _ in 0..2 {
        game.play(bot(Policy::Greedy, 0).choose(&game).unwrap()).unwrap();
    }
    assert_eq!(game.collected(GoalKind::Color(Color::Red)), 1, "neither rocket alone reaches a red");
}

#[test]
fn the_expert_uses_the_next_capsule_to_win_in_two() {
    let text =
        "mode = 'capsule'\nmoves = 2\ncapsules = 'ry rr'\nboard = '''\n....\n....\n....\n....\nr=...\n'''";
    assert_eq!(report(text, Policy::Expert, 5).wins, 5);
}

#[test]
fn the_expert_wins_the_small_puzzles_that_can_be_won() {
    let level = level("size = '5x4'\ncolors = 3\nrefill = 'none'\nstuck = 'end'\ngoals = { tiles = 18 }");
    let solvable: Vec<_> =
        (0..40).filter(|&seed| solve(&level, seed, |_| true) != Solution::Impossible).collect();
    assert!(solvable.len() > 10);
    for seed in solvable {
        let mut game = Game::new(&level, seed);
        while let Some(chosen) = Bot::new(Policy::Expert, 0).choose(&game) {
            game.play(chosen).unwrap();
        }
        assert_eq!(game.status(), Status::Won, "seed {seed}");
    }
}

#[test]
fn the_expert_moves_on_any_budget() {
    for text in [CRATES, SLIDE, BOTTLE] {
        let game = Game::new(&level(text), 1);
        for budget in [0, 1, 50] {
            let chosen = Bot::new(Policy::Expert, 0).with_budget(budget).choose(&game).unwrap();
            assert!(game.legal_moves().contains(&chosen));
        }
    }
}

#[test]
fn each_bot_wins_more_than_the_one_before_in_every_mode() {
    for text in [CRATES, SLIDE, BOTTLE, ROCKETS, TAP] {
        let wins: Vec<_> = Policy::ALL.iter().map(|&policy| report(text, policy, 40).wins).collect();
        assert!(wins.is_sorted_by(|weaker, stronger| weaker < stronger), "{wins:?} on {text}");
    }
}

#[test]
fn boards_of_the_extreme_sizes_are_played() {
    for text in [
        "size = '26x26'\nmoves = 2\nspecials = 'sweets'\ngoals = { red = 999 }",
        "size = '1x26'\ncolors = 3\nmoves = 2\ngoals = { score = 9007199254740991 }",
        "mode = 'capsule'\nsize = '26x26'\nrun = 8\nmoves = 2",
        "mode = 'capsule'\nsize = '2x1'",
    ] {
        Policy::ALL.iter().for_each(|&policy| assert!(report(text, policy, 1).total_moves > 0));
    }
}

#[test]
fn a_policy_parses_from_its_name() {
    Policy::ALL.iter().for_each(|&policy| assert_eq!(policy.name().to_uppercase().parse(), Ok(policy)));
    assert!("smart".parse::<Policy>().unwrap_err().to_string().contains("`smart`"));
}

#[test]
fn a_bot_that_is_told_to_stop_tries_no_more_and_still_moves() {
    let levels =
        ["mode = 'slide'\nsize = '9x9'\ngoals.red = 900", "mode = 'capsule'\nsize = '8x16'\nvirus_level = 4"];
    for game in levels.map(|text| Game::new(&tilefall::Level::parse(text).unwrap(), 1)) {
        for &policy in &Policy::ALL[1..] {
            let asked_with = |patience: u32| {
                let mut asked = 0;
                let chosen = Bot::new(policy, 1).choose_while(&game, || {
                    asked += 1;
                    asked <= patience
                });
                assert!(game.legal_moves().contains(&chosen.unwrap()));
                asked
            };
            assert!(asked_with(2) <= 5 && asked_with(u32::MAX) > 8, "{policy}");
        }
    }
}

#[test]
fn casual_values_a_square_that_is_smaller_than_a_run() {
    // Each half of the board has one square to make, and only the red one is wanted.
    let text = "run = 5\nsquares = true\nrefill = 'none'\ngoals = { red = 40 }
        board = ['r r y _ b b y', 'r g r _ b g b']";
    let game = Game::new(&level(text), 0);
    let is_red = |seed: &u64| bot(Policy::Casual, *seed).choose(&game).unwrap().from.x < 3;
    // It sees that one 40% of the time, and picks at random the 36% of the time that it sees neither.
    assert!((1_100..1_220).contains(&(0..2_000).filter(is_red).count()));
}
