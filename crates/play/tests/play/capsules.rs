use tilefall::{Refusal, Status};

use crate::{input, session, wait};

const OVERHANG: &str = "mode = 'capsule'\ncapsules = 'rr yb'\nboard = '''
    .  .  .  .  .
    .  .  .  .  .
    b= b= y= .  .
    .  .  .  .  .'''";

#[test]
fn a_move_is_steered_along_a_real_path() {
    let mut session = session(OVERHANG, 0);
    session.input(input("a4-b4")).unwrap();
    let mut corners = Vec::new();
    while let Some((pose, _)) = session.capsule() {
        corners.push(pose.corner().to_string());
        session.tick();
    }
    corners.dedup();
    assert_eq!(corners, ["b1", "c1", "d1", "d2", "d3", "d4", "c4", "b4", "a4"]);
    assert_eq!(session.game().board_rows()[3], "r> r< . . .");
}

#[test]
fn a_capsule_cannot_be_sent_where_it_can_no_longer_go() {
    let mut session = session(OVERHANG, 0);
    for step in ["steer right", "steer right", "steer down", "steer down"] {
        session.input(input(step)).unwrap();
    }
    assert_eq!(session.input(input("a2-b2")), Err(Refusal::Unreachable));
    assert!(session.open_moves().iter().all(|open| open.to.y == 3));
    assert!(session.game().legal_moves().contains(&"a2-b2".parse().unwrap()));
}

#[test]
fn a_drop_rests_where_the_ghost_is() {
    let mut session = session(OVERHANG, 0);
    assert_eq!(session.capsule().unwrap().1.placement().to_string(), "b2-c2");
    session.input(input("drop")).unwrap();
    assert_eq!(session.game().board_rows()[1], ". r> r< . .");
    assert_eq!(session.input(input("drop")), Err(Refusal::Busy));
}

#[test]
fn left_alone_the_bottle_fills_and_the_game_is_lost() {
    let mut session = session(OVERHANG, 0);
    wait(&mut session, 200);
    assert_eq!(
        (session.game().status(), session.capsule(), session.is_moving()),
        (Status::Lost, None, false)
    );
}

#[test]
fn a_capsule_that_the_host_buries_enters_again() {
    let mut session = session(OVERHANG, 0);
    session.input(input("steer down")).unwrap();
    session.input(input("place b2 r=")).unwrap();
    session.settle();
    assert_eq!(session.capsule().unwrap().0, session.game().entry());
}
