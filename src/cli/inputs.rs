//! Paths to sources, with a record of which files were read so that none is written over.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::show;
use crate::diagnostic::{Diagnostic, Place, Result};
use crate::input::lines::unreadable;
use crate::input::source::{Source, is_table_extension, split_name};

#[derive(Default)]
pub(super) struct Inputs(Vec<PathBuf>);

pub(super) fn is_dash(path: &Path) -> bool {
    path.as_os_str() == "-"
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

impl Inputs {
    /// `awaited` is what to ask for if the source is a terminal.
    pub(super) fn file(&mut self, path: PathBuf, awaited: &'static str) -> Source {
        self.0.push(path.clone());
        if !is_dash(&path) {
            let (name, file_name) = (path.display().to_string(), file_name(&path));
            return Source { name, file_name, open: Box::new(|| Ok(Box::new(File::open(path)?))) };
        }
        let open = move || -> io::Result<Box<dyn Read>> {
            if io::stdin().is_terminal() {
                let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
                show::note(&format!(
                    "Type or paste {awaited}, then press {end}. To read a file, give its name; see --help."
                ));
            }
            Ok(Box::new(io::stdin()))
        };
        Source { name: "<stdin>".into(), file_name: String::new(), open: Box::new(open) }
    }

    pub(super) fn files(&mut self, paths: Vec<PathBuf>, awaited: &'static str) -> Vec<Source> {
        paths.into_iter().map(|path| self.file(path, awaited)).collect()
    }

    /// Refuses to write over any of these inputs, by whatever name or link.
    pub(super) fn protect(&self, output: &Path) -> Result<()> {
        // Opening a pipe to identify it would block, and only a regular file can be replaced.
        let identify = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
        let Some(target) = identify(output) else { return Ok(()) };
        let mut inputs =
            self.0.iter().filter_map(|path| if is_dash(path) { Handle::stdin().ok() } else { identify(path) });
        if inputs.any(|input| input == target) {
            let fault =
                Diagnostic::new("this is an input, and the output would replace it", "write the output elsewhere");
            return Err(fault.at(Place::file(&output.display().to_string())).usage());
        }
        Ok(())
    }
}

/// Replaces each folder by its tables and `.txt` files, in name order, without the roster.
pub(super) fn with_folders_listed(paths: Vec<PathBuf>, roster: Option<&Path>) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in paths {
        if !path.is_dir() {
            files.push(path);
            continue;
        }
        let folder = Place::file(&path.display().to_string());
        let entries = fs::read_dir(&path).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        let mut found: Vec<PathBuf> = entries.map_err(|error| unreadable(&folder, &error))?;
        found.retain(|file| {
            let name = file_name(file);
            let extension = split_name(&name).1;
            (is_table_extension(&extension) || extension == "txt")
                && !(name.starts_with('.') || name.starts_with("~$") || file.is_dir())
                && !roster
                    .is_some_and(|roster| roster.is_file() && same_file::is_same_file(roster, file).unwrap_or(false))
        });
        if found.is_empty() {
            let remedy = "put the .csv, .tsv, .xlsx, .xls, .ods or .txt files directly in it";
            return Err(Diagnostic::new("the folder is empty of marks", remedy).at(folder).into());
        }
        found.sort();
        files.append(&mut found);
    }
    Ok(files)
}
