//! The generator. Everything here is a rule: a change would change stored games.

const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;

/// The SplitMix64 finaliser.
const fn mix(mut z: u64) -> u64 {
    z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ z >> 31
}

const fn scale(bits: u64, bound: u32) -> u32 {
    (((bits >> 32) * bound as u64) >> 32) as u32
}

/// What a game draws for. Each purpose has a stream of its own.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Tiles = 1,
    Deal,
    Shuffle,
    Moss,
    Bottle,
    Makers,
    Spawns,
    Inlets,
    Darts,
    Finale,
    Garbage,
}

/// The engine's SplitMix64 generator, for bots and hosts that need repeatable chance of their own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(u64);

impl Rng {
    /// A stream that is unrelated to those of a game with the same seed.
    pub const fn new(seed: u64) -> Self {
        Self(mix(seed))
    }

    /// The stream for the `nth` time that a game draws for `purpose`.
    pub(crate) const fn stream(seed: u64, purpose: Purpose, nth: u32) -> Self {
        let label = (nth as u64) << 8 | purpose as u64;
        Self(mix(mix(seed).wrapping_add(label.wrapping_mul(GOLDEN))))
    }

    /// The next 64 bits.
    #[inline]
    pub const fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(GOLDEN);
        mix(self.0)
    }

    /// The next number from 0 up to, but not including, `bound`, which is below 2³².
    #[inline]
    pub const fn below(&mut self, bound: usize) -> usize {
        scale(self.next_u64(), bound as u32) as usize
    }

    /// What `below` would give after `skipped` draws, without drawing.
    pub(crate) const fn peek(&self, skipped: u64, bound: u32) -> u32 {
        scale(mix(self.0.wrapping_add((skipped + 1).wrapping_mul(GOLDEN))), bound)
    }

    pub(crate) const fn skip(&mut self, draws: u64) {
        self.0 = self.0.wrapping_add(draws.wrapping_mul(GOLDEN));
    }

    pub(crate) const fn draws_since(&self, earlier: &Self) -> u64 {
        /// Times `GOLDEN`, it is 1.
        const INVERSE: u64 = 0xf1de_83e1_9937_733d;
        self.0.wrapping_sub(earlier.0).wrapping_mul(INVERSE)
    }

    #[inline(always)]
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
