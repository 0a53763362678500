//! The ready-made pieces of the palette. Once declared, each is the level's own like any other.

use serde::Serialize;
use tilefall_stage::PieceView;

use crate::{Draft, Result, fail};

/// Each has the look of its name. Its properties are as the form sets them, but `opened_by` and `makes` name another
/// ready-made piece, which comes with it.
#[rustfmt::skip]
const READY_MADE: [(&str, &[(&str, &str)]); 20] = [
    ("ice", &[("on", "cover"), ("hit_by", "beside blast match")]),
    ("chain", &[("on", "cover"), ("hit_by", "blast match")]),
    ("honey", &[("on", "cover")]),
    ("cage", &[("on", "cover"), ("hit_by", "blast")]),
    ("bubble", &[("on", "cover"), ("hit_by", "blast match"), ("falls", "true")]),
    ("biscuit", &[("falls", "true")]),
    ("barrel", &[]),
    ("safe", &[("hit_by", "blast")]),
    ("shield", &[("stops_lines", "true"), ("falls", "true")]),
    ("balloon", &[("color", "red"), ("falls", "true")]),
    ("egg", &[("falls", "true"), ("leaves", "?-")]),
    ("keg", &[("bursts", "3x3")]),
    ("bush", &[("grows", "true")]),
    ("oven", &[("makes", "biscuit"), ("every", "2")]),
    ("cake", &[("size", "2x2")]),
    ("chest", &[("hit_by", ""), ("opened_by", "key")]),
    ("key", &[("on", "tile")]),
    ("timer", &[("on", "tile"), ("countdown", "true")]),
    ("bone", &[("on", "buried"), ("size", "2x1")]),
    ("coin", &[("on", "buried")]),
];

/// A ready-made piece, as it would be in a level that had no other.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Offer {
    /// Its name, look and description.
    #[cfg_attr(feature = "typescript", tsify(type = "Legend"))]
    pub view: PieceView,
    /// The heading that it is listed under.
    pub group: &'static str,
}

/// Every ready-made piece.
pub fn ready_made() -> Vec<Offer> {
    let offer = |&(name, _): &(&str, _)| {
        let mut draft = Draft::parse("").ok()?;
        draft.declare_ready_made(name).ok()?;
        let types = draft.types();
        let row = types.own().iter().find(|row| row.name == name)?;
        let group = match row.on {
            tilefall::On::Cover => "Covers",
            tilefall::On::Tile => "On a tile",
            tilefall::On::Buried => "Under jelly",
            _ => "Obstacles",
        };
        Some(Offer { view: PieceView::of(row, &types), group })
    };
    READY_MADE.iter().filter_map(offer).collect()
}

impl Draft {
    pub(crate) fn declare_ready_made(&mut self, name: &str) -> Result<()> {
        let Some((_, properties)) = READY_MADE.iter().find(|(known, _)| *known == name) else {
            return fail(format!("there is no ready-made `{name}`"));
        };
        if self.place_of_piece(name).is_some() {
            return Ok(());
        }
        self.declare(name)?;
        for &(key, text) in *properties {
            let mut text = text.to_owned();
            if matches!(key, "opened_by" | "makes") {
                self.declare_ready_made(&text)?;
                let other = self.piece_name(self.place_of_piece(&text).unwrap_or(usize::MAX))?;
                text = if key == "makes" { self.property(&other, "token") } else { other };
            }
            self.set_as_typed(name, key, &text)?;
        }
        Ok(())
    }
}
