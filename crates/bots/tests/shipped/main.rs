//! The journey, the daily and the emoji stages, as they are shipped.

mod daily;
mod files;
mod journey;
mod lessons;

#[test]
fn every_level_has_a_name_an_intro_stars_and_no_warning() {
    for (file, level) in ["journey", "daily", "daily-2027", "emoji"].into_iter().flat_map(files::levels) {
        assert!(level.warnings().is_empty(), "{file}: {:?}", level.warnings());
        assert!(level.name().is_some() && level.stars().is_some(), "{file}");
        // Two lines on a phone.
        assert!(level.intro().is_some_and(|intro| intro.chars().count() <= 80), "{file}");
    }
}

#[test]
fn a_recorded_game_wins_every_journey_level_and_emoji_stage() {
    for folder in ["journey", "emoji"] {
        let (levels, wins) = (files::levels(folder), files::wins(folder));
        assert_eq!(levels.len(), wins.len());
        for ((file, level), win) in levels.iter().zip(wins) {
            assert_eq!((file, Some(win.score)), (&win.file, win.replay(level)));
        }
    }
}
