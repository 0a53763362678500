//! A game in time.

mod capsules;
mod clock;
mod going_back;
mod live;
mod records;
mod shapes;
mod strikes;
mod versus;

use tilefall::{Level, Rng};
use tilefall_play::{Input, Session};

/// Levels that between them have every mode, special and obstacle.
const LEVELS: [&str; 15] = [
    "size = '8x8'\ncolors = 4\nspecials = 'sweets'",
    "size = '7x7'\ncolors = 5\nspecials = 'gems'\nseconds = 4",
    "mode = 'slide'\nsize = '7x7'\ncolors = 5\nspecials = 'sweets'",
    "mode = 'slide'\nmatch = 'group'\nsize = '6x6'\nspecials = 'gems'",
    "colors = 4\nspecials = 'sweets'\nspawn = { piece = '$', at_once = 2 }\nboard = '''
        _ ? ?  ?  ? ?  ? _
        ? ? #  ?! ? #2 ? ?
        ? ? ?  _  ? ?  ? ?
        ? s ?  ?  ? #  # ?
        ? ? ?& ?  * ?  ? ?
        m ? ?  ?  ? ?= ? ?'''",
    "mode = 'slide'\ncolors = 4\nspecials = 'gems'\nrefill = 'none'\nboard = '''
        ? ? ? ? ? ?
        ? ? _ ? ? ?
        ? ? ? ? #1 ?
        ? ? ? ? ? ?
        ? ? ? ? ? ?'''",
    "size = '6x6'\ncolors = 5\nmoves = 12\ngoals = { red = 20 }",
    "mode = 'capsule'\nsize = '8x16'\nvirus_level = 8\nspeed = 'high'",
    include_str!("../../../engine/tests/engine/samples/every-property.toml"),
    include_str!("../samples/live-pieces.toml"),
    concat!("mode = 'slide'\n", include_str!("../samples/live-pieces.toml")),
    "size = '7x7'\ncolors = 5\nspecials = 'rockets'\nfinale = true\ngoals.red = 30",
    "mode = 'slide'\nsize = '6x6'\ncolors = 5\nspecials = 'rockets'",
    "mode = 'tap'\nsize = '7x7'\ncolors = 3\nspecials = 'rockets'",
    include_str!("../../../engine/tests/engine/samples/every-power-up.toml"),
];

/// A number past the last of [`LEVELS`] gives a random shape.
const ANY_LEVEL: std::ops::Range<usize> = 0..2 * LEVELS.len();

fn level_number(number: usize, seed: u64) -> Level {
    LEVELS.get(number).map_or_else(|| shapes::shaped_level(seed), |text| Level::parse(text).unwrap())
}

fn session(text: &str, seed: u64) -> Session {
    Session::new(&Level::parse(text).unwrap(), seed)
}

fn input(text: &str) -> Input {
    text.parse().unwrap()
}

fn wait(session: &mut Session, ticks: u32) {
    (0..ticks).for_each(|_| session.tick());
}

/// An impatient player's or a meddling host's input, which may well be refused.
fn random_input(session: &Session, rng: &mut Rng) -> Input {
    let cells: Vec<_> = session.game().cells().collect();
    let cell = cells[rng.below(cells.len())];
    let host = [format!("hit {cell}"), format!("place {cell} b"), "shuffle".into(), "add-seconds 1".into()];
    let steering = [
        "keys left",
        "keys right down",
        "keys down",
        "keys clockwise",
        "keys",
        "steer left",
        "drop",
        "relax on",
    ];
    match rng.below(200) {
        0 => input(&host[rng.below(host.len())]),
        1 if session.game().capsules().is_some() => input("garbage rb"),
        _ if session.game().capsules().is_some() => input(steering[rng.below(steering.len())]),
        _ => {
            let (dx, dy) = [(1, 0), (0, 1), (1, 0), (0, 1), (3, 0), (0, 2), (0, 0)][rng.below(7)];
            tilefall::Move::new(cell, cell.offset(dx, dy)).into()
        }
    }
}

fn play_at_random(session: &mut Session, ticks: u32, rng: &mut Rng) {
    for _ in 0..ticks {
        session.input(random_input(session, rng)).ok();
        session.tick();
    }
}

fn quick() -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config { cases: 128, rng_seed, failure_persistence: None, ..Default::default() }
}
