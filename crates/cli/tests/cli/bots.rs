//! `playtest`, `tune` and `solve`, run as a designer would run them.

use std::fs;

use serde_json::json;

use crate::Folder;

const REDS: &str = "# Sunset\nsize = '7x7'\ncolors = 5\nmoves = 9 # a guess\ngoals = { red = 12 }\n";
const PUZZLE: &str = "refill = 'none'\nstuck = 'end'\ngoals = { tiles = 'all' }\nboard = 'r r b r b b'";

#[test]
fn any_number_of_threads_gives_the_same_json() {
    let folder = Folder::with(&[("reds.toml", REDS)]);
    let [one, three] = [1, 3].map(|threads| {
        let command =
            format!("playtest classic reds.toml --bot random,casual --games 40 --threads {threads} --json");
        let mut reports = folder.run(&command).json();
        reports
            .as_array_mut()
            .unwrap()
            .iter_mut()
            .for_each(|report| assert!(report["seconds"].take().is_f64()));
        reports
    });
    assert_eq!(one, three);
    let names: Vec<_> =
        one.as_array().unwrap().iter().map(|report| [&report["level"], &report["bot"]]).collect();
    assert_eq!(names, [["classic", "random"], ["classic", "casual"], ["reds", "random"], ["reds", "casual"]]);
}

#[test]
fn a_bad_file_is_reported_and_the_others_still_run() {
    let folder = Folder::with(&[("a.toml", "sise = '8x8'"), ("b.toml", REDS)]);
    let outcome = folder.run("playtest . missing.toml --games 5 --json");
    assert_eq!((outcome.code, &outcome.json()[0]["level"]), (1, &json!("b")));
    assert!(outcome.err.contains("a.toml:1") && outcome.err.contains("missing.toml"), "{}", outcome.err);
}

#[test]
fn win_rate_bounds_set_the_exit_status() {
    let folder = Folder::with(&[("reds.toml", REDS)]);
    for (bounds, code, message) in [
        ("--min-win-rate 0.1 --max-win-rate 99%", 0, ""),
        ("--min-win-rate 0.99", 1, "below 99.0%"),
        ("--max-win-rate 10%", 1, "above 10.0%"),
        ("--min-win-rate 60", 2, "0.6"),
        ("--min-win-rate 0.6 --max-win-rate 0.5", 2, "above --max-win-rate"),
    ] {
        let outcome = folder.run(&format!("playtest reds.toml --games 100 {bounds}"));
        assert!(outcome.code == code && outcome.err.contains(message), "{bounds}: {}", outcome.err);
        assert_eq!(outcome.out.contains("Win rate"), code != 2);
    }
}

#[test]
fn names_stay_text_in_every_format() {
    let named = |name| format!("name = \"{name}\"\n{REDS}");
    let folder = Folder::with(&[
        ("a.toml", &named("<img src=x onerror=alert(1)>")),
        ("b.toml", &named("=SUM(1,2)")),
        ("c.toml", &named("red\\u001b[2J\\nalert")),
    ]);
    let table = folder.run("playtest . --games 5 --html page.html --csv sheet.csv").out;
    assert!(table.contains("red [2J alert"));
    let page = folder.read("page.html");
    assert!(page.contains("&lt;img src=x onerror=alert(1)&gt;") && !page.contains("<img"));
    assert!(!page.contains("<script") && !page.contains("http"));
    let sheet = folder.read("sheet.csv");
    let rows = csv::Reader::from_reader(sheet.as_bytes()).into_records();
    let names: Vec<_> = rows.map(|row| row.unwrap()[0].to_owned()).collect();
    assert_eq!(names, ["<img src=x onerror=alert(1)>", "'=SUM(1,2)", "red [2J alert"]);
}

#[test]
fn a_report_draws_each_power_up() {
    let folder = Folder::with(&[("a.toml", "moves = 1\ngoals.tiles = 1\nboard = '*- *| *@ *^'")]);
    let page = folder.run("playtest --games 5 --html a.toml").out;
    for (x, name) in ["row-rocket", "column-rocket", "bomb", "dart"].iter().enumerate() {
        assert!(
            page.contains(&format!("href=\"#{name}\" x=\"{x}\"")) && page.contains(&format!("id=\"{name}\""))
        );
    }
}

#[test]
fn a_level_after_html_or_csv_is_played_and_not_written_over() {
    let folder = Folder::with(&[("reds.toml", REDS)]);
    assert!(folder.run("playtest --games 5 --html reds.toml").out.starts_with("<!DOCTYPE html>"));
    assert!(folder.run("playtest --games 5 --csv classic").out.starts_with("level,file,bot,"));
    assert_eq!(folder.read("reds.toml"), REDS);
    assert_eq!(folder.run("playtest reds.toml --json --csv").code, 2);
    assert_eq!(folder.run("playtest --html page.html").code, 2);
}

#[test]
fn a_spike_is_a_level_much_harder_than_those_around_it() {
    let (easy, hard) = (REDS.replace("= 9", "= 30"), REDS.replace("= 9", "= 3"));
    let folder = Folder::with(&[("1.toml", &easy), ("2.toml", &easy), ("3.toml", &hard), ("4.toml", &easy)]);
    let table = folder.run("playtest . zen --games 30 --max-moves 5 --html page.html").out;
    assert_eq!(
        table.lines().filter(|line| line.ends_with("spike")).map(|line| &line[..1]).collect::<String>(),
        "3"
    );
    assert_eq!(folder.read("page.html").matches("column spike").count(), 1);
}

#[test]
fn tune_prints_the_level_and_playtest_confirms_it() {
    let folder = Folder::with(&[("reds.toml", REDS)]);
    let tuned = folder.run("tune reds.toml --win-rate 0.9 --games 300").out;
    assert!(tuned.starts_with("# Sunset\n") && tuned.contains(" # a guess\nstars = ["), "{tuned}");
    assert_eq!(folder.read("reds.toml"), REDS);
    let fresh =
        Folder::with(&[("tuned.toml", &tuned)]).run("playtest tuned.toml --seed 8 --games 300 --json");
    assert!((fresh.json()[0]["win_rate"].as_f64().unwrap() - 0.9).abs() < 0.08);
}

#[test]
fn tune_writes_each_level_to_its_own_target_and_leaves_the_rest() {
    let aiming = |rate| format!("{REDS}target_win_rate = {rate}\n");
    let endless = "size = '8x8'\ntarget_win_rate = 0.5";
    let folder = Folder::with(&[
        ("a.toml", aiming(0.2).as_str()),
        ("b.toml", endless),
        ("c.toml", REDS),
        ("d.toml", &aiming(0.9)),
    ]);
    let outcome = folder.run("tune . --write --games 100");
    assert!(outcome.code == 1 && outcome.err.contains("no goals") && outcome.err.contains("target_win_rate"));
    let moves = |name| tilefall::Level::parse(&folder.read(name)).unwrap().moves().unwrap();
    assert!(moves("a.toml") + 3 < moves("d.toml"));
    assert_eq!([folder.read("b.toml"), folder.read("c.toml")], [endless, REDS]);
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 4);
    assert_eq!(folder.run("tune . --win-rate 0.5").code, 2);
    assert_eq!(folder.run("tune a.toml c.toml --write --games 100").code, 0);
    assert_eq!(folder.run("tune c.toml").code, 1);
}

#[cfg(unix)]
#[test]
fn writing_keeps_a_link_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::with(&[("real.txt", REDS)]);
    let (real, link) = (folder.0.path().join("real.txt"), folder.0.path().join("link.toml"));
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&real, &link).unwrap();
    assert_eq!(folder.run("tune link.toml --write --win-rate 0.5 --games 20").code, 0);
    assert!(link.is_symlink() && folder.read("real.txt").contains("stars"));
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn solve_says_what_it_proved() {
    let hopeless = REDS.replace("12", "9999");
    let folder =
        Folder::with(&[("a.toml", PUZZLE), ("b.toml", &PUZZLE.replace("b b", "b y")), ("c.toml", &hopeless)]);
    assert_eq!(folder.run("solve a.toml --json").json(), json!({ "moves": ["c1-d1"], "result": "shortest" }));
    assert_eq!(folder.run("solve a.toml").out, "c1-d1\n");
    for (arguments, result) in [("b.toml", "impossible"), ("c.toml --time-limit 1", "not_found")] {
        let outcome = folder.run(&format!("solve {arguments} --json"));
        assert_eq!((outcome.code, outcome.json()), (1, json!({ "moves": null, "result": result })));
    }
}
