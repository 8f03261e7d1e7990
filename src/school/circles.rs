//! A school's circles: those that its journal keeps, and its files of tallies.

use std::path::{Path, PathBuf};

use jiff::civil::Date;

use super::context::Context;
use super::journal::Journal;
use super::journal::shelf::Shelf;
use super::journal::standing::Undos;
use super::reading::Reading;
use super::{School, folder};
use crate::diagnostic::{Notes, Result};
use crate::input::source::Source;

/// One class's circles of one day, or whatever a file holds.
pub(crate) struct Tally {
    /// Its entry's ID, or its file's path.
    pub(crate) id: String,
    /// Its class and day, if it is the journal's.
    pub(crate) entered: Option<(String, Date)>,
    is_entered_blank: bool,
    /// The IDs of those whose place it takes.
    pub(crate) replaces: Vec<String>,
    /// Another has taken its place, though a screen may still have it open.
    pub(crate) is_replaced: bool,
    pub(crate) source: Source,
}

/// Those in the journal that are not undone, and those in these `files`.
fn all(journal: &Journal, files: Vec<Source>, notes: &mut Notes) -> Vec<Tally> {
    let opened = journal.open([Shelf::Circles]);
    opened.flaws().iter().for_each(|flaw| notes.tolerate(flaw.fault()));
    let undos = Undos::among(&opened.entries);
    let mut entries = opened.in_order();
    entries.retain(|entered| !undos.cancel(&entered.entry.id, None));
    let circles = || entries.iter().filter_map(|entered| Some((*entered, entered.entry.body.circle()?)));
    let of_file = |source: Source| Tally {
        id: source.name.replace(std::path::MAIN_SEPARATOR, "/"),
        entered: None,
        is_entered_blank: false,
        replaces: Vec::new(),
        is_replaced: circles().any(|(_, circle)| circle.file.as_ref().is_some_and(|own| source.is_at(own))),
        source,
    };
    let mut tallies: Vec<Tally> = files.into_iter().map(of_file).collect();
    for (entered, circle) in circles() {
        let id = &entered.entry.id;
        match journal.kept(&circle.kept) {
            None => notes.warn(fault!("plan-not-arrived", hash = circle.kept).at(entered.place.clone())),
            Some(bytes) => tallies.push(Tally {
                id: id.clone(),
                entered: Some((circle.class.clone(), circle.day)),
                is_entered_blank: !circle.is_marked,
                replaces: circle.replaces.iter().chain(&circle.file).cloned().collect(),
                is_replaced: circles().any(|(_, later)| later.replaces.contains(id)),
                source: Source::from_bytes(&format!("{} {}", circle.class, circle.day), "tally.csv", bytes),
            }),
        }
    }
    tallies
}

/// What `messages` reads: the files at these paths, and a school's marked circles among them.
pub(crate) fn marked(
    paths: &[PathBuf],
    roster: Option<&Path>,
    context: &Context,
    reading: &mut Reading,
) -> Result<Vec<Source>> {
    let mut sources = folder::sources(paths, "tallies", roster, context, reading)?;
    if let Some(school) = paths.iter().find(|path| context.settings.is_school(path)) {
        let journal = Journal::list(school, context.host, &mut reading.notes)?;
        let tallies = all(&journal, sources, &mut reading.notes);
        sources = tallies
            .into_iter()
            .filter(|tally| !tally.is_entered_blank && !tally.is_replaced)
            .map(|tally| tally.source)
            .collect();
    }
    folder::check_any(&sources, paths, "tallies", context)?;
    Ok(sources)
}

impl School<'_> {
    /// Marked or not. Release 3 kept those that were waiting in `circles/`, under the name that their marks would have.
    pub(crate) fn circles(&self, reading: &mut Reading) -> Result<Vec<Tally>> {
        let mut files = folder::sources(&[self.folder().into()], "tallies", None, self.context, reading)?;
        let mut waiting = folder::files_in(&self.folder().join("circles"), self.context, reading)?;
        reading.notes = Notes::default();
        waiting.retain(|blank| files.iter().all(|marked| marked.file_name != blank.file_name));
        files.append(&mut waiting);
        Ok(all(&self.journal()?, files, &mut reading.notes))
    }
}
