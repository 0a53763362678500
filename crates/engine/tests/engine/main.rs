//! The engine's tests, as one binary so that they link once.

mod agreement;
mod deals;
mod model;
mod random;
