//! The engine's tests, as one binary so that they link once.

mod agreement;
mod deals;
mod invariants;
mod level_files;
mod model;
mod pictures;
mod pins;
mod random;
mod rewrite;
mod rules;
mod shortcuts;
