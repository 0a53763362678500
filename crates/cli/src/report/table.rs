//! The table for a terminal.

use indicatif::HumanCount;
use unicode_width::UnicodeWidthStr;

use super::{FIGURES, Tested, is_spike};
use crate::output::one_line;

const LONGEST_NAME: usize = 40;
/// The level and the bot are set left, and the figures right.
const TEXT_COLUMNS: usize = 2;

pub fn table(tested: &[Tested]) -> String {
    if tested.is_empty() {
        return String::new();
    }
    let headings =
        ["Level", "Bot"].into_iter().chain(FIGURES.iter().map(|figure| figure.heading)).chain([""]);
    let mut rows = vec![headings.map(str::to_owned).collect::<Vec<_>>()];
    for (level, Tested { reports, .. }) in tested.iter().enumerate() {
        for (bot, report) in reports.iter().enumerate() {
            let mut row =
                vec![one_line(&report.level).chars().take(LONGEST_NAME).collect(), report.bot.to_string()];
            row.extend(FIGURES.iter().map(|figure| figure.text(report)));
            row.push(if is_spike(tested, level, bot) { "spike" } else { "" }.to_owned());
            rows.push(row);
        }
    }
    let reports = tested.iter().flat_map(|tested| &tested.reports);
    let games = HumanCount(reports.clone().map(|report| report.games).sum());
    let moves = HumanCount(reports.clone().map(|report| report.total_moves).sum());
    let seconds: f64 = reports.map(|report| report.seconds).sum();
    format!(
        "{}\nGames: {games}. Moves: {moves}. Time: {seconds:.2} s. Score, spare moves and loss progress are medians.\n",
        aligned(&rows)
    )
}

fn aligned(rows: &[Vec<String>]) -> String {
    let widest = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: Vec<_> = (0..rows[0].len()).map(widest).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, width))| {
            let padding = " ".repeat(width - cell.width());
            if column < TEXT_COLUMNS { format!("{cell}{padding}") } else { format!("{padding}{cell}") }
        });
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}
