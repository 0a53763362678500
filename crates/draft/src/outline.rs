//! All that the editor shows of a text.

use serde::Serialize;
use tilefall::internal::declared_shape;
use tilefall::{Fault, Level};

use crate::Draft;
use crate::drawing::Drawing;
use crate::field::Field;
use crate::goals::{GoalField, GoalOffer};
use crate::grid::MAX_SIDE;
use crate::pieces::PieceForm;

/// All that the editor shows of a text.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Outline {
    /// Why it is not a level.
    pub faults: Vec<Fault>,
    /// What is doubtful about a level.
    pub warnings: Vec<Fault>,
    /// Whether it is a level that has a goal.
    pub has_goals: bool,
    /// Whether it is a level that is solved, and not won by luck.
    pub is_puzzle: bool,
    /// The bot that its target is for, if it names one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(type = "'random' | 'casual' | 'greedy' | 'expert'"))]
    pub target_bot: Option<&'static str>,
    /// There is none if the text is not TOML, or has no board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sheet: Option<Sheet>,
}

/// The board and the forms.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Sheet {
    pub name: String,
    #[cfg_attr(feature = "typescript", tsify(type = "'swap' | 'slide' | 'capsule' | 'tap'"))]
    pub mode: &'static str,
    pub drawing: Drawing,
    pub queue: Drawing,
    pub max_side: usize,
    pub refills: bool,
    pub fields: Vec<Field>,
    pub goals: Vec<GoalField>,
    pub open_goals: Vec<GoalOffer>,
    pub own_pieces: Vec<PieceForm>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target_win_rate: Option<f64>,
}

impl Outline {
    /// Reads any text at all.
    pub fn of(text: &str) -> Self {
        let (level, faults) =
            Level::parse(text).map_or_else(|faults| (None, faults.0), |level| (Some(level), Vec::new()));
        let level = level.as_ref();
        let sheet = Draft::parse(text).ok().and_then(|draft| draft.sheet(level, &faults));
        Self {
            faults,
            warnings: level.map(Level::warnings).unwrap_or_default(),
            has_goals: level.is_some_and(|level| !level.goals().is_empty()),
            is_puzzle: level.is_some_and(Level::is_puzzle),
            target_bot: level.and_then(Level::target_bot),
            sheet,
        }
    }
}

impl Draft {
    fn sheet(&self, level: Option<&Level>, faults: &[Fault]) -> Option<Sheet> {
        let picture = self.picture().ok()?;
        let queue = self.shown_queue(picture.board.width()).unwrap_or_default();
        let declared = level.is_none().then(|| declared_shape(&self.text())).flatten();
        Some(Sheet {
            name: self.written("name"),
            mode: self.mode().name(),
            drawing: Drawing::of(&picture, level.map(Level::shape).or(declared.as_ref())),
            queue: Drawing::of_grid(queue, &picture.types),
            max_side: MAX_SIDE,
            refills: picture.blank == "?",
            fields: self.fields(&picture.types, faults),
            goals: self.goals(&picture.types, faults),
            open_goals: self.open_goals(&picture, level),
            own_pieces: self.piece_forms(&picture.types, faults),
            target_win_rate: self
                .written("target_win_rate")
                .parse()
                .ok()
                .filter(|rate: &f64| rate.is_finite()),
        })
    }
}
