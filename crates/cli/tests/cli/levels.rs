//! `tilefall run` and `tilefall check`, as a user calls them.

use serde_json::{Value, json};

use crate::{Folder, Outcome};

const LEVEL: &str = "refill = 'none'\nmoves = 5\ngoals.red = 3\njelly = '1 . . .'\nboard = 'r r b r'";

fn run(arguments: &[&str]) -> Outcome {
    Folder::with(&[("a.toml", LEVEL)]).call(&[&["run"], arguments].concat())
}

#[test]
fn run_prints_the_game_for_a_person() {
    let Outcome { code, out, err } = run(&["a.toml"]);
    assert_eq!((code, err.as_str()), (0, ""));
    assert!(out.starts_with("    a   b   c   d\n 1  r   r   b   r\n"), "{out}");
    assert!(
        out.ends_with("status: playing\nscore: 0\nmoves left: 5\ngoals left: red 3\nlegal moves: c1-d1\n")
    );
}

#[test]
fn run_prints_json_alone() {
    let report: Value = serde_json::from_str(&run(&["a.toml", "--json", "D1-C1"]).out).unwrap();
    let expected = json!({
        "board": [". . . b"], "jelly": [". . . ."], "score": 2160, "moves_left": 4, "status": "won",
        "legal": [], "capsules": [],
    });
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&report[key], value, "{key}");
    }
    assert_eq!(report["turns"][0], json!({ "move": null, "events": [], "phases": [] }));
    assert_eq!(report["turns"][1]["move"], "d1-c1");
    assert_eq!(report["turns"][1]["phases"][0]["matched"], json!(["a1", "b1", "c1"]));
}

#[test]
fn run_takes_a_built_in_level_and_any_64_bit_seed() {
    let board = |seed| run(&["classic", "--seed", seed]).out;
    assert_eq!(run(&["classic"]).out, board("0"));
    assert!(board("18446744073709551615").contains("status: playing"));
    assert_ne!(board("18446744073709551615"), board("0"));
}

#[test]
fn a_failure_names_its_cause_and_prints_no_game() {
    for (arguments, code, cause) in [
        (&["a.toml", "--json", "a1-b1"][..], 1, "move 1, a1-b1, is illegal: it makes no match"),
        (&["a.toml", "c1-d1", "c1-d1"], 1, "move 2, c1-d1, is illegal: the game is over"),
        (&["a.toml", "c1d1"], 1, "`c1d1` is not a move"),
        (&["clasic"], 1, "clasic is neither a file nor a built-in level (classic,"),
        (&["."], 1, "cannot read ."),
        (&["a.toml", "--seed", "x"], 2, "--seed"),
        (&[], 2, "<LEVEL>"),
    ] {
        let outcome = run(arguments);
        assert_eq!((outcome.code, outcome.out.as_str()), (code, ""), "{arguments:?}");
        assert!(outcome.err.contains(cause), "{}", outcome.err);
    }
}

#[test]
fn check_passes_a_level_with_warnings() {
    let files = [("a.toml", LEVEL.as_bytes()), ("b.toml", b"size = '8x8'\ngoals.tiles = 'all'")];
    let Outcome { code, out, err } = Folder::with(&files).call(&["check", "a.toml", "b.toml", "zen"]);
    assert_eq!((code, err.as_str()), (0, ""));
    let warning = "warning: b.toml:2: the goal `tiles` is \"all\", but more keep entering";
    assert_eq!(out.lines().collect::<Vec<_>>(), ["ok: a.toml", warning, "ok: zen"]);
}

#[test]
fn check_reports_every_fault_of_every_level_in_a_folder() {
    let too_large = vec![b'#'; (1 << 20) + 1];
    let files = [
        ("a.toml", &b"movse = 3\nboard = 'r x'"[..]),
        ("b.toml", b"name = 'Cr\xe8me'"),
        ("c.toml", &too_large),
        ("d.toml", LEVEL.as_bytes()),
        ("notes.txt", b"not a level"),
    ];
    let Outcome { code, out, err } = Folder::with(&files).call(&["check", "."]);
    assert!(code == 1 && out.lines().count() == 1 && out.ends_with("d.toml\n"), "{out}");
    for cause in
        ["a.toml:1: unknown key `movse`", "a.toml:2: board b1", "not UTF-8", "1 MiB", "3 of 4 refused"]
    {
        assert!(err.contains(cause), "{err}");
    }
}
