//! The episodes under both Gymnasium environments: one, or a batch.

use numpy::{PyArrayDyn, PyReadonlyArray1};
use pyo3::exceptions::PyUserWarning;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyType};
use pyo3::{IntoPyObjectExt, intern};
use serde::{Deserialize, Serialize};

use super::arrays::Arrays;
use super::game::Game;
use super::level::{Level, StoredLevel};
use super::pickle::{self, Reduced};
use super::{LevelError, value_error};
use crate::learning::{self, Episode, Observations, Reward, StoredEpisode, Task};

const MAX_BATCH: usize = 65_536;

type Dict<'py> = Bound<'py, PyDict>;
type Stepped<'py> = (Dict<'py>, Bound<'py, PyAny>, Bound<'py, PyAny>, Bound<'py, PyAny>, Dict<'py>);

/// With `batch`, every array and figure has a first axis of that length.
#[pyclass(module = "tilefall._native")]
pub struct Episodes {
    task: Task,
    levels: Vec<Level>,
    episodes: Vec<Episode>,
    batch: Option<usize>,
    max_steps: u64,
}

#[derive(Serialize, Deserialize)]
struct StoredEpisodes {
    levels: Vec<StoredLevel>,
    reward: String,
    batch: Option<usize>,
    max_steps: u64,
    episodes: Vec<StoredEpisode>,
}

impl Episodes {
    fn build(levels: Vec<Level>, reward: &str, batch: Option<usize>, max_steps: u64) -> PyResult<Self> {
        let unknown = || {
            value_error(format_args!("there is no reward called {reward:?}; they are score, goals and win"))
        };
        let reward = Reward::named(reward).ok_or_else(unknown)?;
        if levels.is_empty() {
            return Err(value_error("an environment needs at least one level"));
        }
        if batch.is_some_and(|batch| !(1..=MAX_BATCH).contains(&batch)) {
            return Err(value_error(format_args!("num_envs must be from 1 to {MAX_BATCH}")));
        }
        let task = Task::new(&levels.iter().map(|level| level.inner.clone()).collect::<Vec<_>>(), reward)
            .map_err(|(index, why)| LevelError::new_err(format!("{} {why}", levels[index].file)))?;
        let episodes = vec![Episode::new(&task, 0, None); batch.unwrap_or(1)];
        Ok(Self { task, levels, episodes, batch, max_steps })
    }

    fn arrays<'py>(&self, py: Python<'py>) -> Arrays<'py> {
        Arrays { py, batch: self.batch }
    }

    /// One figure for each episode: an array for a batch, and else a plain number.
    fn each<'py, T>(
        &self,
        py: Python<'py>,
        mut figures: impl Iterator<Item = T>,
    ) -> PyResult<Bound<'py, PyAny>>
    where
        T: numpy::Element + IntoPyObject<'py>,
    {
        match self.batch {
            Some(_) => Ok(self.arrays(py).array(figures.collect(), &[]).into_any()),
            None => figures.next().into_bound_py_any(py),
        }
    }

    fn show<'py>(&self, py: Python<'py>, seen: Observations) -> PyResult<[Dict<'py>; 2]> {
        let ([observation, info], episodes) =
            (self.arrays(py).observation(&self.task, seen)?, || self.episodes.iter());
        info.set_item(
            intern!(py, "level"),
            self.each(py, episodes().map(|episode| episode.level() as i64))?,
        )?;
        info.set_item(
            intern!(py, "score"),
            self.each(py, episodes().map(|episode| episode.game().score() as i64))?,
        )?;
        info.set_item(intern!(py, "is_success"), self.each(py, episodes().map(Episode::is_won))?)?;
        Ok([observation, info])
    }

    fn stepped<'py>(
        &self,
        py: Python<'py>,
        rewards: &[Option<f64>],
        seen: Observations,
    ) -> PyResult<Stepped<'py>> {
        let [observation, info] = self.show(py, seen)?;
        info.set_item(intern!(py, "illegal"), self.each(py, rewards.iter().map(Option::is_none))?)?;
        Ok((
            observation,
            self.each(py, rewards.iter().map(|reward| reward.unwrap_or(0.0)))?,
            self.each(py, self.episodes.iter().map(Episode::is_over))?,
            self.each(py, self.episodes.iter().map(|episode| episode.steps() >= self.max_steps))?,
            info,
        ))
    }

    fn checked(&self, action: i64) -> PyResult<usize> {
        let count = self.task.actions.count();
        let outside =
            || value_error(format_args!("action {action} is outside the space, which is 0 to {}", count - 1));
        usize::try_from(action).ok().filter(|&action| action < count).ok_or_else(outside)
    }

    fn check_length(&self, what: &str, length: usize) -> PyResult<()> {
        let count = self.episodes.len();
        let wrong = || value_error(format_args!("got {length} {what} for {count} environments"));
        (length == count).then_some(()).ok_or_else(wrong)
    }
}

#[pymethods]
impl Episodes {
    #[new]
    #[pyo3(signature = (levels, reward, batch = None, max_steps = None))]
    fn new(
        py: Python<'_>,
        levels: Vec<Bound<'_, Level>>,
        reward: &str,
        batch: Option<usize>,
        max_steps: Option<u64>,
    ) -> PyResult<Self> {
        let levels = levels.iter().map(|level| level.get().clone()).collect();
        let built = Self::build(levels, reward, batch, max_steps.unwrap_or(u64::MAX))?;
        if built.task.reward != Reward::Score && built.task.levels().any(|level| level.goals().is_empty()) {
            let message = c"on a level without goals, only reward=\"score\" is ever more than 0";
            PyErr::warn(py, &py.get_type::<PyUserWarning>(), message, 1)?;
        }
        Ok(built)
    }

    #[getter]
    fn size(&self) -> (usize, usize) {
        (self.task.size.height, self.task.size.width)
    }

    #[getter]
    fn action_planes(&self) -> Vec<&'static str> {
        self.task.actions.plane_names().to_vec()
    }

    /// Starts the `chosen` episodes again, each from its seed or else from the one that follows its last.
    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        seeds: Vec<Option<u64>>,
        chosen: Vec<bool>,
        level: Option<usize>,
    ) -> PyResult<(Dict<'py>, Dict<'py>)> {
        self.check_length("seeds", seeds.len())?;
        self.check_length("entries in reset_mask", chosen.len())?;
        if let Some(level) = level.filter(|&level| level >= self.levels.len()) {
            return Err(value_error(format_args!(
                "there is no level {level}: they are 0 to {}",
                self.levels.len() - 1
            )));
        }
        for ((episode, seed), _) in
            self.episodes.iter_mut().zip(seeds).zip(chosen).filter(|&(_, chosen)| chosen)
        {
            *episode = Episode::new(&self.task, seed.unwrap_or_else(|| episode.next_seed()), level);
        }
        Ok(self.show(py, Observations::of(&self.task, &self.episodes))?.into())
    }

    fn step<'py>(&mut self, py: Python<'py>, action: i64) -> PyResult<Stepped<'py>> {
        let action = self.checked(action)?;
        let reward = self.episodes[0].step(&self.task, action);
        self.stepped(py, &[reward], Observations::of(&self.task, &self.episodes))
    }

    /// With `restart`, an episode that ended on the last step ignores its action and gives way to the next.
    fn step_all<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'_, i64>,
        restart: bool,
    ) -> PyResult<Stepped<'py>> {
        let actions =
            actions.as_array().iter().map(|&action| self.checked(action)).collect::<PyResult<Vec<_>>>()?;
        self.check_length("actions", actions.len())?;
        let Self { task, episodes, max_steps, .. } = self;
        let (rewards, seen) = py.detach(|| {
            let rewards = episodes.iter_mut().zip(actions).map(|(episode, action)| {
                if restart && (episode.is_over() || episode.steps() >= *max_steps) {
                    *episode = Episode::new(task, episode.next_seed(), None);
                    return Some(0.0);
                }
                episode.step(task, action)
            });
            (rewards.collect::<Vec<_>>(), Observations::of(task, episodes))
        });
        self.stepped(py, &rewards, seen)
    }

    fn masks<'py>(&self, py: Python<'py>) -> Bound<'py, PyArrayDyn<bool>> {
        self.arrays(py).array(Observations::masks(&self.task, &self.episodes), &[self.task.actions.count()])
    }

    fn legal_actions<'py>(&self, py: Python<'py>) -> PyResult<Dict<'py>> {
        self.episodes[0]
            .legal_actions(&self.task)
            .map(|(listed, number)| (listed.to_string(), number))
            .into_py_dict(py)
    }

    fn game(&self) -> Game {
        let (level, (seed, actions)) = (self.episodes[0].level(), self.episodes[0].history());
        let mut game = Game::open(self.levels[level].clone(), seed);
        actions.for_each(|action| _ = game.turns.act(&action));
        game
    }

    fn texts(&self) -> Vec<String> {
        self.episodes.iter().map(learning::text).collect()
    }

    fn pictures<'py>(&self, py: Python<'py>) -> Vec<Bound<'py, PyArrayDyn<u8>>> {
        let pictures = self.episodes.iter().map(|episode| learning::picture(&self.task, episode.game()));
        pictures.map(|(pixels, shape)| Arrays { py, batch: None }.array(pixels, &shape)).collect()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        let stored = StoredEpisodes {
            levels: self.levels.iter().map(Level::stored).collect(),
            reward: self.task.reward.name().to_owned(),
            batch: self.batch,
            max_steps: self.max_steps,
            episodes: self.episodes.iter().map(|episode| episode.stored().clone()).collect(),
        };
        pickle::reduce::<Self>(py, stored)
    }

    #[classmethod]
    fn _restore(_class: &Bound<'_, PyType>, json: &str) -> PyResult<Self> {
        let stored: StoredEpisodes = pickle::read(json)?;
        let levels = stored.levels.iter().map(StoredLevel::restore).collect::<PyResult<_>>()?;
        let built = Self::build(levels, &stored.reward, stored.batch, stored.max_steps)?;
        built.check_length("episodes", stored.episodes.len())?;
        let episodes = stored.episodes.iter().map(|episode| Episode::restore(&built.task, episode));
        let episodes = episodes.collect::<Option<_>>().ok_or_else(|| pickle::damaged("a move is illegal"))?;
        Ok(Self { episodes, ..built })
    }
}
