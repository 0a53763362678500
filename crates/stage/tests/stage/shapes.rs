//! How pieces are seen to travel a board's shape, and how it is spoken of.

use tilefall::Direction;
use tilefall_play::ticks;
use tilefall_stage::{Cue, Sprite, Stage};

use crate::{cell, drag, frames, places, play_out, stage, swipe};

const CLOSED: &str = "refill = 'none'\nstuck = 'end'";

fn sprites_of(stage: &Stage, token: &str) -> Vec<Sprite> {
    stage.sprites().into_iter().filter(|sprite| sprite.piece.to_string() == token).collect()
}

#[test]
fn a_piece_in_a_portal_is_seen_at_both_ends_and_inside_their_cells() {
    let mut stage = stage(&format!("{CLOSED}\nboard = 'g _ _ .'\ngravity = 'v . . >'\nportals = 'a1-d1'"));
    frames(&mut stage, 6);
    let [near, far] = sprites_of(&stage, "g")[..] else { panic!("{:?}", stage.sprites()) };
    assert_eq!(near.id, far.id);
    assert!((near.scale.1 + far.scale.0 - 1.0).abs() < 0.001, "it is whole between them");
    assert!((near.y + near.scale.1 / 2.0 - 0.5).abs() < 0.001, "it goes out by the bottom edge");
    assert!((far.x - far.scale.0 / 2.0 - 2.5).abs() < 0.001, "it comes in by the left edge");
    assert!(stage.take_cues().iter().any(|cue| matches!(*cue, Cue::Portal { to, .. } if to == cell("d1"))));
}

#[test]
fn a_piece_lands_and_bounces_the_way_of_its_gravity() {
    let mut stage = stage(&format!("{CLOSED}\nboard = '. g'\ngravity = 'left'"));
    frames(&mut stage, ticks::fall(1) + 2);
    let squashed = sprites_of(&stage, "g")[0];
    assert!(squashed.x < 0.0 && squashed.y == 0.0 && squashed.scale.0 < 1.0 && squashed.scale.1 > 1.0);
    frames(&mut stage, 5);
    assert!(sprites_of(&stage, "g")[0].x > 0.0);
}

#[test]
fn a_belt_carries_pieces_and_covers_round_its_corner_and_back_to_its_start() {
    let mut stage = stage(&format!(
        "{CLOSED}\nboard = ['. . . . # g p', 'r r b r # # o']\nbelts = ['f1 g1 g2']\ncover = ['......i', '.......']
        pieces.ice = {{ token = 'i', on = 'cover' }}"
    ));
    swipe(&mut stage, "d2", -1.0, 0.0);
    frames(&mut stage, ticks::SWAP + ticks::BURST + ticks::BELT / 2);
    assert!(stage.take_cues().contains(&Cue::Belt));
    assert_eq!((places(&stage, "g"), places(&stage, "p")), (vec![(5.5, 0.0)], vec![(6.0, 0.5)]));
    assert_eq!(
        (places(&stage, "i"), places(&stage, "o")),
        (vec![(6.0, 0.5)], vec![(6.0, 1.25), (4.75, 0.0)])
    );
    let is_spoken = |cue: &Cue| matches!(cue, Cue::Summary { text } if text.contains("on a belt moved"));
    assert!(play_out(&mut stage).iter().any(is_spoken));
}

#[test]
fn a_tile_behind_a_fence_does_not_give_way() {
    let mut stage = stage(&format!("{CLOSED}\nboard = 'r r b r g p'\nfences = 'e1-f1'"));
    drag(&mut stage, "e1", 0.8, 0.0);
    assert_eq!(places(&stage, "p"), [(5.0, 0.0)]);
}

#[test]
fn each_cell_says_what_shapes_it() {
    assert_eq!(stage("size = '5x5'").view().shape, None);
    let keys = "gravity = ['>v.', '...']\nportals = 'b2-c1'\nfences = 'a1-a2'\nbelts = ['c2 a2']";
    let shape = stage(&format!("{CLOSED}\nboard = ['r y b', 'g p o']\n{keys}")).view().shape.unwrap();
    assert_eq!(
        shape.notes,
        [
            ["tiles enter here, falls right, fence below", "", "portal 1 from b2"],
            ["tiles enter here, fence above, belt to c2", "portal 1 to c1", "belt to a2"],
        ]
    );
    assert_eq!(
        (shape.gravity[0][0], shape.belts[0][0].jumps, shape.parts.len()),
        (Direction::Right, true, 5)
    );
}
