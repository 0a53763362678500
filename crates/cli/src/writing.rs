//! Writing a file whole or not at all, and never over what must be kept.

use std::fs::{File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result, ensure};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

/// Replaces the file whole or not at all. It keeps its owner and permissions, and a link to it stays a link.
pub fn write_atomically(path: &Path, contents: &[u8]) -> Result<()> {
    let write = || -> Result<()> {
        let target = target_of(path)?;
        let old = target.metadata().ok();
        if let Some(old) = &old {
            ensure!(old.is_file(), "it is not an ordinary file");
            ensure!(!old.permissions().readonly(), "it is read-only");
            // A rename asks only whether the folder may be written.
            File::options().append(true).open(&target)?;
        }
        // Opened as any new file is, and so not private as a temporary one would be.
        let folder = target.parent().unwrap_or(&target);
        let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        old.map_or(Ok(()), |old| inherit(draft.as_file(), &old))?;
        draft.write_all(contents)?;
        draft.as_file().sync_all()?;
        draft.persist(&target).map_err(|failure| failure.error)?;
        Ok(())
    };
    uninterrupted(write).with_context(|| format!("cannot write {}", path.display()))
}

/// Keeps other Tilefalls from reading the file and then replacing it, for as long as the result is held. The lock is
/// on its folder, since the file itself is about to be another. Where a folder cannot be locked there is none.
#[must_use]
pub fn lock(path: &Path) -> Option<File> {
    let folder = File::open(target_of(path).ok()?.parent()?).ok()?;
    folder.lock().ok().map(|()| folder)
}

/// Refuses an output that is one of `others`, by any name or link.
pub fn ensure_apart<'a>(output: &Path, mut others: impl Iterator<Item = &'a Path>) -> Result<()> {
    let is_same = |other: &Path| {
        same_file::is_same_file(output, other)
            .unwrap_or_else(|_| target_of(output).ok() == target_of(other).ok())
    };
    ensure!(
        !others.any(is_same),
        "{} is also read or written by this command; choose another file",
        output.display()
    );
    Ok(())
}

fn target_of(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize().or_else(|_| std::path::absolute(path))
}

fn inherit(file: &File, old: &Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away, but anyone may keep a group that they are in.
        fchown(file, Some(old.uid()), Some(old.gid())).or_else(|_| fchown(file, None, Some(old.gid()))).ok();
    }
    file.set_permissions(old.permissions())
}

/// Puts off Ctrl-C until the work is done, so that it leaves no temporary file.
fn uninterrupted<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    static FLAGS: OnceLock<(Arc<AtomicBool>, Arc<AtomicUsize>)> = OnceLock::new();
    let (is_idle, caught) = FLAGS.get_or_init(|| {
        let (is_idle, caught) = (Arc::new(AtomicBool::new(true)), Arc::new(AtomicUsize::new(0)));
        for signal in [SIGINT, SIGTERM] {
            flag::register_conditional_default(signal, Arc::clone(&is_idle))
                .and_then(|_| flag::register_usize(signal, Arc::clone(&caught), signal as usize))
                .expect("both signals can be caught");
        }
        (is_idle, caught)
    });
    is_idle.store(false, SeqCst);
    let outcome = work();
    is_idle.store(true, SeqCst);
    if let signal @ 1.. = caught.load(SeqCst) {
        signal_hook::low_level::emulate_default_handler(signal as i32)?;
    }
    outcome
}
