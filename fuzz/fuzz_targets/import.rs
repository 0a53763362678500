//! Imports any text and, as the editor would, shows and edits the result. Run it as `level.rs` says, seeded with
//! `fuzz/seeds/import`.

#![no_main]

use tilefall_draft::{Draft, Edit, Outline, import, is_level};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let imported = match import(text, "name") {
        Ok(imported) => imported.text,
        Err(why) => return assert!(!why.to_string().contains(char::is_control)),
    };
    let Some(sheet) = Outline::of(&imported).sheet else { return assert!(is_level(text)) };
    // Text that was a level already has its own faults.
    assert!(is_level(text) || sheet.drawing.unreadable.is_empty());
    for field in sheet.fields.iter().skip(text.len() % 5).step_by(5) {
        let mut draft = Draft::parse(&imported).expect("it has a sheet");
        for value in ["3", ""] {
            _ = draft.apply(&Edit::Set { key: field.key.clone(), value: value.to_owned() });
            Draft::parse(&draft.text()).expect("an edit leaves TOML");
        }
    }
});
