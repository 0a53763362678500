//! What to draw.

use tilefall::{Cell, Piece};

/// What a sprite is doing, which a front end may show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", wasm_bindgen::prelude::wasm_bindgen(js_name = SpriteLook))]
#[non_exhaustive]
pub enum Look {
    /// On its cell.
    Resting,
    /// Held, on its way to or from a move, or winding up to go off.
    Dragged,
    /// In the air, or carried by a belt.
    Falling,
    /// Hit, and going.
    Bursting,
    /// Not a piece: where a capsule would land.
    Ghost,
    /// Chosen by a tap or a key.
    Selected,
}

/// One piece to draw, clipped to the board's cells. A tile that wraps, or is in a portal, comes as two with one `id`.
/// A cover follows what it covers. A big piece comes once, at its middle, with its size in its `scale`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sprite {
    /// The same for a piece's whole life. A cover, or a capsule that is still falling, has 0.
    pub id: u32,
    /// What to draw.
    pub piece: Piece,
    /// The left of its cell-sized box.
    pub x: f32,
    /// The top of that box.
    pub y: f32,
    /// Its width and height, about the middle of the box.
    pub scale: (f32, f32),
    /// From 0, unseen, to 1.
    pub alpha: f32,
    /// What it is doing.
    pub look: Look,
    /// In tap mode, the special that this tile's group would make.
    pub leaves: Option<Piece>,
}

impl Sprite {
    pub(crate) fn on(cell: Cell, id: u32, piece: Piece) -> Self {
        let (x, y) = point(cell);
        Self { id, piece, x, y, scale: (1.0, 1.0), alpha: 1.0, look: Look::Resting, leaves: None }
    }

    pub(crate) fn moved(self, (dx, dy): Point) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }

    pub(crate) fn scaled(self, factor: f32) -> Self {
        Self { scale: (self.scale.0 * factor, self.scale.1 * factor), ..self }
    }

    pub(crate) fn looking(self, look: Look) -> Self {
        Self { look, ..self }
    }
}

pub(crate) type Point = (f32, f32);

pub(crate) fn point(cell: Cell) -> Point {
    (cell.x.into(), cell.y.into())
}

/// The top left of a cell-sized box in the middle of a piece of that size.
pub(crate) fn middle(corner: Cell, (columns, rows): (u8, u8)) -> Point {
    (f32::from(corner.x) + f32::from(columns - 1) / 2.0, f32::from(corner.y) + f32::from(rows - 1) / 2.0)
}

pub(crate) fn between(from: Cell, to: Cell) -> Point {
    (f32::from(to.x) - f32::from(from.x), f32::from(to.y) - f32::from(from.y))
}

pub(crate) fn times((x, y): Point, factor: f32) -> Point {
    (x * factor, y * factor)
}

/// How far `now` is through `ticks` from `start`: 0 before, 1 after.
pub(crate) fn progress(now: f64, start: f64, ticks: u32) -> f32 {
    ((now - start) / f64::from(ticks)).clamp(0.0, 1.0) as f32
}

pub(crate) fn ease_out(t: f32) -> f32 {
    1.0 - (1.0 - t) * (1.0 - t) * (1.0 - t)
}

pub(crate) fn ease_in_out(t: f32) -> f32 {
    t * t * (3.0 - 2.0 * t)
}

/// Overshoots by a tenth, and comes back.
pub(crate) fn spring(t: f32) -> f32 {
    1.0 + (t - 1.0) * (t - 1.0) * (2.7 * (t - 1.0) + 1.7)
}

/// From 0 up to 1 and down again.
pub(crate) fn arch(t: f32) -> f32 {
    4.0 * t * (1.0 - t)
}
