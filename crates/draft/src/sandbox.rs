//! Between a draft and the running game of its sandbox.

use serde::{Deserialize, Serialize};
use tilefall::internal::{KEYS, Part};
use tilefall::{Cell, Rng, Token};

use crate::picture::Picture;
use crate::{Brush, Draft, Layer, Result};

/// A sandbox's board, as its view has it. A grid that the game lacks has no rows.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Kept {
    /// The text that the game was opened from. It has what play does not move: exits, inlets, buried pieces and the shape.
    level: String,
    board: Vec<Vec<String>>,
    jelly: Vec<Vec<u8>>,
    cover: Vec<Vec<Token>>,
    paint: Vec<Vec<bool>>,
}

/// How a sandbox takes a brush.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Placing {
    /// The running game takes these pieces, as in `c3 r> d3 b<`.
    Put(String),
    /// More than pieces change, so it becomes this other level.
    Reopen(String),
}

fn at<T>(rows: &[Vec<T>], cell: Cell) -> Option<&T> {
    rows.get(cell.y as usize)?.get(cell.x as usize)
}

impl Draft {
    pub(crate) fn bare(&mut self, refill: bool) {
        for key in KEYS.iter().filter(|key| matches!(key.part, Part::Goals | Part::Limits | Part::Target)) {
            self.remove(key.name);
        }
        self.remove("teach");
        if !refill {
            self.remove("spawn");
            self.set("refill", "none");
        }
    }

    pub(crate) fn keep(&mut self, game: &Kept) -> Result<()> {
        let opened = Self::parse(&game.level)?.picture()?;
        self.draw(|picture| {
            picture.exits.clone_from(&opened.exits);
            picture.plan.clone_from(&opened.plan);
            // Without refill the sandbox has no spawns, and the draft keeps its own.
            picture.inlets.iter_mut().zip(&opened.inlets).for_each(|(ours, theirs)| ours.clone_from(theirs));
            for cell in picture.board.cells() {
                // A piece that is about to explode becomes a tile again.
                let piece = at(&game.board, cell).and_then(|word| word.trim_end_matches('~').parse().ok());
                let cover = at(&game.cover, cell).map(Token::to_string);
                let jelly = at(&game.jelly, cell).filter(|&&layers| layers > 0).map(u8::to_string);
                let paint = at(&game.paint, cell).filter(|&&is_painted| is_painted).map(|_| "1".to_owned());
                let buried = opened[Layer::Buried].get(cell).map(str::to_owned);
                piece.iter().for_each(|piece: &Token| picture.board.set(cell, &piece.to_string()));
                for (layer, word) in Layer::EXTRA.into_iter().zip([cover, jelly, buried, paint]) {
                    picture[layer].set(cell, word.as_deref().unwrap_or("."));
                }
                if picture.is_solid(cell) {
                    picture.inlets.iter_mut().for_each(|inlets| inlets.retain(|&inlet| inlet != cell));
                }
            }
            picture.drop_unburied(|_| true);
            picture.fit_shape(&picture.board.cells().collect::<Vec<_>>());
        })
    }

    /// What a brush does to a sandbox that shows this level, if anything. A colour is dealt for each `?` that is put.
    /// A part of a shape takes a whole stroke, and any other brush one cell.
    pub fn placing(&self, brush: Brush, cells: &[Cell], rng: &mut Rng) -> Result<Option<Placing>> {
        let Some(&cell) = cells.first() else { return Ok(None) };
        let (before, colors, mut other) = (self.picture()?, self.colors(), self.clone());
        other.draw(|picture| {
            picture.blank = ".";
            picture.stroke(cells, brush, false);
        })?;
        let after = other.picture()?;
        let is_hole = |picture: &Picture| picture.board.get(cell) == Some("_");
        let is_same_level = (&after.extra, &after.exits, &after.inlets, &after.plan, is_hole(&after))
            == (&before.extra, &before.exits, &before.inlets, &before.plan, is_hole(&before));
        // A game knows its big pieces from its level.
        let is_big = after.big_row(brush).is_some();
        if !is_same_level || is_big && after.board != before.board {
            // The board may have been fed from it already.
            other.remove("queue");
            return Ok(Some(Placing::Reopen(other.text())));
        }
        let place = |cell| {
            let color = colors.get(rng.below(colors.len()))?.letter().to_string();
            Some(format!("{cell} {}", after.board.get(cell)?.replace('?', &color)))
        };
        let is_put = after.layer_of(brush) == Some(Layer::Board) && !is_big && !is_hole(&after);
        let pieces: Vec<_> = after.footprint(cell, brush).into_iter().filter_map(place).collect();
        Ok((is_put && !pieces.is_empty()).then(|| Placing::Put(pieces.join(" "))))
    }
}
