//! `make circle`: seats a class, and prepares its sheets and tally.

use std::path::Path;

use jiff::civil::Date;

use crate::circle::report::kit;
use crate::circle::rule::CIRCLE_SIZE;
use crate::circle::seating::{Plan, USUAL_MOST};
use crate::circle::tally::{self, Assumptions};
use crate::cli::shared::class_list;
use crate::cli::shared::output::Output;
use crate::cli::shared::output::{Folder, one_of};
use crate::diagnostic::{Notes, OnFault, Result};
use crate::input::source::Source;
use crate::output::Format;
use crate::people::roster::Member;
use crate::school::School;
use crate::school::context::Context;
use crate::school::load::{self, Loaded};
use crate::school::reading::Reading;
use crate::school::values::{Day, count};

/// The most slots on a run's sheets: those of one circle of the largest size.
const SLOT_LIMIT: usize = 1_000_000;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// A child who is away, by name or ID; may be repeated
    #[arg(long, value_name = "NAME")]
    absent: Vec<String>,

    /// In a school's folder, seat even those whom the day's roll has away
    #[arg(long)]
    ignore_roll: bool,

    /// Only this class; may be repeated
    #[arg(long = "class", value_name = "CLASS")]
    classes: Vec<String>,

    /// The circle's day: YYYY-MM-DD or today
    #[arg(long, value_name = "DATE", default_value = "today")]
    pub(crate) on: Day,

    /// Seat the children in an order that the date decides
    #[arg(long)]
    shuffle: bool,

    /// The most children in one circle
    #[arg(long, value_name = "COUNT", default_value_t = USUAL_MOST, value_parser = count(*CIRCLE_SIZE.start(), *CIRCLE_SIZE.end()))]
    max: usize,

    /// The tally's format
    #[arg(long, default_value = "xlsx", ignore_case = true, value_parser = one_of(&[Format::Xlsx, Format::Csv]))]
    format: Format,

    #[command(flatten)]
    folder: Folder,

    #[command(flatten)]
    pub(crate) list: class_list::Options,
}

pub(super) fn run(options: &Options, context: &Context) -> Result<Output> {
    let date = options.on.date(context.today);
    let (members, _, mut reading) = options.list.read(date, context)?;
    let members = class_list::enrolled(members, &options.classes, date)?;
    let school = options.list.list.as_ref().filter(|path| context.settings.is_school(path) && !options.ignore_roll);
    let away = match school {
        Some(school) => away_on(date, school, &options.classes, &members, &mut reading, context)?,
        None => Vec::new(),
    };
    let seatings = Plan { absent: &options.absent, away: &away, most: options.max, date, shuffles: options.shuffle }
        .seat(&members, &mut reading.notes)?;
    if seatings.iter().map(|seating| seating.children.len().pow(2)).sum::<usize>() > SLOT_LIMIT {
        return Err(fault!("circles-large").option("--class CLASS").into());
    }
    let files = kit::files(&seatings, options.format, &reading.notes.warnings, reading.language)?;
    Ok(Output { files, folder: Some(options.folder.clone()), is_filled_in: Some(is_filled_in), ..reading.into() })
}

/// Those of `members` who are away. A fault in the school's marks does not stop a circle.
fn away_on<'a>(
    date: Date,
    school: &Path,
    classes: &[String],
    members: &'a [Member],
    reading: &mut Reading,
    context: &Context,
) -> Result<Vec<&'a Member>> {
    let school = School::new(school, reading.language, context)?;
    let loaded = load::load(&school.day(date, classes, OnFault::KeepGoing), context);
    let Ok(Loaded { days, .. }) = &loaded else {
        reading.notes.warn(fault!("circle-roll-unread"));
        return Ok(Vec::new());
    };
    if !days.lend(&mut Notes::default(), |_| ()).is_ok_and(|gaps| gaps.unread.is_empty()) {
        reading.notes.warn(fault!("circle-roll-unread"));
    }
    let away = days.away(date);
    let is_away = |member: &&Member| away.iter().any(|away| away.key == member.key);
    let left_out: Vec<&Member> = members.iter().filter(is_away).collect();
    if !left_out.is_empty() {
        let names: Vec<&str> = left_out.iter().map(|member| member.person.name.as_str()).collect();
        reading.notes.note(fault!("circle-away", names).option("--ignore-roll"));
    }
    Ok(left_out)
}

/// A tally that cannot be read may have been.
fn is_filled_in(source: Source) -> bool {
    let assumptions = Assumptions { written: None, date_order: None, is_draft: true };
    let circles = source
        .open(encoding_rs::UTF_8, false)
        .and_then(|input| Notes::default().apart(|notes| tally::read(input, &[], assumptions, notes)));
    !circles
        .is_ok_and(|all| all.iter().all(|it| it.as_ref().is_ok_and(|it| it.unread.len() == it.circle.children().len())))
}
