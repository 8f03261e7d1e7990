//! The term report in each format.

mod html;
mod table;
mod text;

use serde::Serialize;

use super::Heading;
use crate::diagnostic::{Batch, Result};
use crate::output::Format;
use crate::output::json::Listing;
use crate::roll_call::roll::Counts;
use crate::roll_call::term::Term;

pub(crate) fn render(format: Format, term: &Term, not_taken: &[Heading], warnings: &Batch) -> Result<Vec<u8>> {
    match format {
        Format::Text => Ok(text::render(term).into_bytes()),
        Format::Json => json(term, not_taken),
        Format::Csv => table::csv(term),
        Format::Xlsx => table::xlsx(term, not_taken, warnings),
        Format::Html => html::render(term, not_taken, warnings),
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
}

fn json(term: &Term, not_taken: &[Heading]) -> Result<Vec<u8>> {
    let mut listing = Listing::new("pupils");
    for record in &term.records {
        listing.push(&Pupil {
            class: &record.class,
            name: &record.name,
            id: Some(record.id.as_str()).filter(|id| !id.is_empty()),
            days: record.counts.total(),
            counts: record.counts,
            flags: record.flags.iter().map(|flag| flag.code).collect(),
        });
    }
    listing.finish(Some(("not_taken", not_taken)))
}
