//! Edits, with boards drawn as pictures.

use proptest::prelude::*;
use serde_json::{Value, json};
use tilefall::{Cell, Level};
use tilefall_draft::{Brush, Draft, Outline, Placing};

use crate::support::{edited, goal, mirror, paint, resize, set};

mod support;

fn board(text: &str) -> String {
    let rows = Outline::of(text).sheet.unwrap().drawing.board;
    rows.iter().map(|row| row.join(" ")).collect::<Vec<_>>().join(" / ")
}

fn level(mode: &str, rows: &str) -> String {
    format!("mode = '{mode}'\nboard = '''\n{}\n'''\n", rows.replace(" / ", "\n"))
}

#[test]
fn only_what_is_edited_changes() {
    let text = "\u{feff}# Pond\r\nmoves   = 9 # tight\r\n\r\n# art\r\nboard = '''\r\n  ???\r\n  ???\r\n''' # end\r\n\r\n\
                [goals] # why\r\nred = 3 # few\r\n\r\n[meta]\r\nby = 'é'\r\n";
    let changed = edited(text, &[paint("a1", "#2"), set("moves", "12"), goal("red", "5")]);
    assert_eq!(changed, text.replacen("???", "#2??", 1).replace("= 9", "= 12").replace("= 3", "= 5"));
}

#[test]
fn a_grid_keeps_its_manner() {
    for (before, after) in [
        ("'''\n? ?\n? ?\n'''", "'''\nr- ?\n?  ?\n'''"),
        ("\"\"\"\n?,?\n?,?\n\"\"\"", "\"\"\"\nr-,?\n?,?\n\"\"\""),
        ("[\n \"??\", # top\n \"??\",\n]", "[\n \"r-?\", # top\n \"??\",\n]"),
    ] {
        assert_eq!(
            edited(&format!("board = {before}\n"), &[paint("a1", "r-")]),
            format!("board = {after}\n")
        );
    }
}

#[test]
fn a_new_key_takes_its_place_and_a_removed_one_leaves_its_comments() {
    let text = "# Heading\nformat = 1\n# too long?\nseconds = 9 # maybe\nsize = '4x4'\n[meta]\nx = 1\n";
    let edits = [
        set("name", "A \"b\""),
        set("seconds", ""),
        set("stars", "1, 2 3"),
        goal("red", "2"),
        goal("tiles", "9"),
    ];
    assert_eq!(
        edited(text, &edits),
        "# Heading\nformat = 1\nname = 'A \"b\"'\n# too long?\n# maybe\nsize = '4x4'\nstars = [1, 2, 3]\n\
         goals = { red = 2, tiles = 9 }\n[meta]\nx = 1\n"
    );
    assert_eq!(edited("size = '4x4'\ngoals = { Red = 1 }\n", &[goal("red", "")]), "size = '4x4'\n");
    assert_eq!(edited("size = '4x4'\ncolours = 4\n", &[set("colors", "5")]), "size = '4x4'\ncolours = 5\n");
}

#[test]
fn a_half_brings_its_partner_and_leaves_it_plain() {
    let text = edited(&level("capsule", ". . . / . . ."), &[paint("a2", "r> b<")]);
    assert_eq!(board(&text), ". . . / r> b< .");
    assert_eq!(board(&edited(&text, &[paint("a2", "erase")])), ". . . / . b .");
    assert_eq!(board(&edited(&text, &[paint("b1", "yv r^")])), ". yv . / r r^ .");
    assert_eq!(board(&edited(&text, &[paint("c1", "y> y<")])), ". y> y< / r> b< .");
    assert_eq!(board(&edited(&text, &[paint("a1 b1 c1", "y> y<")])), "y> y< . / r> b< .");
}

#[test]
fn jelly_never_lies_under_a_wall_or_a_hole() {
    let text = edited(&level("swap", "? _ ?"), &[paint("a1 b1 c1", "jelly 2"), paint("c1", "#")]);
    assert_eq!(Outline::of(&text).sheet.unwrap().drawing.jelly, [[2, 0, 0]]);
    assert!(!edited(&text, &[paint("a1", "erase")]).contains("jelly"));
}

#[test]
fn a_lock_goes_on_the_tile_that_is_there() {
    assert_eq!(board(&edited(&level("swap", "r- ? s b!"), &[paint("a1 b1 c1 d1", "lock")])), "r-! ?! ?! b!");
}

#[test]
fn a_fill_stops_at_what_differs() {
    let fill = json!({ "type": "fill", "cell": "a1", "brush": "s", "symmetric": false });
    assert_eq!(board(&edited(&level("swap", "? ? # ? / ? # ? ?"), &[fill])), "s s # ? / s # ? ?");
}

#[test]
fn a_mirror_turns_capsules_round() {
    let text = level("capsule", "r> b< . . . / . y> y< . r=");
    assert_eq!(board(&edited(&text, &[mirror("across")])), "r> b< . b> r< / . y> y< y .");
    assert_eq!(board(&edited(&level("swap", "s # / ? ?"), &[mirror("down")])), "s # / s #");
    let both = json!({ "type": "paint", "cells": ["a1"], "brush": "r> b<", "symmetric": true });
    assert_eq!(board(&edited(&level("capsule", ". . . ."), &[both])), "r> b< b> r<");
}

#[test]
fn a_mirror_leaves_a_dart_as_it_is() {
    assert_eq!(board(&edited(&level("swap", "*^ *| / ? ?"), &[mirror("down")])), "*^ *| / *^ *|");
}

#[test]
fn a_resize_takes_jelly_queue_and_exits_along() {
    let text = "board = '????'\njelly = '1..1'\nqueue = 's..s'\nexits = 'a1 d1'\n";
    let sheet = Outline::of(&edited(text, &[resize(3, 2)])).sheet.unwrap();
    assert_eq!(
        (sheet.drawing.jelly, sheet.drawing.exits),
        (vec![vec![1, 0, 0], vec![0; 3]], vec![Cell::new(0, 0)])
    );
    assert_eq!(sheet.queue.board, [[".", ".", "."], ["s", ".", "."]]);
    assert_eq!(board(&edited(&level("capsule", "r= y> b<"), &[resize(2, 2)])), ". . / r= y");
    assert_eq!(edited("size = '8x8'\n", &[resize(5, 6)]), "size = \"5x6\"\n");
}

#[test]
fn the_queue_grows_upward() {
    let queue = |cell, brush| json!({ "type": "queue", "cells": [cell], "brush": brush });
    let text = edited("size = '3x3'\n", &[queue("a2", "$"), queue("b1", "r")]);
    assert_eq!(text, "size = '3x3'\n\nqueue = \"\"\"\n. r .\n$ . .\n\"\"\"\n");
}

#[test]
fn a_misspelt_cell_stays_a_fault_until_it_is_painted() {
    let text = edited(&level("swap", "? q ? / ? ?"), &[paint("a1", "r")]);
    assert_eq!(text, level("swap", "r q ? / ? ? ~"));
    assert_eq!((&*board(&text), Outline::of(&text).faults.len()), ("r ~ ? / ? ? ~", 2));
    // A number after a crate's sign would be its layers.
    assert_eq!(edited(&level("swap", "7??"), &[mirror("across"), paint("b1", "#")]), level("swap", "7 # 7"));
}

#[test]
fn painting_a_bottle_of_random_viruses_keeps_them() {
    let text = edited(Level::built_in("capsule").unwrap().text(), &[paint("a1", "r=")]);
    assert_eq!((board(&text).matches('=').count(), Outline::of(&text).faults), (21, vec![]));
}

#[test]
fn a_change_of_mode_leaves_a_valid_level() {
    for name in Level::built_in_names() {
        for mode in ["swap", "slide", "capsule", "tap"] {
            let text = edited(Level::built_in(name).unwrap().text(), &[set("mode", mode)]);
            assert_eq!(Level::parse(&text).map(|level| level.mode().name()), Ok(mode), "{text}");
        }
    }
}

#[test]
fn a_sandbox_is_given_real_colours() {
    let placing = |text: &str, brush: &str| {
        let (draft, mut rng) = (Draft::parse(text).unwrap(), tilefall::Rng::new(1));
        draft.placing(brush.parse::<Brush>().unwrap(), &[Cell::new(1, 0)], &mut rng).unwrap()
    };
    let dealt = placing(&level("capsule", ". ."), "?> b<");
    let put = |color| Some(Placing::Put(format!("a1 {color}> b1 b<")));
    assert!(["r", "y", "b"].map(put).contains(&dealt), "{dealt:?}");
    for (board, brush) in [("r r", "jelly 1"), ("r r", "exit"), ("r r", "_"), ("r _", "r")] {
        assert!(matches!(placing(&level("swap", board), brush), Some(Placing::Reopen(_))));
    }
    assert_eq!(placing(&level("swap", "r _"), "jelly 1"), None);
}

fn any_edit(is_bottle: bool) -> impl Strategy<Value = Value> {
    let brushes =
        Draft::parse(if is_bottle { "mode = 'capsule'" } else { "" }).unwrap().palette("r", "b").built_in;
    let brushes = brushes.into_iter().flat_map(|tool| tool.variants).map(|variant| variant.brush);
    let brush = prop::sample::select(brushes.chain(["erase".to_owned()]).collect::<Vec<_>>());
    (0..8, "[a-g][1-7]", "[a-g][1-7]", brush, any::<bool>(), (2..7, 1..7)).prop_map(
        |(kind, cell, other, brush, symmetric, (width, height))| match kind {
            0 => json!({ "type": "resize", "width": width, "height": height }),
            1 => json!({ "type": "mirror", "axis": if symmetric { "across" } else { "down" } }),
            2 => json!({ "type": "fill", "cell": cell, "brush": brush, "symmetric": symmetric }),
            _ => json!({ "type": "paint", "cells": [cell, other], "brush": brush, "symmetric": symmetric }),
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: prop::test_runner::RngSeed::Fixed(7), ..Default::default() })]

    #[test]
    fn no_drawing_spoils_a_bottle(edits in prop::collection::vec(any_edit(true), 1..12)) {
        let text = edited("# kept\nmode = 'capsule'\nsize = '5x5' # too\n", &edits);
        prop_assert_eq!(Outline::of(&text).faults, vec![]);
        prop_assert!(text.starts_with("# kept") && text.contains("# too"));
    }

    #[test]
    fn drawing_can_only_leave_a_board_that_cannot_be_dealt(edits in prop::collection::vec(any_edit(false), 1..12)) {
        for fault in Outline::of(&edited("size = '5x5'\n", &edits)).faults {
            prop_assert!(fault.message.contains("cannot be dealt") || fault.message.contains("only holes"), "{fault}");
        }
    }
}
