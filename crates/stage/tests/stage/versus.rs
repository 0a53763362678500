use tilefall_bots::Bot;
use tilefall_play::internal::{Match, Rival, Strength, Terms, Verdict, tick_both, tick_of};
use tilefall_play::{Session, ticks};
use tilefall_stage::internal::Versus;
use tilefall_stage::{Key, Stage};

use crate::FRAME;

fn new_match(bot: Option<Strength>, seed: u64) -> Match {
    Match::new(Terms { levels: [3, 3], speed: "low".into(), bot }, seed).unwrap()
}

fn choice(policy: &str, session: &Session) -> Option<tilefall::Move> {
    Bot::new(policy.parse().unwrap(), 1).choose_among(session.game(), &session.open_moves())
}

fn frame(versus: &mut Versus, stages: &mut [Stage; 2], milliseconds: f64) {
    let session = stages[1].session();
    if let Some(target) = versus.policy_to_ask(&stages[1]).and_then(|policy| choice(policy, session)) {
        versus.aim(session.game().moves_made(), target);
    }
    versus.advance(stages.each_mut(), milliseconds);
    stages.iter_mut().for_each(|stage| stage.advance(milliseconds));
}

fn boards(stages: &[Stage; 2]) -> [String; 2] {
    stages.each_ref().map(|stage| stage.session().game().to_string())
}

/// Plays the open round with a bot on each side, and says how many seconds each took over a capsule.
fn bout(record: &mut Match, strengths: [Strength; 2]) -> [f64; 2] {
    let round = record.open_round();
    let (mut sessions, mut rivals) = (record.deal(round), strengths.map(Rival::new));
    while Verdict::of(sessions.each_ref()).is_none() {
        for ((session, rival), strength) in sessions.iter_mut().zip(&mut rivals).zip(strengths) {
            if rival.needs_target(session) {
                rival.aim(session.game().moves_made(), choice(strength.policy(), session).unwrap());
            }
            rival.input(session).into_iter().for_each(|input| session.input(input).unwrap());
        }
        tick_both(&mut sessions.each_mut());
    }
    record.keep(round, sessions.each_ref());
    sessions.map(|side| f64::from(tick_of(&side)) / f64::from(ticks::PER_SECOND * side.game().moves_made()))
}

#[test]
fn each_strength_beats_the_one_below_and_keeps_to_a_persons_pace() {
    use Strength::{Easy, Hard, Medium};
    // Within a person's range: from one capsule in five seconds to one in a second and a half.
    for (strengths, paces) in [([Medium, Easy], [2.4..3.6, 3.6..5.5]), ([Hard, Medium], [1.5..2.4, 2.4..3.6])]
    {
        let (mut won, mut seconds) = (0, [0.0; 2]);
        for seed in 0..6 {
            let mut record = new_match(None, seed);
            seconds
                .iter_mut()
                .zip(bout(&mut record, strengths))
                .for_each(|(mean, taken)| *mean += taken / 6.0);
            won += record.wins(1)[0];
        }
        let keeps_pace = paces.iter().zip(&seconds).all(|(pace, seconds)| pace.contains(seconds));
        assert!(won >= 5 && keeps_pace, "{strengths:?}: {won} of 6, {seconds:?} s a capsule");
    }
}

#[test]
fn a_flurry_of_keys_is_all_obeyed_and_gains_no_tick_on_the_other_bottle() {
    let mut versus = Versus::new(new_match(None, 1));
    let mut stages = versus.resume();
    for key in [Key::Left, Key::Left, Key::TurnRight, Key::Drop] {
        [true, false].into_iter().for_each(|down| stages[0].key(key, down));
    }
    (0..5).for_each(|_| frame(&mut versus, &mut stages, FRAME));
    let game = stages[0].session().game();
    let halves = game.cells().filter(|&cell| game.piece(cell).is_loose());
    assert_eq!(halves.map(|cell| cell.x).collect::<Vec<_>>(), [1, 1]);
    assert_eq!(stages.each_ref().map(|stage| tick_of(stage.session())), [5, 5]);
}

#[test]
fn nobody_steers_the_bots_bottle_and_nothing_moves_once_a_round_is_over() {
    let mut versus = Versus::new(new_match(Some(Strength::Easy), 1));
    let mut stages = versus.resume();
    assert_eq!(stages.each_ref().map(Stage::takes_input), [true, false]);
    assert!(versus.next_round().is_none());
    while !versus.view(stages.each_ref()).stopped {
        for stage in &mut stages {
            [true, false].into_iter().for_each(|down| stage.key(Key::Drop, down));
        }
        frame(&mut versus, &mut stages, FRAME);
    }
    let saved = versus.save(stages.each_ref());
    (0..200).for_each(|_| frame(&mut versus, &mut stages, FRAME));
    assert_eq!((versus.view(stages.each_ref()).wins, versus.save(stages.each_ref())), ([0, 1], saved));
    assert!(stages.iter().all(|stage| !stage.is_active() && !stage.takes_input()));
    let next = versus.next_round().unwrap();
    assert_eq!((versus.view(next.each_ref()).round, next[0].takes_input()), (1, true));
}

#[test]
fn a_match_that_is_resumed_at_any_moment_goes_on_and_replays_as_it_was_played() {
    let mut versus = Versus::new(new_match(Some(Strength::Hard), 2));
    let mut stages = versus.resume();
    let mut moments = Vec::new();
    for step in 0..400 {
        stages[0].key([Key::Left, Key::Right, Key::TurnRight][step / 7 % 3], step % 7 < 3);
        frame(&mut versus, &mut stages, 55.0);
        if step % 37 == 0 {
            moments.push((versus.view(stages.each_ref()).tick, boards(&stages)));
            versus = Versus::new(Match::from_json(&versus.save(stages.each_ref())).unwrap());
            stages = versus.resume();
            assert_eq!(boards(&stages), moments[moments.len() - 1].1);
        }
    }
    let ended = boards(&stages);
    let mut watched = Versus::new(Match::from_json(&versus.save(stages.each_ref())).unwrap());
    for (tick, seen) in moments {
        assert_eq!(boards(&watched.seek(0, tick)), seen);
    }
    let mut stages = watched.seek(0, 0);
    while !watched.view(stages.each_ref()).stopped {
        frame(&mut watched, &mut stages, 100.0);
    }
    assert_eq!(boards(&stages), ended);
}
