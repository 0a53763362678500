//! All that the editor shows of a text.

use serde::Serialize;
use tilefall::{Cell, Fault, Level};

use crate::Draft;
use crate::form::Field;
use crate::goals::GoalField;
use crate::grid::MAX_SIDE;
use crate::picture::Picture;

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
    #[cfg_attr(feature = "typescript", tsify(type = "'swap' | 'slide' | 'capsule'"))]
    pub mode: &'static str,
    pub board: Vec<Vec<String>>,
    pub jelly: Vec<Vec<u8>>,
    pub exits: Vec<Cell>,
    pub queue: Vec<Vec<String>>,
    pub max_side: usize,
    pub refills: bool,
    pub fields: Vec<Field>,
    pub goals: Vec<GoalField>,
    pub open_goals: Vec<GoalField>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target_win_rate: Option<f64>,
}

impl Outline {
    /// Reads any text at all.
    pub fn of(text: &str) -> Self {
        let sheet = Draft::parse(text).ok().and_then(|draft| Some(draft.sheet(draft.picture().ok()?)));
        let (level, faults) =
            Level::parse(text).map_or_else(|faults| (None, faults.0), |level| (Some(level), Vec::new()));
        let level = level.as_ref();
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
    fn sheet(&self, picture: Picture) -> Sheet {
        let layers = |row: &Vec<String>| row.iter().map(|word| word.parse().unwrap_or(0)).collect();
        Sheet {
            name: self.written("name"),
            mode: self.mode().name(),
            jelly: picture.jelly.0.iter().map(layers).collect(),
            queue: self.shown_queue().unwrap_or_default().0,
            max_side: MAX_SIDE,
            refills: picture.blank == "?",
            fields: self.fields(),
            goals: self.goals(),
            open_goals: self.open_goals(&picture),
            target_win_rate: self
                .written("target_win_rate")
                .parse()
                .ok()
                .filter(|rate: &f64| rate.is_finite()),
            board: picture.board.0,
            exits: picture.exits,
        }
    }
}
