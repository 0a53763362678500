//! The goals that a draft has, and those that it could have.

use serde::Serialize;
use tilefall::{GoalKind, Mode};
use toml_edit::Item;

use crate::document::plain;
use crate::numbers::typed;
use crate::picture::Picture;
use crate::{Draft, Result};

/// A goal, or one that could be added.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct GoalField {
    pub kind: String,
    pub amount: String,
}

impl Draft {
    pub(crate) fn goals(&self) -> Vec<GoalField> {
        let goal = |(kind, amount): (&str, &Item)| GoalField {
            kind: kind.to_lowercase(),
            amount: amount.as_value().map(plain).unwrap_or_default(),
        };
        self.table("goals").map(|goals| goals.iter().map(goal).collect()).unwrap_or_default()
    }

    /// Goals that it lacks and could meet: first to clear what is drawn, then to collect.
    pub(crate) fn open_goals(&self, picture: &Picture) -> Vec<GoalField> {
        let queue = self.grid("queue").unwrap_or_default();
        let words = picture.board.0.iter().chain(&queue.0).flatten();
        let tokens: Vec<tilefall::Token> = words.flat_map(|word| word.parse()).collect();
        let (is_bottle, colors) = (self.mode() == Mode::Capsule, self.colors());
        let amount = |kind: GoalKind| match kind {
            GoalKind::Color(color) => colors.contains(&color).then_some("20"),
            GoalKind::Tiles => Some(if self.says("refill", "none") && !is_bottle { "all" } else { "60" }),
            GoalKind::Score => Some("3000"),
            GoalKind::Special => {
                (self.says("specials", "gems") || self.says("specials", "sweets")).then_some("3")
            }
            GoalKind::Jelly => (!picture.jelly.is_all(".")).then_some("all"),
            _ => tokens.iter().any(|token| kind.amount_in(token.piece) > 0).then_some("all"),
        };
        let taken = self.goals();
        let open = GoalKind::all().filter(|kind| taken.iter().all(|goal| goal.kind != kind.name()));
        let (drawn, others): (Vec<_>, Vec<_>) = open
            .filter_map(|kind| {
                Some(GoalField { kind: kind.name().to_owned(), amount: amount(kind)?.to_owned() })
            })
            .partition(|goal| goal.amount == "all");
        [drawn, others].concat()
    }

    pub(crate) fn set_goal(&mut self, kind: &str, amount: &str) -> Result<()> {
        let keys = self.table("goals").into_iter().flat_map(|goals| goals.iter().map(|(key, _)| key));
        let spelt = keys.into_iter().find(|key| key.eq_ignore_ascii_case(kind)).unwrap_or(kind).to_owned();
        self.set_entry("goals", &spelt, Some(amount.trim()).filter(|amount| !amount.is_empty()).map(typed))
    }
}
