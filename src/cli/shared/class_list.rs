//! The options of a command that starts from a list of pupils.

use std::path::PathBuf;

use jiff::civil::Date;

use crate::date::stamp::DateOrder;
use crate::diagnostic::Result;
use crate::people::name::key;
use crate::people::roster::{self, Member, ROSTER};
use crate::roll_call::model::filter::Filter;
use crate::school::context::Context;
use crate::school::reading::{self, Reading};

#[derive(clap::Args)]
#[group(id = "class-list")]
pub(crate) struct Options {
    /// A name per line, a table with optional Class, ID, Email, Joined and Left, or a school's folder
    #[arg(value_name = "ROSTER")]
    pub(crate) list: Option<PathBuf>,

    /// The roster, as a settings file names it
    #[arg(long, value_name = "FILE", hide = true)]
    roster: Option<PathBuf>,

    #[command(flatten)]
    reading: reading::Options,

    /// How to read 3/9/26 when the roster's other dates do not settle it
    #[arg(long, value_name = "ORDER", ignore_case = true)]
    date_order: Option<DateOrder>,
}

impl Options {
    /// A member for each row, and the name of their file. They are wanted from `first_day` on.
    pub(crate) fn read(&self, first_day: Date, context: &Context) -> Result<(Vec<Member>, String, Reading)> {
        let mut reading = self.reading.start(&[ROSTER])?;
        let source = context.named_or(self.list.as_ref(), self.roster.as_ref(), "--roster FILE")?;
        let file_name = source.file_name.clone();
        let mut members = Vec::new();
        reading.all(vec![source], |input, renames, notes| {
            let listed = roster::read(input, renames, self.date_order, notes)?;
            listed.note_unread_dates(first_day, notes);
            members = listed.members;
            Ok(())
        })?;
        reading.check()?;
        Ok((members, file_name, reading))
    }
}

/// Those who are on the roll that day, in these classes if any is named.
pub(crate) fn enrolled(mut members: Vec<Member>, classes: &[String], date: Date) -> Result<Vec<Member>> {
    let filter = Filter { classes: classes.to_vec(), ..Filter::default() };
    filter.check_classes(|wanted| members.iter().any(|member| key(&member.person.class) == key(wanted)))?;
    members.retain(|member| member.is_enrolled(date) && filter.has_class(&member.person.class));
    if members.is_empty() {
        return Err(fault!("roster-nobody", from = date, until = date).into());
    }
    Ok(members)
}
