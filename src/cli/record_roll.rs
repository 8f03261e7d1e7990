//! `record roll`: takes a roll, or corrects it.

use super::in_school::{Author, InSchool, Run};
use crate::diagnostic::Result;
use crate::roll_call::read::typed_mark;
use crate::school::change::roll::{self, Marking};
use crate::school::values::{BadValue, Day, or_bad};

#[derive(clap::Args)]
pub(super) struct Flags {
    #[command(flatten)]
    school: InSchool,
    /// A pupil's ID, name or Key, and a mark as a register has it, like 102=a or 'Ada Alder=late ny'
    #[arg(value_name = "PUPIL=MARK", value_parser = pupil_and_mark)]
    marks: Vec<(String, String)>,
    /// The day: YYYY-MM-DD or today
    #[arg(long, value_name = "DATE")]
    on: Day,
    /// The class
    #[arg(long)]
    class: String,
    /// The mark of all who are not named; a roll's first entry marks everyone
    #[arg(long, value_name = "MARK")]
    rest: Option<String>,
    #[command(flatten)]
    author: Author,
}

fn pupil_and_mark(text: &str) -> Result<(String, String), BadValue> {
    or_bad(text.rsplit_once('=').map(|(pupil, mark)| (pupil.into(), mark.into())), "value-pupil-mark")
}

pub(super) fn run(flags: &Flags, run: Run) -> Result<()> {
    flags.school.record(&flags.author, run, |school, writer| {
        let vocabulary = school.vocabulary();
        let marks = flags.marks.iter().map(|(pupil, mark)| Ok((pupil.clone(), typed_mark(mark, &vocabulary)?)));
        let marking = Marking {
            day: flags.on.date(school.context.today),
            class: flags.class.clone(),
            marks: marks.collect::<Result<_>>()?,
            rest: flags.rest.as_ref().map(|mark| typed_mark(mark, &vocabulary)).transpose()?,
        };
        roll::record(school, &marking, writer)
    })
}
