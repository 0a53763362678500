//! The Python package: its checks, its wheel, and the virtual environments that they need.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use tilefall_builder::{program, root, run};

use crate::interfaces::Snapshot;
use crate::tools;

const SMOKE_TEST: &str = "
import gymnasium, importlib.metadata, importlib.resources, tilefall
assert {'LICENSE', 'notices.txt'} <= {file.name for file in importlib.metadata.files('tilefall')}
assert all((importlib.resources.files(tilefall) / name).is_file() for name in ['py.typed', '_native.pyi'])
env = gymnasium.make('Tilefall-v0', level='classic')
assert env.step(env.reset(seed=1)[1]['action_mask'].argmax())[1] >= 60
assert gymnasium.make_vec('Tilefall-v0', num_envs=4).reset()[1]['action_mask'].any(1).all()
assert tilefall.playtest('classic', 'random', 10)[0]['total_moves'] > 0
assert all(tilefall.level_set(name) for name in ['train', 'test', 'journey'])
assert gymnasium.make('Tilefall-v1', level='test', size=(9, 16)).reset()[1]['action_mask'].any()
print('tilefall', tilefall.__version__, 'works from', tilefall.__file__)
";

/// A virtual environment.
pub struct Venv(PathBuf);

impl Venv {
    /// Makes it, unless it is there. `PYTHON` names the interpreter, if the usual one will not do.
    pub fn at(folder: PathBuf) -> Result<Self> {
        let venv = Self(folder);
        if !venv.path_of("pip").exists() {
            let advice =
                "Install Python 3.10 or later: `sudo apt install python3-venv`, or see https://python.org.";
            let usual = if cfg!(windows) { "python" } else { "python3" };
            let mut python = program(&std::env::var("PYTHON").unwrap_or_else(|_| usual.into()), advice)?;
            run(python.args(["-m", "venv"]).arg(&venv.0)).context(advice)?;
        }
        Ok(venv)
    }

    /// `.venv`, with the project's tools.
    fn for_development() -> Result<Self> {
        let (venv, list) = (Self::at(root().join(".venv"))?, root().join("python/requirements-dev.txt"));
        let (wanted, stamp) = (fs::read(&list)?, venv.0.join(".installed"));
        if fs::read(&stamp).ok().as_ref() != Some(&wanted) {
            venv.install([OsStr::new("--requirement"), list.as_os_str()])?;
            fs::write(stamp, wanted)?;
        }
        Ok(venv)
    }

    fn path_of(&self, name: &str) -> PathBuf {
        let programs = self.0.join(if cfg!(windows) { "Scripts" } else { "bin" });
        programs.join(name).with_extension(std::env::consts::EXE_EXTENSION)
    }

    /// One of its programs, in the root of the repository.
    pub fn command(&self, name: &str) -> Command {
        let mut command = Command::new(self.path_of(name));
        command.current_dir(root()).env("VIRTUAL_ENV", &self.0).env_remove("CONDA_PREFIX");
        // Packages are installed uncompiled, so each of Dask's processes would compile them again.
        command.env_remove("PYTHONDONTWRITEBYTECODE");
        command
    }

    pub fn install(&self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Result<()> {
        run(self.command("pip").args(["install", "--quiet", "--no-compile"]).args(arguments))
    }
}

/// Lints and tests, on the extension built in the dev profile. The tests compare it with `binary`.
pub fn test(binary: &Path, accept: bool) -> Result<()> {
    let venv = Venv::for_development()?;
    run(venv.command("ruff").args(["format", "--check"]))?;
    run(venv.command("ruff").arg("check"))?;
    run(venv.command("maturin").args(["develop", "--features", "as-in-workspace"]))?;
    Snapshot::of_python(venv.command("python"))?.check(accept)?;
    run(&mut venv.command("mypy"))?;
    run(venv.command("stubtest").args(["--mypy-config-file", "pyproject.toml", "tilefall._native"]))?;
    run(venv.command("pytest").arg("--quiet").env("TILEFALL", binary))
}

/// Builds the source distribution into `folder`, then the wheel from that alone, and returns their paths.
pub fn build_packages(folder: &Path) -> Result<[PathBuf; 2]> {
    let (venv, unpacked) = (Venv::for_development()?, tempfile::tempdir()?);
    let sdist = build_into(folder, venv.command("maturin").arg("sdist"))?;
    run(venv.command("python").args(["-m", "tarfile", "--extract"]).arg(&sdist).arg(unpacked.path()))?;
    let mut build = venv.command("maturin");
    // Its files all bear one old date, so in a folder of earlier builds cargo would take them for unchanged.
    build.current_dir(only_entry(unpacked.path())?).env_remove("CARGO_TARGET_DIR");
    let wheel = build_into(folder, build.args(["build", "--release", "--strip"]))?;
    Ok([sdist, wheel])
}

/// Built apart, since `folder` may hold older ones.
fn build_into(folder: &Path, maturin: &mut Command) -> Result<PathBuf> {
    let fresh = tempfile::tempdir()?;
    run(maturin.arg("--out").arg(fresh.path()))?;
    tools::copy_into(folder, &only_entry(fresh.path())?)
}

fn only_entry(folder: &Path) -> Result<PathBuf> {
    Ok(folder.read_dir()?.next().context("maturin built nothing")??.path())
}

/// Installs a wheel, by its absolute path, or an address such as `git+file://…` in an empty folder outside
/// the checkout, and sees it work.
pub fn try_package(package: impl AsRef<OsStr>) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let venv = Venv::at(folder.path().join("venv"))?;
    venv.install([package])?;
    run(venv.command("python").current_dir(folder.path()).args(["-I", "-W", "error", "-c", SMOKE_TEST]))
}
