//! Blank registers: a grid for each class, in the form that `layout` reads back.

use std::collections::HashSet;

use askama::Template;
use jiff::civil::Date;

use crate::diagnostic::{Batch, Result};
use crate::output::csv::Csv;
use crate::output::file::{File, safe_stem};
use crate::output::xlsx::{Book, Frame};
use crate::output::{Cell, Format, page};
use crate::people::name::key;
use crate::people::person::by_class;
use crate::people::roster::Member;

const HOW_TO_MARK: &str = "Write a letter for each attempt, n if wrong and y if right: y, ny, nnnnn. \
    Write a for absent, and n/a for not expected. Leave a holiday empty.";

#[derive(Template)]
#[template(path = "roll_call/register.html")]
struct Register<'a> {
    class: &'a str,
    members: &'a [Member],
    days: &'a [Date],
}

/// A file for each class that has a pupil on any of `days`.
pub(crate) fn files(mut members: Vec<Member>, days: &[Date], format: Format) -> Result<Vec<File>> {
    members.retain(|member| days.iter().any(|day| member.is_enrolled(*day)));
    let (mut files, mut stems) = (Vec::new(), HashSet::new());
    for (class, members) in by_class(members, |member| &member.person.class) {
        let register = Register { class: &class, members: &members, days };
        let bytes = if format == Format::Html { page::render(&register) } else { register.table(format) }?;
        // 7/A and 7:A are both saved as 7_A.
        let stem = |copy| if copy == 1 { safe_stem(&class) } else { format!("{copy}-{}", safe_stem(&class)) };
        let free = (1..).map(stem).find(|stem| stems.insert(key(stem))).unwrap_or_default();
        files.push(File::new(&free, format, bytes));
    }
    Ok(files)
}

impl Register<'_> {
    /// Days outside a pupil's stay are filled in, so that the register reads rightly without the roster.
    fn prefilled(member: &Member, day: &Date) -> &'static str {
        if member.is_enrolled(*day) { "" } else { "n/a" }
    }

    fn table(&self, format: Format) -> Result<Vec<u8>> {
        let people = || self.members.iter().map(|member| &member.person);
        let any_id = people().any(|person| !person.id.is_empty());
        let email_needed = people().any(|person| person.id.is_empty() && !person.email.is_empty());
        let lead = |cells| {
            [true, any_id, email_needed, true]
                .into_iter()
                .zip::<[&str; 4]>(cells)
                .filter(|(shown, _)| *shown)
                .map(|(_, text)| Cell::Text(text))
        };
        let days = self.days.iter().map(|day| Cell::Date(Some(*day)));
        let header: Vec<Cell> = lead(["Class", "ID", "Email", "Name"]).chain(days).collect();
        let rows = self.members.iter().map(|member @ Member { person, .. }| {
            let marks = self.days.iter().map(|day| Cell::Text(Self::prefilled(member, day)));
            lead([self.class, &person.id, &person.email, &person.name]).chain(marks)
        });
        if format == Format::Csv {
            return Csv::of(header, rows);
        }
        let (mut book, frozen) = (Book::new(&Batch::default())?, (header.len() - self.days.len()) as u16);
        book.sheet(Frame { title: "Register", lead: Some(HOW_TO_MARK), header, frozen }, rows)?;
        book.finish()
    }
}
