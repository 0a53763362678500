//! Observations as NumPy arrays. Each owns its memory, so none is ever written again.

use numpy::ndarray::ArrayD;
use numpy::{Element, IntoPyArray, PyArrayDyn};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use tilefall::GoalKind;

use crate::learning::{CAPSULE_SHAPE, MODES, Observations, PLANES, Task};

/// Makes arrays for one environment or, with a first axis, for a batch.
#[derive(Clone, Copy)]
pub struct Arrays<'py> {
    pub py: Python<'py>,
    pub batch: Option<usize>,
}

impl<'py> Arrays<'py> {
    pub fn array<T: Element>(self, values: Vec<T>, shape: &[usize]) -> Bound<'py, PyArrayDyn<T>> {
        let shape = [self.batch.as_slice(), shape].concat();
        ArrayD::from_shape_vec(shape, values).expect("the values fill the shape").into_pyarray(self.py)
    }

    /// The observation, and an `info` that holds the mask.
    pub fn observation(self, task: &Task, seen: Observations) -> PyResult<[Bound<'py, PyDict>; 2]> {
        let (py, observation, info) = (self.py, PyDict::new(self.py), PyDict::new(self.py));
        let board = [PLANES.len(), task.size.height, task.size.width];
        observation.set_item(intern!(py, "board"), self.array(seen.boards, &board))?;
        observation.set_item(intern!(py, "capsules"), self.array(seen.capsules, &CAPSULE_SHAPE))?;
        observation.set_item(intern!(py, "goals"), self.array(seen.goals, &[GoalKind::all().count()]))?;
        observation.set_item(intern!(py, "mode"), self.array(seen.modes, &[MODES.len()]))?;
        observation.set_item(intern!(py, "moves_left"), self.array(seen.moves_left, &[1]))?;
        info.set_item(intern!(py, "action_mask"), self.array(seen.masks, &[task.actions.count()]))?;
        Ok([observation, info])
    }
}
