use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tilefall::{Level, Move, Piece, Rng};
use tilefall_play::Session;
use tilefall_stage::{Cue, Key, Look, Sprite, Stage};

use crate::play_out;
use crate::random_shapes::shaped_level;

const LEVELS: [&str; 10] = [
    "size = '7x7'\ncolors = 4\nspecials = 'sweets'",
    "mode = 'slide'\nsize = '6x6'\ncolors = 5\nspecials = 'gems'",
    "colors = 4\nspecials = 'sweets'\ngoals = { crate = 'all', red = 500 }\nboard = '''
        _ ? ?  ?  ? ?  ? _
        ? # #  ?! ? #2 ? ?
        ? ? ?  _  ? ?  $ ?
        ? s ?  ?  # #  # ?
        ? ? ?  ?  ? ?  ? ?
        m ? ?  ?  ? ?  ? ?'''",
    "mode = 'slide'\ncolors = 4\nboard = '''? ? ? ? ? ?\n? ? _ ? ? ?\n? ? ? ? # ?\n? ? ? ? ? ?\n_ ? ? ? ? ?'''",
    "mode = 'capsule'\nsize = '8x16'\nvirus_level = 5",
    include_str!("../../../play/tests/samples/live-pieces.toml"),
    include_str!("../../../engine/tests/engine/samples/every-property.toml"),
    "mode = 'tap'\nsize = '7x7'\ncolors = 3\nspecials = 'rockets'",
    "mode = 'slide'\nsize = '6x6'\ncolors = 4\nspecials = 'rockets'\nspawn.piece = '*^'",
    "size = '7x7'\ncolors = 4\nspecials = 'rockets'\nspawn = { piece = '*@', at_once = 9 }",
];

/// A number past the last of [`LEVELS`] gives a random shape.
fn new_stage(level: usize, seed: u64) -> Stage {
    let level = LEVELS.get(level).map_or_else(|| shaped_level(seed), |text| Level::parse(text).unwrap());
    Stage::new(Session::new(&level, seed))
}

/// How far the sprites are from lying on each other: 1 for neighbours, and 0.5 on a diagonal step.
fn gap(a: &Sprite, b: &Sprite) -> f32 {
    (a.x - b.x).abs().max((a.y - b.y).abs())
}

fn fumble(stage: &mut Stage, rng: &mut Rng) {
    let (x, y) = (rng.below(100) as f32 / 10.0 - 1.0, rng.below(100) as f32 / 10.0 - 1.0);
    let keys = [Key::Left, Key::Right, Key::Up, Key::Down, Key::Select, Key::Cancel, Key::Drop];
    match rng.below(12) {
        0..3 => stage.pointer_down(x, y),
        3..6 => stage.pointer_move(x, y),
        6..8 => stage.pointer_up(x, y),
        8 => stage.pointer_move(f32::NAN, f32::MAX),
        9 => stage.show_hint(stage.session().open_moves().first().copied()),
        _ => stage.key(keys[rng.below(keys.len())], rng.below(3) > 0),
    }
}

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn with_moves_at_random_ticks_no_piece_is_lost_doubled_or_drawn_over_another(level in 0..4usize, seed: u64) {
        let (mut stage, mut rng) = (new_stage(level, seed), Rng::new(seed));
        let cells: Vec<_> = stage.session().game().cells().collect();
        for frame in 0..500 {
            for _ in 0..3 {
                let (cell, (dx, dy)) = (cells[rng.below(cells.len())], [(1, 0), (0, 1)][rng.below(2)]);
                stage.input(Move::new(cell, cell.offset(dx, dy)).into()).ok();
            }
            stage.advance(11.0);
            let sprites = stage.sprites();
            // Swapped and shuffled tiles pass each other by design, and a burst is no longer a piece.
            let solid: Vec<_> = sprites.iter().filter(|s| matches!(s.look, Look::Resting | Look::Falling)).collect();
            prop_assert_eq!(solid.iter().map(|sprite| sprite.id).collect::<BTreeSet<_>>().len(), solid.len());
            for (n, a) in solid.iter().enumerate() {
                for b in solid[..n].iter().filter(|b| [a, b].iter().any(|sprite| sprite.look == Look::Falling)) {
                    let is_squeezing = a.x.fract() != 0.0 || b.x.fract() != 0.0;
                    prop_assert!(gap(a, b) > if is_squeezing { 0.4 } else { 0.8 }, "frame {frame}: {a:?} on {b:?}");
                }
            }
        }
        play_out(&mut stage);
        let game = stage.session().game();
        let drawn: Vec<_> = stage.sprites().iter().map(|sprite| (sprite.x, sprite.y, sprite.piece)).collect();
        let held = game.cells().map(|cell| (f32::from(cell.x), f32::from(cell.y), game.piece(cell)));
        prop_assert_eq!(drawn, held.filter(|&(.., piece)| piece != Piece::EMPTY).collect::<Vec<_>>());
    }

    #[test]
    fn on_any_shape_a_falling_piece_stays_in_sight_and_never_leaps(seed: u64) {
        let (mut stage, mut rng) = (new_stage(LEVELS.len(), seed), Rng::new(seed));
        let mut before: Vec<Sprite> = Vec::new();
        for _ in 0..900 {
            let open = stage.session().open_moves();
            if rng.below(20) == 0 && !open.is_empty() {
                stage.input(open[rng.below(open.len())].into()).ok();
            }
            stage.advance(5.0);
            let sprites = stage.sprites();
            for sprite in sprites.iter().filter(|sprite| sprite.look == Look::Falling) {
                let mut earlier = before.iter().filter(|earlier| earlier.id == sprite.id).peekable();
                let is_emerging = sprite.scale.0.min(sprite.scale.1) < 0.2;
                prop_assert!(earlier.peek().is_none() || is_emerging || earlier.any(|earlier| gap(earlier, sprite) < 0.3), "{sprite:?}");
            }
            for sprite in before.iter().filter(|sprite| sprite.look == Look::Falling) {
                prop_assert!(sprites.iter().any(|later| later.id == sprite.id), "{sprite:?} vanished");
            }
            before = sprites;
        }
    }

    #[test]
    fn any_fumbling_replays_exactly_at_any_frame_rate(level in 0..LEVELS.len() + 4, seed: u64, frame in 3.0..90.0) {
        let (mut stage, mut rng, mut floated) = (new_stage(level, seed), Rng::new(seed), 0);
        let mut count = |cues: Vec<Cue>| {
            floated += cues.iter().map(|cue| if let Cue::Points { points, .. } = *cue { points } else { 0 }).sum::<u64>();
        };
        for _ in 0..400 {
            let (view, revision) = (stage.view(), stage.revision());
            fumble(&mut stage, &mut rng);
            stage.advance(rng.below(40) as f64);
            prop_assert!(stage.revision() != revision || stage.view() == view, "the view changed unannounced");
            prop_assert!(stage.sprites().iter().all(|sprite| (sprite.x + sprite.y).is_finite()));
            count(stage.take_cues());
        }
        stage.pointer_cancel();
        count(play_out(&mut stage));
        prop_assert_eq!((floated, stage.view().busy), (stage.view().score, false));

        let mut watched = Stage::watch(stage.replay()).unwrap();
        watched.set_speed(3.0);
        watched.set_reduced_motion(true);
        while watched.view().playback.unwrap().playing {
            watched.advance(frame);
        }
        prop_assert_eq!(watched.session().game().hash(), stage.session().game().hash());
    }
}
