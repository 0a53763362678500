//! Declaring, changing and removing a level's own pieces.

use proptest::prelude::*;
use serde_json::{Value, json};
use tilefall::Level;
use tilefall_draft::{Draft, Outline, ready_made};

use crate::support::{declare, edited, goal, grid, mirror, paint, resize, said, set, undeclare};

mod support;

const VAULT: &str = r#"goals = { Key = 2, red = 5 } # both
spawn = [{ piece = "?k" }, { piece = "$" }]
board = """
rk ? h2 ?
?  ? ?  ?
?  ? ?  ?
"""
queue = """
gk . . .
"""

# What opens it
[pieces.key]
token = "k" # as in key
on = "tile"

[pieces.chest]
token = "h"
opened_by = "key"
leaves = "?k"
"#;

#[test]
fn a_ready_made_piece_is_declared_once_with_what_it_needs() {
    assert_eq!(
        edited("size = '5x5'\n", &[declare("chest"), declare("key"), set("moves", "9")]),
        "size = '5x5'\nmoves = 9\n\n[pieces.chest]\ntoken = \"h\"\nhit_by = []\nopened_by = \"key\"\n\n\
         [pieces.key]\ntoken = \"k\"\non = \"tile\"\n"
    );
}

#[test]
fn every_ready_made_piece_can_be_painted_and_made_a_goal() {
    let offers = ready_made();
    assert_eq!(offers.len(), 20);
    for view in offers.into_iter().map(|offer| offer.view) {
        let text = edited("size = '6x6'\nspecials = 'sweets'\n", &[declare(&view.name)]);
        let tool = &Draft::parse(&text).unwrap().palette("r", "b").own[0];
        assert_eq!((&tool.about, &view.look), (&view.about, &view.name));
        let text = edited(&text, &[paint("c3", &tool.variants[tool.usual].brush)]);
        let open_goals = Outline::of(&text).sheet.unwrap().open_goals;
        let offer = open_goals.iter().find(|goal| goal.kind == view.name).unwrap();
        assert_eq!(Outline::of(&edited(&text, &[goal(&offer.kind, offer.amount)])).faults, []);
    }
}

#[test]
fn a_new_piece_takes_a_letter_that_nothing_has_until_there_is_none() {
    let invent = json!({ "type": "invent" });
    assert!(edited("board = '? t ?'\n", std::slice::from_ref(&invent)).contains("token = \"h\""));
    let full = edited("size = '5x5'\n", &vec![invent.clone(); 15]);
    assert_eq!(Level::parse(&full).unwrap().piece_types().own().len(), 15);
    assert!(said(&full, invent).contains("at most 15"));
}

#[test]
fn pieces_are_added_renamed_and_removed_in_each_spelling() {
    for first in [
        "pieces = { a = { token = 'a' } }",
        "pieces.a.token = 'a'",
        "[pieces]\na.token = 'a'",
        "[pieces.a]\ntoken = 'a'",
    ] {
        let edits = [declare("ice"), set("pieces.0.name", "old oak"), set("pieces.0.falls", "true")];
        let text = edited(&format!("size = '5x5'\n{first} # mine\n"), &edits);
        let level = Level::parse(&text).unwrap();
        let pieces: Vec<_> = level.piece_types().own().iter().map(|row| (&*row.name, row.falls)).collect();
        assert_eq!(pieces, [("old oak", true), ("ice", false)], "{text}");
        assert_eq!(edited(&text, &[undeclare(0), undeclare(0)]), "size = '5x5'\n# mine\n");
    }
}

#[test]
fn a_new_name_takes_goals_keyholes_and_the_look_along() {
    let expected = VAULT
        .replace("Key =", "\"gold key\" =")
        .replace("pieces.key", "pieces.\"gold key\"")
        .replace("\"key\"", "\"gold key\"")
        .replace("\"tile\"\n", "\"tile\"\nlook = \"key\"\n");
    assert_eq!(edited(VAULT, &[set("pieces.0.name", "gold key")]), expected);
    for (name, why) in [("Chest", "given twice"), ("jelly", "built-in goal"), ("", "needs a name")] {
        assert!(said(VAULT, set("pieces.0.name", name)).contains(why));
    }
}

#[test]
fn a_new_letter_is_spelt_everywhere() {
    let expected = ["?k", "rk", "gk", "\"k\""]
        .iter()
        .fold(VAULT.to_owned(), |text, old| text.replace(old, &old.replace('k', "q")));
    assert_eq!(edited(VAULT, &[set("pieces.0.token", "q")]), expected);
    assert!(said(VAULT, set("pieces.0.token", "h")).contains("not a free letter"));
}

#[test]
fn removing_a_piece_says_what_goes_with_it() {
    assert_eq!(
        said(VAULT, undeclare(0)),
        "Removed key, and with it 1 on the board, 1 in the queue, spawn 1, what chest leaves, its goal and what opens chest."
    );
    let text = edited(VAULT, &[undeclare(0)]);
    assert_eq!((Outline::of(&text).faults, &*grid(&text, "board")), (vec![], "r ? h2 ? / ? ? ? ? / ? ? ? ?"));
    assert!(text.contains("# What opens it") && text.contains("# as in key"));
}

#[test]
fn a_piece_is_drawn_again_where_its_new_place_or_size_says() {
    let cover = edited(VAULT, &[set("pieces.1.on", "cover")]);
    assert_eq!(grid(&cover, "cover"), ". . h2 . / . . . . / . . . .");
    assert!(!cover.contains("leaves") && grid(&cover, "board").starts_with("rk ? ? ?"));
    let big = edited(VAULT, &[set("pieces.1.size", "2x2")]);
    assert_eq!(grid(&big, "board"), "rk ? h2 h2 / ? ? h2 h2 / ? ? ? ?");
    assert_eq!(edited(&big, &[set("pieces.1.size", "1x1")]), VAULT);
    assert!(grid(&edited(VAULT, &[set("pieces.0.countdown", "true")]), "board").starts_with("rk12 "));
    assert!(
        said(VAULT, set("pieces.0.on", "board")).ends_with("1 in the queue, spawn 1 and what chest leaves.")
    );
}

#[test]
fn the_form_has_what_suits_a_piece_and_its_faults() {
    let text = edited(VAULT, &[set("pieces.1.look", "a box"), set("pieces.0.look", "🗝️")]);
    let forms = Outline::of(&text).sheet.unwrap().own_pieces;
    let keys: Vec<_> = forms[0].fields.iter().map(|field| &field.key).collect();
    assert_eq!(keys, ["pieces.0.token", "pieces.0.countdown"]);
    assert_eq!(forms[0].place.value, "tile");
    assert_eq!(
        forms[0].look.choices.iter().map(|look| &look.value).collect::<Vec<_>>(),
        ["key", "timer", "ribbon"]
    );
    assert_eq!((forms[0].has_own_look, forms[0].faults.len()), (true, 0));
    assert_eq!((forms[1].look.is_faulty, forms[1].faults.len()), (true, 1));
    let leaves = forms[1].fields.iter().find(|field| field.key.ends_with("leaves")).unwrap();
    assert!(leaves.choices.iter().any(|choice| choice.value == "*^"));
}

#[test]
fn goals_are_offered_for_paint_and_for_the_specials_that_are_made() {
    let text = edited("size = '5x5'\nspecials = 'gems'\n", &[paint("a1", "paint")]);
    let goals = Outline::of(&text).sheet.unwrap().open_goals;
    let kinds: Vec<_> = goals.iter().map(|goal| &*goal.kind).collect();
    assert!(
        kinds.starts_with(&["paint"]) && kinds.ends_with(&["flame", "star", "nova", "prism"]),
        "{kinds:?}"
    );
}

/// One of the things that the editor offers for a text, by three random numbers.
fn offered(text: &str, [kind, one, other]: [usize; 3]) -> Value {
    fn pick<T: Clone>(all: &[T], number: usize) -> Option<T> {
        all.get(number % all.len().max(1)).cloned()
    }
    let sheet = Outline::of(text).sheet.expect("an edit leaves a board to draw on");
    let palette = Draft::parse(text).unwrap().palette("r", "b");
    let cell = format!("{}{}", ["a", "b", "c", "d", "e"][other % 5], other / 5 % 5 + 1);
    let piece = pick(&sheet.own_pieces, one);
    let edit = match kind {
        0 => pick(&ready_made(), one).map(|offer| declare(&offer.view.name)),
        1 => piece.map(|_| undeclare(one % sheet.own_pieces.len())),
        2 => piece.map(|piece| set(&piece.name.key, &format!("a \"{other}\".b"))),
        3..=5 => piece
            .and_then(|piece| pick(&[piece.fields, vec![piece.place]].concat(), other))
            .and_then(|field| Some(set(&field.key, &pick(&field.choices, other / 16)?.value))),
        6 => Some(resize(one % 4 + 3, other % 4 + 3)),
        7 => Some(mirror(["across", "down"][one % 2])),
        8 => pick(&sheet.open_goals, one % 3).map(|offer| goal(&offer.kind, offer.amount)),
        _ => pick(if kind > 11 { &palette.own } else { &palette.built_in }, one).map(|tool| {
            let brush = if other % 7 == 0 { tool.eraser } else { pick(&tool.variants, other % 3).unwrap().brush };
            let kind = if kind == 12 { "fill" } else { "paint" };
            json!({ "type": kind, "cell": cell, "cells": [cell], "brush": brush, "symmetric": one / 32 % 3 == 0 })
        }),
    };
    edit.unwrap_or_else(|| declare("cake"))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 32, rng_seed: prop::test_runner::RngSeed::Fixed(7), ..Default::default() })]

    #[test]
    fn no_edit_loses_a_comment_or_spoils_a_grid(choices in prop::collection::vec([0..20usize, 0..999usize, 0..999usize], 1..30)) {
        let start = edited(&format!("{VAULT}\n[meta] # mine\nby = 'me'\n"), &["cake", "bone", "ice"].map(declare));
        let mut text = start;
        for choice in choices {
            let edit = offered(&text, choice);
            text = edited(&text, std::slice::from_ref(&edit));
            // What is left to a designer: a board with no move, a goal for what is erased, and clashing properties.
            let allowed = ["cannot be dealt", "only holes", "can never be met", "both grow and be big", "does not fall"];
            for fault in Outline::of(&text).faults {
                prop_assert!(allowed.iter().any(|words| fault.message.contains(words)), "{fault} after {edit} in\n{text}");
            }
        }
        for kept in ["# both", "# What opens it", "# as in key", "[meta] # mine\nby = 'me'\n"] {
            prop_assert_eq!(text.matches(kept).count(), 1, "{}", text);
        }
    }
}
