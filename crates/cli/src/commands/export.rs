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
}

#[derive(Default, Serialize, Deserialize)]
struct Record {
    format: u32,
    files: BTreeSet<String>,
}

type Site = BTreeMap<String, Vec<u8>>;

pub fn main(Arguments { folder, levels }: &Arguments) -> Result<()> {
    let mut site = Site::new();
    gather(&PAGE, &mut site);
    if !levels.is_empty() {
        site.insert("journey.json".to_owned(), journey(levels)?);
    }
    write_site(folder, &site)?;
    let advice = "Put them on any web host; a browser will not run them straight from the disk.";
    Ok(writeln!(std::io::stdout(), "Wrote {} files to {}. {advice}", site.len(), folder.display())?)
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

fn earlier_files(folder: &Path) -> Result<BTreeSet<String>> {
    let path = folder.join(RECORD);
    if !path.exists() {
        return Ok(BTreeSet::new());
    }
    let mut record: Record = serde_json::from_str(&read_text(&path, 1 << 20)?)
        .with_context(|| format!("{} is damaged; export to an empty folder", path.display()))?;
    ensure!(record.format <= FORMAT, "{} was exported by a newer Tilefall", folder.display());
    record.files.retain(|file| Path::new(file).components().all(|part| matches!(part, Component::Normal(_))));
    Ok(record.files)
}

fn write_site(folder: &Path, site: &Site) -> Result<()> {
    let earlier = earlier_files(folder)?;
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
    let record = |files| write(RECORD, &serde_json::to_vec_pretty(&Record { format: FORMAT, files })?);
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
