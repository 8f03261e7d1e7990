//! `record undo`: cancels an entry.

use super::in_school::{Author, InSchool, Run};
use crate::diagnostic::Result;
use crate::school::change::undo;

#[derive(clap::Args)]
pub(super) struct Flags {
    #[command(flatten)]
    school: InSchool,
    /// The entry's ID, as `record` or `history` printed it
    #[arg(value_name = "ENTRY")]
    entry: String,
    /// Only for this pupil: an ID, a name or a Key
    #[arg(long)]
    pupil: Option<String>,
    #[command(flatten)]
    author: Author,
}

pub(super) fn run(flags: &Flags, run: Run) -> Result<()> {
    flags
        .school
        .record(&flags.author, run, |school, writer| undo::record(school, &flags.entry, flags.pupil.as_deref(), writer))
}
