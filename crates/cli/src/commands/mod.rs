//! One module a command.

pub mod check;
pub mod playtest;
pub mod run;
pub mod solve;
pub mod tune;
