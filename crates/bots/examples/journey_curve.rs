//! Prints the journey's difficulty curve as SVG, and its figures on standard error.

#[path = "../tests/shipped/files.rs"]
mod files;

use tilefall::Level;
use tilefall_bots::{Bot, Playtest, Policy};

const GAMES: u64 = 1000;
const BOTS: [(Policy, &str); 2] = [(Policy::Greedy, "#6a2fd6"), (Policy::Casual, "#c25e00")];

fn x(number: usize) -> usize {
    40 + 8 * number
}

fn y(rate: f64) -> f64 {
    (236.0 - 200.0 * rate).round()
}

fn win_rate(level: &Level, policy: Policy) -> f64 {
    let playtest = Playtest::new(level, Bot::new(policy, 0));
    playtest.report(&playtest.run(0..GAMES), "", 0.0).win_rate
}

fn main() {
    let levels = files::levels("journey");
    let (right, width) = (x(levels.len()) + 8, x(levels.len()) + 20);
    println!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} 264" width="{width}" font-family="sans-serif" font-size="12" fill="#333">
<title>Win rate of each journey level</title>
<rect width="100%" height="100%" rx="8" fill="#fff"/>
<text x="{right}" y="20" text-anchor="end">Win rate by level, {GAMES} games each. ◇ marks a level with no chance.</text>"##
    );
    for percent in [0, 15, 50, 90, 100] {
        let y = y(f64::from(percent) / 100.0);
        println!(r##"<path d="M44 {y}H{right}" stroke="#ddd"/>"##);
        println!(r#"<text x="40" y="{y}" dy="4" text-anchor="end">{percent}%</text>"#);
    }
    for ((_, level), number) in levels.iter().zip(1..) {
        if !files::has_chance(level) {
            println!(r#"<text x="{}" y="230" text-anchor="middle">◇</text>"#, x(number));
        }
        if number == 1 || number % 10 == 0 {
            println!(r#"<text x="{}" y="254" text-anchor="middle">{number}</text>"#, x(number));
        }
    }
    for ((policy, color), left) in BOTS.into_iter().zip([44, 124]) {
        let mut points = String::new();
        for ((file, level), number) in
            levels.iter().zip(1..).filter(|((_, level), _)| files::has_chance(level))
        {
            let rate = win_rate(level, policy);
            eprintln!("{policy} {file} {:.1}%", 100.0 * rate);
            println!(r#"<circle cx="{}" cy="{}" r="2.5" fill="{color}"/>"#, x(number), y(rate));
            points += &format!("{},{} ", x(number), y(rate));
        }
        let dashes = if policy == Policy::Casual { "4 3" } else { "none" };
        println!(
            r#"<g fill="none" stroke="{color}" stroke-width="2" stroke-dasharray="{dashes}"><polyline points="{points}"/><path d="M{left} 16h20"/></g>"#
        );
        println!(r#"<text x="{left}" dx="24" y="20" fill="{color}">{policy}</text>"#);
    }
    println!("</svg>");
}
