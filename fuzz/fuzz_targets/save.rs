//! Reads any text as a stored game and as a save and, if it is one, plays on. Run it as `level.rs` says, seeded with
//! `crates/play/tests/samples` and `crates/engine/tests/engine/samples`.

#![no_main]

use tilefall::{Action, Game};
use tilefall_play::{Input, Session};

libfuzzer_sys::fuzz_target!(|text: &str| {
    // A save's hash turns away most changes to its game, so that is also read alone.
    if let Ok(mut game) = serde_json::from_str::<Game>(text) {
        for _ in 0..3 {
            let Some(&first) = game.legal_moves().first() else { break };
            game.play(first).expect("a listed move is legal");
        }
    }
    let Ok(mut session) = Session::restore(text) else { return };
    for _ in 0..2 {
        (0..60).for_each(|_| session.tick());
        if let Some(&first) = session.open_moves().first() {
            _ = session.input(Input::Act(Action::Move(first)));
        }
        session.settle();
    }
    Session::restore(&session.save()).expect("what is saved can be restored");
    session.undo();
});
