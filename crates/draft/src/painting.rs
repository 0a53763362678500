//! What each brush does to a picture.

use std::collections::BTreeSet;

use tilefall::{Cell, Direction, On, PieceType, Token};

use crate::blocks::spanned;
use crate::brush::side;
use crate::picture::Picture;
use crate::reshaping::reflected;
use crate::{Axis, Brush, Layer};

impl Picture {
    /// Paints the cells in turn and, if `symmetric`, their mirror image.
    pub fn stroke(&mut self, cells: &[Cell], brush: Brush, symmetric: bool) {
        match brush {
            Brush::Shape(part) => return self.lay(part, cells, symmetric),
            Brush::ClearShape(part) => return self.lift_part(part, cells, symmetric),
            _ => {}
        }
        if symmetric {
            let turn = |half: Token| reflected(&half.to_string(), Axis::Across).parse().unwrap_or(half);
            let image =
                if let Brush::Capsule(a, b) = brush { Brush::Capsule(turn(a), turn(b)) } else { brush };
            // A big piece is put by its top left cell, which a mirror shows at the top right.
            let handle = |&cell: &Cell| match self.big_row(brush) {
                Some(row) => self.footprint(cell, brush).get(usize::from(row.size.0) - 1).copied(),
                None => Some(cell),
            };
            let opposites: Vec<_> =
                cells.iter().filter_map(handle).map(|cell| self.opposite(cell, Axis::Across)).collect();
            self.stroke(&opposites, image, false);
        }
        // Capsules and big pieces are laid side by side, not over one another.
        let mut covered = BTreeSet::new();
        for &cell in cells {
            let footprint = self.footprint(cell, brush);
            if footprint.iter().all(|cell| !covered.contains(cell)) {
                self.paint(cell, brush);
                covered.extend(footprint);
            }
        }
    }

    pub fn paint(&mut self, cell: Cell, brush: Brush) {
        let Some(word) = self.board.get(cell).map(str::to_owned) else { return };
        match brush {
            Brush::Piece(token) => self.put_piece(cell, token),
            Brush::Capsule(half, partner) => self.put_capsule(cell, half, partner),
            Brush::Jelly(layers) => self[Layer::Jelly].set(cell, &layers.to_string()),
            Brush::Paint => self[Layer::Paint].set(cell, "1"),
            Brush::Lock => {
                let locked = format!("{}!", word.trim_end_matches('!'));
                self.put(cell, if locked.parse::<Token>().is_ok() { &locked } else { "?!" });
            }
            Brush::Exit => add(Some(&mut self.exits), cell),
            Brush::Inlet(spawn) => add(self.inlets.get_mut(spawn), cell),
            Brush::Erase => {
                self.put(cell, self.blank);
                self.strip(cell);
                self.plan.forget(|other| other == cell);
            }
            Brush::Shape(_) | Brush::ClearShape(_) => self.stroke(&[cell], brush, false),
            Brush::Clear(layer) => self.clear(layer, cell),
            Brush::ClearMark => {
                let piece = self.board.token(cell).map(|token| token.piece);
                if piece.is_some_and(|piece| piece.own_token().is_some() && piece.color().is_some()) {
                    self.make_plain(cell);
                }
            }
            Brush::ClearInlet => self.inlets.iter_mut().for_each(|inlets| inlets.retain(|&at| at != cell)),
        }
        if self.is_solid(cell) {
            self.strip(cell);
        }
        self.fit_shape(&self.footprint(cell, brush));
    }

    /// Leaves a cell with nothing but its piece.
    fn strip(&mut self, cell: Cell) {
        Layer::EXTRA.into_iter().for_each(|layer| self.clear(layer, cell));
        self.cell_lists().for_each(|cells| cells.retain(|&other| other != cell));
    }

    fn put(&mut self, cell: Cell, word: &str) {
        if let Some(partner) = self.partner(cell) {
            self.make_plain(partner);
        }
        self.clear(Layer::Board, cell);
        self.board.set(cell, word);
    }

    fn put_piece(&mut self, cell: Cell, token: Token) {
        let (brush, word) = (Brush::Piece(token), token.to_string());
        let (cells, is_big) = (self.footprint(cell, brush), self.big_row(brush).is_some());
        match self.own_row(brush).map(|row| row.on) {
            Some(On::Tile) => self.put(cell, &marked(self.board.token(cell), token)),
            Some(On::Cover) if self.is_big(Layer::Board, cell) => {}
            Some(On::Cover) => self[Layer::Cover].set(cell, &word),
            Some(On::Buried) if cells.iter().any(|&cell| self.is_solid(cell)) => {}
            Some(On::Buried) => {
                cells.iter().for_each(|&cell| self.clear(Layer::Buried, cell));
                for cell in cells {
                    self[Layer::Buried].set(cell, &word);
                    if self[Layer::Jelly].get(cell) == Some(".") {
                        self[Layer::Jelly].set(cell, "1");
                    }
                }
            }
            _ => {
                // All is cleared first, since half of the new piece could pass for part of an old one.
                cells.iter().for_each(|&cell| self.put(cell, "."));
                cells.iter().for_each(|&cell| self.board.set(cell, &word));
                if is_big {
                    self.wipe(Layer::Cover, &cells);
                }
            }
        }
    }

    fn put_capsule(&mut self, cell: Cell, half: Token, partner: Token) {
        let Some((one, other)) = self.capsule_cells(cell, half) else { return };
        self.put(other, ".");
        self.put(one, &half.to_string());
        self.board.set(other, &partner.to_string());
    }

    /// Against an edge that it points past, the capsule lies one cell back.
    fn capsule_cells(&self, cell: Cell, half: Token) -> Option<(Cell, Cell)> {
        let side = side(half)?;
        let places = [(cell, beside(cell, side)), (beside(cell, side.opposite()), cell)];
        places.into_iter().find(|&(one, other)| self.board.get(one).and(self.board.get(other)).is_some())
    }

    fn own_row(&self, brush: Brush) -> Option<&PieceType> {
        let Brush::Piece(token) = brush else { return None };
        self.types.with_token(token.piece.own_token()?)
    }

    pub fn big_row(&self, brush: Brush) -> Option<&PieceType> {
        self.own_row(brush).filter(|row| row.is_big())
    }

    /// The grid that a brush paints in. Exits, inlets and the shape are in none.
    pub fn layer_of(&self, brush: Brush) -> Option<Layer> {
        Some(match brush {
            Brush::Piece(_) => self.own_row(brush).map_or(Layer::Board, |row| Layer::of(row.on)),
            Brush::Capsule(..) | Brush::Lock | Brush::Erase | Brush::ClearMark => Layer::Board,
            Brush::Jelly(_) => Layer::Jelly,
            Brush::Paint => Layer::Paint,
            Brush::Clear(layer) => layer,
            Brush::Exit | Brush::Inlet(_) | Brush::ClearInlet | Brush::Shape(_) | Brush::ClearShape(_) => {
                return None;
            }
        })
    }

    /// The cells that the brush paints when it is put on `cell`. A big piece moves back from an edge that it would pass.
    pub fn footprint(&self, cell: Cell, brush: Brush) -> Vec<Cell> {
        if let Brush::Capsule(half, _) = brush {
            return self.capsule_cells(cell, half).map_or(Vec::new(), |(one, other)| vec![one, other]);
        }
        let Some(row) = self.big_row(brush) else { return vec![cell] };
        let last = |length: usize, size: u8| length as i8 - size as i8;
        let (x, y) = (last(self.board.width(), row.size.0), last(self.board.height(), row.size.1));
        let corner = Cell::new(cell.x.min(x), cell.y.min(y));
        self.board.get(cell).and(self.board.get(corner)).map_or(Vec::new(), |_| spanned(corner, row))
    }

    pub fn partner(&self, cell: Cell) -> Option<Cell> {
        let points = |cell| side(self.board.token(cell)?).map(|side| beside(cell, side));
        points(cell).filter(|&other| points(other) == Some(cell))
    }

    /// For a tile, which starts with its colour.
    pub fn make_plain(&mut self, cell: Cell) {
        let color = self.board.get(cell).unwrap_or(".")[..1].to_owned();
        self.board.set(cell, &color);
    }

    /// Where a fill puts the brush: on the cells that are joined to `start` and look as it does. What lies over or under
    /// the board spreads past any piece, and a big piece goes only where it fits. A shape does not spread.
    pub fn region(&self, start: Cell, brush: Brush) -> Vec<Cell> {
        if matches!(brush, Brush::Shape(_) | Brush::ClearShape(_)) {
            return vec![start];
        }
        let look = |cell| {
            let word = self.board.get(cell)?;
            Some(match self.layer_of(brush).filter(|&layer| layer != Layer::Board) {
                Some(layer) => (if self.is_solid(cell) { word } else { "" }, self[layer].get(cell)),
                None => (word, self[Layer::Jelly].get(cell)),
            })
        };
        let (mut waiting, mut region) = (vec![start], BTreeSet::new());
        while let Some(cell) = waiting.pop() {
            if look(cell).is_some() && look(cell) == look(start) && region.insert(cell) {
                waiting.extend([(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(x, y)| cell.offset(x, y)));
            }
        }
        let fits = |cell: &Cell| {
            self.big_row(brush).is_none_or(|row| spanned(*cell, row).iter().all(|cell| region.contains(cell)))
        };
        region.iter().copied().filter(fits).collect()
    }
}

/// A tile that carries `mark`. It has the mark's colour, or else that of what it replaces, or else any.
pub(crate) fn marked(under: Option<Token>, mark: Token) -> String {
    if mark.piece.color().is_some() {
        return mark.to_string();
    }
    let color = under.filter(|under| !under.dealt).and_then(|under| under.piece.color());
    format!("{}{mark}", color.map_or('?', |color| color.letter()))
}

fn add(cells: Option<&mut Vec<Cell>>, cell: Cell) {
    if let Some(cells) = cells.filter(|cells| !cells.contains(&cell)) {
        cells.push(cell);
    }
}

fn beside(cell: Cell, side: Direction) -> Cell {
    cell.offset(side.step().0, side.step().1)
}
