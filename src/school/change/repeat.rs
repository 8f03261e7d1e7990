//! A press that is sent again, because its answer was lost or its saving stopped midway. It is entered once.

use std::path::Path;

use super::{Change, How, Write};
use crate::diagnostic::Result;
use crate::school::host::Host;
use crate::school::journal::Journal;
use crate::school::journal::entry::hash;
use crate::school::journal::shelf::Shelf;
use crate::school::journal::writer::{Writer, line_of};

/// Whatever is still to be written for the writer's press, if its entry is already on this shelf.
pub(crate) fn rest(
    journal: &Journal,
    folder: &Path,
    shelf: Shelf,
    writer: &Writer,
    host: &dyn Host,
) -> Result<Option<Change>> {
    let id = writer.id_on(shelf);
    let opened = journal.open([shelf]);
    let Some(entry) = opened.get(&id).map(|entered| &entered.entry) else { return Ok(None) };
    let mut writes = Vec::new();
    for other in entry.shelves().into_iter().filter(|other| *other != shelf) {
        if journal.open([other]).get(&id).is_none() {
            writes.push(Write { path: writer.path(other), bytes: line_of(entry)?, how: How::Add });
        }
    }
    for change in entry.body.files().iter().filter(|change| change.before.as_ref() != Some(&change.after)) {
        let now = host.bytes(&folder.join(&change.file)).ok().map(|bytes| hash(&bytes));
        if let Some(bytes) = journal.kept(&change.after).filter(|_| now == change.before) {
            writes.push(Write { path: change.file.clone(), bytes, how: How::Replace { was: now } });
        }
    }
    Ok(Some(Change { id: Some(id), writes, ..Change::default() }))
}
