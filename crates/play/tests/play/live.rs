use proptest::prelude::*;
use tilefall::{Cascade, Event, Game, Refusal, Rng, Tracker};
use tilefall_play::{Replay, Session, ticks};

use crate::{ANY_LEVEL, input, level_number, quick, random_input, session, wait};

const TWO_CORNERS: &str = "refill = 'none'\nstuck = 'end'\nboard = '''
    y g p o w y g
    g p o w y g p
    r y r b y b b
    p r w g b o w
    '''";

fn phases(session: &mut Session) -> Vec<u32> {
    let events = session.take_steps().into_iter().flat_map(|step| step.events);
    events.filter_map(|event| if let Event::Phase { number } = event { Some(number) } else { None }).collect()
}

#[test]
fn a_new_match_bursts_without_waiting_for_the_old_cascade() {
    let mut session = session(TWO_CORNERS, 0);
    session.input(input("b4-b3")).unwrap();
    wait(&mut session, ticks::SWAP);
    assert_eq!(phases(&mut session), [1]);
    session.input(input("e4-e3")).unwrap();
    wait(&mut session, ticks::SWAP - 1);
    assert_eq!(phases(&mut session), [0; 0]);
    session.tick();
    assert_eq!(phases(&mut session), [1]);
    assert_eq!(session.game().board_rows()[2], ". . . . . . .", "neither has begun to fall");
}

#[test]
fn only_busy_cells_are_refused() {
    let mut session = session(TWO_CORNERS, 0);
    session.input(input("b4-b3")).unwrap();
    assert_eq!(session.input(input("c3-d3")), Err(Refusal::Busy), "c3 is about to burst");
    wait(&mut session, ticks::SWAP + ticks::BURST);
    assert_eq!(session.input(input("a2-b2")), Err(Refusal::Busy), "they are falling");
    assert_eq!(session.input(input("f1-g1")), Err(Refusal::NoMatch));
}

#[test]
fn only_lines_that_hold_a_busy_cell_are_refused() {
    let mut session = session(&format!("mode = 'slide'\n{TWO_CORNERS}"), 0);
    session.input(input("b4-b3")).unwrap();
    assert_eq!(session.input(input("a1-b1")), Err(Refusal::Busy), "the row crosses the moving column");
    assert_eq!(session.input(input("e4-e3")), Ok(()));
}

#[test]
fn a_level_with_a_move_limit_stays_turn_by_turn() {
    let mut session = session(&format!("moves = 5\n{TWO_CORNERS}"), 0);
    session.input(input("b4-b3")).unwrap();
    assert_eq!(session.input(input("e4-e3")), Err(Refusal::Busy));
    session.settle();
    assert_eq!(session.input(input("e4-e3")), Ok(()));
}

#[test]
fn so_does_one_whose_pieces_count_moves() {
    for (piece, is_live) in
        [("falls = true", true), ("makes = 's'", false), ("on = 'tile', countdown = true", false)]
    {
        let mut session = session(&format!("pieces.thing = {{ token = 'k', {piece} }}\n{TWO_CORNERS}"), 0);
        session.input(input("b4-b3")).unwrap();
        assert_eq!(session.input(input("e4-e3")).is_ok(), is_live, "{piece}");
    }
}

#[test]
fn a_flight_goes_round_corners_and_through_portals_a_cell_a_beat() {
    let text = "refill = 'none'\nboard = ['. . _ .', '_ . _ .']\ngravity = ['>...', '....']\nportals = 'b2-d1'\nqueue = 'r...'";
    let flight = session(text, 0).take_steps().remove(0).flights.remove(0);
    assert_eq!((flight.start.x, flight.start.y), (-1, 0));
    assert_eq!(format!("{:?}", flight.path), "[(1, a1), (2, b1), (3, b2), (4, d1), (5, d2)]");
}

#[test]
fn belts_step_once_the_cascade_has_landed_and_make_the_level_turn_by_turn() {
    let mut session = session(&format!("belts = ['g1 g2']\n{TWO_CORNERS}"), 0);
    session.input(input("b4-b3")).unwrap();
    assert_eq!(session.input(input("e4-e3")), Err(Refusal::Busy));
    wait(&mut session, ticks::SWAP + ticks::BURST + ticks::fall(1) + ticks::BELT - 1);
    assert!(session.game().board_rows()[0].ends_with('p') && !session.is_still());
    session.tick();
    assert!(session.is_still());
}

#[test]
fn pieces_in_one_column_fall_their_own_distances() {
    let mut session = session("refill = 'none'\nstuck = 'end'\nboard = '''r\n.\ny\n.\n.'''\nqueue = 'b'", 0);
    let flights = session.take_steps().remove(0).flights;
    let landings: Vec<_> =
        flights.iter().map(|flight| format!("{} {:?}", flight.start, flight.landing())).collect();
    assert_eq!(landings, ["a3 (2, a5)", "a1 (3, a4)", "a0 (3, a3)"]);
}

#[test]
fn a_hosts_change_waits_for_the_board_to_rest() {
    let mut session = session(TWO_CORNERS, 0);
    session.input(input("b4-b3")).unwrap();
    assert_eq!(session.input(input("hit z9")), Err(Refusal::NoCell("z9".parse().unwrap())));
    session.input(input("place a4 #2")).unwrap();
    assert_eq!(session.game().board_rows()[3], "p y w g b o w");
    session.settle();
    assert_eq!(session.game().board_rows()[3], "#2 y w g b o w");
}

proptest! {
    #![proptest_config(quick())]

    #[test]
    fn a_move_on_a_still_board_gives_the_turn_based_result(level in ANY_LEVEL, seed: u64) {
        let level = level_number(level, seed);
        let (mut game, mut rng, mut actions) = (Game::new(&level, seed), Rng::new(seed), Vec::new());
        while actions.len() < 15 && !game.legal_moves().is_empty() {
            let played = game.legal_moves()[rng.below(game.legal_moves().len())];
            game.play(played).unwrap();
            actions.push(played.into());
        }
        let ticked = Replay::from_turns(&level, seed, &actions).unwrap().verify().unwrap();
        prop_assert_eq!((ticked.to_string(), ticked.hash()), (game.to_string(), game.hash()));
    }

    #[test]
    fn moves_at_random_ticks_lose_nothing_come_to_rest_and_replay(level in ANY_LEVEL, seed: u64) {
        let (mut session, mut rng) = (Session::new(&level_number(level, seed), seed), Rng::new(seed));
        session.settle();
        session.take_steps();
        let mut tracker = Tracker::new(session.game());
        for tick in 0..1500 {
            if tick < 400 {
                (0..3).for_each(|_| _ = session.input(random_input(&session, &mut rng)));
            } else if session.is_still() {
                break;
            }
            session.tick();
            session.take_steps().iter().flat_map(|step| &step.events).for_each(|event| _ = tracker.apply(event));
            let game = session.game();
            prop_assert!(game.cells().all(|at| (tracker.piece(at), tracker.cover(at)) == (game.piece(at), game.cover(at))));
        }
        prop_assert!(session.is_still(), "it still moves 1,100 ticks after the last input");
        prop_assert_eq!(Cascade::matched(session.game(), &[]), []);
        let mut falls = Vec::new();
        Cascade::settle(&mut session.game().clone(), &[], &mut falls);
        prop_assert_eq!(falls, []);
        let replayed = Replay::from_json(&session.replay().to_json()).unwrap().verify().unwrap();
        prop_assert_eq!(replayed.hash(), session.game().hash());
    }
}
