//! `history`: who entered what, and when.

use super::in_school::{InSchool, Run};
use super::{save, show};
use crate::cli::shared::output::{Destination, Output};
use crate::diagnostic::{Notes, Result};
use crate::output::{Format, json};
use crate::school::history::{self, Wanted};
use crate::school::values::Day;

#[derive(clap::Args)]
pub(super) struct Flags {
    #[command(flatten)]
    school: InSchool,
    /// Only this pupil's changes: an ID, a name or a Key
    #[arg(long)]
    pupil: Option<String>,
    /// Only this class's
    #[arg(long)]
    class: Option<String>,
    /// Only those about this day: YYYY-MM-DD or today
    #[arg(long, value_name = "DATE")]
    on: Option<Day>,
    #[command(flatten)]
    to: Destination,
}

pub(super) const FORMATS: &[Format] = &[Format::Text, Format::Json];

pub(super) fn run(flags: &Flags, run: Run) -> Result<()> {
    let computer = run.computer;
    flags.school.open(run, |school| {
        let format = flags.to.format(FORMATS)?;
        let day = flags.on.map(|day| day.date(school.context.today));
        let mut notes = Notes::default();
        let history = history::of(
            school,
            &Wanted {
                pupil: flags.pupil.as_deref(),
                class: flags.class.as_deref(),
                day,
                since: jiff::civil::Date::MIN,
            },
            &mut notes,
        )?;
        let report = match format {
            Format::Json => json::document(&history)?,
            _ => history::text::render(&history, school.context.host.now().time_zone(), school.language()),
        };
        show::diagnostics(&notes.warnings, school.language());
        let folders = vec![school.folder().into()];
        let output = Output {
            report,
            format: Some(format),
            to: flags.to.clone(),
            is_private: true,
            folders,
            ..Output::default()
        };
        save::all(&output, computer, school.language())
    })
}
