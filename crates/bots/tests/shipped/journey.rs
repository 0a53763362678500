use tilefall::{GoalKind, Level, Mode};
use tilefall_bots::{Bot, Playtest, Policy};

use crate::files::{self, has_chance};

const GAMES: u64 = 200;
const LEVELS_A_LAND: usize = 10;
/// Players' stars are kept under these names, and the levels that they have opened follow from this order.
const FIRST_RELEASE: &str = "sweetheart tulip jam-tart carousel surprise-parcel first-aid hay-barn butterfly \
    sandcastle lighthouse harbour beach-fire starfish treasure-chest message-in-a-bottle shipwreck rockfall old-stump \
    berry-bunch toadstool fireflies pine-tree waterfall great-oak oasis caravan hourglass domino-run prickly-pear \
    mosaic mirage pyramid supernova meteor-shower airlock visitor constellation lift-off eclipse crown";

#[test]
fn there_are_a_hundred_levels_of_every_style_with_puzzles_among_them() {
    let levels = files::levels("journey");
    let count = |wanted: &dyn Fn(&Level) -> bool| levels.iter().filter(|(_, level)| wanted(level)).count();
    assert_eq!(levels.len(), 100);
    for mode in [Mode::Swap, Mode::Slide, Mode::Capsule, Mode::Tap] {
        assert!(count(&|level| level.mode() == mode) >= 10, "{mode:?}");
        assert!(levels[..15].iter().any(|(_, level)| level.mode() == mode), "{mode:?}");
    }
    assert!(levels[..15].iter().any(|(_, level)| level.has_power_ups()));
    assert!(count(&|level| !has_chance(level) && level.goals()[0].kind == GoalKind::Tiles) >= 8);
}

#[test]
fn the_first_releases_levels_keep_their_names_and_their_order() {
    let (levels, old): (_, Vec<_>) = (files::levels("journey"), FIRST_RELEASE.split(' ').collect());
    let names = levels.iter().map(|(file, _)| &file[4..]);
    assert_eq!(names.filter(|name| old.contains(name)).collect::<Vec<_>>(), old);
}

#[test]
fn every_win_ends_in_a_finale_where_tiles_are_left_for_one() {
    for (file, level) in files::levels("journey") {
        assert_eq!(level.has_finale(), level.refills(), "{file}");
    }
}

#[test]
fn each_land_starts_gently_and_ends_hard_and_no_level_is_hopeless() {
    let casual = |level: &Level| {
        let playtest = Playtest::new(level, Bot::new(Policy::Casual, 1));
        playtest.report(&playtest.run(0..GAMES), "", 0.0).win_rate
    };
    let levels = files::levels("journey");
    for (land, levels) in levels.chunks(LEVELS_A_LAND).enumerate() {
        let with_chance = levels.iter().filter(|(_, level)| has_chance(level));
        let rates: Vec<_> = with_chance.map(|(_, level)| casual(level)).collect();
        let (first, last) = (rates[0], rates[rates.len() - 1]);
        assert!(rates.iter().all(|&rate| rate >= 0.15), "land {land}: {rates:?}");
        if land == 0 {
            assert!(rates[..7].iter().all(|&rate| rate >= 0.9), "{rates:?}");
        } else {
            assert!(first >= 0.7 && last < 0.4, "land {land}: {rates:?}");
        }
    }
}
