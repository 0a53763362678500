//! Tap mode and power-ups, in the forms and on the board.

use tilefall::Level;
use tilefall_draft::Outline;

use crate::support::{edited, grid, paint, said, set};

mod support;

/// A field's value and its choices.
fn field(text: &str, key: &str) -> Option<(String, Vec<String>)> {
    let field = Outline::of(text).sheet.unwrap().fields.into_iter().find(|field| field.key == key)?;
    Some((field.value, field.choices.into_iter().map(|choice| choice.value).collect()))
}

#[test]
fn a_mode_offers_just_the_runs_and_specials_that_the_engine_takes() {
    let all = [("run", "2 3 4 5 6 7 8"), ("specials", "none gems sweets rockets")];
    for mode in ["swap", "slide", "tap"] {
        let text = format!("mode = '{mode}'\nsize = '9x9'\n");
        for (key, values) in all {
            let is_taken = |value: &&str| Level::parse(&edited(&text, &[set(key, value)])).is_ok();
            let taken: Vec<_> = values.split(' ').filter(is_taken).collect();
            assert_eq!(field(&text, key).unwrap().1, taken, "{key} in {mode}");
        }
    }
}

#[test]
fn defaults_follow_the_mode_and_the_specials() {
    let value = |keys: &str, key| field(&format!("size = '6x6'\n{keys}"), key).map(|(value, _)| value);
    assert_eq!(value("", "squares").unwrap(), "false");
    assert_eq!(value("specials = 'rockets'", "squares").unwrap(), "true");
    assert_eq!(value("mode = 'tap'", "run").unwrap(), "2");
    assert_eq!(value("mode = 'tap'", "squares"), None);
}

#[test]
fn a_level_stays_valid_on_its_way_to_tap_mode_and_back() {
    let swapped = "size = '6x6'\nspecials = 'gems'\nteach = 'a1-a2'\ngoals = { red = 9 }\n";
    assert_eq!(said(swapped, set("mode", "tap")), "The level’s teach did not suit tap mode, and went.");
    let tapped = edited(swapped, &[set("mode", "tap"), set("run", "2"), paint("b2", "*@")]);
    assert_eq!(Outline::of(&tapped).sheet.unwrap().mode, "tap");
    let back = edited(&tapped, &[set("mode", "swap")]);
    for text in [tapped, back] {
        let level = Level::parse(&text).unwrap();
        assert_eq!((level.goals().len(), field(&text, "specials").unwrap().0.as_str()), (1, "rockets"));
        assert!(grid(&text, "board").contains("/ ? *@ ?"));
    }
}
