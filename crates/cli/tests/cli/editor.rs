//! `edit` and its server, `import` and `export`.

use std::fs;

use serde_json::{Value, json};

use crate::Folder;
use crate::server::{OURS, Server};

const POND: &str = "# mine\nsize = '5x5'\ngoals = { red = 3 }\n";
const DEEPER: &str = "# mine\nsize = '5x9'\n";

impl Server {
    fn editing(folder: &Folder, path: &str) -> Self {
        Self::start(folder, &["edit", path], "/#/edit/folder")
    }

    fn files(&self) -> Vec<String> {
        let listing: Value = serde_json::from_str(&self.request("GET /api/folder", OURS, "").1).unwrap();
        listing["levels"]
            .as_array()
            .unwrap()
            .iter()
            .map(|level| level["file"].as_str().unwrap().into())
            .collect()
    }

    fn save(&self, file: &str, text: &str, base: Option<&str>) -> (u16, String) {
        self.request(
            "PUT /api/folder",
            OURS,
            &json!({ "file": file, "text": text, "base": base }).to_string(),
        )
    }
}

#[test]
fn a_save_never_covers_a_change_on_disk() {
    let folder = Folder::with(&[("a.toml", POND)]);
    let editor = Server::editing(&folder, ".");
    assert_eq!(editor.save("a.toml", DEEPER, Some(POND)).0, 204);
    let changed = (409, json!({ "text": DEEPER }).to_string());
    assert_eq!(editor.save("a.toml", "size = '1x1'", Some(POND)), changed);
    assert_eq!(editor.save("a.toml", "size = '1x1'", None), changed);
    assert_eq!(folder.read("a.toml"), DEEPER);
    assert_eq!(editor.save("gone.toml", DEEPER, Some(POND)), (409, json!({ "text": null }).to_string()));
    assert_eq!(editor.save("new.toml", "size = 'faulty'", None).0, 204);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn only_level_files_under_the_path_are_touched() {
    let cargo = "[package]\n";
    let folder = Folder::with(&[
        ("outside.toml", POND),
        ("levels/a.toml", POND),
        ("levels/more/b.TOML", POND),
        ("levels/.hidden/c.toml", POND),
        ("levels/Cargo.toml", cargo),
        ("levels/notes.txt", POND),
    ]);
    let outside = folder.path().join("outside.toml");
    #[cfg(unix)]
    for (target, link) in [(&*outside, "levels/link.toml"), (folder.path(), "levels/up")] {
        std::os::unix::fs::symlink(target, folder.path().join(link)).unwrap();
    }
    let editor = Server::editing(&folder, "levels");
    assert_eq!(editor.files(), ["a.toml", "more/b.TOML"]);
    let mut refused = vec!["../outside.toml", outside.to_str().unwrap(), ".hidden/c.toml", "notes.txt"];
    refused.extend(["link.toml", "up/outside.toml", "up/new.toml"].into_iter().filter(|_| cfg!(unix)));
    for file in refused {
        assert_eq!(editor.save(file, DEEPER, Some(POND)).0, 400, "{file}");
    }
    assert_eq!(editor.save("Cargo.toml", DEEPER, Some(cargo)).0, 400);
    assert_eq!([folder.read("outside.toml"), folder.read("levels/Cargo.toml")], [POND, cargo]);
    assert_eq!(editor.save("more/b.TOML", DEEPER, Some(POND)).0, 204);
}

#[test]
fn a_level_is_listed_however_it_is_spelt_or_named() {
    let odd = if cfg!(windows) { "b 2.toml" } else { "b: 2.toml" };
    let folder =
        Folder::with(&[("a.toml", "borad = '?'"), (odd, POND), ("c.toml", ""), ("d.toml", "title = 1")]);
    let editor = Server::editing(&folder, ".");
    assert_eq!(editor.files(), ["a.toml", odd, "c.toml"]);
    assert!(editor.request("GET /api/folder", OURS, "").1.contains("d.toml is not a level"));
    assert_eq!(editor.save("a.toml", "borad = '? ?'", Some("borad = '?'")).0, 204);
    assert_eq!(editor.save(odd, DEEPER, Some(POND)).0, 204);
}

#[cfg(unix)]
#[test]
fn of_two_servers_that_save_at_once_one_is_refused() {
    let folder = Folder::with(&[("a.toml", POND)]);
    let editors = [Server::editing(&folder, "."), Server::editing(&folder, "a.toml")];
    for round in 0..40 {
        let base = &folder.read("a.toml");
        let codes = std::thread::scope(|scope| {
            let saves = [0, 1].map(|nth| {
                let editor = &editors[nth];
                scope.spawn(move || editor.save("a.toml", &format!("{POND}# {round} {nth}"), Some(base)).0)
            });
            saves.map(|save| save.join().unwrap())
        });
        assert!(codes.contains(&204) && codes.contains(&409), "{codes:?}");
    }
}

#[test]
fn an_editor_on_one_file_touches_no_other() {
    let folder = Folder::with(&[("a.toml", POND)]);
    let editor = Server::editing(&folder, "new.toml");
    assert_eq!(editor.save("a.toml", DEEPER, Some(POND)).0, 400);
    assert_eq!(editor.save("new.toml", DEEPER, None).0, 204);
    assert_eq!(editor.files(), ["new.toml"]);
    assert!(folder.run("edit levls").failure().contains("not a folder or a .toml"));
}

#[test]
fn other_sites_are_refused() {
    let folder = Folder::with(&[("a.toml", POND)]);
    let editor = Server::editing(&folder, ".");
    let save = json!({ "file": "a.toml", "text": DEEPER, "base": POND }).to_string();
    for headers in [
        "Host: rebound.example:PORT",
        "Host: 127.0.0.1.example:PORT",
        "Host: 127.0.0.1:PORT\r\nOrigin: http://other.example",
        "Host: 127.0.0.1:PORT\r\nOrigin: http://127.0.0.1:1",
        "Host: 127.0.0.1:PORT\r\nOrigin: null",
    ] {
        for (line, body) in [("GET /", ""), ("GET /api/folder", ""), ("PUT /api/folder", &*save)] {
            assert_eq!(editor.request(line, headers, body).0, 403, "{line} with {headers}");
        }
    }
    assert_eq!(folder.read("a.toml"), POND);
    assert_eq!(editor.request("GET /api/folder", "Host: localhost:PORT", "").0, 200);
    assert_eq!(editor.request("GET /../a.toml", OURS, "").0, 404);
}

#[test]
fn import_prints_a_level_or_names_the_cause() {
    let folder = Folder::with(&[("pond.csv", "?,?,?\n?,#2,?\n?,?,?\n"), ("bad.csv", "?,?\n?,tree\n")]);
    let output = folder.run("import pond.csv");
    let level = tilefall::Level::parse(&output.out).unwrap();
    assert_eq!((level.name(), level.token("b2".parse().unwrap()).to_string()), (Some("pond"), "#2".into()));
    assert!(folder.run("import bad.csv").failure().contains("row 2, column 2"));
}

#[test]
fn export_replaces_only_what_an_export_wrote() {
    let record = r#"{"format": 1, "files": ["old.js", "journey.json", "../b.toml"]}"#;
    let folder = Folder::with(&[
        ("b.toml", POND),
        ("a.toml", POND),
        ("site/.tilefall-export.json", record),
        ("site/old.js", ""),
        ("site/journey.json", ""),
        ("site/CNAME", "mine"),
        ("taken/journey.json", "mine"),
    ]);
    for _ in 0..2 {
        assert_eq!(folder.run("export site b.toml a.toml").code, 0);
    }
    assert_eq!(
        serde_json::from_str::<Value>(&folder.read("site/journey.json")).unwrap(),
        json!({ "format": 1, "levels": [{ "file": "b", "text": POND }, { "file": "a", "text": POND }] })
    );
    assert!(!folder.path().join("site/old.js").exists());
    assert_eq!([folder.read("site/CNAME"), folder.read("b.toml")], ["mine", POND]);

    for (arguments, cause) in
        [("taken a.toml", "in the way"), ("new classic", "no goals"), ("new a.toml a.toml", "two levels")]
    {
        assert!(folder.run(&format!("export {arguments}")).failure().contains(cause));
    }
    assert_eq!(fs::read_dir(folder.path().join("taken")).unwrap().count(), 1);
    assert!(!folder.path().join("new").exists());
}

#[test]
fn an_exports_id_is_remembered_by_its_folder_and_is_plain() {
    let folder = Folder::with(&[("a.toml", POND)]);
    assert_eq!(folder.run("export site a.toml").code, 0);
    let unnamed = folder.read("site/sw.js");
    for line in ["export site a.toml --id pond-1", "export site a.toml"] {
        assert!(folder.run(line).out.contains("the id pond-1"));
        assert!(folder.read("site/index.html").contains(r#"<meta name="tilefall-id" content="pond-1" />"#));
        assert_ne!(folder.read("site/sw.js"), unnamed);
    }
    assert!(folder.run("export other a.toml --id a\"b").err.contains("1 to 64"));
    assert!(!folder.path().join("other").exists());
}
