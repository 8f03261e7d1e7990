//! `make register`: a blank grid of weekdays for each class on a roster.

use jiff::ToSpan;

use super::{Context, Day, Output, check_span, one_of, reading};
use crate::date::{DateOrder, is_weekday};
use crate::diagnostic::{Diagnostic, Result};
use crate::input::source::Source;
use crate::input::table::COLUMN_LIMIT;
use crate::output::Format;
use crate::people::name::tidy;
use crate::people::roster::{self, ROSTER};
use crate::roll_call::layout::class_and_date;
use crate::roll_call::register;

/// The columns left once class, ID, e-mail and name have theirs.
const MOST_DAYS: usize = COLUMN_LIMIT - 4;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The first day: YYYY-MM-DD or today
    #[arg(long, value_name = "DATE")]
    from: Day,

    /// The last day
    #[arg(long, value_name = "DATE")]
    until: Day,

    /// A workbook or CSV to fill in, or HTML to print
    #[arg(long, default_value = "xlsx", ignore_case = true, value_parser = one_of(&[Format::Xlsx, Format::Csv, Format::Html]))]
    format: Format,

    #[command(flatten)]
    reading: reading::Options,

    /// The class, if the roster gives none [default: the roster's file name]
    #[arg(long, value_name = "CLASS")]
    assume_class: Option<String>,

    /// How to read 3/9/2026 when the roster's other dates do not settle it
    #[arg(long, value_name = "ORDER", ignore_case = true)]
    date_order: Option<DateOrder>,
}

pub(crate) fn run(options: &Options, source: Source, context: &Context) -> Result<Output> {
    let (from, until) = (options.from.date(context), options.until.date(context));
    check_span(from, until)?;
    let days = from.series(1.day()).take_while(|day| *day <= until).filter(|day| is_weekday(*day));
    let days: Vec<_> = days.take(MOST_DAYS + 1).collect();
    if !(1..=MOST_DAYS).contains(&days.len()) {
        let what = format!("a register has 1 to {MOST_DAYS} weekdays, within the limit of 1,024 columns");
        return Err(Diagnostic::new(what, "choose other dates").option("--until DATE").usage());
    }
    let mut reading = options.reading.start(&[ROSTER])?;
    let named = [options.assume_class.as_deref().map(tidy).unwrap_or_default(), class_and_date(&source.file_name).0];
    let assumed = named.into_iter().find(|class| !class.is_empty()).unwrap_or_else(|| "1".into());
    let mut members = Vec::new();
    reading.each(vec![source], |input, renames, notes| {
        members = roster::distinct(roster::read(input, renames, options.date_order, notes)?, notes);
        Ok(())
    });
    reading.check()?;
    for member in members.iter_mut().filter(|member| member.person.class.is_empty()) {
        member.person.class.clone_from(&assumed);
    }
    let files = register::files(members, &days, options.format)?;
    if files.is_empty() {
        return Err(
            Diagnostic::new(format!("nobody is on the roll from {from} to {until}"), "check Joined and Left").into()
        );
    }
    Ok(Output { files, ..reading.output(Vec::new()) })
}
