//! `roll-call`: each class's outcomes on each day.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use super::questions;
use super::shared::context::{Context, Output};
use super::shared::marks::{self, Start};
use crate::calendar::Calendar;
use crate::diagnostic::{Notes, Place, Result};
use crate::input::count;
use crate::input::lines::Lines;
use crate::input::source::{is_table_extension, split_name};
use crate::output::Format;
use crate::roll_call::counted::{self, Numbering};
use crate::roll_call::layout::assumptions::FileName;
use crate::roll_call::layout::{self};
use crate::roll_call::ledger::{Ledger, needs_date};
use crate::roll_call::model::days::{Days, Request};
use crate::roll_call::model::filter::Filter;
use crate::roll_call::model::gaps::{Gaps, Heading, Unread};
use crate::roll_call::report::{self, Extras, Report, Style, is_report};
use crate::roll_call::roll::{Pupil, RollCall};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// In text, list the pupils under each count
    #[arg(long)]
    names: bool,

    /// In HTML, give each class a page of its own
    #[arg(long)]
    by_class: bool,

    #[command(flatten)]
    pub(crate) marks: marks::Options,
}

pub(super) fn run(Options { names, by_class, marks }: &Options, context: &Context) -> Result<Output> {
    let Start { mut reading, style, assumptions, roster, mut sources } = marks.start(context)?;
    let style = Style { names: *names, by_class: *by_class, ..style };
    let date_of = |file_name: &str| FileName::read(file_name).date.or(assumptions.date);
    let dates: BTreeSet<_> = sources.iter().filter_map(|source| date_of(&source.file_name)).collect();
    if !sources.iter().any(|source| is_table_extension(&split_name(&source.file_name).1)) {
        // Counted text is not sorted once read, so its files are read in order of date.
        sources.sort_by_cached_key(|source| date_of(&source.file_name).unwrap_or(Date::MAX));
    }
    let latest = dates.iter().copied().max_by_key(|date| (*date <= context.today, *date));
    let mut counted = Counted::new(
        style,
        marks.filter(context.today, latest)?,
        marks.school_days.calendar(),
        &dates,
        marks.keep_going,
    );

    let mut ledger = Ledger::default();
    let mut text = None;
    let mut table = marks.roster.as_ref().map(|path| Place::file(&path.display().to_string()));
    let mut failed = reading.each(sources, is_report, |mut input, renames, notes| {
        let date = date_of(&input.file_name);
        if let Some(lines) = input.counted(count::parse) {
            return counted
                .read(lines, date, notes)
                .map(|()| text.get_or_insert_with(Vec::new).push(lines.file.clone()));
        }
        table = Some(input.file.clone());
        layout::read(input, renames, &assumptions, &mut ledger, notes)
    });
    if let Some((files, table)) = text.take_if(|_| table.is_some()).zip(table) {
        failed.extend(
            files.into_iter().map(|file| (file.clone(), String::new(), fault!("counted-mixed", table).at(file).into())),
        );
    }
    let unread = failed.iter().map(|(file, name, _)| Unread::whole_file(&file.file, None, date_of(name)));
    let unread: Vec<Unread> = unread.filter(|unread| counted.filter.has_date(unread.date)).collect();
    let filter = marks.settle(&mut ledger, failed, &mut reading, context.today)?;

    let notes = &mut reading.notes;
    let contents = if context.host.shows_contents() { ledger.contents() } else { Vec::new() };
    let days;
    let (report, gaps, dates) = if text.is_some() {
        let highest = counted.numbering.highest();
        counted.filter.check_classes(|class| {
            !unread.is_empty() || class.trim().parse().is_ok_and(|number| (1..=highest).contains(&number))
        })?;
        (counted.report, Gaps { is_empty: !counted.any_taken, unread, ..Gaps::default() }, dates)
    } else {
        let needs_dates = filter.is_dated().then(|| msg!("undated-chosen"));
        let request = Request { filter, needs_dates, on_fault: crate::diagnostic::OnFault::new(marks.keep_going) };
        days = Days::new(ledger, roster.as_deref(), request, notes)?;
        let dates = days.dates_of_chosen_classes();
        let mut report = report::new(style, dates.len() > 1);
        let gaps = lend(&days, &mut *report, notes)?;
        (report, gaps, dates.into_iter().chain(days.filter.due).collect())
    };
    let questions = if style.format == Format::Html {
        questions::of_days(&dates, style.language, context, notes)
    } else {
        BTreeMap::new()
    };
    gaps.explain(style.lists_gaps(), notes)?;
    let bytes = report.finish(&Extras { gaps: &gaps, warnings: &notes.warnings, questions: &questions })?;
    Ok(Output { is_partial: !gaps.unread.is_empty(), contents, ..marks.output(bytes, style, reading) })
}

fn lend<'a>(days: &'a Days, report: &mut dyn Report, notes: &mut Notes) -> Result<Gaps<'a>> {
    let mut roll = RollCall::default();
    days.lend(notes, |crate::roll_call::model::days::Taken { heading, is_chosen, pupils: lines }| {
        if is_chosen {
            roll.clear();
            for line in lines {
                let enrolment = &days.school()[line.who];
                let name = &enrolment.person.name;
                let id = &enrolment.person.id;
                let detail = enrolment.detail();
                roll.push(Pupil { name, id, detail, note: line.note, day: line.day, running: line.running, line: 0 });
            }
            report.add(heading, &roll);
        }
    })
}

/// Counted text, which streams into its report file by file.
struct Counted {
    report: Box<dyn Report>,
    named: bool,
    filter: Filter,
    calendar: Calendar,
    /// A file may yet be set aside, so its classes wait until it has proved sound.
    waits: bool,
    numbering: Numbering<Date>,
    any_taken: bool,
}

impl Counted {
    fn new(style: Style, filter: Filter, calendar: Calendar, dates: &BTreeSet<Date>, waits: bool) -> Self {
        let report = report::new(style, dates.iter().filter(|date| filter.has_date(Some(**date))).count() > 1);
        let named = style.names || style.format != Format::Text;
        Self { report, named, filter, calendar, waits, numbering: Numbering::default(), any_taken: false }
    }

    fn read(&mut self, lines: &mut Lines, date: Option<Date>, notes: &mut Notes) -> Result<()> {
        if date.is_none() && self.filter.is_dated() {
            return Err(needs_date(fault!("undated-chosen"), lines.file.clone()).into());
        }
        let closed = date.filter(|date| self.filter.has_date(Some(*date)) && !self.calendar.is_open(*date));
        if let Some(date) = closed {
            notes.note(fault!("day-closed", date).at(lines.file.clone()));
        }
        let is_wanted = closed.is_none() && self.filter.has_date(date);
        let mut digits = itoa::Buffer::new();
        let mut waiting = Vec::new();
        let named = self.named;
        let waits = self.waits;
        let mut add = |roll: &RollCall| {
            let class = digits.format(self.numbering.next(date));
            if is_wanted && self.filter.has_class(class) {
                self.any_taken = true;
                self.report.add(Heading { class, date }, roll);
            }
        };
        counted::read(lines, named, notes, &mut |roll| if waits { waiting.push(roll.clone()) } else { add(roll) })?;
        notes.check().map(|()| waiting.iter().for_each(add))
    }
}
