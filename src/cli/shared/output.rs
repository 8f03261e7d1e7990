//! What a job gives back, and the flags that say where it goes.

use std::path::{Path, PathBuf};

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::diagnostic::{Batch, Result};
use crate::input::source::Source;
use crate::output::Format;
use crate::output::file::File;
use crate::school::reading::Reading;

#[derive(Default)]
pub(crate) struct Output {
    pub(crate) report: Vec<u8>,
    pub(crate) format: Option<Format>,
    pub(crate) to: Destination,
    /// Only its owner may read the report.
    pub(crate) is_private: bool,
    /// What a `make` command prepared.
    pub(crate) files: Vec<File>,
    pub(crate) folder: Option<Folder>,
    /// Whether a file that one of those would replace has been filled in, and must be kept.
    pub(crate) is_filled_in: Option<fn(Source) -> bool>,
    pub(crate) warnings: Batch,
    /// Something that was asked for has been set aside.
    pub(crate) is_partial: bool,
    /// A secret that was made for this run, which the user must be shown.
    pub(crate) new_secret: Option<String>,
    /// Files in an input folder that turned out to be reports, and so may be replaced.
    pub(crate) passed_over: Vec<String>,
    /// The folders that were read. Nothing in them may be replaced but a report.
    pub(crate) folders: Vec<PathBuf>,
    /// Messages for standard error alone. The report has said them in its own way, or they do not bear on it.
    pub(crate) asides: Batch,
}

impl From<Reading> for Output {
    fn from(reading: Reading) -> Self {
        Self {
            warnings: reading.notes.warnings,
            asides: reading.notes.asides,
            passed_over: reading.passed_over,
            folders: reading.folders,
            ..Self::default()
        }
    }
}

/// Parses `--format` for a command that offers these.
pub(crate) fn one_of(formats: &'static [Format]) -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(formats.iter().filter_map(ValueEnum::to_possible_value))
        .try_map(|name| Format::from_str(&name, true))
}

#[derive(clap::Args, Clone, Default)]
pub(crate) struct Destination {
    /// Write the report to this file
    #[arg(short, long, value_name = "FILE")]
    pub(crate) output: Option<PathBuf>,

    /// The report's format [default: the output file's extension, else text]
    #[arg(long, ignore_case = true)]
    pub(crate) format: Option<Format>,
}

#[derive(clap::Args, Clone, Default)]
pub(crate) struct Folder {
    /// Write the files into this folder [default: the current one]
    #[arg(long, value_name = "DIR")]
    pub(crate) out_dir: Option<PathBuf>,

    /// Replace files that are already there; one that has been filled in is kept as a .bak
    #[arg(long)]
    pub(crate) force: bool,
}

impl Destination {
    pub(crate) fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| path.as_os_str() != "-")
    }

    pub(crate) fn format(&self, offered: &[Format]) -> Result<Format> {
        let extension = self.path().and_then(Path::extension).and_then(|extension| extension.to_str());
        let format = self
            .format
            .or(extension.and_then(|extension| Format::from_str(extension, true).ok()))
            .unwrap_or(Format::Text);
        if offered.contains(&format) {
            return Ok(format);
        }
        Err(fault!("format-not-offered", format = format.extension()).option("--format FORMAT").usage())
    }
}
