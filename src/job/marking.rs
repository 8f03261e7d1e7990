//! For the page's marking screens: who there is to mark, and the marks as a file to keep.

use serde::Serialize;

use super::{Context, Day, Output, reading};
use crate::date::DateOrder;
use crate::diagnostic::{Diagnostic, Result};
use crate::input::source::Source;
use crate::messages::rule::CIRCLE_SIZE;
use crate::messages::seating::{self, shown_names};
use crate::messages::tally::{self, TALLY};
use crate::output::csv::Csv;
use crate::output::file::File;
use crate::output::{Cell, Format, json};
use crate::people::class_list::{self, is_one_column, name_per_line};
use crate::people::person::{Person, by_class};
use crate::people::roster::{self, ROSTER};
use crate::roll_call::layout::class_and_date;

#[derive(clap::Args)]
pub(crate) struct Options {
    #[arg(long, default_value = "today")]
    on: Day,
    #[arg(long)]
    assume_class: Option<String>,
    #[arg(long)]
    date_order: Option<DateOrder>,
    #[command(flatten)]
    reading: reading::Options,
}

#[derive(Serialize)]
struct Class {
    class: String,
    pupils: Vec<Pupil>,
}

#[derive(Serialize)]
struct Pupil {
    name: String,
    id: String,
    email: String,
    shown: String,
}

/// The classes on a list, with their pupils on the day, as JSON.
pub(crate) fn classes(options: &Options, source: Source, context: &Context) -> Result<Output> {
    let mut reading = options.reading.start(&[ROSTER])?;
    let assumed = options.assume_class.clone().unwrap_or_else(|| class_and_date(&source.file_name).0);
    let (input, day) = (reading.open(source)?, options.on.date(context));
    let members = class_list::read(input, day, &reading.renames, options.date_order, &mut reading.notes)?;
    let people = roster::distinct(members, &mut reading.notes).into_iter().map(|member| member.person);
    reading.check()?;
    let classes = by_class(people, |person| &person.class).into_iter().map(|(class, people)| {
        let class = [&class, &assumed].into_iter().find(|class| !class.is_empty()).cloned().ok_or_else(|| {
            Diagnostic::new("the list does not say which class it is", "give the class's name")
                .option("--assume-class CLASS")
        })?;
        let shown = shown_names(&people.iter().collect::<Vec<_>>());
        let pupils = people.into_iter().zip(shown).map(|(Person { name, id, email, .. }, shown)| Pupil {
            name,
            id,
            email,
            shown,
        });
        Ok(Class { class, pupils: pupils.collect() })
    });
    Ok(reading.output(json::document(&classes.collect::<Result<Vec<_>>>()?)?))
}

/// The circles in a tally, or the one that names make a line at a time, as JSON.
pub(crate) fn seatings(options: &Options, source: Source) -> Result<Output> {
    let mut reading = options.reading.start(&[TALLY])?;
    let mut input = reading.open(source)?;
    let seatings = if let Some(lines) = input.free_text()
        && !ROSTER.is_in(lines, &reading.renames)
        && is_one_column(lines, false)?
    {
        seating::seat(name_per_line(lines)?, *CIRCLE_SIZE.end(), &mut reading.notes)?
    } else {
        tally::seatings(input, &reading.renames, &mut reading.notes)?
    };
    reading.check()?;
    Ok(reading.output(json::document(&seatings)?))
}

/// Rows of text, the header first, as a CSV file.
pub(crate) fn table(stem: &str, rows: &[Vec<String>]) -> Result<Output> {
    let mut rows = rows.iter().map(|row| row.iter().map(|cell| Cell::Text(cell)));
    let bytes = Csv::of(rows.next().into_iter().flatten(), rows)?;
    Ok(Output { files: vec![File::new(stem, Format::Csv, bytes)], ..Output::default() })
}
