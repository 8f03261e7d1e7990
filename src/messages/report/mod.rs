//! The circles' report in each format, and the kit that is printed beforehand.

mod html;
pub(crate) mod kit;
mod ring;

use serde::Serialize;

use super::rule::{Circle, Hurtful, Written};
use crate::diagnostic::{Batch, Result, printable};
use crate::output::csv::Csv;
use crate::output::json::{Each, Listing};
use crate::output::{Cell, Format};

/// Takes circles one at a time, and gives up its bytes only if nothing has gone wrong.
pub(crate) enum Report {
    Text(Vec<u8>),
    Json(Listing),
    Csv(Box<Csv>),
    Html(Vec<(String, Circle)>),
}

impl Report {
    pub(crate) fn new(format: Format) -> Self {
        match format {
            Format::Json => Self::Json(Listing::new("groups")),
            Format::Csv => Self::Csv(Csv::new(["group", "writer", "about", "position"].map(Cell::Text)).into()),
            Format::Html => Self::Html(Vec::new()),
            Format::Text | Format::Xlsx => Self::Text(Vec::new()),
        }
    }

    pub(crate) fn add(&mut self, group: &str, circle: &Circle, written: Written) {
        match self {
            Self::Text(bytes) => text(bytes, group, circle, written),
            Self::Json(listing) => json(listing, group, circle, written),
            Self::Csv(csv) => circle.hurtful(written).for_each(|message| {
                csv.row([
                    Cell::Text(group),
                    Cell::Text(message.writer),
                    Cell::Text(message.about),
                    Cell::Number(message.position),
                ]);
            }),
            Self::Html(circles) => circles.push((group.to_owned(), circle.clone())),
        }
    }

    pub(crate) fn finish(self, written: Written, warnings: &Batch) -> Result<Vec<u8>> {
        match self {
            Self::Text(bytes) => Ok(bytes),
            Self::Json(listing) => listing.finish(None::<(_, ())>),
            Self::Csv(csv) => csv.finish(),
            Self::Html(circles) => html::render(&circles, written, warnings),
        }
    }
}

/// Exactly as the original problem has it.
fn text(bytes: &mut Vec<u8>, group: &str, circle: &Circle, written: Written) {
    bytes.extend(b"Group ");
    bytes.extend(printable(group).as_bytes());
    bytes.push(b'\n');
    if circle.slots().len() == 0 {
        bytes.extend(b"Nobody was nasty\n");
    }
    let needs_escapes = printable(&circle.names).len() != circle.names.len();
    for Hurtful { writer, about, .. } in circle.hurtful(written) {
        let start = bytes.len();
        bytes.extend(writer.as_bytes());
        bytes.extend(b" was nasty about ");
        bytes.extend(about.as_bytes());
        if needs_escapes {
            let line = bytes.split_off(start);
            bytes.extend(printable(&String::from_utf8_lossy(&line)).as_bytes());
        }
        bytes.push(b'\n');
    }
    bytes.push(b'\n');
}

fn json(listing: &mut Listing, group: &str, circle: &Circle, written: Written) {
    #[derive(Serialize)]
    struct Group<'a, C, H> {
        group: &'a str,
        children: C,
        hurtful: H,
    }
    #[derive(Serialize)]
    struct Message<'a> {
        writer: &'a str,
        about: &'a str,
        position: usize,
    }
    let hurtful = Each(|| {
        circle.hurtful(written).map(|it| Message { writer: it.writer, about: it.about, position: it.position })
    });
    listing.push(&Group { group, children: Each(|| circle.children()), hurtful });
}
