//! The byte that a board keeps for each cell. Only this file and `piece` know how the codes are ordered.

use wide::u8x16;

use crate::Piece;

/// These stand in for contents that a byte cannot hold, which are then in the board's details: for what is
/// loose, what is fixed, and what falls under a cover but cannot be moved.
pub(super) const LOOSE_DETAIL: u8 = Piece::STONE.code() - 1;
pub(super) const FIXED_DETAIL: u8 = Piece::VIRUS.code() + 8;
pub(super) const FALLING_COVER: u8 = FIXED_DETAIL + 1;

/// The pieces whose codes run from one to another. None of them is covered.
#[derive(Clone, Copy)]
pub(crate) struct Codes(u8, u8);

impl Codes {
    pub const CARGO: Self = Self::only(Piece::CARGO);
    /// Prisms and power-ups.
    pub const COLORLESS_TILES: Self = Self(Piece::PRISM.code(), Piece::DART.code());
    pub const POWER_UPS: Self = Self(Piece::BOMB.code(), Piece::DART.code());
    pub const COLORED_SPECIALS: Self = Self::of_any_color(Piece::ROW_STRIPE, Piece::NOVA);
    pub const STRIPES_AND_WRAPPED: Self = Self::of_any_color(Piece::ROW_STRIPE, Piece::WRAPPED);
    pub const PRIMED: Self = Self::of_any_color(Piece::PRIMED, Piece::PRIMED_WIDE);
    pub const CRATES: Self = Self(Piece::CRATE.code(), Piece::MOSS.code() - 1);
    pub const LOCKS: Self = Self(Piece::LOCKED.code(), Piece::VIRUS.code() - 1);
    pub const VIRUSES: Self = Self::of_any_color(Piece::VIRUS, Piece::VIRUS);
    pub const FIXED: Self = Self(Piece::WALL.code(), FIXED_DETAIL);
    /// All that can have a row in the table of pieces, and viruses.
    pub const OBSTACLES: Self = Self(LOOSE_DETAIL, FALLING_COVER);

    pub const fn only(piece: Piece) -> Self {
        Self(piece.code(), piece.code())
    }

    const fn of_any_color(first: Piece, last: Piece) -> Self {
        Self(first.code(), last.code()).with_families()
    }

    #[inline(always)]
    pub(super) const fn contains(self, code: u8) -> bool {
        code.wrapping_sub(self.0) <= self.1 - self.0
    }

    /// Sets the lanes that hold one of them.
    #[inline(always)]
    pub fn lanes(self, codes: u8x16) -> u8x16 {
        (codes - u8x16::splat(self.0)).saturating_sub(u8x16::splat(self.1 - self.0)).simd_eq(u8x16::ZERO)
    }

    /// These, and all others of their families.
    pub(super) const fn with_families(self) -> Self {
        Self(self.0 & !7, self.1 | 7)
    }

    /// A bit for each family that they belong to.
    #[inline(always)]
    pub(super) const fn families(self) -> u32 {
        (u32::MAX << (self.0 >> 3)) & (u32::MAX >> (31 - (self.1 >> 3)))
    }
}

/// Sets the lanes of pieces that can be swapped or slid.
#[inline(always)]
pub(crate) fn movable(codes: u8x16) -> u8x16 {
    use wide::bytemuck::cast;
    cast(cast::<_, wide::i8x16>(codes).simd_gt(wide::i8x16::ZERO))
}

/// Sets the lanes of pieces that fall.
#[inline(always)]
pub(crate) fn falling(codes: u8x16) -> u8x16 {
    movable(codes) | codes.simd_eq(u8x16::splat(FALLING_COVER))
}

#[inline(always)]
pub(super) fn stand_ins(codes: u8x16) -> u8x16 {
    codes.simd_eq(u8x16::splat(LOOSE_DETAIL)) | Codes(FIXED_DETAIL, FALLING_COVER).lanes(codes)
}
