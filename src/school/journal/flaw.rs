//! Something in the journal that is not a whole entry. It is named until it is whole, or an undo dismisses it.

use super::opened::Entered;
use super::shelf::Shelf;
use crate::code;
use crate::diagnostic::{Diagnostic, Place};

/// What stands in a flaw's ID where an entry's has its writer.
const IN_PLACE_OF_WRITER: &str = ".flaw.";

#[derive(Clone)]
pub(crate) struct Flaw {
    /// The same on every computer, and in every copy of its file.
    pub(crate) id: String,
    pub(crate) shelf: Shelf,
    pub(crate) place: Place,
    /// It will not mend itself, and a report that needs it is at fault. Otherwise it may still be on its way.
    pub(crate) is_fault: bool,
    message: &'static str,
    /// What the message says besides.
    detail: String,
}

pub(crate) fn is_flaws_id(id: &str) -> bool {
    id.contains(IN_PLACE_OF_WRITER)
}

impl Flaw {
    /// `identity` is whatever tells it from another flaw of its kind on the shelf.
    fn new(message: &'static str, is_fault: bool, shelf: Shelf, place: Place, identity: &str) -> Self {
        let id =
            format!("{shelf}{IN_PLACE_OF_WRITER}{}", code::of("homeroom flaw 1", &format!("{message} {identity}")));
        Self { id, shelf, place, is_fault, message, detail: String::new() }
    }

    pub(super) fn damaged(shelf: Shelf, place: Place, line: &[u8]) -> Self {
        Self::new("journal-damaged", true, shelf, place, &String::from_utf8_lossy(line))
    }

    pub(super) fn later_format(shelf: Shelf, place: Place, line: &[u8]) -> Self {
        Self::new("journal-later", true, shelf, place, &String::from_utf8_lossy(line))
    }

    pub(super) fn unreadable(shelf: Shelf, place: Place, name: &str, reason: &std::io::Error) -> Self {
        Self { detail: reason.to_string(), ..Self::new("journal-unreadable", true, shelf, place, name) }
    }

    pub(super) fn misplaced(shelf: Shelf, stray: &Entered) -> Self {
        let own = Shelf::of_id(&stray.entry.id).unwrap_or(shelf).to_string();
        Self { detail: own, ..Self::new("journal-misplaced", true, shelf, stray.place.clone(), &stray.entry.id) }
    }

    /// An empty file, or an unfinished last line.
    pub(super) fn not_arrived(shelf: Shelf, place: Place, writer: &str) -> Self {
        let identity = format!("{writer} {}", place.line.max(1));
        Self::new("journal-not-arrived", false, shelf, place, &identity)
    }

    pub(super) fn waiting(shelf: Shelf, place: Place, missing: &str) -> Self {
        Self { detail: missing.into(), ..Self::new("journal-waiting", false, shelf, place, missing) }
    }

    /// An entry about a span of days that one of its months lacks.
    pub(super) fn lacks_copy(shelf: Shelf, entered: &Entered) -> Self {
        Self {
            detail: shelf.to_string(),
            ..Self::new("journal-lacks-copy", false, shelf, entered.place.clone(), &entered.entry.id)
        }
    }

    pub(crate) fn fault(&self) -> Diagnostic {
        fault!(self.message, id = self.id, detail = self.detail).at(self.place.clone())
    }
}
