//! Drawing a level's own pieces, its paint and its spawns' inlets.

use serde_json::json;
use tilefall::{Cell, Level, Rng};
use tilefall_draft::{Draft, Outline, Placing};

use crate::support::{edited, grid, mirror, paint, resize, said, set};

mod support;

const PIECES: &str = "[pieces]
biscuit = { token = 'k', falls = true }
cake = { token = 'a', size = '2x2' }
ice = { token = 'i', on = 'cover' }
bone = { token = 'u', on = 'buried', size = '2x1' }
timer = { token = 't', on = 'tile', countdown = true }
";

fn level(grids: &[(&str, &str)]) -> String {
    let grid = |(key, rows): &(&str, &str)| format!("{key} = '''\n{}\n'''\n", rows.replace(" / ", "\n"));
    grids.iter().map(grid).collect::<String>() + PIECES
}

#[test]
fn each_piece_goes_in_its_own_grid() {
    let strokes = [
        paint("a1", "k2"),
        paint("a1 b1", "i3"),
        paint("b1 c1", "t9"),
        paint("c1", "u"),
        paint("d1", "paint"),
    ];
    let text = edited(&level(&[("board", "? g- ? ?")]), &strokes);
    assert_eq!(
        ["board", "cover", "buried", "jelly", "paint"].map(|key| grid(&text, key)),
        ["k2 gt9 ?t9 ?", "i3 i3 . .", ". . u u", ". . 1 1", ". . . 1"]
    );
    let words = Outline::of(&text).sheet.unwrap().drawing.words;
    assert_eq!(words[0][0], "biscuit, 2 layers, under ice, 3 layers");
    assert_eq!(words[0][3], "any colour, on jelly, bone buried here, painted");
}

#[test]
fn an_eraser_takes_its_own_layer_and_an_empty_grid_leaves_the_text() {
    let start = level(&[("board", "rt5 g")]);
    let drawn = edited(&start, &[paint("a1", "i"), paint("a1", "u"), paint("a1", "paint")]);
    let erasers =
        ["erase cover", "erase buried", "erase paint", "erase jelly"].map(|brush| paint("b1 a1", brush));
    assert_eq!(edited(&drawn, &erasers), start);
    assert_eq!(grid(&edited(&drawn, &[paint("a1", "erase mark")]), "board"), "r g");
    assert_eq!(edited(&drawn, &[paint("a1 b1", "erase")]), level(&[("board", "? ?")]));
}

#[test]
fn a_buried_piece_goes_with_the_last_jelly_over_it() {
    let text = edited(&level(&[("board", "? ? ?")]), &[paint("a1", "u"), paint("a1", "erase jelly")]);
    assert_eq!(grid(&text, "buried"), "u u .");
    assert_eq!(grid(&edited(&text, &[paint("b1", "erase jelly")]), "buried"), "");
    assert_eq!(grid(&edited(&text, &[paint("a1", "_")]), "buried"), "");
    let unfinished = level(&[("board", "? ? ?"), ("buried", "u u .")]);
    assert_eq!(grid(&edited(&unfinished, &[paint("c1", "jelly 1")]), "buried"), "u u .");
}

#[test]
fn a_big_piece_comes_and_goes_whole() {
    let text = edited(&level(&[("board", "? ? ? ? ? / ? ? ? ? ?")]), &[paint("a1 b1 c1", "a2")]);
    assert_eq!(grid(&text, "board"), "a2 a2 a2 a2 ? / a2 a2 a2 a2 ?");
    for (stroke, expected) in [
        (paint("c2", "erase"), "a2 a2 ? ? ? / a2 a2 ? ? ?"),
        (paint("b1", "s"), "? s a2 a2 ? / ? ? a2 a2 ?"),
        (paint("b1", "a2"), "? a2 a2 ? ? / ? a2 a2 ? ?"),
        (paint("e2", "a"), "a2 a2 ? a a / a2 a2 ? a a"),
        (resize(3, 2), "a2 a2 ? / a2 a2 ?"),
        (mirror("across"), "a2 a2 ? a2 a2 / a2 a2 ? a2 a2"),
        (mirror("down"), "a2 a2 a2 a2 ? / a2 a2 a2 a2 ?"),
    ] {
        assert_eq!(grid(&edited(&text, &[stroke]), "board"), expected);
    }
    assert_eq!(grid(&edited(&text, &[paint("a1 e1", "i")]), "cover"), ". . . . i / . . . . .");
}

#[test]
fn a_fill_and_a_symmetric_stroke_keep_big_pieces_whole() {
    let text = level(&[("board", "? ? ? s ? / ? ? ? ? ?")]);
    let fill = |brush| json!({ "type": "fill", "cell": "a1", "brush": brush, "symmetric": false });
    assert_eq!(grid(&edited(&text, &[fill("a")]), "board"), "a a ? s ? / a a ? ? ?");
    assert_eq!(grid(&edited(&text, &[fill("i")]), "cover"), "i i i i i / i i i i i");
    let both = json!({ "type": "paint", "cells": ["e2"], "brush": "a", "symmetric": true });
    assert_eq!(grid(&edited(&text, &[both]), "board"), "a a ? a a / a a ? a a");
}

#[test]
fn a_mirror_and_a_resize_carry_every_layer_and_inlet() {
    let start = format!("spawn = {{ piece = 'k', columns = 'a' }}\n{}", level(&[("board", "? ? ? ? ?")]));
    let strokes = ["i2", "u", "paint", "t4", "inlet 0"].map(|brush| paint("a1", brush));
    let grids = |text: &str| ["board", "cover", "buried", "paint"].map(|key| grid(text, key));
    let mirrored = edited(&edited(&start, &strokes), &[mirror("across")]);
    assert_eq!(grids(&mirrored), ["?t4 ? ? ? ?t4", "i2 . . . i2", "u u . u u", "1 . . . 1"]);
    assert!(mirrored.starts_with("spawn = { piece = 'k', at = \"a1 e1\" }"), "{mirrored}");
    let cut = edited(&mirrored, &[resize(4, 1)]);
    assert_eq!(grids(&cut), ["?t4 ? ? ?", "i2 . . .", "u u . .", "1 . . ."]);
    assert!(cut.contains("at = \"a1\" }"));
    assert!(edited(&cut, &[paint("a1", "#")]).starts_with("spawn = { piece = 'k' }"));
}

#[test]
fn a_row_is_split_by_the_levels_own_pieces() {
    let text = edited(&level(&[("board", "rkrt9?")]), &[paint("d1", "k3")]);
    assert_eq!(grid(&text, "board"), "rkrt9k3");
    assert_eq!(Outline::of(&text).sheet.unwrap().drawing.board, [["r", "k", "rt9", "k3"]]);
}

#[test]
fn pieces_outlast_a_fault_in_their_declaration() {
    let sound = level(&[("board", "k2 rt9 ? ?"), ("cover", ". i . .")]);
    let strokes = [paint("d1", "s"), resize(5, 1)];
    let mended = edited(&sound.replace("token", "tokn"), &strokes).replace("tokn", "token");
    assert_eq!(mended, edited(&sound, &strokes));
}

#[test]
fn the_queue_takes_what_falls() {
    let queue = |cell, brush| json!({ "type": "queue", "cells": [cell], "brush": brush });
    let text = edited(&level(&[("board", "? ?")]), &[queue("a2", "k2"), queue("b2", "g"), queue("b2", "t7")]);
    assert_eq!(grid(&text, "queue"), "k2 gt7");
    for brush in ["a", "i", "u"] {
        assert!(said(&text, queue("a1", brush)).contains("can wait in the queue"));
    }
}

#[test]
fn a_bottle_takes_none_of_it_and_says_so() {
    let strokes =
        [paint("a1", "k"), paint("b1", "t9"), paint("c1", "i"), paint("a1", "u"), set("points.tile", "5")];
    let text = edited(&level(&[("board", "? ? r=")]), &strokes);
    let bottle = edited(&text, &[set("mode", "capsule")]);
    assert_eq!((Level::parse(&bottle).err(), &*grid(&bottle, "board")), (None, ". . r="));
    assert!(said(&text, set("mode", "capsule")).contains("points, cover, jelly, buried and pieces"));
}

#[test]
fn a_sandbox_puts_small_pieces_and_reopens_for_the_rest() {
    let draft = Draft::parse(&level(&[("board", "r g / b y")])).unwrap();
    let placing =
        |brush: &str| draft.placing(brush.parse().unwrap(), &[Cell::new(1, 0)], &mut Rng::new(1)).unwrap();
    assert_eq!(placing("k2"), Some(Placing::Put("b1 k2".to_owned())));
    assert_eq!(placing("t9"), Some(Placing::Put("b1 gt9".to_owned())));
    for (brush, key, expected) in
        [("a", "board", "a a / a a"), ("i", "cover", ". i / . ."), ("u", "buried", "u u / . .")]
    {
        let Some(Placing::Reopen(text)) = placing(brush) else { panic!("{brush} is put") };
        assert_eq!(grid(&text, key), expected);
    }
}

#[test]
fn keeping_a_sandbox_brings_its_layers_and_leaves_out_what_was_found() {
    let draft = level(&[("board", "? ? ? ?"), ("cover", "i . . .")]);
    let game = json!({
        "level": edited(&draft, &[paint("a1 c1", "u")]),
        "board": [["k2", "rt8", "g~", "b"]],
        "jelly": [[0, 0, 0, 1]],
        "cover": [[".", "i2", ".", "."]],
        "paint": [[true, false, false, false]],
    });
    let text = edited(&draft, &[json!({ "type": "keep", "game": game })]);
    assert_eq!(
        ["board", "cover", "jelly", "buried", "paint"].map(|key| grid(&text, key)),
        ["k2 rt8 g b", ". i2 . .", ". . . 1", ". . u u", "1 . . ."]
    );
}
