//! The level files that the editor may read and write.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use tilefall::Level;
use tilefall_draft::is_level;
use tilefall_files::{MAX_DEPTH, is_toml, toml_files};

use crate::files::read_text;
use crate::writing::{lock, write_atomically};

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
    !(name.is_empty() || name.starts_with('.') || cfg!(windows) && name.contains(['\\', ':']))
}

/// A level that has yet to be written counts, and another program's settings do not.
fn is_ours(text: &str) -> bool {
    is_level(text)
        || text
            .trim_start_matches('\u{feff}')
            .lines()
            .all(|line| line.trim().is_empty() || line.trim().starts_with('#'))
}

impl Folder {
    pub fn open(path: &Path) -> Result<Self> {
        let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        if path.is_dir() {
            return Ok(Self { root: path, only: None });
        }
        let name = path.file_name().and_then(|name| name.to_str()).filter(|_| is_toml(&path));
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
            None => {
                is_toml(file.as_ref())
                    && file.split('/').all(is_plain)
                    && file.split('/').count() <= MAX_DEPTH
            }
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
        let path = self.locate(file)?;
        ensure!(path.is_file() || !path.exists(), "{file} is not an ordinary file");
        let text = path.exists().then(|| read_text(&path, Level::MAX_BYTES)).transpose()?;
        ensure!(text.as_deref().is_none_or(is_ours), "{file} is not a level: it sets none of a level's keys");
        Ok(text)
    }

    /// Each by its path from the root, with slashes.
    fn files(&self) -> Result<Vec<Result<String>>> {
        if let Some(only) = &self.only {
            return Ok(vec![Ok(only.clone())]);
        }
        let name = |path: PathBuf| {
            let parts: Option<Vec<_>> =
                path.strip_prefix(&self.root)?.iter().map(|part| part.to_str()).collect();
            Ok(parts
                .with_context(|| format!("{} has a name that is not UTF-8; rename it", path.display()))?
                .join("/"))
        };
        Ok(toml_files(&self.root)?.into_iter().map(name).collect())
    }

    pub fn list(&self) -> Result<Listing> {
        let (mut levels, mut problems) = (Vec::new(), Vec::new());
        for file in self.files()? {
            match file.and_then(|file| Ok(self.read(&file)?.map(|text| Entry { file, text }))) {
                Ok(entry) => levels.extend(entry),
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
        let _lock = lock(&self.locate(file)?);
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
