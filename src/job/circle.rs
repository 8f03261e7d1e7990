//! `make circle`: seats a class, and prepares its sheets and tally.

use super::shared::class_list;
use super::shared::context::{Context, Output};
use super::shared::options::{Day, Folder, count, one_of};
use crate::diagnostic::{Notes, Result};
use crate::input::source::Source;
use crate::messages::report::kit;
use crate::messages::rule::CIRCLE_SIZE;
use crate::messages::seating::Plan;
use crate::messages::tally::{self, Assumptions};
use crate::output::Format;
use crate::people::name::key;
use crate::roll_call::model::filter::Filter;

/// The most slots on a run's sheets: those of one circle of the largest size.
const SLOT_LIMIT: usize = 1_000_000;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// A child who is away, by name or ID; may be repeated
    #[arg(long, value_name = "NAME")]
    absent: Vec<String>,

    /// Only this class; may be repeated
    #[arg(long = "class", value_name = "CLASS")]
    classes: Vec<String>,

    /// The circle's day: YYYY-MM-DD or today
    #[arg(long, value_name = "DATE", default_value = "today")]
    on: Day,

    /// Seat the children in an order that the date decides
    #[arg(long)]
    shuffle: bool,

    /// The most children in one circle
    #[arg(long, value_name = "COUNT", default_value = "20", value_parser = count(*CIRCLE_SIZE.start(), *CIRCLE_SIZE.end()))]
    max: usize,

    /// The tally's format
    #[arg(long, default_value = "xlsx", ignore_case = true, value_parser = one_of(&[Format::Xlsx, Format::Csv]))]
    format: Format,

    #[command(flatten)]
    folder: Folder,

    #[command(flatten)]
    list: class_list::Options,
}

pub(super) fn run(options: &Options, context: &Context) -> Result<Output> {
    let (mut members, _, mut reading) = options.list.read(context)?;
    let date = options.on.date(context.today);
    let filter = Filter { classes: options.classes.clone(), ..Filter::default() };
    filter.check_classes(|wanted| members.iter().any(|member| key(&member.person.class) == key(wanted)))?;
    members.retain(|member| member.is_enrolled(date) && filter.has_class(&member.person.class));
    if members.is_empty() {
        return Err(fault!("roster-nobody", from = date, until = date).into());
    }
    let seatings = Plan { absent: &options.absent, most: options.max, date, shuffles: options.shuffle }
        .seat(&members, &mut reading.notes)?;
    if seatings.iter().map(|seating| seating.children.len().pow(2)).sum::<usize>() > SLOT_LIMIT {
        return Err(fault!("circles-large").option("--class CLASS").into());
    }
    let files = kit::files(&seatings, options.format, &reading.notes.warnings, reading.language)?;
    Ok(Output { files, folder: Some(options.folder.clone()), is_filled_in: Some(is_filled_in), ..reading.output() })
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
