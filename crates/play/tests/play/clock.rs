use tilefall::{Refusal, Status};

use crate::{input, session, wait};

const ONE_SECOND: &str = "seconds = 1\nrefill = 'none'\ngoals = { cyan = 3 }\nqueue = 'c c c'\nboard = '''
    r r y
    b g r
    p o w'''";

#[test]
fn a_timed_game_finishes_its_cascade_before_it_is_judged() {
    let mut session = session(ONE_SECOND, 0);
    wait(&mut session, 59);
    session.input(input("c1-c2")).unwrap();
    session.tick();
    assert_eq!((session.seconds_left(), session.game().status()), (Some(0), Status::Playing));
    session.settle();
    assert_eq!(session.game().status(), Status::Won);
}

#[test]
fn no_move_is_taken_once_the_time_is_up() {
    let mut session = session(ONE_SECOND, 0);
    wait(&mut session, 60);
    assert_eq!(session.input(input("c1-c2")), Err(Refusal::Over));
    session.settle();
    assert_eq!(session.replay().verify().unwrap().status(), Status::Lost);
}

#[test]
fn added_seconds_resume_a_game_that_ran_out() {
    let mut session = session(ONE_SECOND, 0);
    wait(&mut session, 200);
    session.input(input("add-seconds 2")).unwrap();
    wait(&mut session, 60);
    assert_eq!((session.seconds_left(), session.game().status()), (Some(1), Status::Playing));
    wait(&mut session, 61);
    assert_eq!(session.game().status(), Status::Lost);
    session.replay().verify().unwrap();
}

#[test]
fn a_relaxed_clock_stands_still() {
    let mut session = session(ONE_SECOND, 0);
    session.input(input("relax on")).unwrap();
    wait(&mut session, 200);
    assert_eq!(session.seconds_left(), Some(1));
}
