//! The report as one page that needs no script and no other file. `maud` escapes every value.

mod board;
mod card;
mod chart;
mod shape;

use indicatif::HumanCount;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use self::chart::{Plot, Point};
use super::{Tested, is_spike, percent};

/// More levels than this leave no room for a dot each.
const MOST_DOTTED: usize = 45;

pub fn html(tested: &[Tested], seed: u64) -> String {
    let reports = || tested.iter().flat_map(|tested| &tested.reports);
    let bots = tested.first().map_or(&[][..], |first| &first.reports);
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="color-scheme" content="light dark";
                title { "Tilefall playtest" }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                (PreEscaped(include_str!("pieces.svg")))
                header {
                    p.brand { "Tilefall playtest" }
                    h1 { @if let [only] = tested { (only.reports[0].level) } @else { (tested.len()) " levels" } }
                    p.note {
                        (HumanCount(reports().map(|report| report.games).sum())) " games and "
                        (HumanCount(reports().map(|report| report.total_moves).sum())) " moves, played in "
                        (format!("{:.1}", reports().map(|report| report.seconds).sum::<f64>())) " s from seed " (seed) "."
                    }
                }
                main {
                    @if tested.iter().filter(|tested| tested.has_goals()).count() > 1 {
                        section.card #curve {
                            h2 { "Difficulty curve" }
                            p.note { "Each bot's mean win rate, and its rate on each level with the 95% interval. Lower is harder." }
                            dl.means {
                                @for (bot, report) in bots.iter().enumerate() {
                                    div class=(report.bot) {
                                        dt.key { (report.bot) }
                                        dd { (percent(mean_rate(tested, bot))) }
                                    }
                                }
                            }
                            (difficulty_curve(tested))
                            (spike_list(tested))
                        }
                    }
                    @for (index, level) in tested.iter().enumerate() {
                        (card::card(level, index + 1, is_any_spike(tested, index)))
                    }
                }
                footer.note {
                    "A bot's win rate is not a person's: use it to compare levels with each other. Score, spare moves "
                    "and loss progress (how much of its furthest goal a lost game did) are medians. Boxes hold the middle "
                    "half of the games, and their lines the middle 80%. Faded tiles are dealt afresh for each game."
                }
            }
        }
    };
    page.into_string() + "\n"
}

fn is_any_spike(tested: &[Tested], level: usize) -> bool {
    (0..tested[level].reports.len()).any(|bot| is_spike(tested, level, bot))
}

fn mean_rate(tested: &[Tested], bot: usize) -> f64 {
    let winnable = tested.iter().filter(|tested| tested.has_goals());
    winnable.clone().map(|tested| tested.reports[bot].win_rate).sum::<f64>() / winnable.count() as f64
}

fn difficulty_curve(tested: &[Tested]) -> Markup {
    let plot = Plot::new(0.5, tested.len() as f64 + 0.5);
    let winnable = || tested.iter().enumerate().filter(|(_, tested)| tested.has_goals());
    let marks = html! {
        @for (index, level) in winnable() {
            a href={ "#level-" (index + 1) } tabindex="-1" {
                title {
                    (index + 1) ". " (level.reports[0].level)
                    @for report in &level.reports { "\n" (report.bot) ": " (percent(report.win_rate)) }
                }
                (plot.column(index as f64 + 1.0, if is_any_spike(tested, index) { "column spike" } else { "column" }))
            }
        }
        @for (bot, first) in tested[0].reports.iter().enumerate() {
            @let series = |rate: fn(&tilefall_bots::Report) -> f64| -> Vec<Point> {
                winnable().map(|(index, level)| (index as f64 + 1.0, rate(&level.reports[bot]))).collect()
            };
            g class={ "series " (first.bot) } {
                (plot.band(&series(|report| report.win_rate_low), &series(|report| report.win_rate_high)))
                (plot.line(&series(|report| report.win_rate)))
                @for (index, level) in winnable() {
                    @let point = (index as f64 + 1.0, level.reports[bot].win_rate);
                    @if is_spike(tested, index, bot) { (plot.dot(point, "flag")) }
                    @else if tested.len() <= MOST_DOTTED { (plot.dot(point, "dot")) }
                }
            }
        }
    };
    html! { div.tall { (plot.frame("Win rate by level", marks)) } }
}

fn spike_list(tested: &[Tested]) -> Markup {
    let spikes: Vec<_> = (0..tested.len()).filter(|&level| is_any_spike(tested, level)).collect();
    html! {
        @if spikes.is_empty() {
            p.note { "No spikes: no level is much harder than those around it." }
        } @else {
            h3 { "Spikes: much harder than the levels around them" }
            ul.chips {
                @for index in spikes {
                    li { a.chip.alarm href={ "#level-" (index + 1) } { b { (index + 1) } " " (tested[index].reports[0].level) } }
                }
            }
        }
    }
}
