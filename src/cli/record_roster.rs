//! `record roster`: a new list of pupils takes effect.

use super::in_school::{Author, InSchool, Run};
use crate::date::stamp::DateOrder;
use crate::diagnostic::Result;
use crate::people::changes::Changes;
use crate::people::roster::ROSTER;
use crate::school::change;
use crate::school::reading::{self, Options};
use crate::school::values::Day;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct Flags {
    #[command(flatten)]
    school: InSchool,
    /// Everyone who is on the roll from that day
    #[arg(value_name = "LIST")]
    list: PathBuf,
    /// The day on which it takes effect: YYYY-MM-DD or today
    #[arg(long, value_name = "DATE")]
    on: Day,
    /// That day begins a school year
    #[arg(long)]
    new_year: bool,
    #[command(flatten)]
    author: Author,
    #[command(flatten)]
    reading: reading::ForOneFile,
    /// How to read 3/9/26 when the list's other dates do not settle it
    #[arg(long, value_name = "ORDER", ignore_case = true)]
    date_order: Option<DateOrder>,
}

pub(super) fn run(flags: &Flags, run: Run) -> Result<()> {
    flags.school.record(&flags.author, run, |school, writer| {
        let settings = school.context.settings.table("roster");
        let mut reading = Options::kept(&settings)?.with(&flags.reading).start(&[ROSTER])?;
        let list =
            reading.new_list(school.context.host.source(&flags.list), flags.date_order.or(school.date_order()))?;
        let day = flags.on.date(school.context.today);
        let mut change = change::roster::record(school, Some(list), day, flags.new_year, reading.notes, writer)?;
        if let Some(Changes { joined, left, moved, renamed }) = &change.roster {
            let [joined, left, moved, renamed] = [joined, left, moved, renamed].map(Vec::len);
            change.notes.note(fault!("roster-entered", joined, left, moved, renamed));
        }
        Ok(change)
    })
}
