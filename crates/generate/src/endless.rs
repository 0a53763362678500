//! The levels that follow the journey's last. Each depends on its number alone, so a device makes only those it needs.

use tilefall::Mode::{self, Capsule, Slide, Swap, Tap};

use crate::Maker;

/// One land: the style of each level, and the share of it that `casual` should win. It climbs twice.
const WAVE: [(Mode, f64); 10] = [
    (Swap, 0.85),
    (Tap, 0.7),
    (Slide, 0.55),
    (Swap, 0.4),
    (Tap, 0.8),
    (Swap, 0.65),
    (Capsule, 0.55),
    (Slide, 0.45),
    (Tap, 0.35),
    (Swap, 0.25),
];
const MOST_ATTEMPTS: u32 = 400;

/// The text of a level past the journey's end, counting from 0.
pub fn endless_level(index: u32) -> Option<String> {
    let (land, step) = (index as usize / WAVE.len(), index as usize % WAVE.len());
    let (mode, rate) = WAVE[step];
    // Numbered within its style, a level gets the next of that style's themes.
    let alike = |levels: &[(Mode, f64)]| levels.iter().filter(|level| level.0 == mode).count();
    let place = land * alike(&WAVE) + alike(&WAVE[..step]);
    let maker = Maker::for_players(mode);
    let made = (0..MOST_ATTEMPTS)
        .find_map(|number| maker.make_at(crate::Attempt { place, number }, rate, &|| true).ok());
    made.map(|level| level.text)
}
