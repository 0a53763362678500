//! The goals that a draft has, and those that it could have.

use serde::Serialize;
use tilefall::internal::offers;
use tilefall::{Fault, GoalKind, Level, Mode, On, PieceTypes, Token};
use toml_edit::Item;

use crate::document::plain;
use crate::numbers::typed;
use crate::picture::Picture;
use crate::{Draft, Layer, Result};

/// A goal of the level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct GoalField {
    pub kind: String,
    pub amount: String,
    pub is_faulty: bool,
}

/// A goal that could be added.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct GoalOffer {
    pub kind: String,
    pub amount: &'static str,
    /// What it asks of a player, if it is to deal with all that is drawn.
    pub task: Option<String>,
}

fn task(kind: GoalKind, types: &PieceTypes) -> String {
    let name = types.goal_name(kind);
    match (kind, types.own().iter().find(|row| row.goal == Some(kind)).map(|row| row.on)) {
        (_, Some(On::Buried)) => format!("Find the {name}"),
        (_, Some(_)) => format!("Clear the {name}"),
        (GoalKind::Paint, _) => "Paint every cell".to_owned(),
        (GoalKind::Cargo, _) => "Deliver all cargo".to_owned(),
        (GoalKind::Virus, _) => "Clear all viruses".to_owned(),
        (GoalKind::Crate | GoalKind::Lock | GoalKind::Stone, _) => format!("Clear all {name}s"),
        _ => format!("Clear all {name}"),
    }
}

impl Draft {
    pub(crate) fn goals(&self, types: &PieceTypes, faults: &[Fault]) -> Vec<GoalField> {
        let goal = |(key, amount): (&str, &Item)| {
            let own = types.own().iter().find(|row| row.name.eq_ignore_ascii_case(key));
            GoalField {
                kind: own.map_or_else(|| key.to_ascii_lowercase(), |row| row.name.to_string()),
                amount: amount.as_value().map(plain).unwrap_or_default(),
                is_faulty: faults.iter().any(|fault| fault.message.contains(&format!("`goals.{key}`"))),
            }
        };
        self.table("goals").map(|goals| goals.iter().map(goal).collect()).unwrap_or_default()
    }

    /// Goals that it lacks and could meet: first to clear what is drawn, then to collect. Only a valid `level` can
    /// tell what else it brings or makes.
    pub(crate) fn open_goals(&self, picture: &Picture, level: Option<&Level>) -> Vec<GoalOffer> {
        let (queue, types) = (self.queue().unwrap_or_default(), &picture.types);
        let grids = Layer::OF_PIECES.map(|layer| &picture[layer]).into_iter().chain([&queue]);
        let tokens: Vec<Token> =
            grids.flat_map(|grid| grid.0.iter().flatten()).flat_map(|word| word.parse()).collect();
        let (is_bottle, colors) = (self.mode() == Mode::Capsule, self.colors());
        let amount = |kind: GoalKind| {
            let is_drawn = tokens.iter().any(|token| kind.amount_in(token.piece) > 0);
            let is_offered = level.is_some_and(|level| offers(level, kind));
            match kind {
                GoalKind::Color(color) => colors.contains(&color).then_some("20"),
                GoalKind::Tiles => Some(if self.says("refill", "none") && !is_bottle { "all" } else { "60" }),
                GoalKind::Score => Some("3000"),
                GoalKind::Special => {
                    ["gems", "sweets", "rockets"].iter().any(|set| self.says("specials", set)).then_some("3")
                }
                GoalKind::Jelly => (!picture[Layer::Jelly].is_all(".")).then_some("all"),
                GoalKind::Paint => (!picture[Layer::Paint].is_all(".")).then_some("all"),
                _ if kind.is_of_firing() => (is_drawn || is_offered).then_some("1"),
                _ if types.own().iter().any(|row| row.goal == Some(kind) && !row.can_go()) => None,
                _ if is_drawn => Some("all"),
                _ => is_offered.then_some("3"),
            }
        };
        let offer = |kind| {
            let (name, amount) = (types.goal_name(kind), amount(kind)?);
            let task = (amount == "all").then(|| task(kind, types));
            self.spelt_goal(name).is_none().then(|| GoalOffer { kind: name.to_owned(), amount, task })
        };
        let (drawn, others): (Vec<_>, Vec<_>) =
            types.goal_kinds().filter_map(offer).partition(|goal| goal.amount == "all");
        [drawn, others].concat()
    }

    /// The file's own spelling of a goal that it has.
    pub(crate) fn spelt_goal(&self, kind: &str) -> Option<String> {
        let (key, _) = self.table("goals")?.iter().find(|(key, _)| key.eq_ignore_ascii_case(kind))?;
        Some(key.to_owned())
    }

    pub(crate) fn set_goal(&mut self, kind: &str, amount: &str) -> Result<()> {
        let spelt = self.spelt_goal(kind).unwrap_or_else(|| kind.to_owned());
        self.set_entry("goals", &spelt, Some(amount.trim()).filter(|amount| !amount.is_empty()).map(typed))
    }
}
