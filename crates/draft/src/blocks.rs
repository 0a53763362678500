//! Pieces that take several cells, and come and go whole.

use std::collections::BTreeSet;

use tilefall::{Cell, PieceType, Token};

use crate::Layer;
use crate::picture::Picture;

/// One of a level's own pieces where it is drawn, of one cell or more.
pub(crate) struct Block {
    pub token: Token,
    /// In reading order. A piece that is not whole has those that there are.
    pub cells: Vec<Cell>,
    pub is_whole: bool,
}

/// The cells of a piece from its top left one, in reading order.
pub(crate) fn spanned(corner: Cell, row: &PieceType) -> Vec<Cell> {
    let (columns, rows) = (row.size.0 as i8, row.size.1 as i8);
    (0..rows).flat_map(|y| (0..columns).map(move |x| corner.offset(x, y))).collect()
}

impl Picture {
    /// As the level's reader finds them: in reading order, each cell that is not yet taken is a top left corner.
    pub fn blocks(&self, layer: Layer) -> Vec<Block> {
        let (grid, mut taken, mut blocks) = (&self[layer], BTreeSet::new(), Vec::new());
        for corner in grid.cells() {
            let Some(token) = grid.token(corner).filter(|_| !taken.contains(&corner)) else { continue };
            let Some(row) = token.piece.own_token().and_then(|own| self.types.with_token(own)) else {
                continue;
            };
            let mut cells = spanned(corner, row);
            let size = cells.len();
            cells.retain(|&cell| grid.get(cell) == grid.get(corner) && taken.insert(cell));
            blocks.push(Block { token, is_whole: cells.len() == size, cells });
        }
        blocks
    }

    pub fn is_big(&self, layer: Layer, cell: Cell) -> bool {
        self[layer].token(cell).and_then(|token| self.types.of(token.piece)).is_some_and(PieceType::is_big)
    }

    /// Erases what one grid has on a cell, and the rest of it if it is big.
    pub fn clear(&mut self, layer: Layer, cell: Cell) {
        let blocks = if self.is_big(layer, cell) { self.blocks(layer) } else { Vec::new() };
        let block = blocks.into_iter().find(|block| block.cells.contains(&cell));
        self.wipe(layer, &block.map_or(vec![cell], |block| block.cells));
    }

    /// Erases each big piece whose cells are such.
    pub fn clear_big(&mut self, is_such: impl Fn(&[Cell]) -> bool) {
        for layer in Layer::OF_PIECES {
            for block in
                self.blocks(layer).iter().filter(|block| block.cells.len() > 1 && is_such(&block.cells))
            {
                self.wipe(layer, &block.cells);
            }
        }
    }

    /// A buried piece goes with the last jelly over it. One that never had any is a fault for its designer to mend.
    pub fn drop_unburied(&mut self, had_jelly: impl Fn(Cell) -> bool) {
        for Block { cells, .. } in self.blocks(Layer::Buried) {
            let is_bare = cells.iter().all(|&cell| self[Layer::Jelly].get(cell) == Some("."));
            if is_bare && cells.iter().any(|&cell| had_jelly(cell)) {
                self.wipe(Layer::Buried, &cells);
            }
        }
    }

    pub fn wipe(&mut self, layer: Layer, cells: &[Cell]) {
        let blank = if layer == Layer::Board { self.blank } else { "." };
        cells.iter().for_each(|&cell| self[layer].set(cell, blank));
    }
}
