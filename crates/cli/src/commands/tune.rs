//! `tilefall tune`

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::error::ErrorKind;
use tilefall::Level;
use tilefall_bots::{Playtest, Policy, Tuned, Tuner};

use crate::bots::{BotOptions, Failures, default_games, parse_rate, progress_bar};
use crate::files::level_text;
use crate::output::{Out, one_line, print_file, tell};
use crate::report::percent;
use crate::writing::{lock, write_atomically};

const GAMES: u64 = 4_000;
/// A result further than this from the wanted rate gets a word of explanation.
const NEAR: f64 = 0.05;

/// Set a level's moves (or seconds) and stars for a wanted win rate
#[derive(clap::Args)]
pub struct Arguments {
    /// A level file or built-in name; with --write, any number of files and folders
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    /// Such as 0.6 or 60%. With --write, a level's own target_win_rate comes first
    #[arg(long, value_name = "RATE", value_parser = parse_rate)]
    win_rate: Option<f64>,
    /// Whose win rate: random, casual, greedy or expert. With --write, a level's own target_bot comes first
    /// [default: the level's target_bot, or casual]
    #[arg(long)]
    bot: Option<Policy>,
    /// Change the files in place, and print only what was set
    #[arg(long)]
    write: bool,
    /// Games for each measurement [default: 4000; for the expert, 200]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    games: Option<u64>,
    #[command(flatten)]
    options: BotOptions,
    /// Give up on a level after this long [default: 60; for the expert, 600]
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u32).range(1..))]
    time_limit: Option<u32>,
}

/// What one level is tuned for.
#[derive(Clone, Copy)]
struct Target {
    bot: Policy,
    rate: f64,
}

impl Arguments {
    /// Files that are changed in place keep to their own targets, and the flags stand in for what they lack.
    fn either<T>(&self, flag: Option<T>, own: Option<T>) -> Option<T> {
        if self.write { own.or(flag) } else { flag.or(own) }
    }

    fn target_of(&self, level: &Level) -> Option<Target> {
        let bot = self.either(self.bot, level.target_bot().and_then(|name| name.parse().ok()));
        Some(Target {
            bot: bot.unwrap_or(Policy::Casual),
            rate: self.either(self.win_rate, level.target_win_rate())?,
        })
    }
}

pub fn main(arguments: &Arguments) -> Result<()> {
    if !arguments.write && (arguments.levels.len() > 1 || arguments.levels[0].is_dir()) {
        let problem = "only one level can be printed; add --write to tune several in place\n";
        clap::Error::raw(ErrorKind::TooManyValues, problem).exit();
    }
    let (mut failures, mut has_any_target) = (Failures::default(), false);
    for (path, level) in failures.load_levels(&arguments.levels) {
        let Some(target) = arguments.target_of(&level) else {
            tell(format_args!("{}: skipped, as it has no `target_win_rate`", path.display()));
            continue;
        };
        has_any_target = true;
        failures.note(deliver(arguments, &path, &level, target).with_context(|| path.display().to_string()));
    }
    ensure!(failures.0 == 0, "{} could not be tuned", failures.0);
    ensure!(has_any_target, "say what to tune for: give --win-rate, or set `target_win_rate` in the level");
    Ok(())
}

fn deliver(arguments: &Arguments, path: &Path, level: &Level, target: Target) -> Result<()> {
    ensure!(!arguments.write || path.is_file(), "a built-in level cannot be changed; leave out --write");
    let (tuned, wanted) = (tune(arguments, path, level, target)?, target.rate);
    let Tuned { key, limit, stars, win_rate, .. } = tuned;
    let excuse =
        if (win_rate - wanted).abs() > NEAR { "; no limit that can be won comes nearer" } else { "" };
    let (file, bot, rate, wanted) = (path.display(), target.bot, percent(win_rate), percent(wanted));
    let summary =
        format!("{file}: {key} = {limit}, stars = {stars:?}: {bot} wins {rate} (wanted {wanted}{excuse})");
    if !arguments.write {
        tell(summary);
        return print_file(&tuned.text);
    }
    let _lock = lock(path);
    ensure!(level_text(path)? == level.text(), "it changed while it was being tuned, and was left as it is");
    if tuned.text != level.text() {
        write_atomically(path, tuned.text.as_bytes())?;
    }
    Ok(writeln!(Out, "{summary}")?)
}

fn tune(arguments: &Arguments, path: &Path, level: &Level, Target { bot, rate }: Target) -> Result<Tuned> {
    let seconds = arguments.time_limit.unwrap_or(if bot == Policy::Expert { 600 } else { 60 });
    let deadline = Instant::now() + Duration::from_secs(seconds.into());
    let mut tuner = Tuner::new(level, rate, arguments.games.unwrap_or(default_games(bot, GAMES)))?;
    loop {
        let playtest = Playtest::new(tuner.level(), arguments.options.bot(bot));
        let bar = progress_bar(tuner.games()).with_message(one_line(&path.to_string_lossy()));
        let tally =
            arguments.options.run(&playtest, tuner.games(), Some(deadline), |done| bar.set_position(done));
        bar.finish_and_clear();
        let tally = tally.with_context(|| {
            format!("gave up after {seconds} s without an answer; raise --time-limit or lower --games")
        })?;
        if let Some(tuned) = tuner.advance(&tally)? {
            return Ok(tuned);
        }
    }
}
