//! `tilefall export`

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::Write;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use include_dir::{Dir, DirEntry};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::files::{expand_folders, load_level, read_text, write_atomically};
use crate::server::PAGE;

/// Lists what an export wrote, so that the next may replace those files and no others.
const RECORD: &str = ".tilefall-export.json";
const FORMAT: u32 = 1;

/// Write the game as static files, which work from any path of any web host
#[derive(clap::Args)]
pub struct Arguments {
    /// The folder to write. Files in it that no export wrote are never touched
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The journey, in order: level files, folders of them, or built-in names [default: the game's own]
    #[arg(value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    /// A name under which browsers keep players' progress, for a host that moves the site at each upload
    /// [default: that of the last export to DIR; with none, progress goes by the site's address]
    #[arg(long, value_parser = parse_id)]
    id: Option<String>,
}

#[derive(Default, Serialize, Deserialize)]
struct Record {
    format: u32,
    files: BTreeSet<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    id: Option<String>,
}

type Site = BTreeMap<String, Vec<u8>>;

pub fn main(Arguments { folder, levels, id }: &Arguments) -> Result<()> {
    let earlier = earlier_export(folder)?;
    let id = id.as_ref().or(earlier.id.as_ref());
    let mut site = Site::new();
    gather(&PAGE, &mut site);
    if !levels.is_empty() {
        site.insert("journey.json".to_owned(), journey(levels)?);
    }
    if let Some(id) = id {
        name_site(&mut site, id)?;
    }
    write_site(folder, &site, &earlier.files, id)?;
    let mut out = std::io::stdout().lock();
    writeln!(out, "Wrote {} files to {}.", site.len(), folder.display())?;
    writeln!(out, "Put them on any web host; a browser will not run them straight from the disk.")?;
    match id {
        Some(id) => {
            writeln!(out, "Players' progress is kept under the id {id}, wherever on its host the site lies.")?
        }
        None => writeln!(
            out,
            "Players' progress goes by the site's address. If your host changes that, as itch.io does, give an --id."
        )?,
    }
    Ok(())
}

/// It goes into a page, a script and storage keys, so it is held to what is plain in all three.
fn parse_id(id: &str) -> Result<String> {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-_.".contains(letter);
    ensure!(
        (1..=64).contains(&id.len()) && id.chars().all(is_plain),
        "use 1 to 64 of a-z, A-Z, 0-9, `-`, `_` and `.`"
    );
    Ok(id.to_owned())
}

fn name_site(site: &mut Site, id: &str) -> Result<()> {
    let page = site.get_mut("index.html").context("the page has no index.html")?;
    let named = format!("<meta name=\"tilefall-id\" content=\"{id}\" />\n  </head>");
    *page = std::str::from_utf8(page)?.replacen("</head>", &named, 1).into_bytes();
    // A browser goes on showing the page that it has kept until the service worker changes.
    site.entry("sw.js".to_owned()).or_default().extend(format!("\n// {id}\n").bytes());
    Ok(())
}

fn gather(folder: &Dir, site: &mut Site) {
    for entry in folder.entries() {
        match entry {
            DirEntry::Dir(inner) => gather(inner, site),
            DirEntry::File(file) => {
                _ = site.insert(file.path().display().to_string(), file.contents().to_vec())
            }
        }
    }
}

fn journey(paths: &[PathBuf]) -> Result<Vec<u8>> {
    let (mut levels, mut names) = (Vec::new(), BTreeSet::new());
    for path in expand_folders(paths)? {
        let (level, name) = (load_level(&path)?, path.file_stem().unwrap_or_default().to_string_lossy());
        ensure!(!level.goals().is_empty(), "{} has no goals, so no player could get past it", path.display());
        ensure!(names.insert(name.to_string()), "two levels are called {name}, and progress is kept by name");
        levels.push(json!({ "file": name, "text": level.text() }));
    }
    Ok(serde_json::to_vec(&json!({ "format": 1, "levels": levels }))?)
}

fn earlier_export(folder: &Path) -> Result<Record> {
    let path = folder.join(RECORD);
    if !path.exists() {
        return Ok(Record::default());
    }
    let mut record: Record = serde_json::from_str(&read_text(&path, 1 << 20)?)
        .with_context(|| format!("{} is damaged; export to an empty folder", path.display()))?;
    ensure!(record.format <= FORMAT, "{} was exported by a newer Tilefall", folder.display());
    record.files.retain(|file| Path::new(file).components().all(|part| matches!(part, Component::Normal(_))));
    let id = record.id.as_deref().map(parse_id).transpose();
    id.with_context(|| format!("{} has a bad id", path.display()))?;
    Ok(record)
}

fn write_site(folder: &Path, site: &Site, earlier: &BTreeSet<String>, id: Option<&String>) -> Result<()> {
    for path in site.keys().filter(|&file| !earlier.contains(file)).map(|file| folder.join(file)) {
        let advice = "no export wrote it, so nothing was changed; choose another folder";
        ensure!(path.symlink_metadata().is_err(), "{} is in the way: {advice}", path.display());
    }
    let write = |file: &str, contents: &[u8]| {
        let path = folder.join(file);
        let parent = path.parent().unwrap_or(folder);
        fs::create_dir_all(parent).with_context(|| format!("cannot make the folder {}", parent.display()))?;
        write_atomically(&path, contents)
    };
    let record = |files| {
        write(RECORD, &serde_json::to_vec_pretty(&Record { format: FORMAT, files, id: id.cloned() })?)
    };
    // Recorded first, so that an export that is cut short can be run again.
    record(earlier.iter().chain(site.keys()).cloned().collect())?;
    site.iter().try_for_each(|(file, contents)| write(file, contents))?;
    for stale in earlier.iter().filter(|&file| !site.contains_key(file)).map(|file| folder.join(file)) {
        if stale.is_file() {
            fs::remove_file(&stale).with_context(|| format!("cannot remove {}", stale.display()))?;
        }
    }
    record(site.keys().cloned().collect())
}
