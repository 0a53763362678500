//! How a level's own pieces are shown and spoken of.

use tilefall::{Ending, Piece};
use tilefall_stage::{Cue, Stage};

use crate::{cell, frames, places, play_out, stage, swipe};

fn closed(keys: &str) -> Stage {
    let mut stage = stage(&format!("refill = 'none'\nstuck = 'end'\n{keys}"));
    play_out(&mut stage);
    stage
}

#[test]
fn a_big_piece_is_one_sprite_and_cracks_once() {
    let mut stage = closed("board = 'b r b b k2 k2'\npieces.cake = { token = 'k', size = '2x1' }");
    assert_eq!(places(&stage, "k2"), [(4.5, 0.0)]);
    swipe(&mut stage, "a1", 1.0, 0.0);
    let cracks: Vec<_> =
        play_out(&mut stage).into_iter().filter(|cue| matches!(cue, Cue::Crack { .. })).collect();
    assert!(matches!(cracks[..], [Cue::Crack { x: 4.5, gone: false, .. }]), "{cracks:?}");
    assert_eq!(stage.sprites().last().unwrap().scale, (2.0, 1.0));
}

#[test]
fn a_cover_falls_with_its_tile() {
    let mut stage = closed(
        "board = ['g . . .', 'r r b r']\ncover = ['f9 . . .', '. . . .']
        pieces.bubble = { token = 'f', on = 'cover', falls = true, hit_by = [] }",
    );
    swipe(&mut stage, "d2", -1.0, 0.0);
    frames(&mut stage, 28);
    let (_, depth) = places(&stage, "g")[0];
    assert!(0.0 < depth && depth < 1.0, "{depth}");
    assert_eq!(places(&stage, "f9"), places(&stage, "g"));
}

#[test]
fn paint_and_finds_show_only_when_their_cues_come() {
    let mut stage = closed(
        "board = 'r r b r'\npaint = '1 . . .'\njelly = '. 1 . .'\nburied = '. u . .'
        pieces.bone = { token = 'u', on = 'buried' }",
    );
    swipe(&mut stage, "d1", -1.0, 0.0);
    assert_eq!(
        (stage.view().buried[0].corner, stage.view().paint),
        (cell("b1"), vec![vec![true, false, false, false]])
    );
    let bone: Piece = "u".parse().unwrap();
    assert!(play_out(&mut stage).iter().any(|cue| matches!(*cue, Cue::Found { piece, .. } if piece == bone)));
    assert_eq!((stage.view().buried, stage.view().paint), (vec![], vec![vec![true, true, true, false]]));
}

#[test]
fn a_countdown_is_spoken_of_and_named_as_the_ending() {
    let mut stage = closed(
        "board = 'r r b r # y y b y gt2'\npieces.timer = { token = 't', on = 'tile', countdown = true }",
    );
    swipe(&mut stage, "d1", -1.0, 0.0);
    let is_warning =
        |cue: &Cue| matches!(cue, Cue::Summary { text } if text.contains("The timer on j1 is at 1"));
    assert!(play_out(&mut stage).iter().any(is_warning));
    swipe(&mut stage, "i1", -1.0, 0.0);
    play_out(&mut stage);
    assert_eq!(stage.view().ending, Some(Ending::Countdown));
}

#[test]
fn a_piece_is_described_from_its_properties() {
    let stage = closed(
        "board = 'r r b rq h'\npieces.key = { token = 'q', on = 'tile' }
        pieces.chest = { token = 'h', hit_by = ['blast'], opened_by = 'key', leaves = '?-' }",
    );
    assert_eq!(
        stage.view().pieces.iter().map(|piece| &piece.about).collect::<Vec<_>>(),
        [
            "It rides on a tile. Clear that tile to take it. Each one that goes takes a layer from every chest.",
            "It stays where it is. It is broken by a blast or clearing any key. It leaves a row stripe behind.",
        ]
    );
}
