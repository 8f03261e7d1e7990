//! Writing results so that a failure or an interruption leaves every existing file as it was, and no stray copy.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use super::computer::Computer;
use super::show;
use super::signals::HeldSignals;
use crate::cli::shared::output::Output;
use crate::diagnostic::{Error, Notes, Place, Result};
use crate::disk;
use crate::disk::staged::{Staged, Target, resolved, unwritable};
use crate::language::Language;
use crate::output::Format;

/// Writes the job's files and its report. Nothing is put in place until all of it is on disk.
pub(super) fn all(output: &Output, computer: &Computer, language: Language) -> Result<()> {
    let directory = output.folder.as_ref().and_then(|folder| folder.out_dir.clone()).unwrap_or_default();
    let files = output.files.iter().map(|file| Target {
        path: directory.join(&file.name),
        parts: [b"", &file.bytes],
        is_private: file.is_private,
    });
    let mut targets: Vec<Target> = files.collect();
    match output.to.path() {
        Some(path) if targets.iter().any(|target| resolved(&target.path).ok() == resolved(path).ok()) => {
            return Err(fault!("save-twice").option("-o FILE").at(place(path)).usage());
        }
        Some(path) => {
            let parts = [output.format.map_or(&[][..], Format::file_prefix), &output.report];
            targets.push(Target { path: path.into(), parts, is_private: output.is_private });
        }
        None if output.format == Some(Format::Xlsx) && io::stdout().is_terminal() => {
            return Err(fault!("save-terminal").option("-o FILE").usage());
        }
        None => {}
    }
    let may_replace = output.folder.as_ref().is_none_or(|folder| folder.force);
    let mut notes = Notes::default();
    for Target { path, .. } in &targets {
        computer.protect(path, output)?;
        if !may_replace && !is_stream(path) && path.symlink_metadata().is_ok() {
            notes.keep::<()>(Err(already_there(path)));
        }
    }
    notes.check()?;
    if !output.files.is_empty() {
        fs::create_dir_all(&directory).map_err(|error| unwritable(&directory, &error))?;
    }
    // The secret is shown whatever becomes of the rest, since a file that is written may depend on it.
    let saved = put(&targets, output, may_replace, language);
    if let Some(secret) = &output.new_secret {
        show::line(&language.say(&msg!("saved-secret", secret)));
    }
    saved?;
    if output.to.path().is_none() { to_stdout(&output.report) } else { Ok(()) }
}

fn put(targets: &[Target], output: &Output, may_replace: bool, language: Language) -> Result<()> {
    let (streams, files): (Vec<&Target>, Vec<&Target>) = targets.iter().partition(|target| is_stream(&target.path));
    if !files.is_empty() {
        let signals = HeldSignals::new();
        let staged = stage_all(&files, &signals)?;
        place_all(staged, output, may_replace, language)?;
    }
    streams.into_iter().try_for_each(|target| {
        let written =
            File::options().append(true).open(&target.path).and_then(|mut stream| write(&mut stream, &target.parts));
        written.map_err(|error| unwritable(&target.path, &error))
    })
}

fn stage_all(targets: &[&Target], signals: &HeldSignals) -> Result<Vec<Staged>> {
    let staged = targets.iter().map(|target| {
        let staged = if signals.any_came() { Err(io::ErrorKind::Interrupted.into()) } else { Staged::new(target) };
        staged.map_err(|error| unwritable(&target.path, &error))
    });
    staged.collect()
}

/// If one file is refused, as when a spreadsheet program holds it, the error lists those that were written before it.
fn place_all(staged: Vec<Staged>, output: &Output, may_replace: bool, language: Language) -> Result<()> {
    let mut written = Vec::new();
    for file in staged {
        let path = file.path.clone();
        let name = path.display().to_string();
        let must_keep = may_replace && file.would_replace_marks(output);
        let kept = file.place(may_replace, must_keep).map_err(|mut error| {
            if !written.is_empty() {
                error.faults.kept.push(fault!("save-partly", files = written));
            }
            error
        })?;
        if let Some(kept) = kept {
            let kept = kept.file_name().unwrap_or_default().to_string_lossy();
            show::line(&language.say(&msg!("saved-kept", file = name, kept)));
        }
        if Some(path.as_path()) != output.to.path() {
            show::line(&language.say(&msg!("saved-file", file = name)));
        }
        written.push(name);
    }
    Ok(())
}

impl Staged {
    fn would_replace_marks(&self, output: &Output) -> bool {
        let is_table = self.real.extension().is_some_and(|extension| extension != "html");
        is_table
            && self.real.is_file()
            && output.is_filled_in.is_some_and(|is_filled_in| is_filled_in(disk::source(&self.real)))
    }

    /// Returns where the old file is, if it had to be kept. On failure that is back in its place.
    fn place(self, may_replace: bool, must_keep: bool) -> Result<Option<PathBuf>> {
        let kept = must_keep.then(|| keep(&self.real)).transpose().map_err(|error| unwritable(&self.path, &error))?;
        let placed = if may_replace { self.file.persist(&self.real) } else { self.file.persist_noclobber(&self.real) };
        let Err(failure) = placed else { return Ok(kept) };
        if let Some(kept) = kept {
            fs::rename(&kept, &self.real).map_err(|error| unwritable(&kept, &error))?;
        }
        Err(match failure.error.kind() {
            io::ErrorKind::AlreadyExists => already_there(&self.path),
            _ => unwritable(&self.path, &failure.error),
        })
    }
}

/// A device, a pipe, or a name for a stream that is open already, like `/dev/stdout`. It is added to, never replaced.
fn is_stream(path: &Path) -> bool {
    let is_open = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"].iter().any(|name| path.starts_with(name));
    is_open || fs::metadata(path).is_ok_and(|existing| !existing.is_file())
}

/// Moves a file aside as `7A.xlsx.bak`, or `7A.xlsx.2.bak` and so on.
fn keep(path: &Path) -> io::Result<PathBuf> {
    let names =
        (1_u32..).map(|copy| path.with_added_extension(if copy == 1 { "bak".into() } else { format!("{copy}.bak") }));
    let free = names.take(10_000).find(|name| File::create_new(name).is_ok()).ok_or(io::ErrorKind::AlreadyExists)?;
    if let Err(refusal) = fs::rename(path, &free) {
        fs::remove_file(&free)?;
        return Err(refusal);
    }
    Ok(free)
}

pub(super) fn to_stdout(bytes: &[u8]) -> Result<()> {
    write(&mut io::stdout().lock(), &[bytes]).map_err(|error| unwritable(Path::new("<stdout>"), &error))
}

/// A reader that has gone away wanted no more.
fn write(to: &mut impl Write, parts: &[&[u8]]) -> io::Result<()> {
    let written = parts.iter().try_for_each(|part| to.write_all(part)).and_then(|()| to.flush());
    written.or_else(|error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })
}

fn place(path: &Path) -> Place {
    Place::path(path)
}

fn already_there(path: &Path) -> Error {
    fault!("save-exists").option("--force").at(place(path)).into()
}
