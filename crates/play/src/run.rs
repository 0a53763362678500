//! What a game has from the run of games that it is part of. No rule reads it, and it is in no hash.

use serde::{Deserialize, Serialize};

use crate::{Replay, Session};

/// As with any score, JavaScript must be able to hold it.
const LARGEST_TOTAL: u64 = (1 << 53) - 1;

/// A game that stands alone stores none of this.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Run {
    #[serde(default)]
    carried: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    theme: Option<String>,
}

impl Run {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    fn with_carried(&self, score: u64) -> u64 {
        score.saturating_add(self.carried).min(LARGEST_TOTAL)
    }
}

impl Session {
    /// Records the points brought from earlier games of a run. They count for no goal and no star.
    pub fn set_carried(&mut self, points: u64) {
        self.run.carried = points;
    }

    /// A score of this game, with the points brought from earlier ones.
    pub fn with_carried(&self, score: u64) -> u64 {
        self.run.with_carried(score)
    }

    /// Records the name of the tiles that the game is meant to be seen in, such as `animals`.
    pub fn set_theme(&mut self, name: Option<&str>) {
        self.run.theme = name.map(str::to_owned);
    }

    /// What [`set_theme`](Self::set_theme) was given.
    pub fn theme(&self) -> Option<&str> {
        self.run.theme.as_deref()
    }
}

impl Replay {
    /// A score of this game, with the points that it claims from earlier ones. Those cannot be verified.
    pub fn with_carried(&self, score: u64) -> u64 {
        self.run.with_carried(score)
    }
}
