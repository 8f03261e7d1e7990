//! `messages`: who wrote each hurtful message.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::circle::counted;
use crate::circle::history::{Copy, Seen};
use crate::circle::report::{Report, Unread, cautions, is_report};
use crate::circle::rule::Written;
use crate::circle::tally::{self, Assumptions, Faulty, TALLY, Tallied};
use crate::date::stamp::DateOrder;
use crate::diagnostic::{Bearing, Error, Notes, OnFault, Place, Result};
use crate::input::count;
use crate::input::source::Input;
use crate::input::table::header::Rename;
use crate::job::shared::output::Destination;
use crate::job::shared::output::Output;
use crate::output::Format;
use crate::people::roster::ROSTER;
use crate::school::context::Context;
use crate::school::{folder, reading};

pub(crate) const FORMATS: &[Format] = &[Format::Text, Format::Json, Format::Csv, Format::Html];

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Counted text, tallies, or folders of them; none or - is standard input
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    pub(crate) files: Vec<PathBuf>,

    #[command(flatten)]
    to: Destination,

    /// The roster, by which a child who was hurt is followed through a move or a new name
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// The direction in which the children filled each sheet [default: as the tally says, else bottom-up]
    #[arg(long, value_name = "ORDER", value_parser = written())]
    written: Option<Written>,

    /// In text, begin by saying that it is confidential, and to check the handwriting
    #[arg(long)]
    cautions: bool,

    /// Set aside a circle that has a fault, report the rest, and exit with 3
    #[arg(long)]
    keep_going: bool,

    #[command(flatten)]
    pub(crate) reading: reading::Options,

    /// How to read 3/9/26 when a tally's other dates do not settle it
    #[arg(long, value_name = "ORDER", ignore_case = true)]
    pub(crate) date_order: Option<DateOrder>,
}

fn written() -> impl TypedValueParser<Value = Written> {
    PossibleValuesParser::new(["bottom-up", "top-down"])
        .map(|order| if order == "top-down" { Written::TopDown } else { Written::BottomUp })
}

pub(super) fn run(options: &Options, context: &Context) -> Result<Output> {
    let mut reading = options.reading.start(&[TALLY, ROSTER])?;
    let format = options.to.format(FORMATS)?;
    let on_fault = OnFault::new(options.keep_going);
    let sources = folder::sources(&options.files, "tallies", options.roster.as_deref(), context, &mut reading)?;
    folder::check_any(&sources, &options.files, "tallies", context)?;
    let mut circles = Circles {
        assumptions: Assumptions { written: options.written, date_order: options.date_order, is_draft: false },
        on_fault,
        report: Report::new(format, reading.language),
        seen: Seen::default(),
        faults: Vec::new(),
        blanks: Vec::new(),
    };
    let failed = reading.each(sources, is_report, |input, renames, notes| circles.read_file(input, renames, notes));
    circles.settle_blanks(&mut reading.notes);
    let Circles { mut report, faults, .. } = circles;
    for file in &failed {
        report.unread.push(Unread { file: file.place.file.to_string(), group: None, date: None });
    }
    for error in faults {
        reading.notes.fault(error, on_fault, Bearing::Chosen);
    }
    reading.settle(failed.into_iter().map(|file| (file.error, Bearing::Chosen)).collect(), on_fault)?;
    let is_partial = !report.unread.is_empty();
    let is_dated = report.waiting.iter().any(|tallied| tallied.date.is_some());
    let roster = match options.roster.as_ref().filter(|_| is_dated) {
        Some(path) => reading.roster(context.host.source(path), options.date_order)?.members,
        None => Vec::new(),
    };
    let mut report = report.finish(&roster, &reading.notes.warnings)?;
    if options.cautions && format == Format::Text {
        report.splice(..0, cautions(reading.language).into_bytes());
    }
    Ok(Output { report, format: Some(format), to: options.to.clone(), is_private: true, is_partial, ..reading.into() })
}

/// The circles that have been read so far.
struct Circles {
    assumptions: Assumptions,
    on_fault: OnFault,
    report: Report,
    seen: Seen,
    /// Why each circle that is set aside was.
    faults: Vec<Error>,
    /// Each with its file. A later file may be its marked copy.
    blanks: Vec<(Faulty, Place)>,
}

impl Circles {
    /// If the file is at fault, none of its circles stays in the report.
    fn read_file(&mut self, mut input: Input, renames: &[Rename], notes: &mut Notes) -> Result<()> {
        let file = input.file.clone();
        let circles_before = self.report.waiting.len();
        let read = match input.counted(count::parse) {
            Some(lines) => {
                let written = self.assumptions.written.unwrap_or_default();
                let waits = self.on_fault == OnFault::KeepGoing;
                counted::read(lines, notes, &mut |circle| self.report.add_counted(circle, written, &file, waits))
            }
            None => self.read_tally(input, renames, notes),
        };
        read.and_then(|()| notes.check()).inspect_err(|_| self.report.waiting.truncate(circles_before))
    }

    fn read_tally(&mut self, input: Input, renames: &[Rename], notes: &mut Notes) -> Result<()> {
        let file = input.file.clone();
        let circles = tally::read(input, renames, self.assumptions, notes)?;
        notes.check()?;
        for circle in circles {
            match circle {
                Ok(tallied) => self.add(tallied, &file, notes),
                Err(faulty) if faulty.blank_code.is_some() => self.blanks.push((faulty, file.clone())),
                Err(faulty) => self.set_aside(faulty, &file),
            }
        }
        Ok(())
    }

    /// A copy counts once. If it is marked differently, neither counts.
    fn add(&mut self, tallied: Tallied, file: &Place, notes: &mut Notes) {
        match self.seen.copy(&tallied) {
            None => {
                let group = self.name(tallied.group);
                self.report.waiting.push(Tallied { group, ..tallied });
            }
            Some(Copy::Same(fault)) => notes.note(fault),
            Some(Copy::Differs(fault)) => {
                self.report.waiting.retain(|other| other.date != tallied.date || other.code != tallied.code);
                let faulty = Faulty { group: tallied.group, date: tallied.date, blank_code: None, error: fault.into() };
                self.set_aside(faulty, file);
            }
        }
    }

    /// A blank tally is no fault beside its marked copy.
    fn settle_blanks(&mut self, notes: &mut Notes) {
        for (blank, file) in std::mem::take(&mut self.blanks) {
            let is_its_copy = |marked: &&Tallied| marked.date == blank.date && marked.code == blank.blank_code;
            match self.report.waiting.iter().find(is_its_copy) {
                Some(marked) => {
                    notes.note(fault!("tally-blank", group = marked.label(), place = marked.place).at(file))
                }
                None => self.set_aside(blank, &file),
            }
        }
    }

    fn set_aside(&mut self, Faulty { group, date, error, .. }: Faulty, file: &Place) {
        let group = Some(self.name(group));
        self.report.unread.push(Unread { file: file.file.to_string(), group, date });
        self.faults.push(error);
    }

    fn name(&mut self, group: String) -> String {
        if group.is_empty() { self.report.next_number().to_string() } else { group }
    }
}
