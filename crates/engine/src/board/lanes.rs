//! Looking at 16 cells at once.

use std::ops::Range;

use wide::u8x16;

use super::matching::MIN_RUN;

pub(crate) const LANES: usize = 16;

/// A power of two above any stride.
const STRIDE_BOUND: usize = 32;

/// The colours near one place. Its length depends on `run` alone, so where that is a constant, one
/// bounds check here serves every look.
#[derive(Clone, Copy)]
pub(crate) struct Window<'a> {
    colors: &'a [u8],
    pub centre: usize,
    pub stride: usize,
}

impl<'a> Window<'a> {
    /// Enough to look `run - 1` cells each way from the place, from the one below and from the one on its right.
    pub const fn length(run: usize) -> usize {
        2 * run * STRIDE_BOUND
    }

    /// How far it starts before its place.
    #[inline(always)]
    pub const fn reach(stride: usize, run: usize) -> usize {
        (run - 1) * stride + MIN_RUN
    }

    #[inline(always)]
    pub fn new(colors: &'a [u8], at: usize, stride: usize, run: usize) -> Self {
        let stride = stride % STRIDE_BOUND;
        let centre = Self::reach(stride, run);
        Self { colors: &colors[at - centre..][..Self::length(run)], centre, stride }
    }

    /// One for each vector of `places`, with its place. The end of the loop is its only bounds check.
    #[inline(always)]
    pub fn each(
        colors: &'a [u8],
        places: Range<usize>,
        stride: usize,
        run: usize,
    ) -> impl Iterator<Item = (usize, Self)> {
        let (stride, length) = (stride % STRIDE_BOUND, Self::length(run));
        let (mut at, centre) = (places.start, Self::reach(stride, run));
        let mut rest = &colors[at - centre..places.end - LANES - centre + length];
        std::iter::from_fn(move || {
            let item = (at, Self { colors: rest.get(..length)?, centre, stride });
            (at, rest) = (at + LANES, &rest[LANES..]);
            Some(item)
        })
    }

    #[inline(always)]
    pub fn one(self, at: usize) -> u8 {
        self.colors[at]
    }

    #[inline(always)]
    pub fn lanes(self, at: usize) -> u8x16 {
        load(self.colors, at)
    }
}

#[inline(always)]
pub(crate) fn load(plane: &[u8], at: usize) -> u8x16 {
    u8x16::from_array(plane[at..at + LANES].try_into().expect("the slice is one vector long"))
}

/// Sets the first `count` lanes, of 16 at most.
#[inline(always)]
pub(crate) fn first_lanes(count: usize) -> u8x16 {
    const SET_THEN_CLEAR: [[u8; LANES]; 2] = [[u8::MAX; LANES], [0; LANES]];
    load(SET_THEN_CLEAR.as_flattened(), LANES - count)
}

#[inline(always)]
pub(crate) fn nonzero(lanes: u8x16) -> u32 {
    lanes.simd_eq(u8x16::ZERO).to_bitmask() ^ 0xffff
}
