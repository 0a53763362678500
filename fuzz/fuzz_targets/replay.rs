//! Reads any text as a replay and, if it verifies, watches it. Run it as `level.rs` says, seeded with
//! `crates/play/tests/samples`.

#![no_main]

use tilefall_play::{Playback, Replay, ReplayError};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(mut replay) = Replay::from_json(text) else { return };
    // A fuzzer cannot guess a hash, so it is given the right one.
    if let Err(ReplayError::Mismatch { claimed_score, claimed_hash, score, hash }) = replay.verify() {
        let claim = |score, hash| format!(r#""score":{score},"hash":"{hash:016x}""#);
        let mended = replay.to_json().replace(&claim(claimed_score, claimed_hash), &claim(score, hash));
        replay = Replay::from_json(&mended).expect("what is written can be read");
    }
    let Ok((mut playback, _)) = Playback::new(replay) else { return };
    let mut session = playback.seek(playback.moves() / 2);
    playback.play_until(playback.moves());
    (0..200).for_each(|_| playback.tick(&mut session));
});
