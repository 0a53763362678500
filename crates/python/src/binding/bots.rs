//! `tilefall.Bot`, and the steps of `tilefall.playtest`.

use std::time::{Duration, Instant};

use pyo3::prelude::*;
use pyo3::types::PyType;
use serde::{Deserialize, Serialize};
use tilefall_bots::{Policy, Tally};

use super::game::Game;
use super::level::Level;
use super::pickle::{self, Reduced};
use super::value_error;

/// How soon Ctrl-C is noticed.
const SIGNALS_EVERY: Duration = Duration::from_millis(50);

/// A player: `random`, `casual`, `greedy` or `expert`. It sees only what a person could.
#[pyclass(module = "tilefall", frozen)]
#[derive(Serialize, Deserialize)]
pub struct Bot {
    policy: Policy,
    seed: u64,
    budget: u32,
}

impl Bot {
    fn player(&self) -> tilefall_bots::Bot {
        tilefall_bots::Bot::new(self.policy, self.seed).with_budget(self.budget)
    }
}

#[pymethods]
impl Bot {
    #[new]
    #[pyo3(signature = (name, seed = 0, *, budget = None))]
    fn new(name: &str, seed: u64, budget: Option<u32>) -> PyResult<Self> {
        let budget = budget.unwrap_or(tilefall_bots::Bot::DEFAULT_BUDGET);
        Ok(Self { policy: name.parse().map_err(value_error)?, seed, budget })
    }

    /// How it plays.
    #[getter]
    fn name(&self) -> &'static str {
        self.policy.name()
    }

    /// Its move, or `None` once the game is over.
    fn choose(&self, game: &Bound<'_, Game>) -> PyResult<Option<String>> {
        let position = game.try_borrow()?.turns.game.clone();
        let (mut checked, mut signals) = (Instant::now(), Ok(()));
        let go_on = || {
            if signals.is_ok() && checked.elapsed() > SIGNALS_EVERY {
                (checked, signals) = (Instant::now(), Python::attach(|py| py.check_signals()));
            }
            signals.is_ok()
        };
        let chosen = game.py().detach(|| self.player().choose_while(&position, go_on));
        signals.map(|()| chosen.map(|chosen| chosen.to_string()))
    }

    fn __repr__(&self) -> String {
        format!("Bot('{}', seed={}, budget={})", self.policy, self.seed, self.budget)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        pickle::reduce::<Self>(py, self)
    }

    #[classmethod]
    fn _restore(_class: &Bound<'_, PyType>, json: &str) -> PyResult<Self> {
        pickle::read(json)
    }
}

/// The games of one level and one bot. Their tallies travel as JSON.
#[pyclass(module = "tilefall._native")]
pub struct Playtest {
    inner: tilefall_bots::Playtest,
    file: String,
    total: Tally,
}

#[pymethods]
impl Playtest {
    #[new]
    fn new(level: &Level, bot: &Bot, max_moves: u32) -> Self {
        let inner = tilefall_bots::Playtest::new(&level.inner, bot.player()).with_max_moves(max_moves);
        Self { inner, file: level.file.clone(), total: Tally::default() }
    }

    fn play(&self, py: Python<'_>, start: u64, stop: u64, threads: usize) -> PyResult<String> {
        let mut signals = Ok(());
        let tally = py.detach(|| {
            self.inner.run_on_threads(start..stop, threads, |_| {
                signals = Python::attach(|py| py.check_signals());
                signals.is_ok()
            })
        });
        signals?;
        serde_json::to_string(&tally).map_err(value_error)
    }

    fn add(&mut self, tally: &str) -> PyResult<()> {
        self.total.merge(&serde_json::from_str(tally).map_err(value_error)?);
        Ok(())
    }

    fn report<'py>(&self, py: Python<'py>, seconds: f64) -> PyResult<Bound<'py, PyAny>> {
        Ok(pythonize::pythonize(py, &self.inner.report(&self.total, &self.file, seconds))?)
    }
}
