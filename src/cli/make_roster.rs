//! `make roster`: the roster as it is once a new list of pupils takes effect.

use std::path::PathBuf;

use crate::cli::shared::output::Output;
use crate::cli::shared::output::{Destination, Folder};
use crate::date::stamp::DateOrder;
use crate::diagnostic::Result;
use crate::input::source::Source;
use crate::output::{Format, json};
use crate::people::changes::{self, Changes};
use crate::people::roster::{self, Listed, ROSTER};
use crate::school::context::Context;
use crate::school::reading::{self, Reading};
use crate::school::values::Day;

pub(super) const FORMATS: &[Format] = &[Format::Csv, Format::Json];

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The roster so far, or a school's folder
    #[arg(value_name = "OLD")]
    old: PathBuf,

    /// Everyone who is on the roll from that day; with none, the roster only gains its columns, cards and Keys
    #[arg(value_name = "NEW")]
    new: Option<PathBuf>,

    /// The day on which the list takes effect: YYYY-MM-DD or today
    #[arg(long, value_name = "DATE")]
    on: Day,

    /// The roster, as a settings file names it
    #[arg(long, value_name = "FILE", hide = true)]
    roster: Option<PathBuf>,

    #[command(flatten)]
    to: Destination,

    /// Replace the output file if it is already there
    #[arg(long)]
    force: bool,

    #[command(flatten)]
    reading: reading::Options,

    /// How to read 3/9/26 when a file's other dates do not settle it
    #[arg(long, value_name = "ORDER", ignore_case = true)]
    date_order: Option<DateOrder>,
}

pub(super) fn run(options: &Options, context: &Context) -> Result<Output> {
    let day = options.on.date(context.today);
    let format = match options.to.format(&[FORMATS, &[Format::Text]].concat())? {
        Format::Json => Format::Json,
        _ => Format::Csv,
    };
    let mut reading = options.reading.start(&[ROSTER])?;
    // A choice of worksheets is for the new list, since no part of the roster may be lost.
    let old = reading.open(context.named_or(Some(&options.old), options.roster.as_ref(), "--roster FILE")?)?;
    let old = roster::read(old, &reading.renames, options.date_order, &mut reading.notes)?;
    let list =
        options.new.as_ref().map(|path| options.read_list(context.host.source(path), &mut reading)).transpose()?;
    for listed in list.iter().chain([&old]) {
        roster::distinct(listed.members.clone(), &mut reading.notes);
        listed.note_unread_dates(day, &mut reading.notes);
    }
    reading.check()?;
    let roster = changes::apply(old, list, day, &mut reading.notes)?;
    let report =
        if format == Format::Json { json::document(&roster.changes)? } else { roster.csv(reading.language)? };
    if format == Format::Csv {
        let Changes { joined, left, moved, renamed } = &roster.changes;
        let [joined, left, moved, renamed] = [joined, left, moved, renamed].map(Vec::len);
        reading.notes.note(fault!("roster-changed", joined, left, moved, renamed));
    }
    Ok(Output {
        report,
        format: Some(format),
        to: options.to.clone(),
        folder: Some(Folder { out_dir: None, force: options.force }),
        ..reading.into()
    })
}

impl Options {
    fn read_list(&self, source: Source, reading: &mut Reading) -> Result<Listed> {
        let mut list = Listed::default();
        reading.all(vec![source], |input, renames, notes| {
            list = roster::read(input, renames, self.date_order, notes)?;
            Ok(())
        })?;
        Ok(list)
    }
}
