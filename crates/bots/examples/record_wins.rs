//! Records a win of every journey level, emoji stage and daily, and writes the daily's calendar.
//! A recorded game that still wins is kept, so a change in the bots changes nothing.

#[path = "../tests/shipped/files.rs"]
mod files;

use std::fs;

use files::Win;
use serde_json::json;
use tilefall::{Game, Level};
use tilefall_bots::{Bot, Policy, Solution, solve};

/// The calendar repeats after this many days: 31 for each of the 12 levels.
const DAYS: usize = 372;
const FIRST_DAY: &str = "2026-01-01";
const SEEDS_A_WIN: u64 = 1000;

/// A win by a bot that sees no tile to come, so that a player needs no luck that the seed does not give.
fn find(file: &str, level: &Level, first_seed: u64) -> Option<Win> {
    (first_seed..first_seed + SEEDS_A_WIN).find_map(|seed| {
        let moves = if files::has_chance(level) {
            let (mut game, mut bot) = (Game::new(level, seed), Bot::new(Policy::Greedy, seed));
            std::iter::from_fn(|| bot.choose(&game).filter(|&chosen| game.play(chosen).is_ok())).collect()
        } else if let Solution::Shortest(line) | Solution::Found(line) = solve(level, seed, |_| true) {
            line
        } else {
            panic!("{file} has no solution")
        };
        let win = Win { file: file.to_owned(), seed, score: 0, moves };
        Some(Win { score: win.replay(level)?, ..win })
    })
}

/// Writes `count` wins, taking the folder's levels in turn.
fn record(folder: &str, count: Option<usize>) -> std::io::Result<Vec<Win>> {
    let (levels, known) = (files::levels(folder), files::wins(folder));
    let turns = levels.iter().cycle().take(count.unwrap_or(levels.len())).enumerate();
    let wins: Vec<_> = turns
        .map(|(index, (file, level))| {
            let kept = known.get(index).filter(|win| win.file == *file);
            kept.and_then(|win| Some(Win { score: win.replay(level)?, ..win.clone() }))
                .or_else(|| find(file, level, index as u64 * SEEDS_A_WIN))
                .unwrap_or_else(|| panic!("greedy never wins {file}"))
        })
        .collect();
    fs::write(files::wins_path(folder), wins.iter().map(|win| format!("{win}\n")).collect::<String>())?;
    Ok(wins)
}

fn main() -> std::io::Result<()> {
    record("journey", None)?;
    record("emoji", None)?;
    let seeds: Vec<_> = record("daily", Some(DAYS))?.iter().map(|win| win.seed).collect();
    let levels: Vec<_> = files::levels("daily").into_iter().map(|(file, _)| file).collect();
    let calendar = json!({ "format": 1, "first": FIRST_DAY, "levels": levels, "seeds": seeds });
    fs::write(files::calendar_path(), format!("{calendar}\n"))
}
