//! The command line's host: this computer's files, clock and chance.

use std::cell::RefCell;
use std::fs;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::show;
use crate::cli::shared::output::Output;
use crate::diagnostic::{Place, Result};
use crate::disk;
use crate::input::source::Source;
use crate::school::folder::is_own_report;
use crate::school::host::Host;

/// It remembers which files were asked for, so that none is written over.
#[derive(Default)]
pub(super) struct Computer {
    inputs: RefCell<Vec<PathBuf>>,
}

fn is_dash(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Opening a pipe to identify it would block, and only a regular file can be replaced.
fn identify(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok()).flatten()
}

impl Host for Computer {
    fn now(&self) -> jiff::ZonedDateTime {
        jiff::ZonedDateTime::now()
    }

    fn random(&self) -> Option<[u8; 20]> {
        disk::random()
    }

    fn secret(&self) -> Option<String> {
        std::env::var("HOMEROOM_SECRET").ok().filter(|secret| !secret.is_empty())
    }

    fn source(&self, path: &Path) -> Source {
        self.inputs.borrow_mut().push(path.to_owned());
        if !is_dash(path) {
            return disk::source(path);
        }
        let open = || -> io::Result<Box<dyn Read>> {
            if io::stdin().is_terminal() {
                let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
                show::line(&format!(
                    "Type or paste the input, then press {end}. To read a file, give its name; see --help."
                ));
            }
            Ok(Box::new(io::stdin()))
        };
        Source { name: "<stdin>".into(), file_name: String::new(), is_listed: false, open: Box::new(open) }
    }

    fn list(&self, path: &Path) -> Option<io::Result<Vec<PathBuf>>> {
        path.is_dir().then(|| fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect())
    }

    fn is_same_file(&self, one: &Path, other: &Path) -> bool {
        identify(one).is_some_and(|one| Some(one) == identify(other))
    }
}

impl Computer {
    /// Refuses to write over any input, by whatever name or link, or over anything but a report in a folder that was read.
    pub(super) fn protect(&self, path: &Path, output: &Output) -> Result<()> {
        self.protect_inputs(path, &output.passed_over)?;
        let Ok(real) = fs::canonicalize(path) else { return Ok(()) };
        let is_within =
            output.folders.iter().any(|folder| fs::canonicalize(folder).is_ok_and(|folder| real.starts_with(folder)));
        let has_content = fs::metadata(&real).is_ok_and(|file| file.is_file() && file.len() > 0);
        // A `make` command has its own rule: it replaces nothing without `--force`.
        if is_within && has_content && output.folder.is_none() && !is_own_report(|| disk::source(&real)) {
            return Err(fault!("save-over-other").at(Place::path(path)).usage());
        }
        Ok(())
    }

    fn protect_inputs(&self, output: &Path, passed_over: &[String]) -> Result<()> {
        let Some(target) = identify(output) else { return Ok(()) };
        let inputs = self.inputs.borrow();
        let read = inputs.iter().filter(|path| !passed_over.contains(&path.display().to_string()));
        if read
            .filter_map(|path| if is_dash(path) { Handle::stdin().ok() } else { identify(path) })
            .any(|input| input == target)
        {
            return Err(fault!("save-over-input").at(Place::path(output)).usage());
        }
        Ok(())
    }
}
