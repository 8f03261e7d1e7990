//! `record office`: one of the office's entries.

use super::in_school::{Author, InSchool, Run};
use crate::diagnostic::Result;
use crate::school::change::office::{self, Entering};
use crate::school::journal::entry::Act;
use crate::school::load::query::time;
use crate::school::values::{Day, or_bad};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use jiff::civil::Time;

#[derive(clap::Args)]
pub(super) struct Flags {
    #[command(flatten)]
    school: InSchool,
    /// What is entered
    #[arg(ignore_case = true, value_parser = status())]
    status: Act,
    /// A pupil's ID, name or Key; may be repeated
    #[arg(long = "pupil", value_name = "PUPIL", required_unless_present = "classes")]
    pupils: Vec<String>,
    /// A class, less those whom the office already has away; may be repeated
    #[arg(long = "class", value_name = "CLASS")]
    classes: Vec<String>,
    /// The day: YYYY-MM-DD or today
    #[arg(long, value_name = "DATE", conflicts_with_all = ["from", "until"], required_unless_present = "from")]
    on: Option<Day>,
    /// The first of several days
    #[arg(long, value_name = "DATE", requires = "until")]
    from: Option<Day>,
    /// The last of them
    #[arg(long, value_name = "DATE", requires = "from")]
    until: Option<Day>,
    /// When the pupil arrived, went out or came back
    #[arg(long, value_name = "HH:MM", value_parser = time)]
    at: Option<Time>,
    /// A note, which the reports show
    #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true, allow_hyphen_values = true)]
    note: String,
    #[command(flatten)]
    author: Author,
}

fn status() -> impl TypedValueParser<Value = Act> {
    PossibleValuesParser::new(Act::ALL.map(|(name, _)| name)).try_map(|typed| or_bad(Act::named(&typed), "value-other"))
}

pub(super) fn run(flags: &Flags, run: Run) -> Result<()> {
    flags.school.record(&flags.author, run, |school, writer| {
        let date = |day: Option<Day>| flags.on.or(day).unwrap_or(Day::Today).date(school.context.today);
        let entering = Entering {
            status: flags.status,
            pupils: flags.pupils.clone(),
            classes: flags.classes.clone(),
            from: date(flags.from),
            until: date(flags.until),
            time: flags.at,
            note: flags.note.clone(),
            shown: None,
        };
        office::record(school, &entering, writer)
    })
}
