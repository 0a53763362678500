//! Games drawn as pictures.

use tilefall::{Event, Game, Level, Refusal};

pub fn level(text: &str) -> Level {
    Level::parse(text).unwrap_or_else(|faults| panic!("{faults}"))
}

/// A game of seed 0 with these keys.
pub fn game(keys: &str, board: &str) -> Game {
    Game::new(&level(&format!("{keys}\nboard = '''{board}'''")), 0)
}

/// A game in which nothing enters but the queue, and nothing is shuffled.
pub fn closed(keys: &str, board: &str) -> Game {
    game(&format!("refill = 'none'\nstuck = 'end'\n{keys}"), board)
}

pub fn bottle(capsules: &str, board: &str) -> Game {
    game(&format!("mode = 'capsule'\ncapsules = '{capsules}'"), board)
}

#[track_caller]
pub fn act(game: &mut Game, action: &str) -> Vec<Event> {
    let mut events = Vec::new();
    game.act(&action.parse().unwrap(), &mut events).unwrap_or_else(|why| panic!("{action}: {why}\n{game}"));
    events
}

#[track_caller]
pub fn refusal(game: &mut Game, action: &str) -> Refusal {
    game.act(&action.parse().unwrap(), &mut ()).unwrap_err()
}

pub fn phases(events: &[Event]) -> usize {
    events.iter().filter(|event| matches!(event, Event::Phase { .. })).count()
}

/// The legal moves, sorted.
pub fn legal(game: &Game) -> String {
    let mut moves = game.legal_moves().to_vec();
    moves.sort();
    moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

#[track_caller]
pub fn assert_board(game: &Game, picture: &str) {
    let rows = picture.trim().lines().map(|row| row.split_whitespace().collect::<Vec<_>>().join(" "));
    assert_eq!(game.board_rows(), rows.collect::<Vec<_>>(), "\n{game}");
}
