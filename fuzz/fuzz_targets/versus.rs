//! Reads any text as a versus match and, if it verifies, seeks in it. Run it as `level.rs` says, seeded with
//! `crates/play/tests/samples`.

#![no_main]

use tilefall_play::internal::Match;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(read) = Match::from_json(text) else { return };
    read.sessions_at(0, 600);
    let again = Match::from_json(&read.to_json()).expect("what is written can be read");
    assert_eq!(again.rounds(), read.rounds());
});
