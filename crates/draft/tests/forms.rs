//! The forms: every key, typed as people type it.

use tilefall::Level;
use tilefall_draft::{Draft, Outline};

use crate::support::{edited, goal, set};

mod support;

const SIZE: &str = "size = '5x5'\n";

fn field(text: &str, key: &str) -> String {
    Outline::of(text).sheet.unwrap().fields.into_iter().find(|field| field.key == key).unwrap().value
}

#[test]
fn every_key_has_a_field_or_is_drawn() {
    let refusal = Level::parse("size = '5x5'\nzzzzzz = 1").unwrap_err().to_string();
    let keys = refusal.split_once("the known ones are ").unwrap().1.split(", ");
    let sheets = [SIZE, "mode = 'capsule'\nsize = '5x5'"].map(|text| Outline::of(text).sheet.unwrap());
    let fields: Vec<_> = sheets
        .iter()
        .flat_map(|sheet| &sheet.fields)
        .filter_map(|field| field.key.split('.').next())
        .collect();
    let others: Vec<_> = keys.filter(|key| !fields.contains(key)).collect();
    assert_eq!(
        others,
        [
            "format", "size", "colours", "goals", "sources", "portals", "fences", "belts", "board", "cover",
            "jelly", "buried", "paint", "queue", "pieces"
        ]
    );
}

#[test]
fn numbers_may_have_marks_between_their_thousands() {
    for typed in [
        "1,000 2,000 3,000",
        "1,000, 2,000, 3,000",
        "1000,2000,3000",
        "1.000 2.000 3.000",
        "1 000; 2 000; 3 000",
        "1 000, 2 000, 3 000",
        "[1000, 2000, 3000]",
        "1,000 / 2,000 / 3,000",
    ] {
        assert_eq!(field(&edited(SIZE, &[set("stars", typed)]), "stars"), "1000, 2000, 3000", "{typed}");
    }
    assert_eq!(field(&edited(SIZE, &[set("stars", "100,200,300")]), "stars"), "100, 200, 300");
    assert!(edited(SIZE, &[goal("score", "12,500")]).contains("score = 12500"));
    assert_eq!(Outline::of(&edited(SIZE, &[set("moves", "2.5")])).faults.len(), 1);
}

#[test]
fn a_target_and_the_colours_are_set_by_form() {
    let edits =
        [set("target_win_rate", "62.5%"), set("target_bot", "greedy"), set("colors.names", "red blue cyan")];
    let text = edited(SIZE, &edits);
    let level = Level::parse(&text).unwrap();
    assert_eq!(
        (level.target_win_rate(), level.target_bot(), level.colors().len()),
        (Some(0.625), Some("greedy"), 3)
    );
    assert_eq!(["target_win_rate", "colors", "weights.cyan"].map(|key| field(&text, key)), ["62.5", "3", ""]);
    assert!(edited(&text, &[set("colors.names", "")]).contains("colors = 3\n"));
}

#[test]
fn weights_come_and_go_under_the_files_own_spelling() {
    let text =
        edited("size = '5x5'\nweights = { R = 2 }\n", &[set("weights.red", "3"), set("weights.blue", "4")]);
    assert_eq!(text, "size = '5x5'\nweights = { R = 3, blue = 4 }\n");
    assert_eq!(field("size = '5x5'\nweights.cyan = 2", "weights.cyan"), "2");
    assert_eq!(edited(&text, &[set("weights.red", ""), set("weights.blue", "")]), SIZE);
}

#[test]
fn spawns_are_added_changed_and_removed_in_each_spelling() {
    for first in [
        "spawn = { piece = '$' }",
        "spawn = [{ piece = '$' }]",
        "spawn.piece = '$'",
        "[spawn]\npiece = '$'",
        "[[spawn]]\npiece = '$'",
    ] {
        let edits = [set("spawn.1.piece", "s"), set("spawn.1.total", "4"), set("spawn.0.columns", "a b")];
        let text = edited(&format!("{SIZE}{first} # parcels\n"), &edits);
        assert_eq!(Outline::of(&text).faults, [], "{text}");
        let keys = ["spawn.0.piece", "spawn.0.columns", "spawn.1.piece", "spawn.1.total", "spawn.2.piece"];
        assert_eq!(keys.map(|key| field(&text, key)), ["$", "a b", "s", "4", ""]);
        let emptied =
            ["spawn.0.piece", "spawn.0.columns", "spawn.0.total", "spawn.0.piece"].map(|key| set(key, ""));
        assert_eq!(edited(&text, &emptied), format!("{SIZE}# parcels\n"));
    }
}

#[test]
fn rates_places_and_points_are_set_by_form() {
    let edits = [
        set("spawn.0.piece", "$"),
        set("spawn.0.columns", "a"),
        set("spawn.0.every", "3"),
        set("spawn.0.chance", "25"),
        set("spawn.0.at", "b2 c3"),
        set("points.layer", "1,500"),
        set("prism_beside", "true"),
    ];
    let text = edited(SIZE, &edits);
    assert_eq!(
        text,
        "size = '5x5'\nprism_beside = true\npoints = { layer = 1500 }\n\
         spawn = { piece = \"$\", every = 3, chance = 0.25, at = \"b2 c3\" }\n"
    );
    assert_eq!((Outline::of(&text).faults, &*field(&text, "spawn.0.chance")), (vec![], "25"));
    assert!(!edited(&text, &[set("points.layer", "")]).contains("points"));
}

#[test]
fn a_fault_marks_its_own_field() {
    let text =
        edited(SIZE, &[set("spawn.0.piece", "$"), set("spawn.0.at_once", "x"), set("points.tile", "-1")]);
    let fields = Outline::of(&text).sheet.unwrap().fields;
    let faulty: Vec<_> = fields.iter().filter(|field| field.is_faulty).map(|field| &field.key).collect();
    assert_eq!(faulty, ["spawn.0.at_once", "points.tile"]);
}

#[test]
fn no_comment_goes_with_the_value_that_it_stood_in() {
    let text = "size = '5x5'\nstars = [\n 1, # easy\n 2,\n 3, # hard\n]\n[goals] # why\n# first\nred = 1 # few\nblue = 2 # many\n";
    assert_eq!(
        edited(text, &[set("stars", "4 5 6")]),
        text.replace(" 1,", " 4,").replace(" 2,", " 5,").replace(" 3,", " 6,")
    );
    for edits in [
        vec![set("stars", "")],
        vec![set("stars", "4")],
        vec![goal("red", ""), goal("blue", "")],
        vec![set("mode", "capsule")],
    ] {
        let changed = edited(text, &edits);
        assert!(
            ["# easy", "# hard", "# why", "# first", "# few", "# many"]
                .iter()
                .all(|comment| changed.contains(comment)),
            "{changed}"
        );
    }
}

#[test]
fn tables_that_are_nested_too_deep_to_edit_are_refused() {
    let dotted = ["a"; 70].join(".");
    let text = format!("{SIZE}[meta]\n{}z = 1{}\n", format!("{dotted} = {{ ").repeat(4), " }".repeat(4));
    assert!(Draft::parse(&text).unwrap_err().to_string().contains("nested too deep"));
    assert!(Outline::of(&text).faults[0].message.contains("nested over 256 deep"));
    assert!(Draft::parse(&format!("{SIZE}[meta]\nrates = [{}]", "0.5, ".repeat(500))).is_ok());
}

#[test]
fn a_spawn_of_nothing_is_removed_whole() {
    let text = "size = \"5x5\"\nspawn = [{ piece = \"$\", total = 2 }, { piece = \"s\", every = 3 }]\n";
    let one = edited(text, &[set("spawn.0.piece", "")]);
    assert!(!one.contains("total") && one.contains("{ piece = \"s\", every = 3 }"), "{one}");
    assert_eq!(edited(&one, &[set("spawn.0.piece", "")]), "size = \"5x5\"\n");
}
