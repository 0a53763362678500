//! What a folder stands for, in each command.

use serde_json::Value;

use crate::Folder;

const POND: &str = "size = '5x5'\ngoals = { red = 3 }\n";

fn checked(folder: &Folder, line: &str) -> (String, String) {
    let outcome = folder.run(line);
    (outcome.out.replace("ok: ", "").replace('\\', "/").replace('\n', " "), outcome.err)
}

#[test]
fn levels_come_by_number_and_subfolders_are_never_passed_over_in_silence() {
    let names = ["a/level10", "a/level2", "a/level1", "a/old/x", "b/world10/x", "b/world9/x"]
        .map(|name| format!("{name}.toml"));
    let folder = Folder::with(&names.each_ref().map(|name| (&**name, POND)));
    let (files, note) = checked(&folder, "check a");
    assert_eq!(files, "a/level1.toml a/level2.toml a/level10.toml ");
    assert!(note.contains("old, are left out"), "{note}");
    assert_eq!(checked(&folder, "check a/ a/old").1, "");
    assert_eq!(checked(&folder, "check b"), ("b/world9/x.toml b/world10/x.toml ".into(), String::new()));
}

#[test]
fn an_export_takes_what_the_editor_lists_and_counts_it() {
    let folder = Folder::with(&[
        ("levels/10.toml", POND),
        ("levels/9.toml", POND),
        ("levels/world2/9.toml", POND),
        ("levels/world2/Cargo.toml", "[package]"),
    ]);
    let outcome = folder.run("export site levels");
    assert!(outcome.out.contains("with 3 levels") && outcome.err.contains("Cargo.toml is left out"));
    let journey: Value = serde_json::from_str(&folder.read("site/journey.json")).unwrap();
    let names: Vec<_> = journey["levels"].as_array().unwrap().iter().map(|level| &level["file"]).collect();
    assert_eq!(names, ["9", "10", "world2-9"]);
}

#[test]
fn an_export_whose_destination_was_forgotten_writes_nothing() {
    let folder = Folder::with(&[("levels/one/a.toml", POND), ("levels/two/b.toml", POND)]);
    for line in ["levels", "levels/one levels/two", "levels/one/a.toml levels/two/b.toml", "new.toml levels"]
    {
        assert!(
            folder.run(&format!("export {line}")).failure().contains("name the folder to write first"),
            "{line}"
        );
    }
    let count = |name: &str| folder.path().join(name).read_dir().unwrap().count();
    assert_eq!([".", "levels", "levels/one"].map(count), [1, 2, 1]);
    assert_eq!(folder.run("export . levels").code, 0);
}
