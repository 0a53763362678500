use proptest::prelude::*;
use tilefall::Rng;
use tilefall_play::{Playback, Replay, Session};

use crate::{ANY_LEVEL, LEVELS, input, level_number, play_at_random, quick, session, wait};

const LIVE_REPLAY: &str = include_str!("../samples/replay-1-live.json");
const CAPSULE_SAVE: &str = include_str!("../samples/save-1-capsule.json");

fn why_not(text: &str) -> String {
    Replay::from_json(text).and_then(|replay| replay.verify()).unwrap_err().to_string()
}

fn edited(text: &str, key: &str, value: serde_json::Value) -> String {
    let mut json: serde_json::Value = serde_json::from_str(text).unwrap();
    *json.pointer_mut(key).unwrap() = value;
    json.to_string()
}

#[test]
fn capsules_that_nobody_plays_are_not_followed_for_long() {
    let replay = |actions: &[&str], ticks: u32| {
        let level = "mode = 'capsule'\nsize = '8x8'\nrun = 3\ncapsules = 'rr'";
        let fields = serde_json::json!({
            "format": 1, "rules": 1, "level": level, "seed": "1", "actions": actions, "ticks": ticks,
            "undone": false, "score": 0, "hash": "0",
        });
        why_not(&fields.to_string())
    };
    assert!(replay(&["0 relax on", "0 keys left"], 100_000_000).contains("nobody playing"));
    // Waiting is free, and so these get as far as their false hash.
    assert!(replay(&["0 relax on"], 100_000_000).contains("claims a score"));
    assert!(replay(&["0 relax on", "0 keys left"], 200_000).contains("claims a score"));
}

#[test]
fn format_1_replays_still_verify() {
    for text in [LIVE_REPLAY, include_str!("../samples/replay-1-slide.json")] {
        let replay = Replay::from_json(text).unwrap();
        assert!(replay.verify().unwrap().moves_made() > 10);
        assert_eq!(replay.to_json(), text.trim_end());
    }
}

#[test]
fn a_replay_with_a_levels_own_pieces_still_verifies() {
    let text = include_str!("../samples/replay-2-pieces.json");
    let replay = Replay::from_json(text).unwrap();
    assert!(replay.verify().unwrap().moves_made() > 10);
    assert_eq!(replay.to_json(), text.trim_end());
    assert!(text.contains(r#""rules":2"#));
}

#[test]
fn a_format_1_save_still_resumes_and_undoes() {
    let mut session = Session::restore(CAPSULE_SAVE).unwrap();
    let moves = session.game().moves_made();
    assert_eq!(session.replay().verify().unwrap().hash(), session.game().hash());
    assert!(session.undo());
    assert_eq!(session.game().moves_made(), moves - 1);
}

#[test]
fn a_runs_carried_score_and_theme_outlast_undo_saving_and_watching() {
    let mut session = Session::restore(CAPSULE_SAVE).unwrap();
    session.set_carried(10_820);
    session.set_theme(Some("animals"));
    assert!(session.undo());
    let replay = Session::restore(&session.save()).unwrap().replay();
    let (mut playback, start) = Playback::new(Replay::from_json(&replay.to_json()).unwrap()).unwrap();
    for watched in [start, playback.seek(1)] {
        assert_eq!((watched.with_carried(2400), watched.theme()), (13_220, Some("animals")));
    }
}

#[test]
fn a_format_1_replay_from_a_run_still_opens() {
    let text = include_str!("../samples/replay-1-run.json");
    let replay = Replay::from_json(text).unwrap();
    assert_eq!(replay.with_carried(replay.verify().unwrap().score()), 10_880);
    assert_eq!(replay.to_json(), text.trim_end());
}

#[test]
fn a_replay_that_lies_or_is_damaged_says_how() {
    for (key, value, cause) in [
        ("/score", 1.into(), "claims a score of 1"),
        ("/hash", "0".into(), "hash 0000000000000000"),
        ("/actions/0", "0 a1-h6".into(), "action 1, a1-h6, is refused"),
        ("/actions/0", "99999 shuffle".into(), "ticks must rise"),
        ("/actions/0", "0 jump".into(), "`jump` is not a move"),
        ("/ticks", u32::MAX.into(), "at most 100000000"),
        ("/level", "size = 3".into(), "its level is refused"),
        ("/seed", "-1".into(), "seed"),
        ("/format", 2.into(), "newer Tilefall"),
        ("/rules", (tilefall::RULES_VERSION + 1).into(), "newer Tilefall"),
    ] {
        let why = why_not(&edited(LIVE_REPLAY, key, value));
        assert!(why.contains(cause), "{key}: {why}");
    }
    assert!(why_not(&LIVE_REPLAY[..100]).contains("damaged"));
    assert!(why_not(&" ".repeat(Replay::MAX_BYTES + 1)).contains("16 MiB"));
}

#[test]
fn a_save_whose_state_was_changed_is_refused() {
    let why = Session::restore(&edited(CAPSULE_SAVE, "/game/moves_made", 77.into())).unwrap_err();
    assert!(why.to_string().contains("does not agree"), "{why}");
}

#[test]
fn a_save_with_its_capsule_nowhere_lets_it_enter_again() {
    let session = Session::restore(&edited(CAPSULE_SAVE, "/pace/driver/pose/corner", "z26".into())).unwrap();
    assert_eq!(session.capsule().unwrap().0, session.game().entry());
}

#[test]
fn undo_gives_back_the_move_and_the_time_and_is_marked() {
    let mut session = session(LEVELS[1], 3);
    assert!(!session.undo());
    wait(&mut session, 60);
    let before = session.game().hash();
    session.input(session.game().legal_moves()[0].into()).unwrap();
    wait(&mut session, 130);
    assert!(session.undo());
    assert_eq!((session.game().hash(), session.seconds_left()), (before, Some(3)));
    assert!(Session::restore(&session.save()).unwrap().replay().used_undo());
}

#[test]
fn undo_lets_go_of_keys_that_were_held() {
    let mut session = session(LEVELS[7], 3);
    session.input(input("keys down")).unwrap();
    while session.game().moves_made() < 2 {
        session.tick();
    }
    assert!(session.undo());
    wait(&mut session, 10);
    assert_eq!((session.game().moves_made(), session.capsule().unwrap().0), (1, session.game().entry()));
}

proptest! {
    #![proptest_config(quick())]

    #[test]
    fn a_save_made_at_any_tick_resumes_the_same_game(level in ANY_LEVEL, seed: u64, ticks in 0..300u32) {
        let mut first = Session::new(&level_number(level, seed), seed);
        play_at_random(&mut first, ticks, &mut Rng::new(seed));
        first.input(input("keys")).unwrap();
        let mut second = Session::restore(&first.save()).unwrap();
        first.settle();
        for session in [&mut first, &mut second] {
            play_at_random(session, 150, &mut Rng::new(!seed));
        }
        prop_assert_eq!(second.replay().to_json(), first.replay().to_json());
        second.replay().verify().unwrap();
    }

    #[test]
    fn undo_goes_back_one_move_at_a_time_to_the_start(level in ANY_LEVEL, seed: u64) {
        let mut session = Session::new(&level_number(level, seed), seed);
        play_at_random(&mut session, 150, &mut Rng::new(seed));
        for left in (0..session.game().moves_made()).rev() {
            prop_assert!(session.undo());
            prop_assert_eq!(session.game().moves_made(), left);
            session.replay().verify().unwrap();
        }
        prop_assert!(!session.undo());
    }

    #[test]
    fn stepping_and_seeking_agree_with_the_game_as_played(level in ANY_LEVEL, seed: u64) {
        let mut played = Session::new(&level_number(level, seed), seed);
        play_at_random(&mut played, 200, &mut Rng::new(seed));
        played.settle();
        let (mut playback, mut watched) = Playback::new(played.replay()).unwrap();
        for moves in 0..=playback.moves() {
            playback.play_until(moves);
            while playback.is_playing(&watched) {
                playback.tick(&mut watched);
            }
            prop_assert_eq!(watched.game().moves_made() as usize, moves);
            prop_assert_eq!(playback.seek(moves).game().hash(), watched.game().hash());
        }
        prop_assert_eq!(watched.game().hash(), played.game().hash());
    }
}
