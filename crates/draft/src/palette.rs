//! The brushes that a draft offers.

use serde::Serialize;
use tilefall::internal::MAX_LAYERS;
use tilefall::{Color, Kind, Mode, On, PieceType, PieceTypes, Token};
use tilefall_stage::{PieceView, label_among};

use crate::brush::side;
use crate::drawing::jelly_label;
use crate::shape::Handling;
use crate::{Brush, Draft, Layer, Part};

/// All that can be painted on one draft.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Palette {
    /// The same in every level of a mode.
    pub built_in: Vec<Tool>,
    /// Its variants are the parts of a board's shape. A bottle has none.
    pub shape: Option<Tool>,
    /// The level's own pieces, then its spawns' inlets.
    pub own: Vec<Tool>,
    /// A tile of each colour, and of any.
    pub swatches: Vec<Variant>,
}

/// One kind of thing to paint.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Tool {
    /// What stays the same while it is renamed, and differs from every other tool's.
    pub id: String,
    /// What it is called.
    pub name: String,
    /// What it does, where that needs saying.
    pub about: String,
    /// Its marks, directions or layers.
    pub variants: Vec<Variant>,
    /// The place of the variant that it starts with.
    pub usual: usize,
    /// What its variants count, from 1, if they are too many to show.
    pub counts: Option<&'static str>,
    /// How many colours it takes: none, one, or one for each half.
    pub colors: usize,
    /// The brush that erases while it is in hand.
    pub eraser: String,
    /// Its number among the level's own pieces, if it is one.
    pub piece: Option<usize>,
}

/// One brush of a tool.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Variant {
    /// The text of a [`Brush`].
    pub brush: String,
    pub label: String,
    pub art: Art,
    /// Whether it takes more than one cell.
    pub is_large: bool,
    /// For a part of a shape.
    pub handling: Option<Handling>,
}

/// How a brush is shown.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Art {
    Piece {
        token: String,
    },
    /// The first half has the second on its `right` or `left`, or `up` or `down` from it.
    Capsule {
        halves: [Token; 2],
        side: String,
    },
    Jelly {
        layers: u8,
    },
    Paint,
    Lock,
    Exit,
    Inlet {
        spawn: usize,
    },
    Shape {
        part: Part,
    },
    Hole,
    Empty,
}

/// Each tool's name, its brushes, and its words unless the table of pieces has them. `C` stands for the chosen colour,
/// and `D` for that of a capsule's other half.
type Row = (&'static str, &'static [&'static str], &'static str);

const BOARD: [Row; 12] = [
    ("Tile", &["C", "C="], ""),
    ("Special", &["C-", "C|", "C&", "C@", "C+", "C%", "*"], ""),
    ("Jelly", &["jelly 1", "jelly 2", "jelly 3"], "A hit on the cell takes a layer."),
    ("Crate", &["#1", "#2", "#3", "#4", "#5"], ""),
    ("Lock", &["lock"], ""),
    ("Stone", &["s"], ""),
    ("Moss", &["m"], ""),
    ("Cargo", &["$", "exit"], "Leaves at the bottom, or by exits that you paint."),
    ("Wall", &["#"], ""),
    ("Hole", &["_", "."], "Pieces fall past a hole, and into an empty cell."),
    ("Wet paint", &["paint"], "A match with a painted cell paints all its cells."),
    ("Power-up", &["*-", "*|", "*@", "*^"], "Goes off when it is tapped, swapped or hit."),
];
const BOTTLE: [Row; 3] =
    [("Virus", &["C="], ""), ("Capsule", &["C> D<", "Cv D^", "C< D>", "C^ Dv"], ""), ("Tile", &["C"], "")];

/// The moves that a countdown is painted with, until its designer says otherwise.
pub(crate) const USUAL_COUNTDOWN: u8 = 12;

impl Draft {
    /// Its tools, in a colour such as `r` or `?`, and a second for capsules.
    pub fn palette(&self, color: &str, second: &str) -> Palette {
        let (is_bottle, types) = (self.mode() == Mode::Capsule, self.types());
        let built_in = |&(name, brushes, about): &Row| {
            let row = PieceTypes::default().all().find(|row| row.name.eq_ignore_ascii_case(name)).cloned();
            let about = row.map_or(about.to_owned(), |row| PieceView::of(&row, &types).about);
            let eraser = match brushes[0].parse() {
                Ok(Brush::Jelly(_)) => "erase jelly",
                Ok(Brush::Paint) => "erase paint",
                _ => "erase",
            };
            let colors = brushes[0].matches(['C', 'D']).count();
            let brushes = brushes.iter().map(|brush| brush.replace('C', color).replace('D', second));
            Tool { colors, ..Tool::new(name, about, brushes, eraser, &types) }
        };
        let own = types.own().iter().map(|row| own_tool(row, self.place_of_piece(&row.name), &types));
        let inlets = (self.spawn_count() > 0).then(|| {
            let brushes = (0..self.spawn_count()).map(|spawn| format!("inlet {spawn}"));
            Tool::new(
                "Inlet",
                "A spawn enters at its painted cells alone.".to_owned(),
                brushes,
                "erase inlet",
                &types,
            )
        });
        let colors = &Color::ALL[..if is_bottle { 3 } else { Color::ALL.len() }];
        let swatches = colors.iter().map(|color| color.letter()).chain(['?']);
        let parts = Part::ALL.into_iter().map(|part| part.name().to_owned());
        Palette {
            shape: (!is_bottle).then(|| Tool::new("Shape", String::new(), parts, "erase", &types)),
            built_in: if is_bottle { &BOTTLE[..] } else { &BOARD[..] }.iter().map(built_in).collect(),
            own: own.chain(inlets).filter(|_| !is_bottle).collect(),
            swatches: swatches.filter_map(|letter| Variant::of(letter.to_string(), &types)).collect(),
        }
    }
}

fn own_tool(row: &PieceType, piece: Option<usize>, types: &PieceTypes) -> Tool {
    let (counts, eraser) = match row.on {
        On::Tile => (row.countdown.then_some("Moves"), "erase mark".to_owned()),
        On::Board => (Some("Layers"), "erase".to_owned()),
        on => ((on == On::Cover).then_some("Layers"), format!("erase {}", Layer::of(on).key())),
    };
    let brushes = (1..=counts.map_or(1, |_| MAX_LAYERS)).map(|number| format!("{}{number}", row.token));
    Tool {
        id: format!("piece {}", piece.unwrap_or_default()),
        usual: if row.countdown { usize::from(USUAL_COUNTDOWN) - 1 } else { 0 },
        counts,
        piece,
        ..Tool::new(&row.name, PieceView::of(row, types).about, brushes, &eraser, types)
    }
}

impl Tool {
    fn new(
        name: &str,
        about: String,
        brushes: impl Iterator<Item = String>,
        eraser: &str,
        types: &PieceTypes,
    ) -> Self {
        Self {
            id: name.to_owned(),
            name: name.to_owned(),
            about,
            variants: brushes.filter_map(|brush| Variant::of(brush, types)).collect(),
            usual: 0,
            counts: None,
            colors: 0,
            eraser: eraser.to_owned(),
            piece: None,
        }
    }
}

impl Variant {
    fn of(brush: String, types: &PieceTypes) -> Option<Self> {
        let (label, mut is_large) = (|token| label_among(token, types), false);
        let mut handling = None;
        let (label, art) = match brush.parse().ok()? {
            Brush::Piece(token) => {
                let row = types.of(token.piece);
                is_large = row.is_some_and(PieceType::is_big);
                match token.piece.kind() {
                    Kind::Hole => (label(token), Art::Hole),
                    Kind::Empty => (label(token), Art::Empty),
                    _ if row.is_some_and(|row| row.on == On::Tile) => {
                        (label(format!("?{token}").parse().ok()?), Art::Piece { token: format!("b{token}") })
                    }
                    _ => (label(token), Art::Piece { token: token.to_string() }),
                }
            }
            Brush::Capsule(half, partner) => {
                is_large = true;
                let side = format!("{:?}", side(half)?).to_lowercase();
                (
                    format!("{} and {}", label(half), label(partner)),
                    Art::Capsule { halves: [half, partner], side },
                )
            }
            Brush::Jelly(layers) => (jelly_label(layers), Art::Jelly { layers }),
            Brush::Paint => ("paint".to_owned(), Art::Paint),
            Brush::Lock => ("lock on any tile".to_owned(), Art::Lock),
            Brush::Exit => ("cargo exit".to_owned(), Art::Exit),
            Brush::Inlet(spawn) => (format!("inlet of spawn {}", spawn + 1), Art::Inlet { spawn }),
            Brush::Shape(part) => {
                handling = Some(part.handling());
                (part.label().to_owned(), Art::Shape { part })
            }
            Brush::Erase | Brush::Clear(_) | Brush::ClearMark | Brush::ClearInlet | Brush::ClearShape(_) => {
                return None;
            }
        };
        Some(Self { brush, label, art, is_large, handling })
    }
}
