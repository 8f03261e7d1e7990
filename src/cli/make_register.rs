//! `make register`: a blank grid of school days for each class on a roster.

use crate::cli::shared::class_list;
use crate::cli::shared::output::Output;
use crate::cli::shared::output::{Folder, one_of};
use crate::diagnostic::Result;
use crate::input::row::COLUMN_LIMIT;
use crate::input::source::Source;
use crate::output::Format;
use crate::people::roster;
use crate::roll_call::read::assumptions::FileName;
use crate::roll_call::read::holds_marks;
use crate::roll_call::read::vocabulary::Meaning;
use crate::roll_call::register::Plan;
use crate::school::context::Context;
use crate::school::values::{Day, SchoolDays, check_span, mark};

/// The columns left once class, ID, e-mail and name have theirs.
const MOST_DAYS: usize = COLUMN_LIMIT - 4;

const CELL_LIMIT: usize = 3_000_000;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The first day: YYYY-MM-DD or today
    #[arg(long, value_name = "DATE")]
    from: Day,

    /// The last day
    #[arg(long, value_name = "DATE")]
    until: Day,

    #[command(flatten)]
    school_days: SchoolDays,

    /// A workbook or CSV to fill in, or HTML to print
    #[arg(long, default_value = "xlsx", ignore_case = true, value_parser = one_of(&[Format::Xlsx, Format::Csv, Format::Html]))]
    format: Format,

    /// A mark of the school's own that a workbook should accept, like L=late; may be repeated
    #[arg(long = "mark", value_name = "WORD=MEANING", value_parser = mark)]
    marks: Vec<(String, Meaning)>,

    /// The class, if the roster gives none [default: the roster's file name]
    #[arg(long, value_name = "CLASS")]
    assume_class: Option<String>,

    #[command(flatten)]
    folder: Folder,

    #[command(flatten)]
    list: class_list::Options,
}

pub(super) fn run(options: &Options, context: &Context) -> Result<Output> {
    let from = options.from.date(context.today);
    let until = options.until.date(context.today);
    check_span(from, until)?;
    let mut calendar = options.school_days.calendar();
    calendar.weekdays = true;
    let days: Vec<_> = calendar.days(from).take_while(|day| *day <= until).take(MOST_DAYS + 1).collect();
    if !(1..=MOST_DAYS).contains(&days.len()) {
        return Err(fault!("register-days", most = MOST_DAYS).option("--until DATE").usage());
    }
    let (members, file_name, mut reading) = options.list.read(from, context)?;
    let mut members = roster::distinct(members, &mut reading.notes);
    reading.check()?;
    if members.len() * days.len() > CELL_LIMIT {
        return Err(fault!("register-large").option("--until DATE").into());
    }
    let class = FileName::read(&file_name).class_of_list(options.assume_class.as_deref().unwrap_or_default());
    for member in members.iter_mut().filter(|member| member.person.class.is_empty()) {
        member.person.class.clone_from(&class);
    }
    let own_marks = options.marks.iter().map(|(word, _)| word.clone()).collect();
    let files = Plan { days: &days, own_marks, language: reading.language }.files(members, options.format)?;
    if files.is_empty() {
        return Err(fault!("roster-nobody", from, until).into());
    }
    let school =
        options.list.list.as_ref().filter(|path| context.settings.is_school(path) && options.format != Format::Html);
    let out_dir = options.folder.out_dir.clone().or(school.map(|school| school.join("registers")));
    let is_filled_in = |source: Source| source.open(encoding_rs::UTF_8, false).map_or(true, holds_marks);
    Ok(Output {
        files,
        folder: Some(Folder { out_dir, ..options.folder }),
        is_filled_in: Some(is_filled_in),
        ..reading.into()
    })
}
