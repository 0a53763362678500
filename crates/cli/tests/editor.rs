//! `edit` and its server, `import` and `export`.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

const POND: &str = "# mine\nsize = '5x5'\ngoals = { red = 3 }\n";
const DEEPER: &str = "# mine\nsize = '5x9'\n";

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn command(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tilefall"));
    command.current_dir(folder).args(arguments.split(' '));
    command
}

fn failure(output: &Output) -> String {
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8_lossy(&output.stderr).into_owned()
}

fn text(folder: &TempDir, file: &str) -> String {
    fs::read_to_string(folder.path().join(file)).unwrap()
}

struct Editor {
    server: Child,
    port: u16,
}

impl Editor {
    fn on(folder: &TempDir, path: &str) -> Self {
        let mut command = command(folder.path(), &format!("edit {path} --port 0 --no-open"));
        let mut server = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let address = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let port = address.strip_prefix("http://127.0.0.1:").unwrap().strip_suffix("/#/edit/folder").unwrap();
        Self { server, port: port.parse().unwrap() }
    }

    /// `PORT` in the headers stands for the server's.
    fn request(&self, line: &str, headers: &str, body: &str) -> (u16, String) {
        let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).unwrap();
        let (headers, length) = (headers.replace("PORT", &self.port.to_string()), body.len());
        let fixed =
            format!("Content-Type: application/json\r\nContent-Length: {length}\r\nConnection: close");
        stream
            .write_all(format!("{line} HTTP/1.1\r\n{headers}\r\n{fixed}\r\n\r\n{body}").as_bytes())
            .unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        (answer[9..12].parse().unwrap(), answer.split_once("\r\n\r\n").unwrap().1.to_owned())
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

const OURS: &str = "Host: 127.0.0.1:PORT\r\nOrigin: http://127.0.0.1:PORT";

impl Drop for Editor {
    fn drop(&mut self) {
        self.server.kill().and_then(|()| self.server.wait()).unwrap();
    }
}

#[test]
fn a_save_never_covers_a_change_on_disk() {
    let folder = folder_with(&[("a.toml", POND)]);
    let editor = Editor::on(&folder, ".");
    assert_eq!(editor.save("a.toml", DEEPER, Some(POND)).0, 204);
    let changed = (409, json!({ "text": DEEPER }).to_string());
    assert_eq!(editor.save("a.toml", "size = '1x1'", Some(POND)), changed);
    assert_eq!(editor.save("a.toml", "size = '1x1'", None), changed);
    assert_eq!(text(&folder, "a.toml"), DEEPER);
    assert_eq!(editor.save("gone.toml", DEEPER, Some(POND)), (409, json!({ "text": null }).to_string()));
    assert_eq!(editor.save("new.toml", "size = 'faulty'", None).0, 204);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn only_level_files_under_the_path_are_touched() {
    let cargo = "[package]\n";
    let folder = folder_with(&[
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
    let editor = Editor::on(&folder, "levels");
    assert_eq!(editor.files(), ["a.toml", "more/b.TOML"]);
    let mut refused = vec!["../outside.toml", outside.to_str().unwrap(), ".hidden/c.toml", "notes.txt"];
    refused.extend(["link.toml", "up/outside.toml", "up/new.toml"].into_iter().filter(|_| cfg!(unix)));
    for file in refused {
        assert_eq!(editor.save(file, DEEPER, Some(POND)).0, 400, "{file}");
    }
    assert_eq!(editor.save("Cargo.toml", DEEPER, Some(cargo)).0, 400);
    assert_eq!([text(&folder, "outside.toml"), text(&folder, "levels/Cargo.toml")], [POND, cargo]);
    assert_eq!(editor.save("more/b.TOML", DEEPER, Some(POND)).0, 204);
}

#[test]
fn an_editor_on_one_file_touches_no_other() {
    let folder = folder_with(&[("a.toml", POND)]);
    let editor = Editor::on(&folder, "new.toml");
    assert_eq!(editor.save("a.toml", DEEPER, Some(POND)).0, 400);
    assert_eq!(editor.save("new.toml", DEEPER, None).0, 204);
    assert_eq!(editor.files(), ["new.toml"]);
    assert!(
        failure(&command(folder.path(), "edit levls").output().unwrap()).contains("not a folder or a .toml")
    );
}

#[test]
fn other_sites_are_refused() {
    let folder = folder_with(&[("a.toml", POND)]);
    let editor = Editor::on(&folder, ".");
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
    assert_eq!(text(&folder, "a.toml"), POND);
    assert_eq!(editor.request("GET /api/folder", "Host: localhost:PORT", "").0, 200);
    assert_eq!(editor.request("GET /../a.toml", OURS, "").0, 404);
}

#[test]
fn import_prints_a_level_or_names_the_cause() {
    let folder = folder_with(&[("pond.csv", "?,?,?\n?,#2,?\n?,?,?\n"), ("bad.csv", "?,?\n?,tree\n")]);
    let output = command(folder.path(), "import pond.csv").output().unwrap();
    let level = tilefall::Level::parse(&String::from_utf8(output.stdout).unwrap()).unwrap();
    assert_eq!((level.name(), level.token("b2".parse().unwrap()).to_string()), (Some("pond"), "#2".into()));
    assert!(failure(&command(folder.path(), "import bad.csv").output().unwrap()).contains("row 2, column 2"));
}

#[test]
fn export_replaces_only_what_an_export_wrote() {
    let record = r#"{"format": 1, "files": ["old.js", "journey.json", "../b.toml"]}"#;
    let folder = folder_with(&[
        ("b.toml", POND),
        ("a.toml", POND),
        ("site/.tilefall-export.json", record),
        ("site/old.js", ""),
        ("site/journey.json", ""),
        ("site/CNAME", "mine"),
        ("taken/journey.json", "mine"),
    ]);
    for _ in 0..2 {
        assert!(command(folder.path(), "export site b.toml a.toml").output().unwrap().status.success());
    }
    assert_eq!(
        serde_json::from_str::<Value>(&text(&folder, "site/journey.json")).unwrap(),
        json!({ "format": 1, "levels": [{ "file": "b", "text": POND }, { "file": "a", "text": POND }] })
    );
    assert!(!folder.path().join("site/old.js").exists());
    assert_eq!([text(&folder, "site/CNAME"), text(&folder, "b.toml")], ["mine", POND]);

    for (arguments, cause) in
        [("taken a.toml", "in the way"), ("new classic", "no goals"), ("new a.toml a.toml", "two levels")]
    {
        assert!(
            failure(&command(folder.path(), &format!("export {arguments}")).output().unwrap())
                .contains(cause)
        );
    }
    assert_eq!(fs::read_dir(folder.path().join("taken")).unwrap().count(), 1);
    assert!(!folder.path().join("new").exists());
}
