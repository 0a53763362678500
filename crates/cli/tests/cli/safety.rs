//! What no command may do: lose a file, hide a failure, or let a level steer the terminal.

use std::process::Stdio;

use crate::Folder;

const POND: &str = "size = '5x5'\ngoals = { red = 9 }\ntarget_win_rate = 0.5\n";

/// Runs it with nobody reading either of its outputs.
fn unheard(folder: &Folder, line: &str) -> Option<i32> {
    let closed = || Stdio::from(std::io::pipe().unwrap().1);
    let mut command = folder.command(&line.split(' ').collect::<Vec<_>>());
    command.stdout(closed()).stderr(closed()).status().unwrap().code()
}

#[test]
fn a_reader_that_has_gone_changes_neither_the_work_nor_the_verdict() {
    let folder = Folder::with(&[
        ("a.toml", "size = '5x5'"),
        ("b.toml", POND),
        ("c.toml", POND),
        ("bad.txt", "size = 0"),
    ]);
    for (line, code) in [
        ("check bad.txt .", 1),
        ("check . bad.txt", 1),
        ("check .", 0),
        ("import bad.txt", 1),
        ("solve a.toml --json", 1),
    ] {
        assert_eq!(unheard(&folder, line), Some(code), "{line}");
    }
    assert_eq!(unheard(&folder, "tune . --write --games 20"), Some(0));
    assert!(["b.toml", "c.toml"].iter().all(|name| folder.read(name).contains("stars")));
}

#[test]
fn no_output_replaces_an_input_or_another_output() {
    let sheet = "?,?,?\n?,?,?\n?,?,?\n";
    let folder = Folder::with(&[("a.level", POND), ("b.toml", POND), ("a.csv", sheet)]);
    std::fs::hard_link(folder.path().join("a.csv"), folder.path().join("same.csv")).unwrap();
    for line in [
        "import a.csv -o a.csv --force",
        "import a.csv -o same.csv --force",
        "import a.csv -o b.toml",
        "playtest b.toml --csv out --html ./out",
    ] {
        assert_ne!(folder.run(line).code, 0, "{line}");
    }
    for line in ["playtest a.level --csv a.level", "playtest --html a.level b.toml"] {
        assert_eq!(folder.run(&format!("{line} --games 5")).code, 0, "{line}");
    }
    assert_eq!(["a.level", "b.toml", "a.csv"].map(|name| folder.read(name)), [POND, POND, sheet]);
    for line in [
        "import a.csv -o new.toml",
        "import a.csv -o new.toml",
        "import a.csv -o b.toml --force",
        "check new.toml b.toml",
    ] {
        assert_eq!(folder.run(line).code, 0, "{line}");
    }
}

#[test]
fn an_import_that_lacks_something_is_printed_but_fails() {
    let folder =
        Folder::with(&[("a.json", r#"{"tiles": [[1, 1, 1], [1, 1, 1], [1, 1, 1]], "move_count": 9}"#)]);
    let outcome = folder.run("import a.json");
    assert!(outcome.out.contains("board = "));
    assert!(outcome.failure().contains("`move_count`"));
}

#[test]
fn control_characters_are_never_printed() {
    let named = format!("name = \"a\\u001b[2J\\u009b\\r\"\n{POND}");
    let file = if cfg!(windows) { "a.toml" } else { "a\u{1b}[2J.toml" };
    let folder = Folder::with(&[
        (file, &*named),
        ("in/b.txt", "size = \u{1b}[2J"),
        ("in/c.csv", "a\u{1b}b\u{9b}\n?,?,?\n?,?,?\n?,?,?"),
    ]);
    let playing = ["", " --json", " --csv", " --html", " --max-win-rate 0"]
        .map(|more| format!("playtest . --games 5{more}"));
    let others = ["check . in/b.txt", "import in/b.txt", "import in/c.csv", "tune . --write --games 20"];
    for line in playing.iter().map(String::as_str).chain(others) {
        let outcome = folder.run(line);
        let printed = outcome.out + &outcome.err;
        assert!(!printed.is_empty() && !printed.contains(['\u{1b}', '\u{9b}', '\r']), "{line}: {printed:?}");
    }
}

#[test]
fn tune_obeys_a_levels_own_bot() {
    let folder = Folder::with(&[("a.toml", format!("{POND}target_bot = 'greedy'\n"))]);
    for (flags, bot) in [("", "greedy"), (" --bot random", "random"), (" --bot random --write", "greedy")] {
        let outcome = folder.run(&format!("tune a.toml --games 20{flags}"));
        assert!((outcome.out + &outcome.err).contains(&format!(": {bot} wins")), "{flags}");
    }
}

#[cfg(unix)]
#[test]
fn an_interrupted_export_leaves_no_temporary_file() {
    use std::os::unix::process::ExitStatusExt;

    let folder = Folder::with(&[("a.toml", POND)]);
    let mut interrupted = 0;
    for site in (0..6).map(|number| folder.path().join(format!("site{number}"))) {
        let mut export = folder.command(&["export"]).arg(&site).stdout(Stdio::null()).spawn().unwrap();
        // Started first, so that the signal comes while files are being written.
        let script =
            format!("until [ -d assets ] || ! kill -0 {0}; do cd \"$0\"; done; kill -TERM {0}", export.id());
        let mut shell = std::process::Command::new("sh");
        let mut killer = shell.args(["-c", &script]).arg(&site).stderr(Stdio::null()).spawn().unwrap();
        // Until it is waited for, an export that has ended still answers `kill -0`.
        interrupted += usize::from(export.wait().unwrap().signal().is_some());
        killer.wait().unwrap();
        let files = [site.join("assets"), site].into_iter().flat_map(|each| each.read_dir().unwrap());
        assert!(files.flatten().all(|file| !file.file_name().to_string_lossy().starts_with(".tmp")));
    }
    assert!(interrupted > 0);
}
