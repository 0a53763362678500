use proptest::prelude::*;
use tilefall::{Game, Rng};
use tilefall_play::internal::{Match, Terms, Verdict, Why, is_match, tick_both, waiting_garbage};
use tilefall_play::{Replay, ReplayError, Session};

use crate::{input, quick, session, wait};

const SAMPLE: &str = include_str!("../samples/versus-1.json");
const ROOMY: &str = "
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . b=";

fn bottle(capsules: &str, board: &str) -> Session {
    session(&format!("mode = 'capsule'\nspeed = 'low'\ncapsules = '{capsules}'\nboard = '''{board}'''"), 0)
}

/// What one placement sends to a bottle that is still holding its first capsule.
fn sent(capsule: &str, board: &str, placement: &str) -> String {
    let tall = format!("{}{ROOMY}", ". . . . . . . .\n".repeat(12));
    let (mut attacker, mut victim) = (bottle(capsule, board), bottle("yy", &tall));
    attacker.input(input(placement)).unwrap();
    while !attacker.is_still() {
        tick_both(&mut [&mut attacker, &mut victim]);
    }
    waiting_garbage(&victim).map(|color| color.letter()).collect()
}

#[test]
fn one_run_sends_nothing_however_long_it_is() {
    let board = "
        .  .  . . .  .
        .  .  . . .  b=
        r= r= . . r= r=";
    assert_eq!(sent("rr", board, "c3-d3"), "");
}

#[test]
fn two_runs_send_a_half_each_in_their_own_colours() {
    let board = "
        .  .  . .
        .  .  . .
        r= y= . .
        r= y= . .
        r= y= . b=";
    assert_eq!(sent("ry", board, "a2-b2"), "ry");
}

#[test]
fn runs_that_cross_count_as_two() {
    let board = "
        .  . .  .  .
        .  . r= r= .
        r= . .  .  .
        r= . .  .  .
        r= . .  .  b=";
    assert_eq!(sent("rr", board, "a2-b2"), "rr");
}

#[test]
fn the_runs_of_a_chain_add_up() {
    let board = "
        .  .  . .
        .  .  . .
        r= .  . .
        r= .  . .
        r= .  . .
        b= y= . .
        b= y= . .
        b= y= . b=";
    assert_eq!(sent("ry", board, "a2-b2"), "ry");
}

#[test]
fn no_more_than_four_are_sent() {
    let board = "
        .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .
        b  .  .  .  .  .  .  .
        r= r= r= .  .  y= y= y=
        b= .  .  r= y= .  .  .
        b= .  .  r= y= .  .  .
        b= .  .  r= y= .  .  b=";
    let mut halves: Vec<_> = sent("ry", board, "d4-e4").chars().collect();
    halves.sort_unstable();
    assert_eq!(halves, ['r', 'r', 'y', 'y']);
}

#[test]
fn garbage_waits_until_the_capsule_has_come_to_rest_even_across_a_save() {
    let mut session = bottle("yy", ROOMY);
    session.input(input("garbage rr")).unwrap();
    wait(&mut session, 30);
    let mut session = Session::restore(&session.save()).unwrap();
    let reds = |session: &Session| session.game().to_string().matches('r').count();
    assert_eq!(reds(&session), 0);
    session.input(input("drop")).unwrap();
    while session.capsule().is_none() {
        session.tick();
    }
    assert_eq!((reds(&session), session.game().moves_made()), (2, 1));
    assert!(session.replay().to_json().contains(r#""rules":2"#));
    session.replay().verify().unwrap();
}

#[test]
fn what_garbage_clears_is_not_sent_back() {
    let board = "
        .  . . . .
        .  . . . .
        r= . . . y=
        r= . . . y=
        r= . . b= y=";
    let (mut victim, mut other) = (bottle("bb", board), bottle("yy", ROOMY));
    for text in ["garbage ry", "drop"] {
        victim.input(input(text)).unwrap();
    }
    (0..100).for_each(|_| tick_both(&mut [&mut victim, &mut other]));
    assert_eq!((victim.game().collected(tilefall::GoalKind::Virus), waiting_garbage(&other).count()), (6, 0));
}

#[test]
fn garbage_in_a_game_of_turns_has_a_true_replay() {
    let mut game = Game::new(bottle("yy", ROOMY).game().level(), 0);
    let actions = ["garbage rb".parse().unwrap()];
    game.act(&actions[0], &mut ()).unwrap();
    assert_eq!(Replay::from_turns(game.level(), 0, &actions).unwrap().verify().unwrap().hash(), game.hash());
}

fn new_match(levels: [u8; 2], seed: u64) -> Match {
    Match::new(Terms { levels, speed: "high".into(), bot: None }, seed).unwrap()
}

/// Plays the open round until it ends, or for so many ticks, with `hands` giving each side's input.
fn play(
    record: &mut Match,
    ticks: u32,
    mut hands: impl FnMut(usize) -> Option<&'static str>,
) -> Option<Verdict> {
    let round = record.open_round();
    let mut sessions = record.deal(round);
    for _ in 0..ticks {
        for (side, session) in sessions.iter_mut().enumerate() {
            hands(side).map(|text| session.input(input(text)));
        }
        tick_both(&mut sessions.each_mut());
        if Verdict::of(sessions.each_ref()).is_some() {
            break;
        }
    }
    record.keep(round, sessions.each_ref());
    record.rounds()[round].verdict
}

#[test]
fn both_get_the_same_bottle_and_capsules_but_for_their_levels() {
    let seen = |session: &Session| (session.game().board_rows(), session.game().capsules());
    let [even, uneven] = [[5, 5], [5, 9]].map(|levels| new_match(levels, 7));
    let ([one, other], [weak, strong]) = (even.deal(0), uneven.deal(0));
    assert_eq!([seen(&other), seen(&weak)], [seen(&one), seen(&one)]);
    assert_eq!(strong.game().capsules(), one.game().capsules());
    assert_eq!([weak, strong].map(|session| session.game().to_string().matches('=').count()), [24, 40]);
    assert_ne!(seen(&even.deal(1)[0]), seen(&one));
}

#[test]
fn the_last_standing_takes_a_round_a_draw_is_played_again_and_three_take_the_match() {
    let mut record = new_match([3, 3], 1);
    assert_eq!(play(&mut record, u32::MAX, |_| Some("drop")), Some(Verdict { winner: None, why: Why::Full }));
    for (loser, wins) in [(0, [0, 1]), (1, [1, 1]), (1, [2, 1]), (0, [2, 2]), (0, [2, 3])] {
        assert_eq!(record.winner(5), None);
        play(&mut record, u32::MAX, |side| (side == loser).then_some("drop"));
        assert_eq!(record.wins(5), wins);
    }
    assert_eq!((record.winner(5), record.rounds().len()), (Some(1), 5));
}

#[test]
fn the_sample_of_the_first_format_verifies() {
    let record = Match::from_json(SAMPLE).unwrap();
    assert_eq!((record.winner(5), record.to_json().as_str()), (Some(1), SAMPLE.trim_end()));
    assert!(is_match(SAMPLE) && !is_match(include_str!("../samples/replay-1-live.json")));
}

#[test]
fn a_match_that_was_tampered_with_is_refused() {
    let refusal = |from: &str, to: &str| {
        assert!(SAMPLE.contains(from), "{from}");
        Match::from_json(&SAMPLE.replacen(from, to, 1)).unwrap_err()
    };
    assert!(matches!(refusal(r#""hashes":[""#, r#""hashes":["0"#), ReplayError::WrongRound(1)));
    assert!(matches!(refusal(r#""ticks":"#, r#""ticks":9"#), ReplayError::WrongRound(1)));
    assert!(matches!(refusal(r#""actions":[["#, r#""actions":[["0 hit a16","#), ReplayError::Damaged(_)));
    assert!(matches!(refusal(r#""actions":[["#, r#""actions":[["0 relax on","#), ReplayError::Damaged(_)));
    let names = |error, key| matches!(error, ReplayError::Damaged(why) if why.starts_with(key));
    assert!(names(refusal(r#""levels":["#, r#""levels":[9"#), "`virus_level` must be"));
    assert!(names(refusal(r#""low""#, r#""low\"\nmoves = \"5""#), "`speed` must be"));
    assert!(matches!(refusal(r#""format":1"#, r#""format":2"#), ReplayError::Newer));
    assert!(matches!(refusal(r#""rules":2"#, r#""rules":99"#), ReplayError::Newer));
    let mut stored: serde_json::Value = serde_json::from_str(SAMPLE).unwrap();
    let again = stored["rounds"][0].clone();
    stored["rounds"].as_array_mut().unwrap().push(again);
    assert!(matches!(Match::from_json(&stored.to_string()), Err(ReplayError::Damaged(_))));
}

proptest! {
    #![proptest_config(quick())]

    #[test]
    fn a_match_is_read_back_as_it_was_at_whatever_tick_it_was_stored(seed: u64, ticks in 0..900u32) {
        let (mut record, mut rng) = (new_match([0, 2], seed), Rng::new(seed));
        let keys = ["keys left", "keys right", "keys clockwise", "keys down", "keys", "steer left", "drop"];
        play(&mut record, ticks, |_| keys.get(rng.below(30)).copied());
        let read = Match::from_json(&record.to_json()).unwrap();
        prop_assert_eq!(read.rounds(), record.rounds());
    }
}
