//! The levels that the game ships, and the wins that are kept for them. The examples use this too.
#![allow(dead_code, reason = "each program uses a part")]

use std::path::{Path, PathBuf};
use std::{fmt, fs};

use tilefall::{Game, Kind, Level, Move, Status};

fn in_crate(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn calendar_path(folder: &str) -> PathBuf {
    in_crate(&format!("../../levels/{folder}/calendar.json"))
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

/// What a player must know to play a level. Pieces that differ only in their looks are one thing.
pub fn mechanics(level: &Level) -> Vec<String> {
    let game = Game::new(level, 0);
    let on_board = game.cells().filter_map(|cell| match game.piece(cell) {
        piece if piece.is_locked() => Some("lock".to_owned()),
        piece if piece.is_special() || piece.own_token().is_some() || piece.kind() == Kind::Empty => None,
        piece => Some(format!("{:?}", piece.kind()).replace(char::is_numeric, "")),
    });
    let keys = "jelly paint buried cover gravity portals belts fences size bursts leaves makes color opened_by \
        stops_lines countdown";
    let is_set = |key: &&str| level.text().contains(&format!("\n{key} = "));
    let needs_blast = level.text().contains("hit_by = [\"blast\"]").then_some("blasts alone");
    let others = [Some(level.mode().name()), level.has_power_ups().then_some("power-ups"), needs_blast];
    let named = keys.split(' ').filter(is_set).chain(others.into_iter().flatten());
    on_board.chain(named.map(str::to_owned)).collect()
}
