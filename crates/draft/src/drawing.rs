//! A picture as the page draws it, and as a screen reader says it.

use serde::Serialize;
use tilefall::{Cell, On, Piece, PieceTypes, Shape, Token};
use tilefall_stage::{PieceView, ShapeView, label_among};

use crate::Layer;
use crate::grid::{Grid, UNREADABLE};
use crate::picture::Picture;

/// A board or a queue. Its grids are spelt as a game's view spells them.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Drawing {
    pub board: Vec<Vec<String>>,
    pub jelly: Vec<Vec<u8>>,
    pub cover: Vec<Vec<String>>,
    pub paint: Vec<Vec<bool>>,
    pub buried: Vec<Buried>,
    pub exits: Vec<Cell>,
    /// For each spawn, the cells that it enters at.
    pub inlets: Vec<Vec<Cell>>,
    /// The cells that are misspelt or missing in the text.
    pub unreadable: Vec<Cell>,
    /// All that each cell holds.
    pub words: Vec<Vec<String>>,
    #[cfg_attr(feature = "typescript", tsify(type = "Legend[]"))]
    pub pieces: Vec<PieceView>,
    /// There is none for a plain board.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(type = "Shape"))]
    pub shape: Option<ShapeView>,
}

/// A piece under the jelly, by its top left cell.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Buried {
    pub corner: Cell,
    pub piece: Token,
}

/// Every row of a table of pieces.
pub(crate) fn legend(types: &PieceTypes) -> Vec<PieceView> {
    types.all().map(|row| PieceView::of(row, types)).collect()
}

pub(crate) fn jelly_label(layers: u8) -> String {
    if layers == 1 { "jelly".to_owned() } else { format!("{layers} layers of jelly") }
}

fn rows<T>(grid: &Grid, value: impl Fn(&str) -> T) -> Vec<Vec<T>> {
    grid.0.iter().map(|row| row.iter().map(|word| value(word)).collect()).collect()
}

impl Drawing {
    /// Pieces alone.
    pub(crate) fn of_grid(grid: Grid, types: &PieceTypes) -> Self {
        let read = |word: &str| types.token(word).ok();
        Self {
            board: rows(&grid, |word| read(word).map_or(UNREADABLE, |_| word).to_owned()),
            unreadable: grid.cells().filter(|&cell| grid.get(cell).and_then(read).is_none()).collect(),
            words: rows(&grid, |word| {
                read(word).map_or("unreadable".to_owned(), |token| label_among(token, types))
            }),
            pieces: legend(types),
            ..Self::default()
        }
    }

    pub(crate) fn of(picture: &Picture, shape: Option<&Shape>) -> Self {
        let types = &picture.types;
        let lies = |token: &Token, on| types.of(token.piece).is_some_and(|row| row.on == on);
        let own = |word: &str, on| {
            word.parse().ok().filter(|token: &Token| token.piece.color().is_none() && lies(token, on))
        };
        let buried = picture.blocks(Layer::Buried).into_iter();
        let buried = buried.filter(|block| block.is_whole && lies(&block.token, On::Buried));
        let mut drawing = Self {
            jelly: rows(&picture[Layer::Jelly], |word| {
                word.parse().ok().filter(|&layers| layers <= 3).unwrap_or(0)
            }),
            cover: rows(&picture[Layer::Cover], |word| {
                own(word, On::Cover).map_or(Piece::EMPTY, |token| token.piece).to_string()
            }),
            paint: rows(&picture[Layer::Paint], |word| word == "1"),
            buried: buried.map(|block| Buried { corner: block.cells[0], piece: block.token }).collect(),
            exits: picture.exits.clone(),
            inlets: picture.inlets.clone(),
            shape: shape.and_then(ShapeView::of),
            ..Self::of_grid(picture.board.clone(), types)
        };
        for cell in picture.board.cells() {
            let (x, y) = (cell.x as usize, cell.y as usize);
            let named = |on| Some(label_among(own(picture[Layer::of(on)].get(cell)?, on)?, types));
            let layers = drawing.jelly[y][x];
            let note = drawing.shape.as_ref().and_then(|shape| shape.notes.get(y)?.get(x));
            let parts = [
                named(On::Cover).map(|cover| format!("under {cover}")),
                (layers > 0).then(|| format!("on {}", jelly_label(layers))),
                named(On::Buried).map(|buried| format!("{buried} buried here")),
                drawing.paint[y][x].then(|| "painted".to_owned()),
                picture.exits.contains(&cell).then(|| "cargo exit".to_owned()),
                note.filter(|note| !note.is_empty()).cloned(),
            ];
            let inlets = picture.inlets.iter().zip(1..).filter(|(inlets, _)| inlets.contains(&cell));
            for part in parts
                .into_iter()
                .flatten()
                .chain(inlets.map(|(_, spawn)| format!("spawn {spawn} enters here")))
            {
                drawing.words[y][x] += &format!(", {part}");
            }
        }
        drawing
    }
}
