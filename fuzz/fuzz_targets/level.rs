//! Reads any text as a level and, if it is one, plays a few moves. From the project's root:
//!
//! ```sh
//! mkdir -p fuzz/corpus/level
//! cargo +nightly fuzz run level --sanitizer none fuzz/corpus/level levels crates/engine/tests/engine/samples \
//!     -- -dict=fuzz/level.dict -timeout=10 -max_total_time=300
//! ```

#![no_main]

use tilefall::{Action, Game, Level, Rng, Status, Tracker};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match Level::parse(text) {
        Ok(level) => play(&level, text.len() as u64),
        Err(faults) => assert!(!faults.to_string().is_empty()),
    }
});

fn play(level: &Level, seed: u64) {
    level.warnings();
    let (mut game, mut rng) = (Game::new(level, seed), Rng::new(seed));
    let mut tracker = Tracker::new(&game);
    for _ in 0..4 {
        let legal = game.legal_moves();
        assert_eq!(game.status() == Status::Playing, !legal.is_empty());
        let Some(&played) = legal.get(rng.below(legal.len())) else { return };
        let (mut silent, mut events) = (game.clone(), Vec::new());
        silent.play(played).expect("a listed move is legal");
        game.act(&played.into(), &mut events).expect("a listed move is legal");
        assert_eq!(silent.hash(), game.hash());
        events.iter().for_each(|event| drop(tracker.apply(event)));
        assert!(game.cells().all(|cell| tracker.piece(cell) == game.piece(cell)));
    }
    _ = game.act(&Action::Shuffle, &mut ());
}
