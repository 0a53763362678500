//! The coach's review of a finished game.

use tilefall::{Game, Level, Move, Status};
use tilefall_bots::internal::{Coach, Review, can_review};
use tilefall_bots::{Bot, Policy};

use crate::support;

type Turns = Vec<(Game, Move)>;

fn level(text: &str) -> Level {
    Level::parse(text).unwrap()
}

fn play(mut game: Game, mut choose: impl FnMut(&Game) -> Option<Move>) -> (Turns, Game) {
    let mut turns = Vec::new();
    while let Some(chosen) = choose(&game) {
        turns.push((game.clone(), chosen));
        game.play(chosen).unwrap();
    }
    (turns, game)
}

fn scripted(text: &str, moves: &str) -> (Turns, Game) {
    let mut moves = moves.split(' ').map(|word| word.parse().unwrap());
    play(Game::new(&level(text), 0), |_| moves.next())
}

fn review((turns, ended): (Turns, Game)) -> Review {
    let mut coach = Coach::new(turns, ended);
    while coach.step() {}
    coach.review()
}

#[test]
fn only_a_game_of_goals_and_counted_moves_can_be_reviewed() {
    let keys =
        ["moves = 9\ngoals.red = 9", "moves = 9", "goals.red = 9", "moves = 9\nseconds = 9\ngoals.red = 9"];
    assert_eq!(
        keys.map(|keys| can_review(&level(&format!("size = '6x6'\n{keys}")))),
        [true, false, false, false]
    );
}

#[test]
fn a_sure_win_that_was_passed_over_is_the_mistake() {
    let text = "moves = 1\ngoals.crate = 1\nboard = '''
        g y g g o w
        o w p y p o
        p b r b y w
        w r b r o p
        _ _ #1 _ _ _'''";
    let review = review(scripted(text, "a1-b1"));
    let [mistake] = review.mistakes[..] else { panic!("{review:?}") };
    assert_eq!((mistake.after, mistake.better.to_string(), mistake.better_share), (0, "c3-c4".into(), 1.0));
    assert!(mistake.played_share < 0.1 && review.strokes.is_empty(), "{review:?}");
}

#[test]
fn a_win_that_hung_on_the_refill_is_called_luck() {
    let text = "moves = 1\ncolors = 5\ngoals.red = 3\nboard = '''
        g y g g
        b r b y
        y r y b'''";
    let played = |seed| {
        let mut only = ["a1-b1".parse().unwrap()].into_iter();
        play(Game::new(&level(text), seed), |_| only.next())
    };
    let review = review((0..).map(played).find(|(_, ended)| ended.status() == Status::Won).unwrap());
    let [stroke] = review.strokes[..] else { panic!("{review:?}") };
    assert!(stroke.luck > 0.6 && review.chances[0].share < 0.4, "{review:?}");
}

#[test]
fn nothing_that_was_still_to_come_changes_a_figure() {
    let mut bot = Bot::new(Policy::Random, 1);
    let (turns, ended) = play(Game::new(&level(support::SLIDE), 1), |game| bot.choose(game));
    let mut other = turns.clone();
    other.iter_mut().zip(90..).for_each(|((game, _), seed)| game.redraw_future(seed));
    let seen = review((turns, ended.clone()));
    assert!(!seen.mistakes.is_empty() && seen.mistakes.len() <= 3, "{seen:?}");
    assert_eq!(review((other, ended)), seen);
}

#[test]
fn a_puzzle_is_known_exactly_and_the_move_that_spoiled_it_is_marked() {
    let text = "mode = 'tap'\nrefill = 'none'\nstuck = 'end'\nmoves = 3\ngoals.tiles = 'all'\nboard = '''
        r y
        r y
        b b
        r g
        g g'''";
    let review = review(scripted(text, "a1 a3 b3"));
    assert_eq!(review.chances.iter().map(|chance| chance.share).collect::<Vec<_>>(), [0.0; 4]);
    let review = self::review(scripted(&text.replace("moves = 3", "moves = 4"), "a1 a3 b3 a5"));
    assert_eq!(
        review.chances.iter().map(|chance| chance.share).collect::<Vec<_>>(),
        [1.0, 0.0, 0.0, 0.0, 0.0]
    );
    assert!(review.is_exact && review.mistakes.len() == 1 && review.mistakes[0].after == 0, "{review:?}");
}

#[test]
fn the_first_chart_takes_one_step_for_each_move() {
    let mut bot = Bot::new(Policy::Casual, 1);
    let (turns, ended) = play(Game::new(&level(support::CRATES), 1), |game| bot.choose(game));
    let (moves, mut coach) = (turns.len(), Coach::new(turns, ended));
    for _ in 0..moves {
        assert!(coach.review().chances.is_empty() && coach.step());
    }
    assert!(coach.review().chances.len() == moves + 1 && !coach.review().has_marks);
}
