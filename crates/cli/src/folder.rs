//! The level files that the editor may read and write.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use tilefall::Level;
use tilefall_draft::is_level;
use walkdir::WalkDir;

use crate::files::{read_text, write_atomically};

const MAX_DEPTH: usize = 4;
const MAX_LEVELS: usize = 2000;

pub struct Folder {
    root: PathBuf,
    /// The one file that may be touched, if the editor was given a file.
    only: Option<String>,
}

#[derive(Serialize)]
pub struct Listing {
    path: String,
    only: Option<String>,
    levels: Vec<Entry>,
    /// Why some files are not among the levels.
    problems: Vec<String>,
}

#[derive(Serialize)]
struct Entry {
    file: String,
    text: String,
}

pub enum Saved {
    Done,
    /// Nothing was written, because the disk has this text, or no file, in place of what was expected.
    Changed(Option<String>),
}

/// Not hidden, and no way to another folder or drive.
fn is_plain(name: &str) -> bool {
    !name.is_empty() && !name.starts_with('.') && !name.contains(['\\', ':'])
}

fn is_toml(file: &str) -> bool {
    file.to_ascii_lowercase().ends_with(".toml")
}

impl Folder {
    pub fn open(path: &Path) -> Result<Self> {
        let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        if path.is_dir() {
            return Ok(Self { root: path, only: None });
        }
        let name = path.file_name().and_then(|name| name.to_str()).filter(|name| is_toml(name));
        let name = name.with_context(|| format!("{} is not a folder or a .toml file", path.display()))?;
        let root = path.with_file_name("").canonicalize();
        let root = root.with_context(|| format!("there is no folder for {}", path.display()))?;
        let folder = Self { root, only: Some(name.to_owned()) };
        folder.read(name)?;
        Ok(folder)
    }

    fn locate(&self, file: &str) -> Result<PathBuf> {
        let is_allowed = match &self.only {
            Some(only) => file == only,
            None => is_toml(file) && file.split('/').all(is_plain) && file.split('/').count() <= MAX_DEPTH,
        };
        ensure!(is_allowed, "{file} is not a level file that this editor may touch");
        let path = self.root.join(file);
        // A link may lead anywhere.
        let real = if path.symlink_metadata().is_ok() { path.clone() } else { path.with_file_name("") };
        let real = real.canonicalize().with_context(|| format!("there is no folder for {file}"))?;
        ensure!(real.starts_with(&self.root), "{file} leads out of the folder");
        Ok(path)
    }

    /// None if there is no such file. A file that is neither blank nor a level is refused.
    fn read(&self, file: &str) -> Result<Option<String>> {
        let text = self.read_any(file)?;
        let is_ours = text.as_deref().is_none_or(|text| is_level(text) || text.trim().is_empty());
        ensure!(is_ours, "{file} is not a level: it has no `board` or `size`");
        Ok(text)
    }

    fn read_any(&self, file: &str) -> Result<Option<String>> {
        let path = self.locate(file)?;
        ensure!(path.is_file() || !path.exists(), "{file} is not an ordinary file");
        path.exists().then(|| read_text(&path, Level::MAX_BYTES)).transpose()
    }

    fn files(&self) -> Vec<String> {
        if let Some(only) = &self.only {
            return vec![only.clone()];
        }
        let walk = WalkDir::new(&self.root).min_depth(1).max_depth(MAX_DEPTH).sort_by_file_name();
        let entries = walk.into_iter().filter_entry(|entry| entry.file_name().to_str().is_some_and(is_plain));
        let name = |path: &Path| Some(path.strip_prefix(&self.root).ok()?.to_str()?.replace('\\', "/"));
        entries.flatten().filter_map(|entry| name(entry.path())).filter(|file| is_toml(file)).collect()
    }

    pub fn list(&self) -> Result<Listing> {
        let (mut levels, mut problems) = (Vec::new(), Vec::new());
        for file in self.files() {
            match self.read_any(&file) {
                Ok(Some(text)) if is_level(&text) || self.only.is_some() => levels.push(Entry { file, text }),
                Ok(_) => {}
                Err(error) => problems.push(format!("{error:#}")),
            }
            ensure!(levels.len() <= MAX_LEVELS, "the folder has over {MAX_LEVELS} levels; open a part of it");
        }
        Ok(Listing { path: self.root.display().to_string(), only: self.only.clone(), levels, problems })
    }

    /// Writes the file if the disk still has `base`. A level with faults is saved like any other.
    pub fn save(&self, file: &str, text: &str, base: Option<&str>) -> Result<Saved> {
        ensure!(text.len() <= Level::MAX_BYTES, "the text is too large: a level is at most 1 MiB");
        ensure!(is_level(text), "a level needs a `board` or a `size` before it can be saved");
        let on_disk = self.read(file)?;
        if on_disk.as_deref() == Some(text) {
            return Ok(Saved::Done);
        }
        if on_disk.as_deref() != base {
            return Ok(Saved::Changed(on_disk));
        }
        write_atomically(&self.locate(file)?, text.as_bytes()).map(|()| Saved::Done)
    }
}
