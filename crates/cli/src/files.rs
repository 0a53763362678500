//! Finding, reading and writing the files that commands are given.

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use tilefall::{Fault, Level};

/// A UTF-8 file of at most `limit` bytes, a whole number of MiB.
pub fn read_text(path: &Path, limit: usize) -> Result<String> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes));
    read.with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(bytes.len() <= limit, "{} is too large: the limit is {} MiB", path.display(), limit >> 20);
    String::from_utf8(bytes)
        .with_context(|| format!("{} is not UTF-8 text; save it as UTF-8", path.display()))
}

/// Replaces the file whole or not at all. It keeps its permissions, and a link to it stays a link.
pub fn write_atomically(path: &Path, contents: &[u8]) -> Result<()> {
    let write = || -> Result<()> {
        let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let old = target.metadata().ok();
        ensure!(old.as_ref().is_none_or(|old| old.is_file()), "it is not an ordinary file");
        ensure!(old.as_ref().is_none_or(|old| !old.permissions().readonly()), "it is read-only");
        // Opened as any new file is, and so not private as a temporary one would be.
        let folder = target.parent().unwrap_or(&target);
        let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        if let Some(old) = old {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.write_all(contents)?;
        draft.as_file().sync_all()?;
        draft.persist(&target).map_err(|failure| failure.error)?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// The text of a level file or, where there is no such file, of the built-in level of that name.
pub fn level_text(path: &Path) -> Result<String> {
    match path.to_str().filter(|_| !path.is_file()).and_then(Level::built_in) {
        Some(level) => Ok(level.text().to_owned()),
        None if path.exists() => read_text(path, Level::MAX_BYTES),
        None => {
            let names = Level::built_in_names().collect::<Vec<_>>().join(", ");
            bail!("{} is neither a file nor a built-in level ({names})", path.display())
        }
    }
}

pub fn load_level(path: &Path) -> Result<Level> {
    Level::parse(&level_text(path)?).map_err(|faults| {
        let lines: Vec<_> = faults.0.iter().map(|fault| located(path, fault)).collect();
        anyhow!("the level is refused\n{}", lines.join("\n"))
    })
}

/// `file:line: message`, which editors and terminals can follow.
pub fn located(path: &Path, fault: &Fault) -> String {
    let line = fault.line.map(|line| format!(":{line}")).unwrap_or_default();
    format!("{}{line}: {}", path.display(), fault.message)
}

/// The paths given, with each folder replaced by its level files in the order of their names.
pub fn expand_folders(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut expanded = Vec::new();
    for path in paths {
        if !path.is_dir() {
            expanded.push(path.clone());
            continue;
        }
        let entries = path.read_dir().with_context(|| format!("cannot read {}", path.display()))?;
        let mut files = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
        files.retain(|file| is_level_file(file));
        ensure!(!files.is_empty(), "{} holds no level files (*.toml)", path.display());
        files.sort();
        expanded.append(&mut files);
    }
    Ok(expanded)
}

/// Hidden files are left out: they are editors' and file systems' litter.
fn is_level_file(path: &Path) -> bool {
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    path.is_file()
        && !is_hidden
        && path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}
