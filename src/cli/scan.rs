//! `scan`: the answer cards in some photos.

use std::path::PathBuf;

use serde::Serialize;

use crate::cli::shared::output::Destination;
use crate::cli::shared::output::Output;
use crate::diagnostic::{Notes, Place, Result};
use crate::input::photo;
use crate::language::Language;
use crate::output::{Format, json};
use crate::roll_call::cards::reading::{Answer, Reader, Seen};
use crate::school::context::Context;
use crate::school::reading;

pub(super) const FORMATS: &[Format] = &[Format::Text, Format::Json];

#[derive(clap::Args)]
pub(crate) struct Options {
    /// JPEG or PNG files, of at most 64 megapixels
    #[arg(value_name = "PHOTO", required = true)]
    photos: Vec<PathBuf>,

    #[command(flatten)]
    to: Destination,

    /// The language of messages: en, es, ko or zh
    #[arg(long, value_name = "CODE", default_value = "en", value_parser = reading::language)]
    language: Language,
}

#[derive(Serialize)]
struct Scanned {
    photos: Vec<Photo>,
}

#[derive(Serialize)]
struct Photo {
    file: String,
    cards: Vec<Answer>,
}

pub(super) fn run(options: &Options, context: &Context) -> Result<Output> {
    let format = options.to.format(FORMATS)?;
    let mut notes = Notes::default();
    let mut reader = Reader::new();
    let mut photos = Vec::new();
    for path in &options.photos {
        let source = context.host.source(path);
        let file = source.name.clone();
        let Some(picture) = notes.keep(photo::read(source)) else { continue };
        let seen = reader.read(&picture, None);
        note_doubts(&seen, &Place::file(&file), &mut notes);
        photos.push(Photo { file, cards: seen.cards });
    }
    notes.check()?;
    let report = if format == Format::Json { json::document(&Scanned { photos })? } else { text(&photos) };
    Ok(Output { report, format: Some(format), to: options.to.clone(), warnings: notes.warnings, ..Output::default() })
}

fn note_doubts(seen: &Seen, file: &Place, notes: &mut Notes) {
    for card in &seen.twice {
        notes.note(fault!("card-twice", card = usize::from(*card)).at(file.clone()));
    }
    for card in &seen.either_way {
        notes.note(fault!("card-either-way", card = usize::from(*card)).at(file.clone()));
    }
    for card in &seen.tilted {
        notes.note(fault!("card-tilted", card = usize::from(*card)).at(file.clone()));
    }
}

fn text(photos: &[Photo]) -> Vec<u8> {
    let mut lines = String::new();
    for Photo { file, cards } in photos {
        lines.extend(cards.iter().map(|Answer { card, answer }| format!("{file} {card} {answer}\n")));
    }
    lines.into_bytes()
}
