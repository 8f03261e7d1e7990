//! The term report in each format.

mod html;
pub(crate) mod letters;
pub(crate) mod needs;
pub(crate) mod overview;
pub(crate) mod pupil;
pub(super) mod table;
mod text;
pub(crate) mod weeks;

use serde::Serialize;

use super::Style;
use crate::diagnostic::{Batch, Result};
use crate::output::Format;
use crate::output::json::Listing;
use crate::roll_call::model::learning::{Learning, Score};
use crate::roll_call::model::term::Term;
use crate::roll_call::roll::Counts;
pub(crate) use html::first_page;
use overview::Overview;

pub(crate) fn render(style: Style, overview: &Overview, warnings: &Batch) -> Result<Vec<u8>> {
    let term = overview.term;
    match style.format {
        Format::Text => Ok(text::render(term, style.language).into_bytes()),
        Format::Json => json(term, &overview.learning, ()),
        Format::Csv => table::csv(term, style.details),
        Format::Xlsx => table::xlsx(term, warnings, style.language),
        Format::Html => html::render(overview, warnings, style),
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
    watch: Vec<&'static str>,
}

#[derive(Serialize)]
struct Topic<'a> {
    class: &'a str,
    topic: &'a str,
    #[serde(flatten)]
    score: Score,
}

#[derive(Serialize)]
struct Rest<'a, T> {
    #[serde(flatten)]
    more: T,
    topics: Vec<Topic<'a>>,
}

fn json(term: &Term, learning: &Learning, more: impl Serialize) -> Result<Vec<u8>> {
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
            watch: record.watch.iter().map(|flag| flag.code).collect(),
        });
    }
    let order = learning.in_order();
    let mut topics = Vec::new();
    for class in &learning.classes {
        let topic =
            |at: &usize| Some(Topic { class: class.name, topic: learning.topics[*at], score: *class.topics.get(at)? });
        topics.extend(order.iter().filter_map(topic));
    }
    super::json::finish(listing, &term.gaps, Rest { more, topics })
}
