//! `play` and `replay`.

use serde_json::{Value, json};

use crate::Folder;
use crate::server::{OURS, Server};

const REPLAY: &str = include_str!("../../../play/tests/samples/replay-1-live.json");

#[test]
fn play_serves_the_level_that_it_was_given_under_its_files_name() {
    let folder = Folder::with(&[("pond.toml", "size = '5x5'")]);
    let server = Server::start(
        &folder,
        &["play", "pond.toml", "--seed", "18446744073709551615"],
        "/#/served?seed=18446744073709551615",
    );
    let level: Value = serde_json::from_str(&server.request("GET /api/level", OURS, "").1).unwrap();
    assert_eq!(level, json!({ "name": "pond", "text": "size = '5x5'" }));
    let taken = folder.run(&format!("play --no-open --port {}", server.port)).failure();
    assert!(taken.contains(&format!("cannot listen on port {}", server.port)), "{taken}");
}

#[test]
fn play_refuses_a_bad_level_before_it_serves() {
    let folder = Folder::with(&[("bad.toml", "size = '5x5'\nmovse = 3")]);
    assert!(folder.run("play bad.toml --no-open --port 0").failure().contains("bad.toml:2: unknown key"));
}

#[test]
fn replay_verifies_a_game_however_it_was_saved() {
    let stored: Value = serde_json::from_str(REPLAY).unwrap();
    let from_windows = format!("\u{feff}{stored:#}").replace('\n', "\r\n");
    let folder = Folder::with(&[("game.json", REPLAY), ("windows.json", &from_windows)]);
    let outcome = folder.run("replay game.json");
    assert!(outcome.out.contains(&format!("verified: hash {}", stored["hash"].as_str().unwrap())));
    assert_eq!((outcome.code, folder.run("replay windows.json").out), (0, outcome.out));
}

#[test]
fn replay_fails_on_a_game_that_does_not_come_out_as_it_says() {
    let folder = Folder::with(&[("game.json", REPLAY.replace("\"score\":", "\"score\":9"))]);
    assert!(folder.run("replay game.json").failure().contains("does not verify: it claims a score of 9"));
}

#[test]
fn replay_verifies_a_versus_match_round_by_round() {
    let sample = include_str!("../../../play/tests/samples/versus-1.json");
    let folder =
        Folder::with(&[("match.json", sample), ("bad.json", &sample.replace("\"ticks\":", "\"ticks\":9"))]);
    let out = folder.run("replay match.json").out;
    assert!(out.contains(": player 2 clears the bottle\n") && out.ends_with(" to 3\n"), "{out}");
    assert!(folder.run("replay bad.json").failure().contains("does not verify: the moves of round 1"));
}
