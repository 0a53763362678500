//! The solver, against trying every line.

use crate::support::{BOTTLE, CRATES, SLIDE, level};
use proptest::prelude::*;
use tilefall::{Game, Level, Move, Status};
use tilefall_bots::{Solution, solve};

fn fewest_moves(game: &Game) -> Option<usize> {
    let after = |&played: &Move| {
        let mut next = game.clone();
        next.play(played).unwrap();
        Some(fewest_moves(&next)? + 1)
    };
    if game.status() == Status::Won { Some(0) } else { game.legal_moves().iter().filter_map(after).min() }
}

fn wins(level: &Level, seed: u64, line: &[Move]) -> bool {
    let mut game = Game::new(level, seed);
    line.iter().all(|&played| game.play(played).is_ok()) && game.status() == Status::Won
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn without_refill_it_finds_the_shortest_or_proves_there_is_none(
        seed: u64,
        tiles in 6..18u32,
        rules in prop::sample::select(&[
            "size = '4x4'\nstuck = 'end'",
            "mode = 'capsule'\nrun = 3\nmoves = 4\nsize = '2x4'",
            "size = '5x3'\nspecials = 'sweets'",
            "size = '4x3'\nspecials = 'rockets'\nmoves = 4",
            "size = '4x4'\nmode = 'tap'\nspecials = 'rockets'\nstuck = 'end'",
            "size = '4x4'\nmoves = 3\nmode = 'slide'",
            "size = '4x3'\nmoves = 4\nqueue = '''\nr r ? b\nr r y b\n'''",
            "board = '''\n????\n????\n????\n???m\n'''",
            "size = '4x4'\nstuck = 'end'\ncover = ['....', '.i2..', '..i.', '....']\npieces.ice = { token = 'i', on = 'cover' }",
            "board = ['????', '??t2??', '????', '????t3']\npieces.timer = { token = 't', on = 'tile', countdown = true }",
        ]),
    ) {
        let level = level(&format!("colors = 3\nrefill = 'none'\ngoals = {{ tiles = {tiles} }}\n{rules}"));
        let fewest = fewest_moves(&Game::new(&level, seed));
        match solve(&level, seed, |_| true) {
            Solution::Shortest(line) => prop_assert!(wins(&level, seed, &line) && fewest == Some(line.len())),
            other => prop_assert_eq!((other, fewest), (Solution::Impossible, None)),
        }
    }
}

#[test]
fn positions_that_differ_only_over_or_under_the_board_are_not_taken_for_one() {
    let hash = |keys: &str| {
        let pieces = "pieces.ice = { token = 'i', on = 'cover' }\npieces.timer = { token = 't', on = 'tile', countdown = true }";
        let mut hasher = std::hash::DefaultHasher::new();
        tilefall::internal::hash_position(&Game::new(&level(&format!("{keys}\n{pieces}")), 0), &mut hasher);
        std::hash::Hasher::finish(&hasher)
    };
    for (keys, one, other) in [
        ("board = 'r r b r y'\ncover = '. . . . iN'", "1", "2"),
        ("board = 'r r b r ytN'", "2", "3"),
        ("board = 'r r b r y'\npaint = '1 . . . N'", ".", "1"),
    ] {
        assert_eq!(hash(&keys.replace('N', one)), hash(&keys.replace('N', one)));
        assert_ne!(hash(&keys.replace('N', one)), hash(&keys.replace('N', other)), "{keys}");
    }
}

#[test]
fn it_finds_a_line_in_every_mode() {
    for level in [CRATES, SLIDE, BOTTLE].map(level) {
        let (Solution::Found(line) | Solution::Shortest(line)) = solve(&level, 5, |moves| moves < 20_000)
        else {
            panic!("no line for {}", level.text());
        };
        assert!(wins(&level, 5, &line));
    }
}

#[test]
fn giving_up_is_not_a_proof() {
    let hopeless = level("size = '8x8'\nmoves = 30\ngoals = { red = 9999 }");
    assert_eq!(solve(&hopeless, 0, |moves| moves < 2_000), Solution::NotFound);
    assert_eq!(
        solve(&level("size = '8x8'\nmoves = 2\ngoals = { red = 9999 }"), 0, |_| true),
        Solution::Impossible
    );
}

#[test]
fn a_search_can_be_stopped_within_its_first_position() {
    let (level, mut told) = (tilefall::Level::parse("size = '9x9'\ngoals.red = 900").unwrap(), Vec::new());
    let solution = solve(&level, 1, |simulated| {
        told.push(simulated);
        false
    });
    assert_eq!((solution, told), (Solution::NotFound, vec![0]));
}
