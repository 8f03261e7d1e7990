//! Blank registers, and the columns of a saved roll, in the forms that `read` reads back.

use std::collections::HashSet;

use askama::Template;
use jiff::civil::Date;
use rust_xlsxwriter::{
    ConditionalFormatFormula, DataValidation, DataValidationErrorStyle, FormatAlign, Worksheet, XlsxError,
    row_col_to_cell,
};

use crate::diagnostic::Result;
use crate::language::Language;
use crate::output::csv::Csv;
use crate::output::file::{File, safe_stem};
use crate::output::page::{self, filters};
use crate::output::xlsx::{self, Book};
use crate::output::{Cell, Format, unwritable};
use crate::people::classes::by_class;
use crate::people::name::key;
use crate::people::roster::Member;

/// What a register takes without asking, besides the school's own marks.
const USUAL_MARKS: &str = "y,ny,nny,nnny,nnnny,n,nn,nnn,nnnn,nnnnn,p,late,late y,late ny,a,ill,sick,excused,n/a,-";

/// What all the registers share.
pub(crate) struct Plan<'a> {
    pub(crate) days: &'a [Date],
    pub(crate) own_marks: Vec<String>,
    pub(crate) language: Language,
}

#[derive(Template)]
#[template(path = "roll_call/register.html")]
struct Paper<'a> {
    classes: &'a [(String, Vec<Member>)],
    days: &'a [Date],
}

/// Days outside a pupil's stay are filled in, so that the register reads rightly without the roster.
fn prefilled(member: &Member, day: &Date) -> &'static str {
    if member.is_enrolled(*day) { "" } else { "n/a" }
}

impl Plan<'_> {
    /// A file for each class that has a pupil on any of the days. Paper ones also come all in one.
    pub(crate) fn files(&self, mut members: Vec<Member>, format: Format) -> Result<Vec<File>> {
        members.retain(|member| self.days.iter().any(|day| member.is_enrolled(*day)));
        let classes = by_class(members, |member| &member.person.class);
        let mut stems = HashSet::new();
        let paper = |classes| page::render(&Paper { classes, days: self.days }, self.language);
        let mut file = |name: &str, bytes| {
            // 7/A and 7:A are both saved as 7_A.
            let stem = |copy| if copy == 1 { safe_stem(name) } else { format!("{copy}-{}", safe_stem(name)) };
            File::new(&(1..).map(stem).find(|stem| stems.insert(key(stem))).unwrap_or_default(), format, bytes)
        };
        let mut files = Vec::new();
        for one @ (class, members) in &classes {
            files.push(file(
                class,
                if format == Format::Html {
                    paper(std::slice::from_ref(one))
                } else {
                    self.table(class, members, format)
                }?,
            ));
        }
        if format == Format::Html && classes.len() > 1 {
            files.push(file("all-registers", paper(&classes)?));
        }
        Ok(files)
    }

    fn table(&self, class: &str, members: &[Member], format: Format) -> Result<Vec<u8>> {
        let people = || members.iter().map(|member| &member.person);
        let any_id = people().any(|person| !person.id.is_empty());
        let email_needed = people().any(|person| person.id.is_empty() && !person.email.is_empty());
        let shown = || (0..4).filter(move |column| [true, any_id, email_needed, true][*column]);
        let header: Vec<String> = shown()
            .map(|at| self.language.word(["column-class", "column-id", "column-email", "column-name"][at]))
            .collect();
        let rows = members.iter().map(|member @ Member { person, .. }| {
            let lead = shown().map(move |at| [class, &person.id, &person.email, &person.name][at]);
            lead.chain(self.days.iter().map(|day| prefilled(member, day))).map(Cell::Text)
        });
        if format == Format::Csv {
            return Csv::of(
                header.iter().map(|title| Cell::Text(title)).chain(self.days.iter().map(|day| Cell::Date(Some(*day)))),
                rows,
            );
        }
        let mut book = Book::new(members.len(), self.language)?;
        let sheet = book.blank("sheet-register")?;
        xlsx::fill(sheet, 1, &header, rows)
            .and_then(|last| self.dress(sheet, header.len() as u16, last))
            .map_err(unwritable)?;
        book.finish()
    }

    /// Heads the days, which begin in column `first`, and sets the worksheet up for typing and for printing.
    fn dress(&self, sheet: &mut Worksheet, first: u16, last_row: u32) -> Result<(), XlsxError> {
        let last = first + self.days.len() as u16 - 1;
        let word = |id| self.language.word(id);
        let heading = xlsx::heading()
            .set_num_format(word("register-date-format"))
            .set_rotation(90)
            .set_align(FormatAlign::Center);
        for (column, day) in (first..).zip(self.days) {
            sheet.write_datetime_with_format(1, column, xlsx::serial(*day)?, &heading)?;
        }
        sheet
            .write_string(0, first, word("register-how"))?
            .set_row_height(1, 96)?
            .set_column_range_width(first, last, 6.5)?;

        // A spreadsheet's list holds 255 characters. It only warns, since homeroom knows more marks than fit.
        let mut marks = Vec::new();
        let mut length = 0;
        for mark in USUAL_MARKS
            .split(',')
            .map(String::from)
            .chain(self.own_marks.iter().cloned())
            .chain(word("register-marks").split(',').map(String::from))
        {
            length += mark.chars().count() + 1;
            marks.extend((length < 255 && !mark.contains([',', '"'])).then_some(mark));
        }
        let check = DataValidation::new()
            .allow_list_strings(&marks)?
            .show_dropdown(false)
            .set_error_style(DataValidationErrorStyle::Warning);
        sheet.add_data_validation(2, first, last_row, last, &check.set_error_message(word("register-how"))?)?;
        let is_today = format!("={}=TODAY()", row_col_to_cell(1, first).replace('2', "$2"));
        let today = ConditionalFormatFormula::new()
            .set_rule(is_today.as_str())
            .set_format(rust_xlsxwriter::Format::new().set_background_color(0xFF_F0C7));
        sheet.add_conditional_format(1, first, last_row, last, &today)?;
        sheet.set_freeze_panes(2, first)?.set_repeat_columns(0, first - 1)?.set_print_area(1, 0, last_row, last)?;
        sheet.set_landscape().set_print_gridlines(true).set_margins(0.4, 0.4, 0.4, 0.7, 0.3, 0.3).set_print_scale(80);
        sheet.set_footer(format!("&L&8{}&R&P", word("register-how").replace('&', "&&")));
        Ok(())
    }
}
