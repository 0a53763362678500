use std::collections::HashSet;

use serde::Deserialize;
use tilefall::{Game, Mode};

use crate::files;

#[derive(Deserialize)]
struct Calendar {
    first: String,
    levels: Vec<String>,
    seeds: Vec<u64>,
}

fn calendar(folder: &str) -> Calendar {
    serde_json::from_str(&std::fs::read_to_string(files::calendar_path(folder)).unwrap()).unwrap()
}

#[test]
fn a_recorded_game_wins_every_day_and_no_board_repeats_within_a_year() {
    ["daily", "daily-2027"].into_iter().for_each(check_wins);
}

fn check_wins(folder: &str) {
    let (calendar, levels, wins) = (calendar(folder), files::levels(folder), files::wins(folder));
    assert!(calendar.levels.iter().eq(levels.iter().map(|(file, _)| file)));
    assert_eq!(calendar.seeds.len(), wins.len());
    assert_eq!(wins.len() % levels.len(), 0, "levels and seeds must start again together");
    let mut openings = HashSet::new();
    for (((file, level), &seed), win) in levels.iter().cycle().zip(&calendar.seeds).zip(&wins) {
        assert_eq!((file, seed, Some(win.score)), (&win.file, win.seed, win.replay(level)));
        let game = Game::new(level, seed);
        openings.insert((game.board_rows(), game.capsules()));
    }
    assert!(openings.len() >= 366, "{}", openings.len());
}

#[test]
fn the_style_rotates() {
    let modes: Vec<_> = files::levels("daily").iter().map(|(_, level)| level.mode()).collect();
    assert_eq!(modes, [Mode::Swap, Mode::Slide, Mode::Capsule].repeat(4));
}

/// Players on different releases must meet the same game on a date, so these figures never change.
#[test]
fn the_days_are_as_they_were_released() {
    let calendar = calendar("daily");
    let limits: Vec<_> = files::levels("daily").iter().filter_map(|(_, level)| level.moves()).collect();
    let scores: u64 = files::wins("daily").iter().map(|win| win.score).sum();
    assert_eq!(calendar.first, "2026-01-01");
    assert_eq!(limits, [17, 18, 31, 34, 15, 32, 16, 14, 29, 19, 15, 28]);
    assert_eq!((calendar.seeds.iter().sum::<u64>(), scores), (69_006_132, 2_838_800));
}

#[test]
fn the_second_calendar_begins_as_the_first_ends_and_never_changes_either() {
    let (first, second) = (calendar("daily"), calendar("daily-2027"));
    assert_eq!((first.seeds.len(), second.first.as_str()), (365 + 7, "2027-01-08"));
    let limits: u32 = files::levels("daily-2027").iter().filter_map(|(_, level)| level.moves()).sum();
    let scores: u64 = files::wins("daily-2027").iter().map(|win| win.score).sum();
    assert_eq!((limits, second.seeds.iter().sum::<u64>(), scores), (828, 73_536_098, 11_090_960));
}

#[test]
fn the_second_calendar_has_every_style_and_mechanic_of_the_journey() {
    let all_of =
        |folder| files::levels(folder).iter().flat_map(|(_, level)| files::mechanics(level)).collect();
    let (journey, daily): (HashSet<_>, HashSet<_>) = (all_of("journey"), all_of("daily-2027"));
    assert_eq!(Vec::from_iter(journey.difference(&daily)), Vec::<&String>::new());
}
