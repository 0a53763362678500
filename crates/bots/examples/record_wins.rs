//! Records a win of every journey level, emoji stage and daily, and writes the daily's calendars.
//! A recorded game that still wins is kept, so a change in the bots changes nothing.

#[path = "../tests/shipped/files.rs"]
mod files;

use std::fs;

use files::Win;
use serde_json::json;
use tilefall::{Game, Level};
use tilefall_bots::{Bot, Policy, Solution, solve};

/// Each calendar's folder, its first day, and the days after which it repeats: as many for each of its levels.
const CALENDARS: [(&str, &str, usize); 2] = [("daily", "2026-01-01", 372), ("daily-2027", "2027-01-08", 384)];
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
            let is_same = |win: &&Win| win.file == *file;
            let kept =
                known.get(index).filter(is_same).or(known.iter().find(is_same).filter(|_| count.is_none()));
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
    for (folder, first, days) in CALENDARS {
        let seeds: Vec<_> = record(folder, Some(days))?.iter().map(|win| win.seed).collect();
        let levels: Vec<_> = files::levels(folder).into_iter().map(|(file, _)| file).collect();
        let calendar = json!({ "format": 1, "first": first, "levels": levels, "seeds": seeds });
        fs::write(files::calendar_path(folder), format!("{calendar}\n"))?;
    }
    Ok(())
}
