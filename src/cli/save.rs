//! Writing results so that a failure leaves every existing file as it was.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::args::{Destination, Folder};
use super::inputs::{Inputs, is_dash};
use super::show;
use crate::diagnostic::{Diagnostic, Error, Notes, Place, Result};
use crate::job::Output;
use crate::output::Format;

impl Destination {
    fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| !is_dash(path))
    }

    /// The format to write, checked before any work is done.
    pub(super) fn format(&self, offered: &[Format], inputs: &Inputs) -> Result<Format> {
        let extension = self.path().and_then(Path::extension).and_then(|extension| extension.to_str());
        let implied = extension.and_then(|extension| clap::ValueEnum::from_str(extension, true).ok());
        let format = self.format.or(implied).unwrap_or(Format::Text);
        if !offered.contains(&format) {
            let fault =
                Diagnostic::new(format!("this command does not write {}", format.extension()), "choose another format");
            return Err(fault.option("--format FORMAT").usage());
        }
        match self.path() {
            Some(path) => inputs.protect(path)?,
            None if format == Format::Xlsx && io::stdout().is_terminal() => {
                return Err(Diagnostic::new("a workbook cannot be shown in a terminal", "name a file")
                    .option("-o FILE")
                    .usage());
            }
            None => {}
        }
        Ok(format)
    }
}

/// Writes the job's files and its report. Nothing is put in place until all of it is on disk.
pub(super) fn all(output: &Output, format: Format, to: &Destination, folder: &Folder, inputs: &Inputs) -> Result<()> {
    let directory = folder.out_dir.clone().unwrap_or_default();
    let paths: Vec<PathBuf> = output.files.iter().map(|file| directory.join(&file.name)).collect();
    let mut notes = Notes::default();
    for path in &paths {
        inputs.protect(path)?;
        if !folder.force && path.symlink_metadata().is_ok() {
            let fault = Diagnostic::new(
                "this file is already there, and may have been filled in",
                "choose another folder, or replace it",
            );
            notes.error(fault.option("--force").at(place(path)));
        }
    }
    notes.check()?;
    if !paths.is_empty() {
        fs::create_dir_all(&directory).map_err(|error| unwritable(&directory, &error))?;
    }

    let mut contents: Vec<(&Path, [&[u8]; 2])> =
        paths.iter().zip(&output.files).map(|(path, file)| (path.as_path(), [b"", &file.bytes[..]])).collect();
    contents.extend(to.path().map(|path| (path, [format.file_prefix(), &output.report])));
    let staged = contents.iter().map(|(path, parts)| stage(path, parts).map_err(|error| unwritable(path, &error)));
    for (file, target) in staged.collect::<Result<Vec<_>>>()?.into_iter().flatten() {
        file.into_temp_path().persist(&target).map_err(|failure| unwritable(&target, &failure.error))?;
    }
    paths.iter().for_each(|path| show::note(&format!("wrote {}", path.display())));
    if to.path().is_none() { to_stdout(&output.report) } else { Ok(()) }
}

pub(super) fn to_stdout(bytes: &[u8]) -> Result<()> {
    quiet_if_closed(write(&mut io::stdout().lock(), &[bytes]))
        .map_err(|error| unwritable(Path::new("<stdout>"), &error))
}

/// A finished file beside its target, and that target. A device or a pipe is written directly.
fn stage(path: &Path, parts: &[&[u8]]) -> io::Result<Option<(NamedTempFile, PathBuf)>> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        return quiet_if_closed(write(&mut fs::File::options().write(true).open(path)?, parts)).map(|()| None);
    }
    if existing.as_ref().is_some_and(|existing| existing.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    // A link stays a link, even one whose target is yet to be made.
    let linked = || fs::read_link(path).map(|target| path.with_file_name(target));
    let target = fs::canonicalize(path).or_else(|_| linked()).or_else(|_| std::path::absolute(path))?;
    // Opened by hand, for the usual permissions rather than a temporary file's.
    let mut file =
        tempfile::Builder::new().make_in(target.parent().unwrap_or(&target), |path| fs::File::create_new(path))?;
    if let Some(existing) = existing {
        file.as_file().set_permissions(existing.permissions())?;
    }
    write(&mut file, parts)?;
    file.as_file().sync_all()?;
    Ok(Some((file, target)))
}

fn write(to: &mut impl Write, parts: &[&[u8]]) -> io::Result<()> {
    parts.iter().try_for_each(|part| to.write_all(part))?;
    to.flush()
}

fn quiet_if_closed(written: io::Result<()>) -> io::Result<()> {
    written.or_else(|error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })
}

fn place(path: &Path) -> Place {
    Place::file(&path.display().to_string())
}

fn unwritable(path: &Path, error: &io::Error) -> Error {
    let remedy = "check that its folder exists, has room and may be written to";
    Diagnostic::new(format!("cannot be written: {error}"), remedy).at(place(path)).into()
}
