use tilefall_stage::{Cue, Key, Look, Stage};

use crate::{FRAME, cell, drag, frames, moves_made, places, play_out, press, stage, swipe};

const BOARD: &str = "mode = 'slide'\nrefill = 'none'\nstuck = 'end'\nboard = '''
    y g p o w c
    g p o w y g
    p o w y g p
    r b r r y o
    '''";

fn dragged_rows(stage: &Stage) -> Vec<f32> {
    let mut rows: Vec<_> =
        stage.sprites().iter().filter(|sprite| sprite.look == Look::Dragged).map(|s| s.y).collect();
    rows.dedup();
    rows
}

#[test]
fn a_line_follows_the_pointer_and_a_tile_over_the_edge_shows_at_both_ends() {
    let mut stage = stage(BOARD);
    drag(&mut stage, "b1", 0.37, 0.05);
    frames(&mut stage, 8);
    assert_eq!(places(&stage, "c"), [(5.37, 0.0), (-0.63, 0.0)]);
}

#[test]
fn a_drag_that_changes_its_mind_eases_between_row_and_column() {
    let mut stage = stage(BOARD);
    drag(&mut stage, "b4", 0.9, 0.0);
    frames(&mut stage, 8);
    let mut last = places(&stage, "b")[0];
    stage.pointer_move(2.0, 2.0);
    for _ in 0..20 {
        let now = places(&stage, "b")[0];
        assert!((now.0 - last.0).abs() + (now.1 - last.1).abs() < 0.6, "it jumps from {last:?} to {now:?}");
        assert!(now.0 == 1.0 || now.1 == 3.0, "it is off both lines at {now:?}");
        last = now;
        stage.advance(FRAME);
    }
    assert_eq!(last, (1.0, 1.5));
}

#[test]
fn the_matches_that_letting_go_would_make_are_previewed() {
    let mut stage = stage("mode = 'slide'\nrefill = 'none'\nboard = '''r y r r\nb g b g'''");
    drag(&mut stage, "c1", -0.4, 0.0);
    assert_eq!(stage.view().preview, []);
    stage.pointer_move(1.8, 0.5);
    assert_eq!(stage.view().preview, ["b1", "c1", "d1"].map(cell));
    stage.pointer_up(1.8, 0.5);
    assert_eq!(moves_made(&mut stage), ["c1-b1"]);
}

#[test]
fn while_a_line_springs_back_a_parallel_one_can_be_dragged_but_not_a_crossing_one() {
    for (dx, dy, held) in [(0.5, 0.0, vec![0.0, 2.0]), (0.0, 0.5, vec![0.0])] {
        let mut stage = stage(BOARD);
        let (x, y) = drag(&mut stage, "a1", 0.4, 0.0);
        frames(&mut stage, 8);
        stage.pointer_up(x, y);
        drag(&mut stage, "c3", dx, dy);
        frames(&mut stage, 3);
        assert_eq!(dragged_rows(&stage), held);
    }
}

const CASCADE: &str = "mode = 'slide'\nrefill = 'none'\nstuck = 'end'\nboard = '''
    y g p o c
    g p o w y
    r r y b r
    b g w p b'''";

#[test]
fn a_held_line_springs_home_before_a_cascade_reaches_it_and_then_returns_to_the_hand() {
    let mut stage = stage(CASCADE);
    stage.input("a3-b3".parse().unwrap()).unwrap();
    drag(&mut stage, "d1", -0.4, 0.0);
    frames(&mut stage, 10);
    assert_eq!(places(&stage, "c"), [(3.6, 0.0)]);
    while stage.sprites().iter().all(|sprite| sprite.look != Look::Falling) {
        stage.advance(FRAME);
    }
    assert_eq!(places(&stage, "c"), [(4.0, 0.0)]);
    frames(&mut stage, 60);
    assert_eq!((places(&stage, "c"), stage.view().moves_made), (vec![(3.6, 0.0)], 1));
}

#[test]
fn taps_and_keys_slide_without_dragging() {
    let mut stages = [(); 2].map(|()| stage(CASCADE));
    stages[0].tap(cell("c3"));
    stages[0].tap(cell("e3"));
    press(&mut stages[1], &[Key::Select, Key::Up, Key::Right, Key::Right, Key::Select]);
    for stage in &mut stages {
        assert_eq!(moves_made(stage), ["c3-e3"]);
    }
}

#[test]
fn a_line_with_a_lock_stays_still_and_says_why() {
    let mut stage = stage("mode = 'slide'\nrefill = 'none'\nboard = '''r y! r r\nb g b b'''");
    drag(&mut stage, "c1", -1.0, 0.0);
    frames(&mut stage, 8);
    assert_eq!(dragged_rows(&stage), [0.0; 0]);
    swipe(&mut stage, "c1", -1.0, 0.0);
    let why = Cue::Summary { text: "Not that move: the piece on b1 holds its line still.".into() };
    assert_eq!(play_out(&mut stage), [Cue::Refused, why]);
}

#[test]
fn a_tile_that_is_dragged_across_a_hole_lands_under_the_pointer() {
    let across = "mode = 'slide'\nrefill = 'none'\nboard = '''
        y r _ _ _ p w
        g w c y g r p
        p w o g y r o
        '''";
    let down = "mode = 'slide'\nrefill = 'none'\nboard = '''r y g\n_ g y\n_ y g\nb r r\nw g y'''";
    for (level, from, (dx, dy), played) in [
        (across, "b1", (4.0, 0.0), "b1-f1"),
        (across, "a1", (1.0, 0.0), "a1-b1"),
        (across, "g1", (-5.0, 0.0), "g1-b1"),
        (down, "a1", (0.0, 3.0), "a1-a4"),
    ] {
        let mut stage = stage(level);
        swipe(&mut stage, from, dx, dy);
        assert_eq!(moves_made(&mut stage), [played]);
    }
}

#[test]
fn a_row_held_by_keys_goes_home_when_the_host_acts() {
    let mut stage = stage(BOARD);
    stage.set_cursor(cell("a1"));
    press(&mut stage, &[Key::Select, Key::Right]);
    frames(&mut stage, 10);
    assert_eq!(dragged_rows(&stage), [0.0]);
    stage.input("place e4 w".parse().unwrap()).unwrap();
    play_out(&mut stage);
    assert_eq!(dragged_rows(&stage), [0.0; 0]);
    assert_eq!(stage.view().selected, None);
}

#[test]
fn home_and_end_reach_the_ends_of_a_row_and_of_the_board() {
    let mut stage = stage("board = '''_ r g _\n_ b y r\ng y _ _'''\nrefill = 'none'");
    stage.set_cursor(cell("c2"));
    for (key, reached) in
        [(Key::RowEnd, "d2"), (Key::RowStart, "b2"), (Key::LastCell, "b3"), (Key::FirstCell, "b1")]
    {
        press(&mut stage, &[key]);
        assert_eq!(stage.view().cursor, cell(reached));
    }
}
