//! A set of places on a board, one bit each.

use std::ops::{BitAndAssign, BitOrAssign};

/// Enough for 26 columns of 27 behind the widest margin, and a word for `bits_at` to read past the end.
/// With one more, a set would be too large for the compiler to copy inline.
const WORDS: usize = 15;

// Aligned, so that no vector of it straddles two pages of the stack: that one store can cost a tenth of a turn.
#[derive(Clone, Copy, Debug)]
#[repr(align(16))]
pub(crate) struct CellSet {
    words: [u64; WORDS],
    /// How many words the board reaches into, so that a small board pays for few.
    used: usize,
}

impl CellSet {
    /// An empty set of places below `end`.
    #[inline]
    pub fn new(end: usize) -> Self {
        Self { words: [0; WORDS], used: end.div_ceil(64) }
    }

    #[inline]
    fn used(&self) -> &[u64] {
        &self.words[..self.used]
    }

    #[inline]
    pub fn contains(&self, at: usize) -> bool {
        self.words.get(at / 64).is_some_and(|word| word >> (at % 64) & 1 != 0)
    }

    #[inline]
    pub fn insert(&mut self, at: usize) {
        self.words[at / 64] |= 1 << (at % 64);
    }

    #[inline]
    pub fn insert_if(&mut self, at: usize, condition: bool) {
        self.words[at / 64] |= u64::from(condition) << (at % 64);
    }

    #[inline]
    pub fn remove(&mut self, at: usize) {
        self.words[at / 64] &= !(1 << (at % 64));
    }

    /// Adds the places of one vector, which starts at a multiple of 16.
    #[inline]
    pub fn insert_lanes(&mut self, at: usize, lanes: u32) {
        self.words[at / 64] |= u64::from(lanes) << (at % 64);
    }

    /// Adds `at + n` for every bit `n`.
    #[inline]
    pub fn insert_bits(&mut self, at: usize, bits: u32) {
        let wide = u128::from(bits) << (at % 64);
        self.words[at / 64] |= wide as u64;
        self.words[at / 64 + 1] |= (wide >> 64) as u64;
    }

    /// The 32 places from `at` on.
    #[inline]
    pub fn bits_at(&self, at: usize) -> u32 {
        let (low, high) = (self.words[at / 64], self.words[at / 64 + 1]);
        ((u128::from(high) << 64 | u128::from(low)) >> (at % 64)) as u32
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.first().is_none()
    }

    #[inline]
    pub fn meets(&self, other: &Self) -> bool {
        self.used().iter().zip(&other.words).any(|(word, other)| word & other != 0)
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.used().iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn first(&self) -> Option<usize> {
        self.iter().next()
    }

    #[inline]
    pub fn subtract(&mut self, other: &Self) {
        self.words.iter_mut().zip(&other.words).for_each(|(word, other)| *word &= !other);
    }

    /// Those that pass a test.
    pub fn filtered(&self, test: impl Fn(usize) -> bool) -> Self {
        let mut kept = *self;
        self.iter().filter(|&at| !test(at)).for_each(|at| kept.remove(at));
        kept
    }

    /// The places in order: up each column, from the left.
    #[inline]
    pub fn iter(&self) -> Places<'_> {
        Places { set: self, base: 0, pair: self.pair(0) }
    }

    #[inline]
    fn pair(&self, first: usize) -> u128 {
        u128::from(self.words[first + 1]) << 64 | u128::from(self.words[first])
    }
}

/// It takes two words at a time, which hold a usual board. Then only its end is a branch that cannot be foreseen.
pub(crate) struct Places<'a> {
    set: &'a CellSet,
    base: usize,
    pair: u128,
}

impl Iterator for Places<'_> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        while self.pair == 0 {
            self.base += 2;
            self.pair = (self.base < self.set.used).then(|| self.set.pair(self.base))?;
        }
        let at = self.base * 64 + self.pair.trailing_zeros() as usize;
        self.pair &= self.pair - 1;
        Some(at)
    }
}

impl BitOrAssign<&Self> for CellSet {
    #[inline]
    fn bitor_assign(&mut self, other: &Self) {
        self.words.iter_mut().zip(&other.words).for_each(|(word, other)| *word |= other);
    }
}

impl BitAndAssign<&Self> for CellSet {
    #[inline]
    fn bitand_assign(&mut self, other: &Self) {
        self.words.iter_mut().zip(&other.words).for_each(|(word, other)| *word &= other);
    }
}

/// The numbers of the bits that are set, lowest first.
#[inline]
pub(crate) fn ones(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}
