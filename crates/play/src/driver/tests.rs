use serde_json::Value;
use tilefall::{Cell, Game, Level, Speed, Steer};

use super::{Driver, ticks_a_row};
use crate::Keys;

const NEVER_FALLS: Option<u8> = Some(u8::MAX);

fn bottle(picture: &str) -> (Game, Driver) {
    let level = Level::parse(&format!("mode = 'capsule'\ncapsules = 'ry'\nboard = '''{picture}'''")).unwrap();
    let (game, mut driver) = (Game::new(&level, 0), Driver::default());
    driver.enter(&game);
    (game, driver)
}

fn wide_bottle() -> (Game, Driver) {
    bottle(&"..........\n".repeat(8))
}

fn keys(held: &[Steer]) -> Keys {
    held.iter().fold(Keys::NONE, |keys, &key| keys.with(key, true))
}

fn place(driver: &Driver) -> String {
    driver.pose.unwrap().placement().to_string()
}

/// The ticks, from 1, on which the capsule moves.
fn moving_ticks(game: &Game, driver: &mut Driver, ticks: u32, ticks_a_row: Option<u8>) -> Vec<u32> {
    let moves = |&now: &u32| {
        let before = driver.pose;
        driver.tick(game, now, ticks_a_row);
        driver.pose != before
    };
    (1..=ticks).filter(moves).collect()
}

#[test]
fn a_held_direction_steps_at_once_after_16_ticks_then_every_6() {
    let (game, mut driver) = wide_bottle();
    driver.hold(keys(&[Steer::Right]));
    assert_eq!(moving_ticks(&game, &mut driver, 60, NEVER_FALLS), [1, 17, 23, 29]);
    assert_eq!(place(&driver), "i1-j1");
}

#[test]
fn a_step_that_a_piece_blocks_is_tried_on_the_next_tick() {
    let (game, mut driver) = bottle(". . . b=\n. . . .\n. . . .");
    driver.hold(keys(&[Steer::Right]));
    assert_eq!(moving_ticks(&game, &mut driver, 5, Some(5)), [5]);
    assert_eq!(place(&driver), "c2-d2", "it falls and tucks in on one tick");
}

#[test]
fn down_alone_falls_every_second_tick() {
    let (game, mut driver) = wide_bottle();
    driver.hold(keys(&[Steer::Down]));
    assert_eq!(moving_ticks(&game, &mut driver, 7, NEVER_FALLS), [2, 4, 6]);
    driver.hold(keys(&[Steer::Down, Steer::Left]));
    assert_eq!(moving_ticks(&game, &mut driver, 7, NEVER_FALLS), [1]);
}

#[test]
fn a_capsule_rests_at_the_first_fall_that_fails() {
    let (game, mut driver) = bottle(". .\n. .");
    let rest = (1..).find_map(|now| Some((now, driver.tick(&game, now, Some(20))?.to_string())));
    assert_eq!(rest, Some((40, "a2-b2".to_owned())));
}

#[test]
fn turning_flat_with_left_held_also_steps_left() {
    let (game, mut driver) = wide_bottle();
    for (held, placed) in [
        (&[Steer::Clockwise][..], "e0-e1"),
        (&[Steer::Left], "d0-d1"),
        (&[Steer::Left, Steer::Clockwise], "d1-c1"),
    ] {
        driver.hold(keys(held));
        driver.tick(&game, 1, NEVER_FALLS);
        assert_eq!(place(&driver), placed);
    }
}

#[test]
fn a_press_shorter_than_a_tick_counts() {
    let (game, mut driver) = wide_bottle();
    driver.hold(keys(&[Steer::Left]));
    driver.hold(Keys::NONE);
    assert_eq!(moving_ticks(&game, &mut driver, 30, NEVER_FALLS), [1]);
}

#[test]
fn a_relaxed_capsule_falls_only_when_told() {
    let (game, mut driver) = wide_bottle();
    assert_eq!(moving_ticks(&game, &mut driver, 1000, None), [0; 0]);
    driver.hold(keys(&[Steer::Down]));
    assert_eq!(moving_ticks(&game, &mut driver, 24, None), [1, 17, 20, 23]);
}

#[test]
fn the_speed_rises_at_the_ninth_capsule_and_every_tenth_after() {
    let medium = [1, 8, 9, 18, 19, 99, 109, 119].map(|number| ticks_a_row(Speed::Medium, number));
    assert_eq!(medium, [20, 20, 19, 19, 18, 10, 10, 9]);
    assert_eq!([1, 9, u32::MAX].map(|number| ticks_a_row(Speed::Low, number)), [40, 38, 4]);
    assert_eq!([1, 479, 489, u32::MAX].map(|number| ticks_a_row(Speed::High, number)), [14, 2, 1, 1]);
}

fn recorded_grid(rows: &Value) -> Vec<String> {
    let token = |cell: &str| {
        let marks = [("V", "="), ("L", ">"), ("R", "<"), ("T", "v"), ("B", "^")];
        cell[..1].to_owned()
            + marks.iter().find(|(kind, _)| cell.ends_with(kind)).map_or("", |(_, mark)| mark)
    };
    let row = |row: &Value| row.as_str().unwrap().split(' ').map(token).collect::<Vec<_>>().join(" ");
    rows.as_array().unwrap().iter().map(row).collect()
}

fn recorded_keys(bits: i64) -> Keys {
    let all = [
        (1, Steer::Right),
        (2, Steer::Left),
        (4, Steer::Down),
        (64, Steer::Anticlockwise),
        (128, Steer::Clockwise),
    ];
    all.into_iter().fold(Keys::NONE, |keys, (bit, key)| keys.with(key, bits & bit != 0))
}

#[test]
#[ignore = "needs a recording of the console game, named by TILEFALL_CONSOLE_DEMO"]
fn the_console_demo_is_reproduced_on_every_frame() {
    let text = std::fs::read_to_string(std::env::var("TILEFALL_CONSOLE_DEMO").unwrap()).unwrap();
    let demo: Value = serde_json::from_str(&text).unwrap();
    let (cases, mut driver) = (demo["cases"].as_array().unwrap(), Driver::default());
    assert_eq!(cases.len(), 41);
    for case in cases {
        let (number, before) =
            (case["number"].as_u64().unwrap() as u32, recorded_grid(&case["before"]).join("\n"));
        let text = format!("mode = 'capsule'\ncapsules = {}\nboard = '''{before}'''", case["capsule"]);
        let mut game = Game::new(&Level::parse(&text).unwrap(), 0);
        driver.hold(recorded_keys(case["held_before"].as_i64().unwrap()));
        driver.skip();
        driver.enter(&game);
        let mut rested = None;
        for frame in case["frames"].as_str().unwrap().split(';') {
            assert_eq!(rested, None, "capsule {number} rested before frame {frame}");
            let numbers: Vec<i64> = frame.split(',').map(|number| number.parse().unwrap()).collect();
            let [now, held, x, y, turn] = numbers[..] else { panic!("{frame} is not five numbers") };
            driver.hold(recorded_keys(held));
            rested = driver.tick(&game, now as u32, Some(ticks_a_row(Speed::Medium, number)));
            let (pose, corner) = (driver.pose.unwrap(), Cell::new(x as i8, 15 - y as i8));
            assert_eq!(
                (pose.corner(), pose.is_upright(), pose.placement().from == corner),
                (corner, turn % 2 == 1, turn < 2),
                "capsule {number}, frame {frame}"
            );
        }
        game.play(rested.expect("it rests on its last frame")).unwrap();
        assert_eq!(game.board_rows(), recorded_grid(&case["after"]), "capsule {number}");
    }
}
