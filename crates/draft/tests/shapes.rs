//! Drawing gravity, belts, portals, fences and sources.

mod support;

use proptest::prelude::*;
use serde_json::{Value, json};
use support::{edited, grid, mirror, paint, resize, said, set};
use tilefall::{Cell, Level, Rng};
use tilefall_draft::{Draft, Outline, Placing};

const PLAIN: &str = "size = '4x3'\n";

/// What the file has after its size.
fn keys(text: &str, edits: &[Value]) -> String {
    edited(text, edits)
        .lines()
        .skip(1)
        .filter(|line| !line.is_empty())
        .collect::<Vec<_>>()
        .join("; ")
        .replace('"', "'")
}

fn value(text: &str, key: &str) -> String {
    let document: toml_edit::DocumentMut = text.parse().unwrap();
    document.get(key).map(|item| item.to_string().trim().replace('"', "'")).unwrap_or_default()
}

fn mirrored(cells: &str, brush: &str) -> Value {
    let mut edit = paint(cells, brush);
    edit["symmetric"] = true.into();
    edit
}

#[test]
fn a_stream_follows_the_stroke_and_a_click_turns_a_cell() {
    let gravity = |edits: &[Value]| grid(&edited(PLAIN, edits), "gravity");
    assert_eq!(gravity(&[paint("a3 b3 c3 c2 c1", "flow")]), "v v ^ v / v v ^ v / > > ^ v");
    assert_eq!(gravity(&[paint("a1", "flow"), paint("d1", "flow"), paint("d1", "flow")])[..7], *"< v v ^");
    assert_eq!(gravity(&[mirrored("a1", "flow"), mirrored("b3 a3", "flow")]), "< v v > / v v v v / < < > >");
    assert_eq!(
        gravity(&[paint("a3 b3", "flow"), paint("a3", "erase flow"), paint("a1", "_")]),
        "_ v v v / v v v v / v > v v"
    );
}

#[test]
fn gravity_that_is_all_one_way_is_a_word_and_all_down_is_nothing() {
    let rows = ["d1 a1", "d2 a2", "d3 a3"].map(|row| paint(row, "flow"));
    assert_eq!(keys(PLAIN, &rows), "gravity = 'left'");
    assert_eq!(keys(PLAIN, &[paint("a1 b1", "flow"), paint("a1 b1", "erase flow")]), "");
    assert_eq!(keys(PLAIN, &[paint("a1 b1", "flow"), set("gravity", "up")]), "gravity = 'up'");
    assert_eq!(keys(PLAIN, &[set("gravity", "up"), set("gravity", "down")]), "");
    assert_eq!(
        keys(PLAIN, &[set("gravity", "up"), paint("a1 b1", "flow"), paint("a1 b1", "erase flow")]),
        "gravity = 'up'"
    );
    assert_eq!(value(&edited(PLAIN, &[paint("a1", "flow"), paint("a1", "_")]), "gravity"), "");
    assert!(said(PLAIN, set("gravity", "sideways")).contains("down, up, left or right"));
}

#[test]
fn a_belt_follows_the_stroke_round_cut_corners_and_back() {
    let belts = |cells| keys(PLAIN, &[paint(cells, "belt")]);
    assert_eq!(belts("a1 b1 c2 c3"), "belts = ['a1 b1 c1 c2 c3']");
    assert_eq!(belts("a1 b1 c1 b1 b2"), "belts = ['a1 b1 b2']");
    assert_eq!(belts("a1 b1 b2 a2 a1"), "belts = ['a1 b1 b2 a2']");
    assert_eq!(belts("a1"), "");
    assert_eq!(value(&edited(PLAIN, &[paint("b1", "_"), paint("a1 d1", "belt")]), "belts"), "['a1 c1 d1']");
}

#[test]
fn a_belt_carries_on_from_one_and_takes_cells_from_another() {
    let belts =
        |strokes: &[&str]| keys(PLAIN, &strokes.iter().map(|cells| paint(cells, "belt")).collect::<Vec<_>>());
    assert_eq!(belts(&["a1 b1", "b1 c1", "c1 c2"]), "belts = ['a1 b1 c1 c2']");
    assert_eq!(belts(&["a1 b1", "c1 d1", "b1 c1"]), "belts = ['a1 b1 c1 d1']");
    assert_eq!(belts(&["a1 d1", "b1 c1"]), "belts = ['a1 b1 c1 d1']");
    assert_eq!(belts(&["a1 d1", "d1 a1"]), "belts = ['d1 c1 b1 a1']");
    assert_eq!(belts(&["a2 d2", "b1 b3"]), "belts = ['a2 c2 d2', 'b1 b2 b3']");
    assert_eq!(keys(PLAIN, &[paint("a1 b1", "belt"), paint("a1", "erase belt")]), "");
    assert_eq!(
        keys(PLAIN, &[mirrored("a1 b1", "belt"), mirrored("a3 c3", "belt")]),
        "belts = ['a1 b1', 'd1 c1', 'a3 b3 c3']"
    );
}

#[test]
fn a_portal_replaces_one_that_shares_an_end() {
    let two = [paint("a3 c1", "portal"), paint("b3 d1", "portal")];
    let then = |edit| keys(&edited(PLAIN, &two), &[edit]);
    assert_eq!(then(paint("a2 c1", "portal")), "portals = 'a2-c1 b3-d1'");
    assert_eq!(then(paint("a2", "portal")), "portals = 'a3-c1 b3-d1'");
    assert_eq!(then(paint("c1", "erase portal")), "portals = 'b3-d1'");
}

#[test]
fn a_fence_stands_between_each_two_cells() {
    let text = edited(PLAIN, &[paint("b1 a1 b1 b2 a1 b1 a3 c3 d3 e3", "fence")]);
    assert_eq!(keys(&text, &[]), "fences = 'a1-b1 b1-b2'");
    assert_eq!(keys(&text, &[paint("b2 b1", "erase fence")]), "fences = 'a1-b1'");
    assert_eq!(keys(&text, &[paint("b1", "erase fence")]), "");
}

#[test]
fn sources_start_from_the_usual_ones() {
    assert_eq!(keys(PLAIN, &[paint("b2", "source")]), "sources = 'a1 b1 c1 d1 b2'");
    assert_eq!(keys(PLAIN, &[paint("b2", "source"), paint("b2", "erase source")]), "");
    assert_eq!(keys(PLAIN, &[paint("a1 b1 c1 d1", "erase source")]), "sources = ''");
    let turned =
        edited(PLAIN, &[set("gravity", "left"), paint("a1 d2", "portal"), paint("d1", "erase source")]);
    assert_eq!(value(&turned, "sources"), "'d3'");
}

const SHAPED: &str = "size = '4x3'
sources = 'a1 b1'
portals = 'a3-b1' # round
fences = 'a1-b1 b2-c2'
belts = [
  'a2 b2 c2', # long
  'c3 d3', # short
]
";

#[test]
fn what_a_hole_or_a_big_piece_has_no_room_for_goes() {
    let holed = edited(SHAPED, &[paint("b1 d3", "_")]);
    assert_eq!(["sources", "portals", "fences"].map(|key| value(&holed, key)), ["'a1'", "", "'b2-c2'"]);
    assert!(holed.contains("'a2 b2 c2', # long") && !holed.contains("c3"), "{holed}");
    assert!(holed.contains("# round") && holed.contains("# short"));
    let caked =
        edited(&format!("{SHAPED}pieces.cake = {{ token = 'k', size = '2x2' }}"), &[paint("c1", "k")]);
    assert!(caked.contains("\"a2 b2\", # long") && caked.contains("b2-c2"), "{caked}");
    assert!(edited(SHAPED, &[paint("b2", "#")]).contains("'a2 b2 c2'"));
    assert_eq!(value(&edited(SHAPED, &[paint("b2", "erase")]), "fences"), "'a1-b1'");
}

#[test]
fn a_mirror_carries_the_shape() {
    let text = edited(SHAPED, &[paint("b3 a3", "flow"), mirror("across")]);
    assert_eq!(value(&text, "sources"), "'a1 b1 d1 c1'");
    assert_eq!(value(&text, "portals"), "'a3-b1 d3-c1' # round");
    assert_eq!(value(&text, "fences"), "'a1-b1 b2-c2 c1-d1'");
    assert!(text.contains("'a2 b2 c2'") && !text.contains("c3 d3"), "{text}");
    assert_eq!(grid(&text, "gravity"), "v v v v / v v v v / < < > >");
    assert_eq!(keys(PLAIN, &[paint("a1 b1", "belt"), mirror("down")]), "belts = ['a1 b1', 'a3 b3']");
}

#[test]
fn a_mirror_never_turns_gravity_against_itself() {
    assert_eq!(keys(PLAIN, &[set("gravity", "left"), mirror("across")]), "gravity = 'left'");
    let gravity = |text, edits: &[Value]| grid(&edited(text, edits), "gravity");
    assert_eq!(gravity(PLAIN, &[paint("a1", "flow"), mirror("down")]), "< v v v / v v v v / v v v v");
    assert_eq!(gravity("size = '3x2'", &[paint("a1 b1 b2", "flow"), mirror("across")]), "> v < / v v v");
}

#[test]
fn a_resize_carries_gravity_on_and_cuts_the_rest() {
    let wider = edited("size = '2x2'\ngravity = ['v^', 'v↑']", &[resize(3, 3)]);
    assert_eq!(value(&wider, "gravity"), "['v^^', 'v^^', 'v^^']");
    assert_eq!(keys("size = '2x2'\ngravity = ['vv', 'vv']", &[resize(3, 3)]), "");
    let cut = edited(SHAPED, &[resize(2, 2)]);
    assert_eq!(["portals", "fences"].map(|key| value(&cut, key)), ["", "'a1-b1'"]);
    assert!(cut.contains("belts = [\n  \"a2 b2\", # long\n]"), "{cut}");
}

#[test]
fn a_bottle_has_no_shape() {
    let text = edited(SHAPED, &[paint("a1", "flow"), set("mode", "capsule")]);
    assert!(Level::parse(&text).unwrap().shape().is_plain());
    assert!(Draft::parse(&text).unwrap().palette("r", "b").shape.is_none());
}

#[test]
fn a_slip_outlasts_a_stroke() {
    let text = edited(
        "size = '3x2'\nportals = 'a2c1'\ngravity = ['v x v', 'v v v']",
        &[paint("b2 c1", "portal"), paint("a2", "flow")],
    );
    assert_eq!(["portals", "gravity"].map(|key| value(&text, key)), ["'b2-c1 a2c1'", "['v x v', '< v v']"]);
}

#[test]
fn a_faulty_shape_is_drawn_and_said() {
    let outline = Outline::of(&edited(PLAIN, &[paint("a2 a1", "portal")]));
    assert_eq!(outline.faults[0].cells.len(), 2);
    let drawing = outline.sheet.unwrap().drawing;
    assert_eq!(drawing.shape.unwrap().portals.len(), 1);
    assert!(drawing.words[1][0].ends_with(", portal 1 to a1"), "{:?}", drawing.words);
    assert!(Outline::of(PLAIN).sheet.unwrap().drawing.shape.is_none());
}

#[test]
fn a_sandbox_reopens_with_a_new_shape_and_keeps_it() {
    let cells = [Cell::new(0, 0), Cell::new(1, 0)];
    let placing = Draft::parse(PLAIN).unwrap().placing("belt".parse().unwrap(), &cells, &mut Rng::new(1));
    let Ok(Some(Placing::Reopen(level))) = placing else { panic!("{placing:?}") };
    let game = json!({ "level": level, "board": [], "jelly": [], "cover": [], "paint": [] });
    assert_eq!(keys(PLAIN, &[json!({ "type": "keep", "game": game })]), "belts = ['a1 b1']");
}

fn any_edit() -> impl Strategy<Value = Value> {
    let parts = ["flow", "belt", "portal", "fence", "source"];
    let others = ["_", "#", "k", "?", "erase"].map(str::to_owned);
    let brushes =
        parts.into_iter().flat_map(|part| [part, part, &format!("erase {part}")].map(str::to_owned));
    let brush = prop::sample::select(brushes.chain(others).collect::<Vec<_>>());
    (0..10, prop::collection::vec("[a-f][1-6]", 1..5), brush, any::<bool>(), (2..7, 2..7)).prop_map(
        |(kind, cells, brush, symmetric, (width, height))| match kind {
            0 => json!({ "type": "resize", "width": width, "height": height }),
            1 => mirror(if symmetric { "across" } else { "down" }),
            _ => json!({ "type": "paint", "cells": cells, "brush": brush, "symmetric": symmetric }),
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 128, rng_seed: prop::test_runner::RngSeed::Fixed(7), ..Default::default() })]

    #[test]
    fn the_only_fault_that_drawing_gives_a_shape_is_a_loop(edits in prop::collection::vec(any_edit(), 1..14)) {
        let text = edited(&format!("{SHAPED}pieces.cake = {{ token = 'k', size = '2x2' }}\n"), &edits);
        for fault in Outline::of(&text).faults {
            let is_allowed = ["in a loop", "cannot be dealt", "only holes"].iter().any(|words| fault.message.contains(words));
            prop_assert!(is_allowed, "{fault}\n{text}");
        }
        prop_assert!(["# round", "# long", "# short"].iter().all(|comment| text.contains(comment)));
    }
}
