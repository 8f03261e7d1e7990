//! The children who are on the roll today, from a roster or from a name per line.

use jiff::civil::Date;

use super::name::tidy;
use super::person::Person;
use super::roster::{self, Member, ROSTER, Stay};
use crate::date::DateOrder;
use crate::diagnostic::{Diagnostic, Notes, Result};
use crate::input::lines::Lines;
use crate::input::source::{Content, Input, is_table_extension};
use crate::input::table::header::Rename;

pub(crate) fn read(
    mut input: Input,
    today: Date,
    renames: &[Rename],
    order: Option<DateOrder>,
    notes: &mut Notes,
) -> Result<Vec<Member>> {
    let (file, named_as_table) = (input.file.clone(), is_table_extension(&input.extension()));
    let plain = match &mut input.content {
        Content::Text(lines) => {
            (!ROSTER.is_in(lines, renames) && is_one_column(lines, named_as_table)?).then_some(lines)
        }
        Content::Workbook(_) => None,
    };
    let mut members = match plain {
        Some(lines) => name_per_line(lines)?,
        None => roster::read(input, renames, order, notes)?,
    };
    notes.check()?;
    members.retain(|member| member.is_enrolled(today));
    if members.is_empty() {
        return Err(Diagnostic::new(format!("nobody is on the roll on {today}"), "check Joined and Left")
            .at(file)
            .into());
    }
    Ok(members)
}

/// Typed text may have the comma of `Alder, Ada`. Anything more is a table with an unknown header.
pub(crate) fn is_one_column(lines: &mut Lines, named_as_table: bool) -> Result<bool> {
    let first = lines.peek_first()?.trim();
    Ok(!first.contains(['\t', ';']) && first.matches(',').count() <= usize::from(!named_as_table))
}

pub(crate) fn name_per_line(lines: &mut Lines) -> Result<Vec<Member>> {
    let mut members = Vec::new();
    while lines.advance_filled()? {
        let name = tidy(lines.text());
        let name = name.strip_prefix('"').and_then(|name| name.strip_suffix('"')).unwrap_or(&name).to_owned();
        if name != "```" {
            let person = Person { name, ..Person::default() };
            members.push(Member { person, stays: vec![Stay::ALWAYS], place: lines.place() });
        }
    }
    Ok(members)
}
