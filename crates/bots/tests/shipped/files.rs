//! The levels that the game ships, and the wins that are kept for them. The examples use this too.
#![allow(dead_code, reason = "each program uses a part")]

use std::path::{Path, PathBuf};
use std::{fmt, fs};

use tilefall::{Game, Level, Move, Status};

fn in_crate(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn calendar_path() -> PathBuf {
    in_crate("../../levels/daily/calendar.json")
}

pub fn wins_path(folder: &str) -> PathBuf {
    in_crate(&format!("tests/shipped/wins/{folder}.txt"))
}

/// The levels of `levels/FOLDER` in order, each with its file's name.
pub fn levels(folder: &str) -> Vec<(String, Level)> {
    let entries = fs::read_dir(in_crate("../../levels").join(folder)).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "toml"));
    paths.sort();
    let read = |path: &PathBuf| {
        let file = path.file_stem().unwrap().to_string_lossy().into_owned();
        let level = Level::parse(&fs::read_to_string(path).unwrap());
        let level = level.unwrap_or_else(|faults| panic!("{file}: {faults}"));
        (file, level)
    };
    paths.iter().map(read).collect()
}

pub fn wins(folder: &str) -> Vec<Win> {
    fs::read_to_string(wins_path(folder)).unwrap().lines().map(Win::parse).collect()
}

/// One line of a file of wins: the level's file, the seed, the score and the moves.
#[derive(Clone)]
pub struct Win {
    pub file: String,
    pub seed: u64,
    pub score: u64,
    pub moves: Vec<Move>,
}

impl Win {
    fn parse(line: &str) -> Self {
        let words: Vec<_> = line.split(' ').collect();
        Self {
            file: words[0].to_owned(),
            seed: words[1].parse().unwrap(),
            score: words[2].parse().unwrap(),
            moves: words[3..].iter().map(|word| word.parse().unwrap()).collect(),
        }
    }

    /// The score that the moves come to, if they win.
    pub fn replay(&self, level: &Level) -> Option<u64> {
        let mut game = Game::new(level, self.seed);
        self.moves.iter().try_for_each(|&played| game.play(played)).ok()?;
        (game.status() == Status::Won).then(|| game.score())
    }
}

impl fmt::Display for Win {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {}", self.file, self.seed, self.score)?;
        self.moves.iter().try_for_each(|played| write!(f, " {played}"))
    }
}

/// Whether one seed of the level can play differently from another.
pub fn has_chance(level: &Level) -> bool {
    let opening = |seed| {
        let game = Game::new(level, seed);
        (game.board_rows(), game.capsules())
    };
    level.refills() || (1..8).any(|seed| opening(seed) != opening(0))
}
