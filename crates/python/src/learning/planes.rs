//! The board as planes of small numbers, the same ones for every level.

use tilefall::{Cell, Color, Game, Kind, Piece};

use super::Size;

/// Each plane's name and greatest value. The colours come first.
#[rustfmt::skip]
pub const PLANES: [(&str, u8); 29] = [
    ("red", 1), ("yellow", 1), ("blue", 1), ("green", 1), ("purple", 1), ("orange", 1), ("white", 1), ("cyan", 1),
    ("row_stripe", 1), ("column_stripe", 1), ("wrapped", 1), ("flame", 1), ("star", 1), ("nova", 1), ("prism", 1),
    ("virus", 1), ("joined_right", 1), ("joined_left", 1), ("joined_up", 1), ("joined_down", 1),
    ("stone", 1), ("cargo", 1), ("wall", 1), ("moss", 1), ("crate", 5),
    ("lock", 1), ("jelly", 3), ("exit", 1), ("hole", 1),
];

const LOCK: usize = 25;
const JELLY: usize = 26;
const EXIT: usize = 27;
const HOLE: usize = 28;

/// The plane that shows a kind, and the value there.
fn mark(kind: Kind) -> Option<(usize, u8)> {
    let plane = match kind {
        Kind::RowStripe => 8,
        Kind::ColumnStripe => 9,
        Kind::Wrapped => 10,
        Kind::Flame => 11,
        Kind::Star => 12,
        Kind::Nova => 13,
        Kind::Prism => 14,
        Kind::Virus => 15,
        Kind::Half(side) => 16 + side as usize,
        Kind::Stone => 20,
        Kind::Cargo => 21,
        Kind::Wall => 22,
        Kind::Moss => 23,
        Kind::Crate(layers) => return Some((24, layers)),
        _ => return None,
    };
    Some((plane, 1))
}

/// What is the same in every game of one level.
pub struct Planes {
    size: Size,
    /// All planes, with only holes and exits drawn.
    backdrop: Vec<u8>,
    cells: Vec<(Cell, usize)>,
    has_jelly: bool,
}

impl Planes {
    /// From a game that is dealt and no more: an opening may clear jelly that another leaves.
    pub fn new(dealt: &Game, size: Size) -> Self {
        let cells: Vec<_> = dealt.cells().map(|cell| (cell, size.index(cell))).collect();
        let mut backdrop = vec![0; PLANES.len() * size.area()];
        backdrop[HOLE * size.area()..].fill(1);
        for &(_, index) in &cells {
            backdrop[HOLE * size.area() + index] = 0;
        }
        for exit in dealt.level().exits() {
            backdrop[EXIT * size.area() + size.index(exit)] = 1;
        }
        Self { size, backdrop, cells, has_jelly: dealt.cells().any(|cell| dealt.jelly(cell) > 0) }
    }

    /// `pieces` is room to work in, as long as a plane.
    pub fn append(&self, game: &Game, pieces: &mut [Piece], out: &mut Vec<u8>) {
        let (start, area) = (out.len(), self.size.area());
        out.extend_from_slice(&self.backdrop);
        let planes = &mut out[start..];
        read_pieces(game, self.size.width, pieces);
        if draw_plain_tiles(pieces, planes) < self.cells.len() {
            for (index, &piece) in pieces.iter().enumerate().filter(|&(_, &piece)| !is_plain(piece)) {
                planes[LOCK * area + index] = piece.is_locked().into();
                if let Some(color) = piece.color() {
                    planes[color as usize * area + index] = 1;
                }
                if let Some((plane, value)) = mark(piece.kind()) {
                    planes[plane * area + index] = value;
                }
            }
        }
        if self.has_jelly {
            self.cells.iter().for_each(|&(cell, index)| planes[JELLY * area + index] = game.jelly(cell));
        }
    }
}

fn read_pieces(game: &Game, width: usize, pieces: &mut [Piece]) {
    for (y, row) in pieces.chunks_exact_mut(width).enumerate() {
        for (x, piece) in row.iter_mut().enumerate() {
            *piece = game.piece(Cell::new(x as i8, y as i8));
        }
    }
}

/// Returns how many there are. Whole planes compile to vector compares, which cell by cell would not.
fn draw_plain_tiles(pieces: &[Piece], planes: &mut [u8]) -> usize {
    for (plane, color) in planes.chunks_exact_mut(pieces.len()).zip(Color::ALL) {
        let tile = Piece::new(Kind::Tile, color);
        plane.iter_mut().zip(pieces).for_each(|(bit, &piece)| *bit = (piece == tile).into());
    }
    planes[..Color::ALL.len() * pieces.len()].iter().map(|&bit| u16::from(bit)).sum::<u16>().into()
}

fn is_plain(piece: Piece) -> bool {
    piece.color().is_some_and(|color| piece == Piece::new(Kind::Tile, color))
}
