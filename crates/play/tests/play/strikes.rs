//! When blasts go off and hit.

use tilefall::Refusal;
use tilefall_play::{Session, Strike, ticks};

use crate::{input, session, wait};

fn closed(keys: &str) -> Session {
    session(&format!("refill = 'none'\nstuck = 'end'\n{keys}"), 0)
}

/// Those of the first phase, each as when it begins, when it fires and when it hits its cells.
fn strikes(board: &str, played: &str) -> Vec<(u32, u32, Vec<u32>)> {
    let mut session = closed(&format!("board = '{board}'"));
    session.input(input(played)).unwrap();
    session.settle();
    let strikes =
        session.take_steps().into_iter().map(|step| step.strikes).find(|strikes| !strikes.is_empty());
    strikes.unwrap().into_iter().map(|Strike { begins, fires, hits, .. }| (begins, fires, hits)).collect()
}

#[test]
fn a_stripe_hits_its_whole_row_at_once() {
    assert_eq!(strikes("r- r b r y|", "c1-d1"), [(0, 0, vec![0; 5]), (8, 8, vec![8])]);
}

#[test]
fn a_rocket_travels_and_a_bomb_that_it_reaches_swells() {
    assert_eq!(strikes("y *- g p *@", "b1"), [(0, 4, vec![6, 4, 6, 8, 10]), (10, 24, vec![26, 25, 24])]);
}

#[test]
fn the_darts_of_a_pair_leave_one_after_another() {
    let flights = strikes("*^ *^ y #1 #1 #1", "a1-b1").split_off(1);
    assert_eq!(flights, [(26, 58, vec![58]), (32, 64, vec![64]), (38, 70, vec![70])]);
}

#[test]
fn a_prism_arms_all_its_tiles_before_the_first_fires() {
    assert_eq!(
        strikes("* *| b y b", "a1-b1"),
        [(0, 26, vec![26, 28]), (28, 32, vec![32]), (36, 40, vec![40])]
    );
}

#[test]
fn taps_are_taken_while_other_tiles_fall_unless_moves_are_limited() {
    for (limit, second) in [("", Ok(())), ("moves = 5", Err(Refusal::Busy))] {
        let mut session = closed(&format!("mode = 'tap'\n{limit}\nboard = ['y g p o', 'r r b b']"));
        session.input(input("a2")).unwrap();
        assert_eq!(session.input(input("b2")), Err(Refusal::Busy));
        wait(&mut session, ticks::TAP + ticks::BURST + 1);
        assert_eq!(session.input(input("d2")), second);
    }
}

#[test]
fn a_replay_of_live_taps_with_power_ups_still_verifies() {
    let text = include_str!("../samples/replay-2-taps.json");
    let replay = tilefall_play::Replay::from_json(text).unwrap();
    assert!(replay.verify().unwrap().collected(tilefall::GoalKind::Dart) > 3);
    assert_eq!(replay.to_json(), text.trim_end());
}
