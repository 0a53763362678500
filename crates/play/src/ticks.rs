//! How long things take. These counts are rules: replays depend on them.

/// Ticks in a second.
pub const PER_SECOND: u32 = 60;
/// From a swap to its first phase.
pub const SWAP: u32 = 8;
/// From a slide to its first phase.
pub const SLIDE: u32 = 12;
/// From a tap to its first phase.
pub const TAP: u32 = 3;
/// From a capsule coming to rest to its first phase.
pub const REST: u32 = 10;
/// From a phase's last hit to its falls.
pub const BURST: u32 = 14;
/// From the belts' step to its falls.
pub const BELT: u32 = 22;
/// The pause for moss, or a level's own piece, to grow.
pub const MOSS: u32 = 10;
/// The pause for a shuffle.
pub const SHUFFLE: u32 = 48;

/// In a phase with a power-up: from a pair's start to its blast.
pub const PAIR: u32 = 26;
/// Likewise for a bomb or a prism.
pub const SWELL: u32 = 14;
/// Likewise for any other special.
pub const IGNITION: u32 = 4;
/// A rocket's flight over one cell.
pub const ROCKET: u32 = 2;
/// A dart's flight, however far it goes.
pub const DART: u32 = 32;
/// From one dart of a pair to the next.
pub const BETWEEN_DARTS: u32 = 6;
/// From the start of a finale to its first phase.
pub const FINALE: u32 = 40;

/// How many bursts so many spare moves are paid in.
pub fn payments(moves: u32) -> u32 {
    moves.min(16)
}

/// When the `nth` (from 1) of those comes.
pub fn payment(nth: u32) -> u32 {
    7 * (nth + 1)
}

/// When the `nth` (from 0) of a phase's `count` blasts goes off. Long chains quicken to fit in 80 ticks.
pub fn fuse(nth: usize, count: usize) -> u32 {
    (nth * 80 / count.max(10)) as u32
}

/// How long a fall of `rows` takes: it accelerates, up to a row every two ticks.
pub fn fall(rows: u32) -> u32 {
    [0, 9, 13, 16].get(rows as usize).copied().unwrap_or(10 + 2 * rows)
}
