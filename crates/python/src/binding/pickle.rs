//! Every class pickles as a call of its `_restore` on JSON that carries a version.

use pyo3::prelude::*;
use pyo3::{PyTypeInfo, intern};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::value_error;

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    format: u32,
    state: T,
}

pub type Reduced<'py> = (Bound<'py, PyAny>, (String,));

pub fn reduce<Class: PyTypeInfo>(py: Python<'_>, state: impl Serialize) -> PyResult<Reduced<'_>> {
    let json = serde_json::to_string(&Versioned { format: FORMAT, state }).map_err(value_error)?;
    Ok((py.get_type::<Class>().getattr(intern!(py, "_restore"))?, (json,)))
}

pub fn read<T: DeserializeOwned>(json: &str) -> PyResult<T> {
    if serde_json::from_str::<Versioned<serde::de::IgnoredAny>>(json).map_err(damaged)?.format > FORMAT {
        return Err(value_error("this pickle needs a newer Tilefall"));
    }
    Ok(serde_json::from_str::<Versioned<T>>(json).map_err(damaged)?.state)
}

pub fn damaged(why: impl std::fmt::Display) -> PyErr {
    value_error(format_args!("this pickle is damaged: {why}"))
}
