//! The options that say how input is read, and the state of one run's reading.

use std::sync::atomic::Ordering::Relaxed;

use encoding_rs::Encoding;

use super::Output;
use crate::diagnostic::{Diagnostic, Notes, Result, quoted};
use crate::input::source::{Input, Source};
use crate::input::table::Wanted;
use crate::input::table::header::Rename;

#[derive(clap::Args)]
#[command(next_help_heading = "Reading")]
#[group(id = "reading")]
pub(super) struct Options {
    /// The encoding of text that has no byte-order mark, such as windows-1252
    #[arg(long, value_name = "LABEL", default_value = "utf-8", value_parser = encoding)]
    pub(super) encoding: &'static Encoding,

    /// Name a column that is headed otherwise, like name=Schüler; may be repeated
    #[arg(long = "column", value_name = "ROLE=HEADER", value_parser = role_and_header)]
    pub(super) columns: Vec<(String, String)>,

    /// Treat warnings as errors, and hold counted text to its original limits
    #[arg(long)]
    strict: bool,
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or("use a label like windows-1252, gbk or utf-16le")
}

fn role_and_header(text: &str) -> Result<(String, String), &'static str> {
    let (role, header) =
        text.split_once('=').filter(|(_, header)| !header.trim().is_empty()).ok_or("write it like name=Schüler")?;
    Ok((role.trim().to_lowercase(), header.trim().to_owned()))
}

pub(super) struct Reading {
    encoding: &'static Encoding,
    pub(super) renames: Vec<Rename>,
    pub(super) notes: Notes,
}

impl Options {
    /// `tables` are the kinds that the command reads.
    pub(super) fn start(&self, tables: &[Wanted]) -> Result<Reading> {
        let mut roles: Vec<&str> = tables.iter().flat_map(|table| table.roles.concat()).map(|role| role.name).collect();
        roles.sort_unstable();
        roles.dedup();
        if let Some((role, _)) = self.columns.iter().find(|(role, _)| !roles.contains(&role.as_str())) {
            let fault = Diagnostic::new(
                format!("{} is not a column's role", quoted(role)),
                format!("use one of {}", roles.join(", ")),
            );
            return Err(fault.option("--column ROLE=HEADER").usage());
        }
        let renames = self.columns.iter().cloned().map(|(role, header)| Rename { role, header, used: false.into() });
        Ok(Reading {
            encoding: self.encoding,
            renames: renames.collect(),
            notes: Notes { strict: self.strict, ..Notes::default() },
        })
    }
}

impl Reading {
    pub(super) fn open(&self, source: Source) -> Result<Input> {
        source.open(self.encoding)
    }

    /// Reads every source, even after one has failed, so that all faults are named in one run.
    pub(super) fn each(
        &mut self,
        sources: Vec<Source>,
        mut read: impl FnMut(Input, &[Rename], &mut Notes) -> Result<()>,
    ) {
        for source in sources {
            let result = self.open(source).and_then(|input| read(input, &self.renames, &mut self.notes));
            self.notes.keep(result);
        }
    }

    /// Fails if anything read so far was at fault. To be called once every source has been read.
    pub(super) fn check(&mut self) -> Result<()> {
        self.notes.check()?;
        for rename in self.renames.iter().filter(|rename| !rename.used.load(Relaxed)) {
            let fault = Diagnostic::new(
                format!("no column is headed {}", quoted(&rename.header)),
                "spell it as the header does",
            );
            self.notes.error(fault.option("--column ROLE=HEADER"));
        }
        self.notes.check()
    }

    pub(super) fn output(self, report: Vec<u8>) -> Output {
        Output { report, warnings: self.notes.warnings, ..Output::default() }
    }
}
