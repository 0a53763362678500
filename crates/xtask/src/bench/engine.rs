//! The shipped binary's random play, beside a kernel that can do nothing else and the tutorial method.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use tilefall_builder::{root, run};

use crate::tools::{json_from, target};

/// Workloads take turns, and each keeps its best, so that a busy moment does not favour one.
const ROUNDS: usize = 5;

const SHAPED: &str = "size = '9x9'\nspecials = 'sweets'\nportals = 'a9-g1 b9-h1 c9-i1'
    belts = ['a5 b5 c5 d5 e5 f5 g5 h5 i5']";

pub fn main(binary: &Path, yardstick: &Path) -> Result<()> {
    let folder = target().join("bench");
    std::fs::create_dir_all(&folder)?;
    let playtest = |name: &str, level: &str, games: &str| -> Result<Command> {
        let (file, mut command) = (folder.join(name).with_extension("toml"), Command::new(binary));
        std::fs::write(&file, level)?;
        command.arg("playtest").arg(file).args([
            "--bot",
            "random",
            "--threads",
            "1",
            "--json",
            "--games",
            games,
        ]);
        Ok(command)
    };
    let mut workloads = vec![
        ("classic", playtest("classic", include_str!("../../../../levels/classic.toml"), "40000")?),
        ("9x9, 6 colours, sweets", playtest("sweets", "size = '9x9'\nspecials = 'sweets'", "1000")?),
        ("26x26, 7 colours", playtest("large", "size = '26x26'\ncolors = 7\nstuck = 'end'", "200")?),
        ("the same 9x9 with portals and a belt", playtest("shaped", SHAPED, "500")?),
    ];
    if cfg!(target_arch = "x86_64") {
        let program = compile(&root().join(yardstick), &folder)?;
        for (name, arguments) in
            [("try every swap, in Rust", ["brute", "100000"]), ("yardstick kernel", ["limit", "10000000"])]
        {
            let mut baseline = Command::new(&program);
            baseline.args(arguments);
            workloads.push((name, baseline));
        }
    }

    let mut speeds = vec![0f64; workloads.len()];
    for _ in 0..ROUNDS {
        for ((_, command), best) in workloads.iter_mut().zip(&mut speeds) {
            *best = best.max(moves_a_second(command)?);
        }
    }
    println!("| Workload | Moves a second | Of classic |\n|---|--:|--:|");
    for ((name, _), speed) in workloads.iter().zip(&speeds) {
        println!("| {name} | {speed:.0} | {:.3} |", speed / speeds[0]);
    }
    println!("\nA move on 26x26 costs {:.1} times one on 8x8 (at most 15).", speeds[0] / speeds[2]);
    println!(
        "A move with portals and a belt costs {:.1} times one without (at most 3).",
        speeds[1] / speeds[3]
    );
    match speeds.get(5) {
        Some(limit) => println!(
            "Classic runs at {:.3} of the kernel (at least 0.20), and sweets at {:.3} (at least 0.08).",
            speeds[0] / limit,
            speeds[1] / limit
        ),
        None => println!("No kernel was measured: it needs x86-64."),
    }
    Ok(())
}

/// The baselines get this machine's every instruction, and the engine none.
fn compile(source: &Path, folder: &Path) -> Result<PathBuf> {
    let program = folder.join(source.file_stem().context("the source has no name")?);
    run(Command::new("rustc")
        .args(["--edition", "2021", "-O", "-Ctarget-cpu=native", "-o"])
        .arg(&program)
        .arg(source))?;
    Ok(program)
}

fn moves_a_second(command: &mut Command) -> Result<f64> {
    let report = json_from(command)?;
    let of_playtest = || Some(report[0]["total_moves"].as_f64()? / report[0]["seconds"].as_f64()?);
    report["moves_per_second"].as_f64().or_else(of_playtest).context("the report gives no speed")
}
