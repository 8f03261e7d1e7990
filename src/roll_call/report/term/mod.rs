//! The term report in each format.

mod html;
pub(crate) mod letters;
pub(crate) mod pupil;
pub(super) mod table;
mod text;

use serde::Serialize;

use super::Style;
use crate::diagnostic::{Batch, Result};
use crate::output::Format;
use crate::output::json::Listing;
use crate::roll_call::model::term::Term;
use crate::roll_call::roll::Counts;

pub(crate) fn render(style: Style, term: &Term, warnings: &Batch) -> Result<Vec<u8>> {
    match style.format {
        Format::Text => Ok(text::render(term, style.language).into_bytes()),
        Format::Json => json(term, ()),
        Format::Csv => table::csv(term, style.details),
        Format::Xlsx => table::xlsx(term, warnings, style.language),
        Format::Html => html::render(term, warnings, style),
    }
}

#[derive(Serialize)]
struct Pupil<'a> {
    class: &'a str,
    name: &'a str,
    id: Option<&'a str>,
    days: usize,
    #[serde(flatten)]
    counts: Counts,
    flags: Vec<&'static str>,
    late: usize,
    excused: usize,
    unmarked: usize,
}

fn json(term: &Term, more: impl Serialize) -> Result<Vec<u8>> {
    let mut listing = Listing::new("pupils");
    for record in &term.records {
        let person = &record.enrolment.person;
        let [late, excused, unmarked] = record.statuses();
        let id = Some(person.id.as_str()).filter(|id| !id.is_empty());
        let flags = record.flags.iter().map(|flag| flag.code).collect();
        let class = record.class;
        let counts = record.counts;
        listing.push(&Pupil {
            class,
            name: &person.name,
            id,
            days: counts.total(),
            counts,
            flags,
            late,
            excused,
            unmarked,
        });
    }
    super::json::finish(listing, &term.gaps, more)
}
