//! Moves, matches, falls and the end of a turn.

use tilefall::{Cell, Event, Kind, Refusal, Status};

use crate::pictures::*;

#[test]
fn a_swap_clears_its_match_and_the_queue_enters_last_line_first() {
    let mut game = closed(
        "queue = ['w . .', 'c o .']",
        "
        p g y
        r b r
        y r b",
    );
    act(&mut game, "b3-b2");
    assert_board(
        &game,
        "
        c o .
        p g y
        y b b",
    );
    assert_eq!(game.score(), 60);
}

#[test]
fn a_refused_swap_says_why() {
    let mut game = closed(
        "",
        "
        r r b r
        # y _ g",
    );
    assert_eq!(legal(&game), "c1-d1");
    assert_eq!(refusal(&mut game, "b1-c1"), Refusal::NoMatch);
    assert_eq!(refusal(&mut game, "a1-c1"), Refusal::NotBeside);
    assert_eq!(refusal(&mut game, "a1-a2"), Refusal::Immovable(Cell::new(0, 1)));
    assert_eq!(refusal(&mut game, "b2-c2"), Refusal::NoCell(Cell::new(2, 1)));
    act(&mut game, "d1-c1");
    assert_eq!(refusal(&mut game, "d1-d2"), Refusal::Over);
}

#[test]
fn a_run_crosses_no_hole_but_a_falling_tile_does() {
    assert_board(
        &closed(
            "",
            "
        r r _ r
        _ y b _
        . g b .",
        ),
        "
        . r _ .
        _ y b _
        r g b r",
    );
}

#[test]
fn each_phase_of_a_cascade_scores_more() {
    let game = closed(
        "",
        "
        y . .
        r . .
        r . .
        r y y",
    );
    assert_eq!(game.score(), 3 * 20 + 3 * 40);
}

#[test]
fn a_group_may_bend_but_not_touch_by_corners() {
    assert_board(
        &closed(
            "match = 'group'",
            "
        y b r
        b y r
        y r r",
        ),
        "
        y . .
        b b .
        y y .",
    );
}

#[test]
fn a_slide_wraps_and_skips_holes() {
    let mut game = closed(
        "mode = 'slide'",
        "
        y _ b r
        r g p o
        r w c g",
    );
    assert_eq!(legal(&game), "a1-c1");
    act(&mut game, "d1-a1");
    assert_board(
        &game,
        "
        . _ y b
        . g p o
        . w c g",
    );
}

#[test]
fn a_fixed_piece_holds_both_its_lines_and_cargo_its_column() {
    let mut game = closed(
        "mode = 'slide'",
        "
        $ r b
        r y g!
        r b y",
    );
    assert_eq!(refusal(&mut game, "a2-b2"), Refusal::LineHeld(Cell::new(2, 1)));
    assert_eq!(refusal(&mut game, "c1-c3"), Refusal::LineHeld(Cell::new(2, 1)));
    assert_eq!(refusal(&mut game, "a2-a3"), Refusal::LineHeld(Cell::new(0, 0)));
    assert_eq!(refusal(&mut game, "a1-b2"), Refusal::NotInLine);
    assert_eq!(legal(&game), "a1-c1");
}

#[test]
fn a_win_on_the_last_move_counts_and_spare_moves_pay() {
    for (moves, score, stars) in [(1, 60, 1), (3, 1060, 2)] {
        let mut game =
            closed(&format!("moves = {moves}\ngoals.red = 3\nstars = [100, 1060, 2000]"), "r r b r");
        act(&mut game, "c1-d1");
        assert_eq!((game.status(), game.score(), game.stars()), (Status::Won, score, stars));
    }
}

#[test]
fn all_means_the_queue_too() {
    let game = closed("goals.stone = 'all'\nqueue = 's . . .'", "y r r b");
    assert_eq!((game.left(game.level().goals()[0]), game.status()), (1, Status::Lost));
}

#[test]
fn a_stuck_board_is_shuffled_around_what_is_not_a_loose_tile() {
    let game = game("refill = 'none'", "r y r y r- s g!");
    let mut tiles: Vec<_> = game.cells().take(5).map(|cell| game.piece(cell).to_string()).collect();
    tiles.sort();
    assert_eq!(tiles, ["r", "r", "r-", "y", "y"]);
    assert!(game.to_string().ends_with("s g!"));
    assert_eq!((game.shuffles(), game.score(), game.status()), (1, 0, Status::Playing));
}

#[test]
fn tiles_that_no_shuffle_can_help_are_dealt_afresh_only_with_refills() {
    let afresh = game("colors = 4", "r y b g c");
    assert!(afresh.status() == Status::Playing && afresh.to_string().ends_with('c'));
    let lost = game("refill = 'none'", "r y b g c");
    assert_eq!((lost.status(), lost.to_string().as_str()), (Status::Lost, "r y b g c"));
}

/// A level whose opening would clear the top row 150 times. What stands below cannot move by itself.
fn endless(keys: &str, hundredth_row: &str) -> (tilefall::Game, Vec<Event>) {
    let mut rows = ["r r r"; 150];
    rows[150 - 99] = hundredth_row;
    let board = "board = ['r r r', '# # #', '_ _ _', 'y b y', 'b y b']";
    let level = level(&format!("stuck = 'end'\n{keys}\n{board}\nqueue = {rows:?}"));
    let mut events = Vec::new();
    (tilefall::Game::open(&level, 0, &mut events), events)
}

#[test]
fn a_turn_stops_after_100_phases_and_is_shuffled_whatever_stuck_says() {
    let (game, events) = endless("", "r r r");
    assert_eq!((phases(&events), game.shuffles(), game.status()), (100, 1, Status::Playing));
    assert_eq!(game.score(), 60 * 5050);
}

#[test]
fn at_the_stop_a_primed_piece_turns_plain_and_a_won_game_is_not_shuffled() {
    let (game, _) = endless("goals.red = 300", "r r& r");
    assert_eq!((game.shuffles(), game.status()), (0, Status::Won));
    assert_eq!(game.piece(Cell::new(1, 0)).kind(), Kind::Tile);
    assert_eq!(game.board_rows()[0], "r r r");
}

#[test]
fn at_the_stop_cargo_waits_for_the_next_turn() {
    let rows = ["$ . . . . ."; 150];
    let mut game = game(&format!("queue = {rows:?}"), "$ _ r r b r");
    assert_eq!((game.score(), game.piece(Cell::new(0, 0)).kind()), (100_000, Kind::Cargo));
    game.play(game.legal_moves()[0]).unwrap();
    assert_eq!(game.collected(tilefall::GoalKind::Cargo), 151);
}

#[test]
fn a_game_says_why_it_ended() {
    use tilefall::Ending;

    for (keys, board, action, ending) in [
        ("", "r r b r y y g y", "c1-d1", None),
        ("moves = 1\ngoals.red = 3", "r r b r", "c1-d1", Some(Ending::Won)),
        ("moves = 1", "r r b r", "c1-d1", Some(Ending::Moves)),
        ("moves = 2\nseconds = 9", "r r b r", "time-up", Some(Ending::Time)),
        ("moves = 2\nseconds = 9", "r r b r", "c1-d1", Some(Ending::Stuck)),
    ] {
        let mut game = closed(keys, board);
        act(&mut game, action);
        assert_eq!(game.ending(), ending, "{keys}");
    }
    let mut full = crate::pictures::bottle("rb", ". .\ny= y=");
    act(&mut full, "a1-b1");
    assert_eq!(full.ending(), Some(Ending::Full));
}
