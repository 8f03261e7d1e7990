//! Who wrote each hurtful message, in some tallies or counted text.

use super::Printed;
use crate::circle::counted;
use crate::circle::history::{Copy, Seen};
use crate::circle::report::{Report, Unread, is_report};
use crate::circle::tally::{self, Assumptions, Faulty, Tallied};
use crate::diagnostic::{Bearing, Error, Notes, OnFault, Place, Result};
use crate::input::count;
use crate::input::source::{Input, Source};
use crate::input::table::header::Rename;
use crate::output::Format;
use crate::people::roster::Member;
use crate::school::reading::Reading;

/// By the `roster` a child is followed from one circle to another, so it is read only if they have dates.
pub(crate) fn report(
    sources: Vec<Source>,
    (assumptions, on_fault): (Assumptions, OnFault),
    format: Format,
    mut reading: Reading,
    roster: impl FnOnce(&mut Reading) -> Result<Vec<Member>>,
) -> Result<Printed> {
    let report = Report::new(format, reading.language);
    let mut circles =
        Circles { assumptions, on_fault, report, seen: Seen::default(), faults: Vec::new(), blanks: Vec::new() };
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
    let roster = if is_dated { roster(&mut reading)? } else { Vec::new() };
    Ok(Printed { made: report.finish(&roster, &reading.notes.warnings)?, is_partial, reading })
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
