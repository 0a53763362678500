//! A game's stored form, and its hash. Both are fixed for good.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::State;
use super::state::MAX_SCORE;
use super::supply::Supply;
use crate::{Color, Game, GoalKind, Level, Mode, Piece, Status};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u32,
    level: String,
    /// Text, because JavaScript cannot hold 64 bits in a number.
    seed: String,
    redrawn: bool,
    board: Vec<String>,
    jelly: Vec<String>,
    status: Status,
    score: u64,
    /// By goal kind, in the order of `GoalKind::all`.
    collected: Vec<u64>,
    moves_made: u32,
    moves_left: Option<u32>,
    seconds: Option<u32>,
    time_up: bool,
    shuffles: u32,
    drawn: Vec<u32>,
    taken: Vec<u32>,
    spawned: Vec<u32>,
    capsules: Option<[[Color; 2]; 2]>,
}

impl Stored {
    fn of(game: &Game) -> Self {
        let (state, rules) = (&game.state, game.level.rules());
        Self {
            format: FORMAT,
            level: game.level.text().to_owned(),
            seed: state.supply.seed.to_string(),
            redrawn: game.capsules().is_some() && state.supply.sequence.is_none(),
            board: game.board_rows(),
            jelly: game.jelly_rows(),
            status: state.status,
            score: state.score,
            collected: GoalKind::all().map(|kind| state.collected(kind)).collect(),
            moves_made: state.moves_made,
            moves_left: state.moves_left,
            seconds: state.seconds,
            time_up: state.time_up,
            shuffles: state.shuffles,
            drawn: state.supply.drawn[..game.level.width()].to_vec(),
            taken: state.supply.taken[..game.level.width()].to_vec(),
            spawned: state.supply.spawned[..rules.spawns.len()].to_vec(),
            capsules: game.capsules(),
        }
    }

    /// `None` if it could not be a game of that level.
    fn restore(&self, level: Level) -> Option<Game> {
        let (rules, seed) = (level.rules(), self.seed.parse().ok()?);
        let mut state = State::new(rules, rules.board.clone(), Supply::new(rules, seed).0);
        let mut pieces = self.board.iter().flat_map(|row| row.split_whitespace());
        let mut jelly = self.jelly.iter().flat_map(|row| row.split_whitespace());
        for (_, at) in rules.board.layout.grid() {
            let (piece, layers) = (pieces.next()?.parse().ok()?, jelly.next()?);
            let layers = [".", "1", "2", "3"].iter().position(|&digit| digit == layers)? as u8;
            let fits =
                (piece == Piece::HOLE) == (rules.board.get(at) == Piece::HOLE) && rules.mode.admits(piece);
            (fits && layers <= rules.board.jelly_at(at)).then_some(())?;
            state.board.set(at, piece);
            state.board.set_jelly(at, layers);
        }
        let in_range = self.collected.iter().chain([&self.score]).all(|&count| count <= MAX_SCORE);
        let whole = pieces.next().or(jelly.next()).is_none() && state.board.lone_halves().next().is_none();
        let has_its_limits = self.moves_left.is_some() == rules.moves.is_some()
            && self.seconds.is_some() == rules.seconds.is_some()
            && self.capsules.is_some() == (rules.mode == Mode::Capsule);
        (in_range && whole && has_its_limits).then_some(())?;

        state.tally = self.collected.as_slice().try_into().ok()?;
        (state.status, state.score, state.shuffles) = (self.status, self.score, self.shuffles);
        (state.moves_made, state.moves_left) = (self.moves_made, self.moves_left);
        (state.seconds, state.time_up) = (self.seconds, self.time_up);
        let supply = &mut state.supply;
        for (counts, stored, length) in [
            (&mut supply.drawn[..], &self.drawn, level.width()),
            (&mut supply.taken[..], &self.taken, level.width()),
            (&mut supply.spawned[..], &self.spawned, rules.spawns.len()),
        ] {
            (stored.len() == length).then(|| counts[..length].copy_from_slice(stored))?;
        }
        supply.capsules = self.capsules.unwrap_or(supply.capsules);
        if self.redrawn {
            supply.redraw(seed);
        }
        if state.status == Status::Playing {
            state.list_moves(rules);
            // Only a bottle, which cannot be shuffled, plays on with a match after the last phase.
            let is_still = rules.mode == Mode::Capsule || rules.matcher.find(&state.board).is_empty();
            (is_still && !state.legal.is_empty() && state.moves_left != Some(0) && !state.time_up)
                .then_some(())?;
        }
        Some(Game { level, state })
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = Stored::deserialize(deserializer)?;
        if stored.format > FORMAT {
            return Err(D::Error::custom(format_args!(
                "a game of format {} needs a newer Tilefall",
                stored.format
            )));
        }
        let level = Level::parse(&stored.level).map_err(D::Error::custom)?;
        stored
            .restore(level)
            .filter(|_| stored.format == FORMAT)
            .ok_or_else(|| D::Error::custom("the stored game is damaged: it does not fit its level"))
    }
}

/// FNV-1a over the grids as text, then the counters as 64-bit little-endian numbers.
pub(super) fn hash(game: &Game) -> u64 {
    let stored = Stored::of(game);
    let limit = |limit: Option<u32>| limit.map_or(u64::MAX, u64::from);
    let rows = stored.board.iter().chain(&stored.jelly).flat_map(|row| row.bytes().chain([b'\n']));
    let numbers =
        [game.state.supply.seed, stored.status as u64, limit(stored.moves_left), limit(stored.seconds)]
            .into_iter()
            .chain([stored.moves_made, stored.shuffles, stored.time_up.into()].map(u64::from))
            .chain(stored.collected.iter().copied())
            .chain(
                stored
                    .drawn
                    .iter()
                    .chain(&stored.taken)
                    .chain(&stored.spawned)
                    .map(|&count| u64::from(count)),
            )
            .chain(stored.capsules.into_iter().flatten().flatten().map(|color| color as u64));
    let bytes = rows.chain(numbers.flat_map(u64::to_le_bytes));
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}
