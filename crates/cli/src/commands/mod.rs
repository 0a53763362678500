//! One module a command.

pub mod check;
pub mod edit;
pub mod export;
pub mod import;
pub mod play;
pub mod playtest;
pub mod replay;
pub mod run;
pub mod solve;
pub mod tune;
