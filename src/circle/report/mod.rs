//! The circles' report in each format, and the kit that is printed beforehand.

mod html;
pub(crate) mod kit;
mod ring;
mod text;

use jiff::civil::Date;
use serde::Serialize;

use super::history::{HurtAgain, hurt_again};
use super::rule::{Circle, Written};
use super::tally::{Tallied, label};
use crate::diagnostic::{Batch, Place, Result};
use crate::input::count;
use crate::input::source::Opening;
use crate::language::Language;
use crate::output::csv::Csv;
use crate::output::json::{Each, Listing};
use crate::output::{Cell, Format};
use crate::people::roster::Member;
use crate::phrase::Phrase;

const COLUMNS: [&str; 4] = ["group", "writer", "about", "position"];

/// A circle or a file that was set aside.
#[derive(Serialize)]
pub(crate) struct Unread {
    pub(crate) file: String,
    pub(crate) group: Option<String>,
    pub(crate) date: Option<Date>,
}

impl Unread {
    fn phrase(&self) -> Phrase {
        match &self.group {
            Some(group) => msg!("aside-circle", group = label(group, self.date), file = self.file),
            None => msg!("aside-file", file = self.file),
        }
    }
}

/// What a format needs of a circle.
#[derive(Clone, Copy)]
struct View<'a> {
    group: &'a str,
    date: Option<Date>,
    code: Option<&'a str>,
    circle: &'a Circle,
    written: Written,
    left: &'a [usize],
}

enum Body {
    Text(Box<text::Text>),
    Json(Listing),
    Csv(Box<Csv>),
    Html,
}

/// Takes circles one at a time, and gives up its bytes only if nothing has gone wrong.
pub(crate) struct Report {
    body: Body,
    language: Language,
    /// From the first tally on, circles wait, since a later one may bear on them.
    pub(crate) waiting: Vec<Tallied>,
    pub(crate) unread: Vec<Unread>,
    /// How many circles have had no group of their own.
    unnamed: u64,
}

/// A tally's title may be like a report's first line, but never its first two.
pub(crate) fn is_report(opening: &Opening) -> bool {
    let Opening::Lines([first, second]) = opening else { return false };
    let is_text_in = |language: Language| {
        let is_finding =
            ["text-nobody", "text-hurtful", "text-untraced"].iter().any(|id| language.could_say(id, second));
        let is_title =
            ["aside-title", "hurt-again", "follow-up-confidential"].iter().any(|id| language.word(id) == *first);
        is_title || (language.could_say("text-group", first) && is_finding)
    };
    // Counted text begins with a number, and the catalogues need not be loaded for that.
    *first == COLUMNS.join(",") || (count::parse(first).is_none() && Language::all().any(is_text_in))
}

/// What the page has and the statement's text has not.
pub(crate) fn cautions(language: Language) -> String {
    let caution = language.word("follow-up-caution").replace("<b>", "").replace("</b>", "");
    format!("{}\n{caution}\n\n", language.word("follow-up-confidential"))
}

impl Report {
    pub(crate) fn new(format: Format, language: Language) -> Self {
        let body = match format {
            Format::Json => Body::Json(Listing::new("groups")),
            Format::Csv => Body::Csv(Csv::new(COLUMNS.map(Cell::Text)).into()),
            Format::Html => Body::Html,
            Format::Text | Format::Xlsx => Body::Text(Box::new(text::Text::new(language))),
        };
        Self { body, language, waiting: Vec::new(), unread: Vec::new(), unnamed: 0 }
    }

    /// The name of a circle whose table gives it none.
    pub(crate) fn next_number(&mut self) -> u64 {
        self.unnamed += 1;
        self.unnamed
    }

    /// A circle of counted text. It `waits` if its file may yet be set aside.
    pub(crate) fn add_counted(&mut self, circle: &Circle, written: Written, file: &Place, waits: bool) {
        let mut digits = itoa::Buffer::new();
        let group = digits.format(self.next_number());
        if waits || !self.waiting.is_empty() || matches!(self.body, Body::Html) {
            self.waiting.push(Tallied {
                group: group.into(),
                date: None,
                code: None,
                written,
                circle: circle.clone(),
                left: Vec::new(),
                unread: Vec::new(),
                place: file.clone(),
            });
        } else {
            self.body.add(View { group, date: None, code: None, circle, written, left: &[] }, false);
        }
    }

    pub(crate) fn finish(mut self, roster: &[Member], warnings: &Batch) -> Result<Vec<u8>> {
        #[derive(Serialize)]
        struct Lead<'a> {
            #[serde(skip_serializing_if = "<[_]>::is_empty")]
            unread: &'a [Unread],
            #[serde(skip_serializing_if = "<[_]>::is_empty")]
            hurt_again: &'a [HurtAgain<'a>],
        }
        let dates: foldhash::HashSet<Date> = self.waiting.iter().filter_map(|tallied| tallied.date).collect();
        for Tallied { group, date, code, written, circle, left, .. } in &self.waiting {
            self.body.add(
                View { group, date: *date, code: code.as_deref(), circle, written: *written, left },
                dates.len() > 1,
            );
        }
        let unread = &self.unread[..];
        let hurt_again = &hurt_again(&self.waiting, roster)[..];
        match self.body {
            Body::Text(text) => Ok(text.finish(unread, hurt_again)),
            Body::Json(listing) => listing
                .finish(&Lead { unread, hurt_again }, &unread.is_empty().then(|| serde_json::json!({ "unread": [] }))),
            Body::Csv(rest) => {
                let top =
                    unread.iter().map(|it| [it.group.as_deref().unwrap_or(""), "", &it.file, "unread"].map(Cell::Text));
                let mut bytes = rest.finish()?;
                bytes.splice(..=COLUMNS.join(",").len(), Csv::of(COLUMNS.map(Cell::Text), top)?);
                Ok(bytes)
            }
            Body::Html => html::render(&self.waiting, hurt_again, unread, warnings, self.language),
        }
    }
}

#[derive(Serialize)]
struct Message<'a> {
    writer: Option<&'a str>,
    about: &'a str,
    position: usize,
}

impl Body {
    fn add(&mut self, view: View, several_dates: bool) {
        #[derive(Serialize)]
        struct Group<'a, C, H> {
            group: &'a str,
            children: C,
            hurtful: H,
            traced: bool,
            date: Option<Date>,
            code: Option<&'a str>,
        }
        let View { group, date, code, circle, written, .. } = view;
        let traced = view.left.is_empty();
        let messages = || {
            circle.hurtful(written).map(|it| Message {
                writer: traced.then_some(it.writer),
                about: it.about,
                position: it.position,
            })
        };
        let labelled = (several_dates && date.is_some()).then(|| label(group, date));
        let shown = labelled.as_deref().unwrap_or(group);
        match self {
            Self::Text(text) => text.add(shown, view),
            Self::Json(listing) => listing.push(&Group {
                group,
                children: Each(|| circle.children()),
                hurtful: Each(messages),
                traced,
                date,
                code,
            }),
            Self::Csv(csv) => messages().for_each(|Message { writer, about, position }| {
                csv.row([
                    Cell::Text(shown),
                    Cell::Text(writer.unwrap_or("")),
                    Cell::Text(about),
                    Cell::Number(position),
                ]);
            }),
            Self::Html => {}
        }
    }
}
