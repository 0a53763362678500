//! A playtest's results, in each format.

mod html;
mod spreadsheet;
mod table;

use anyhow::Result;
use indicatif::HumanCount;
use tilefall::Level;
use tilefall_bots::Report;

pub use self::html::html;
pub use self::spreadsheet::csv;
pub use self::table::table;
use crate::output::escaped_json;

/// How many levels on each side a level is compared with, and how far below them a spike lies.
const NEIGHBOURS: usize = 3;
const SPIKE_DROP: f64 = 0.25;

/// A level, with a report for each bot. Every level of a run has the same bots in the same order.
pub struct Tested {
    pub level: Level,
    pub reports: Vec<Report>,
}

impl Tested {
    fn has_goals(&self) -> bool {
        !self.level.goals().is_empty()
    }
}

pub fn json(tested: &[Tested]) -> Result<String> {
    let reports: Vec<_> = tested.iter().flat_map(|tested| &tested.reports).collect();
    Ok(escaped_json(&serde_json::to_string(&reports)?) + "\n")
}

/// Whether a bot's whole interval on a level lies well below its median on the levels around.
fn is_spike(tested: &[Tested], level: usize, bot: usize) -> bool {
    let before = tested[..level].iter().rev().filter(|other| other.has_goals()).take(NEIGHBOURS);
    let after = tested[level + 1..].iter().filter(|other| other.has_goals()).take(NEIGHBOURS);
    let mut around: Vec<_> = before.chain(after).map(|other| other.reports[bot].win_rate).collect();
    around.sort_by(f64::total_cmp);
    tested[level].has_goals()
        && around.len() >= 2
        && tested[level].reports[bot].win_rate_high < around[(around.len() - 1) / 2] - SPIKE_DROP
}

pub fn percent(rate: f64) -> String {
    format!("{:.1}%", 100.0 * rate)
}

/// A figure for people to read. The table and the page show the same ones.
struct Figure {
    heading: &'static str,
    of: fn(&Report) -> Option<String>,
}

const FIGURES: [Figure; 8] = [
    Figure { heading: "Win rate", of: |report| with_goals(report, percent(report.win_rate)) },
    Figure {
        heading: "95% interval",
        of: |report| {
            with_goals(
                report,
                format!("{:.1}–{}", 100.0 * report.win_rate_low, percent(report.win_rate_high)),
            )
        },
    },
    Figure { heading: "Attempts", of: |report| Some(format!("{:.1}", report.expected_attempts?)) },
    Figure { heading: "Score", of: |report| Some(HumanCount(report.score?.p50).to_string()) },
    Figure { heading: "Spare moves", of: |report| Some(report.moves_left_on_win?.p50.to_string()) },
    Figure { heading: "Loss progress", of: |report| Some(format!("{}%", report.loss_progress?.p50)) },
    Figure { heading: "Most missed", of: |report| most_missed(report).map(str::to_owned) },
    Figure { heading: "Shuffles", of: |report| Some(format!("{:.2}", report.shuffles_per_game)) },
];

impl Figure {
    fn text(&self, report: &Report) -> String {
        (self.of)(report).unwrap_or_else(|| "–".to_owned())
    }
}

fn with_goals(report: &Report, text: String) -> Option<String> {
    (!report.goals.is_empty()).then_some(text)
}

fn most_missed(report: &Report) -> Option<&str> {
    report
        .goals
        .iter()
        .rev()
        .filter(|goal| goal.missed > 0)
        .max_by_key(|goal| goal.missed)
        .map(|goal| goal.name.as_str())
}
