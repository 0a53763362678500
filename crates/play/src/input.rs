//! What a player or a host does on a tick, and how replays spell it.

use std::fmt;
use std::str::FromStr;

use tilefall::{Action, Move, NotationError, Steer};

/// The capsule keys that are held down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Keys(u8);

const STEERS: [(Steer, &str); 5] = [
    (Steer::Left, "left"),
    (Steer::Right, "right"),
    (Steer::Down, "down"),
    (Steer::Clockwise, "clockwise"),
    (Steer::Anticlockwise, "anticlockwise"),
];

impl Keys {
    /// No key.
    pub const NONE: Self = Self(0);

    /// The same keys, with one held or let go.
    #[must_use]
    pub const fn with(self, key: Steer, held: bool) -> Self {
        Self(self.0 & !Self::bit(key) | if held { Self::bit(key) } else { 0 })
    }

    /// Whether a key is among them.
    pub const fn has(self, key: Steer) -> bool {
        self.0 & Self::bit(key) != 0
    }

    const fn bit(key: Steer) -> u8 {
        match key {
            Steer::Left => 1,
            Steer::Right => 2,
            Steer::Down => 4,
            Steer::Clockwise => 8,
            Steer::Anticlockwise => 16,
        }
    }

    pub(crate) const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(crate) const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// One input to a [`Session`](crate::Session). Each has a text form, given below.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// A move or a host's action, as [`Action`] spells it. A capsule's move is steered there by itself.
    Act(Action),
    /// `keys left down`: the capsule keys held from now on.
    Keys(Keys),
    /// `steer left`: one step of the capsule, at once.
    Steer(Steer),
    /// `drop`: the capsule falls as far as it can, and rests.
    Drop,
    /// `relax on`, `relax off`: while on, the clock stands still and a capsule falls only when told.
    Relax(bool),
}

impl From<Action> for Input {
    fn from(action: Action) -> Self {
        Self::Act(action)
    }
}

impl From<Move> for Input {
    fn from(played: Move) -> Self {
        Self::Act(played.into())
    }
}

impl FromStr for Input {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let steer = |word: &str| STEERS.iter().find(|&&(_, name)| name == word).map(|&(steer, _)| steer);
        let own = match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["keys", ref held @ ..] => held
                .iter()
                .try_fold(Keys::NONE, |keys, word| Some(keys.with(steer(word)?, true)))
                .map(Self::Keys),
            ["steer", word] => steer(word).map(Self::Steer),
            ["drop"] => Some(Self::Drop),
            ["relax", state @ ("on" | "off")] => Some(Self::Relax(state == "on")),
            _ => None,
        };
        own.map_or_else(|| text.parse().map(Self::Act), Ok)
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (word, keys) = match *self {
            Self::Act(ref action) => return action.fmt(f),
            Self::Keys(keys) => ("keys", keys),
            Self::Steer(steer) => ("steer", Keys::NONE.with(steer, true)),
            Self::Drop => ("drop", Keys::NONE),
            Self::Relax(on) => (if on { "relax on" } else { "relax off" }, Keys::NONE),
        };
        f.write_str(word)?;
        STEERS.iter().filter(|&&(key, _)| keys.has(key)).try_for_each(|(_, name)| write!(f, " {name}"))
    }
}
