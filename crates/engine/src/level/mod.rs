//! A level: the text of a level file, read and found playable.

mod blanks;
pub(crate) mod depth;
mod doubts;
mod fault;
pub(crate) mod fields;
mod first;
mod grids;
pub(crate) mod keys;
mod layers;
pub(crate) mod looks;
pub(crate) mod pieces;
mod reach;
pub(crate) mod read;
pub(crate) mod rewrite;
pub(crate) mod routes;
pub(crate) mod rules;
mod shapes;
mod supplies;
pub(crate) mod terms;
mod verify;
mod warnings;

use std::sync::Arc;

pub use self::fault::{Fault, Faults};
pub(crate) use self::rules::{Block, CERTAIN, MAX_SPAWNS, Points, Rules, Spawn, Specials};
use crate::moves::pair::Pair;
use crate::{Cell, Color, Goal, GoalKind, Kind, Move, Piece, PieceTypes, Shape, Token, on_demand};

// A package holds nothing from outside its folder, so these are copies of those in the repository's `levels`.
macro_rules! built_in {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../levels/", $name, ".toml")))),*] };
}

const BUILT_IN: [(&str, &str); 9] =
    built_in!["classic", "gems", "zen", "blitz", "slide", "slide-groups", "capsule", "rockets", "tap"];

/// The kind of move that a level is played with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// Two pieces beside each other change places.
    Swap,
    /// A row or column shifts, wrapping.
    Slide,
    /// A falling capsule is steered to rest.
    Capsule,
    /// A group of tiles is tapped.
    Tap,
}

impl Mode {
    /// `swap`, `slide`, `capsule` or `tap`.
    pub const fn name(self) -> &'static str {
        ["swap", "slide", "capsule", "tap"][self as usize]
    }

    /// Whether a board of this mode can hold the piece.
    pub const fn admits(self, piece: Piece) -> bool {
        let is_anywhere = matches!(piece.kind(), Kind::Empty | Kind::Virus) || piece.is_plain();
        is_anywhere || matches!(piece.kind(), Kind::Half(_)) == matches!(self, Self::Capsule)
    }
}

/// How fast capsules fall, and so what viruses score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "each is its name")]
pub enum Speed {
    Low,
    Medium,
    High,
}

/// What a level says to people and tools, and not to the rules.
#[derive(Debug)]
struct Notes {
    text: String,
    name: Option<String>,
    intro: Option<String>,
    teach: Option<Move>,
    target_win_rate: Option<f64>,
    target_bot: Option<&'static str>,
}

/// A valid level. It is cheap to clone, and no game of it can fail.
#[derive(Debug)]
pub struct Level(Arc<(Rules, Notes)>);

impl Level {
    /// The size of the largest level file, in bytes.
    pub const MAX_BYTES: usize = 1 << 20;

    /// Reads the text of a level file.
    pub fn parse(text: &str) -> Result<Self, Faults> {
        let parts = if text == first::TEXT { first::level() } else { on_demand(|| read::level(text))? };
        Ok(Self(Arc::new(parts)))
    }

    /// The built-in level of that name.
    pub fn built_in(name: &str) -> Option<Self> {
        BUILT_IN
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(name))
            .and_then(|(_, text)| Self::parse(text).ok())
    }

    /// The names of the built-in levels.
    pub fn built_in_names() -> impl Iterator<Item = &'static str> {
        BUILT_IN.iter().map(|&(name, _)| name)
    }

    /// What is allowed, but what a designer would want to know.
    pub fn warnings(&self) -> Vec<Fault> {
        warnings::find(self)
    }

    #[inline]
    pub(crate) fn rules(&self) -> &Rules {
        &self.0.0
    }

    /// The text that it was read from, comments and `[meta]` included.
    pub fn text(&self) -> &str {
        &self.0.1.text
    }

    /// Its `name`. Without one, a level goes by the name of its file.
    pub fn name(&self) -> Option<&str> {
        self.0.1.name.as_deref()
    }

    /// A line to show the player first.
    pub fn intro(&self) -> Option<&str> {
        self.0.1.intro.as_deref()
    }

    /// A first move to point at.
    pub fn teach(&self) -> Option<Move> {
        self.0.1.teach
    }

    /// The win rate, from 0 to 1, that it should be tuned to.
    pub fn target_win_rate(&self) -> Option<f64> {
        self.0.1.target_win_rate
    }

    /// The name of the bot whose win rate that is: `random`, `casual`, `greedy` or `expert`.
    pub fn target_bot(&self) -> Option<&'static str> {
        self.0.1.target_bot
    }

    /// Whether it has a goal, and every piece of it is drawn or listed, so that it can be worked out.
    pub fn is_puzzle(&self) -> bool {
        let rules = self.rules();
        let has_random_bottle =
            rules.mode == Mode::Capsule && (rules.capsules.is_none() || rules.virus_level.is_some());
        let left = rules.types.own().iter().filter_map(|row| row.leaves);
        let deals = !rules.dealt.is_empty() || rules.entering().chain(left).any(|token| token.dealt);
        !(rules.goals.is_empty() || rules.refill || deals || has_random_bottle)
    }

    /// Whether, in a game that runs in time, it takes moves while a cascade is under way.
    pub fn is_live(&self) -> bool {
        let counts_moves = self.piece_types().own().iter().any(|row| row.makes.is_some() || row.countdown);
        self.moves().is_none()
            && self.mode() != Mode::Capsule
            && !counts_moves
            && self.shape().belts.is_empty()
    }

    /// Whether it holds or makes stripes, wrapped tiles or power-ups to swap. Only then, or if the host places
    /// some, can the legal moves list a swap with its right or lower cell first.
    pub fn has_directed_swaps(&self) -> bool {
        let rules = self.rules();
        let is_directed =
            |token: Token| Pair::of(token.piece.unlocked(), Piece::WRAPPED).is_some_and(Pair::is_centred);
        rules.mode == Mode::Swap
            && (rules.specials == Specials::Sweets
                || rules.has_power_ups()
                || rules.ever_held().any(is_directed))
    }

    /// Whether it holds or makes rockets, bombs or darts.
    pub fn has_power_ups(&self) -> bool {
        self.rules().has_power_ups()
    }

    /// Whether a win ends with every special going off.
    pub fn has_finale(&self) -> bool {
        self.rules().finale
    }

    /// The lowest [version of the rules](crate::RULES_VERSION) that has all that it uses.
    pub fn rules_version(&self) -> u32 {
        self.rules().version
    }

    /// What each obstacle is and does, the level's own among them.
    #[inline]
    pub fn piece_types(&self) -> &PieceTypes {
        &self.rules().types
    }

    /// Where pieces enter, which way they fall, and what stops or carries them.
    #[inline]
    pub fn shape(&self) -> &Shape {
        &self.rules().shape
    }

    /// All that a goal of this level could count.
    pub fn goal_kinds(&self) -> impl Iterator<Item = GoalKind> {
        self.piece_types().goal_kinds()
    }

    /// A kind's key in this level's `goals`.
    pub fn goal_name(&self, kind: GoalKind) -> &str {
        self.piece_types().goal_name(kind)
    }

    /// The kind of move.
    #[inline]
    pub fn mode(&self) -> Mode {
        self.rules().mode
    }

    /// The number of columns.
    #[inline]
    pub fn width(&self) -> usize {
        self.rules().board.layout.width
    }

    /// The number of rows.
    #[inline]
    pub fn height(&self) -> usize {
        self.rules().board.layout.height
    }

    /// A cell as it is drawn in the file. Viruses from `virus_level` are not drawn.
    pub fn token(&self, cell: Cell) -> Token {
        let (board, dealt) = (&self.rules().board, &self.rules().dealt);
        let dealt = board.layout.at(cell).is_some_and(|at| dealt.binary_search(&at).is_ok());
        Token { piece: if dealt { board.piece(cell).colored(Color::Red) } else { board.piece(cell) }, dealt }
    }

    /// The colours that are dealt and refilled.
    pub fn colors(&self) -> &[Color] {
        &self.rules().palette
    }

    /// The fewest tiles that match.
    #[inline]
    pub fn run(&self) -> usize {
        self.rules().matcher.run
    }

    /// Whether random tiles fill the gaps.
    pub fn refills(&self) -> bool {
        self.rules().refill
    }

    /// The move limit.
    pub fn moves(&self) -> Option<u32> {
        self.rules().moves
    }

    /// The time limit.
    pub fn seconds(&self) -> Option<u32> {
        self.rules().seconds
    }

    /// The goals, in the file's order. A level with none cannot be won.
    #[inline]
    pub fn goals(&self) -> &[Goal] {
        &self.rules().goals
    }

    /// The scores that earn one, two and three stars.
    pub fn stars(&self) -> Option<[u64; 3]> {
        self.rules().stars
    }

    /// The seed of every game of this level, if it fixes one.
    pub fn seed(&self) -> Option<u64> {
        if let [only] = *self.seeds() { Some(only) } else { None }
    }

    /// Its `seed` or its `seeds`. A level with neither is played on any seed.
    pub fn seeds(&self) -> &[u64] {
        &self.rules().seeds
    }

    /// The seed that a game gets if it asks for this one.
    pub fn seed_for(&self, asked: u64) -> u64 {
        let seeds = self.seeds();
        let by_remainder = || seeds.get(asked.checked_rem(seeds.len() as u64)? as usize);
        *seeds.iter().find(|&&seed| seed == asked).or_else(by_remainder).unwrap_or(&asked)
    }

    /// The cells from which cargo leaves.
    pub fn exits(&self) -> Vec<Cell> {
        self.rules().board.layout.cells_of(&self.rules().exits)
    }

    /// How fast capsules fall.
    pub fn speed(&self) -> Speed {
        self.rules().speed
    }
}

impl Clone for Level {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }

    // Threads that search one level would otherwise contend for its reference count.
    #[inline]
    fn clone_from(&mut self, source: &Self) {
        if !Arc::ptr_eq(&self.0, &source.0) {
            *self = source.clone();
        }
    }
}
