//! `tilefall.Game`

use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyType};
use serde::{Deserialize, Serialize};
use tilefall::{Action, Color, Event, Refusal, Tracker};
use tilefall_play::Replay;

use super::level::{Level, StoredLevel};
use super::pickle::{self, Reduced};
use super::{IllegalAction, value_error};

/// One game of a level: a `Level`, a file, or a built-in name.
#[pyclass(module = "tilefall")]
#[derive(Clone)]
pub struct Game {
    pub inner: tilefall::Game,
    tracker: Tracker,
    level: Level,
    seed: u64,
    history: Vec<Step>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged)]
enum Step {
    Act(Action),
    Redraw { redraw: u64 },
}

/// Playing it again brings back the pieces' ids and the replay, which the state alone would not.
#[derive(Serialize, Deserialize)]
struct StoredGame {
    level: StoredLevel,
    seed: u64,
    history: Vec<Step>,
    hash: String,
}

#[derive(Serialize)]
struct TrackedEvent {
    #[serde(flatten)]
    event: Event,
    ids: Vec<u32>,
}

impl Game {
    pub fn open(level: Level, seed: u64) -> Self {
        let inner = tilefall::Game::new(&level.inner, seed);
        let seed = level.inner.seed().unwrap_or(seed);
        Self { tracker: Tracker::new(&inner), inner, level, seed, history: Vec::new() }
    }

    pub fn act(&mut self, action: Action) -> Result<impl Serialize + use<>, Refusal> {
        let mut events = Vec::new();
        self.inner.act(&action, &mut events)?;
        self.history.push(Step::Act(action));
        let tracked = events.into_iter().map(|event| TrackedEvent { ids: self.tracker.apply(&event), event });
        Ok(tracked.collect::<Vec<_>>())
    }

    fn redraw(&mut self, seed: u64) {
        self.inner.redraw_future(seed);
        self.history.push(Step::Redraw { redraw: seed });
    }
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (level, seed = 0))]
    fn new(#[pyo3(from_py_with = Level::given)] level: Level, seed: u64) -> Self {
        Self::open(level, seed)
    }

    /// Takes a move such as `c3-d3`, or a host's action such as `hit a1 b1`, and returns what happened.
    fn play<'py>(&mut self, py: Python<'py>, action: &str) -> PyResult<Bound<'py, PyAny>> {
        let action: Action = action.parse().map_err(|error| IllegalAction::new_err(format!("{error}")))?;
        let refused = |why| IllegalAction::new_err(format!("{action} is refused: {why}"));
        Ok(pythonize::pythonize(py, &self.act(action.clone()).map_err(refused)?)?)
    }

    /// An independent copy. With `redraw`, all that a player cannot know yet comes from that seed instead.
    #[pyo3(signature = (redraw = None))]
    fn copy(&self, redraw: Option<u64>) -> Self {
        let mut copy = self.clone();
        redraw.into_iter().for_each(|seed| copy.redraw(seed));
        copy
    }

    /// The game so far, as the text of a replay file.
    fn replay(&self) -> PyResult<String> {
        let actions = self.history.iter().map(|step| match step {
            Step::Act(action) => Ok(action.clone()),
            Step::Redraw { .. } => Err(value_error("a copy with a redrawn future has no replay")),
        });
        let replay =
            Replay::from_turns(&self.level.inner, self.seed, &actions.collect::<PyResult<Vec<_>>>()?);
        Ok(replay.map_err(value_error)?.to_json())
    }

    /// The id of the piece on a cell, as events give it.
    fn piece_id(&self, cell: &str) -> PyResult<Option<u32>> {
        Ok(self.tracker.id(cell.parse().map_err(value_error)?))
    }

    /// The level being played.
    #[getter]
    fn level(&self) -> Level {
        self.level.clone()
    }

    /// The seed that dealt it.
    #[getter]
    fn seed(&self) -> u64 {
        self.seed
    }

    /// Each legal move once. There are none once the game is over.
    #[getter]
    fn legal_moves(&self) -> Vec<String> {
        self.inner.legal_moves().iter().map(ToString::to_string).collect()
    }

    /// The board as a level file draws it, a string a row.
    #[getter]
    fn board(&self) -> Vec<String> {
        self.inner.board_rows()
    }

    /// The jelly as a level file draws it, a string a row.
    #[getter]
    fn jelly(&self) -> Vec<String> {
        self.inner.jelly_rows()
    }

    /// The points so far.
    #[getter]
    fn score(&self) -> u64 {
        self.inner.score()
    }

    /// The stars that they earn.
    #[getter]
    fn stars(&self) -> u8 {
        self.inner.stars()
    }

    /// `playing`, `won` or `lost`. A game without goals that ends is `lost`.
    #[getter]
    fn status(&self) -> &'static str {
        self.inner.status().name()
    }

    /// How many moves remain, if the level limits them.
    #[getter]
    fn moves_left(&self) -> Option<u32> {
        self.inner.moves_left()
    }

    /// How much of each goal is still to do.
    #[getter]
    fn goals_left<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.level
            .inner
            .goals()
            .iter()
            .map(|&goal| (goal.kind.name(), self.inner.left(goal)))
            .into_py_dict(py)
    }

    /// In capsule mode, the colours of the capsule to be placed and of the next.
    #[getter]
    fn capsules(&self) -> Vec<String> {
        self.inner
            .capsules()
            .iter()
            .flatten()
            .map(|colors| String::from_iter(colors.map(Color::letter)))
            .collect()
    }

    /// A fingerprint of the state as 16 hex digits, the same in every language and on every platform.
    #[getter]
    fn hash(&self) -> String {
        format!("{:016x}", self.inner.hash())
    }

    fn __str__(&self) -> String {
        self.inner.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Game {}: seed {}, {}, score {}>", self.level.file, self.seed, self.status(), self.score())
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.clone()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        let (level, history) = (self.level.stored(), self.history.clone());
        pickle::reduce::<Self>(py, StoredGame { level, seed: self.seed, history, hash: self.hash() })
    }

    #[classmethod]
    fn _restore(_class: &Bound<'_, PyType>, json: &str) -> PyResult<Self> {
        let stored: StoredGame = pickle::read(json)?;
        let mut game = Self::open(stored.level.restore()?, stored.seed);
        for step in stored.history {
            match step {
                Step::Act(action) => _ = game.act(action).map_err(pickle::damaged)?,
                Step::Redraw { redraw } => game.redraw(redraw),
            }
        }
        (game.hash() == stored.hash)
            .then_some(game)
            .ok_or_else(|| pickle::damaged("its moves give another game"))
    }
}
