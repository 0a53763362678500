use tilefall::{Game, Level};
use tilefall_bots::{Bot, Playtest, Policy, Report};

pub const CRATES: &str = r#"
colors = 5
specials = "sweets"
moves = 12
goals = { crate = "all", jelly = "all" }
board = """
?  ? ?  ? ?  ? ?
?  ? ?  ? ?  ? ?
?  ? ?  ? ?  ? ?
?  ? ?  ? ?  ? ?
?  ? ?  ? ?  ? ?
#1 ? #2 _ #2 ? #1
"""
jelly = """
. . . . . . .
. . . . . . .
. 1 . 1 . 1 .
. . 1 . 1 . .
. . . . . . .
. . . . . . .
"""
"#;
pub const SLIDE: &str = "mode = 'slide'\nsize = '6x6'\nspecials = 'gems'\nmoves = 8\ngoals = { red = 8 }";
pub const BOTTLE: &str = "mode = 'capsule'\nsize = '8x16'\nvirus_level = 2\nmoves = 30";
pub const ROCKETS: &str = "size = '7x7'\ncolors = 5\nspecials = 'rockets'\nmoves = 13\ngoals = { red = 30 }";
pub const TAP: &str =
    "mode = 'tap'\nsize = '7x7'\ncolors = 4\nspecials = 'rockets'\nmoves = 20\ngoals = { red = 34 }";

pub fn level(text: &str) -> Level {
    Level::parse(text).unwrap()
}

/// With a budget small enough for tests.
pub fn bot(policy: Policy, seed: u64) -> Bot {
    Bot::new(policy, seed).with_budget(1_500)
}

pub fn report(text: &str, policy: Policy, games: u64) -> Report {
    let playtest = Playtest::new(&level(text), bot(policy, 1));
    playtest.report(&playtest.run(0..games), "test.toml", 0.0)
}

pub fn replay(level: &Level, playtest: &Playtest, number: u64) -> Game {
    let record = playtest.record(number);
    let mut game = Game::new(level, record.seed);
    record.actions.iter().for_each(|action| game.act(action, &mut ()).unwrap());
    game
}
