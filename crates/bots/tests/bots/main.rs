//! The bots' tests, as one binary so that they are optimised and linked once.

mod coach;
mod playtest;
mod policies;
mod solve;
mod support;
mod tune;
