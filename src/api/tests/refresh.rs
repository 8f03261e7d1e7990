//! What it costs to find that nothing is new.

use std::cell::{Cell, RefCell};
use std::io;
use std::path::{Path, PathBuf};

use serde_json::json;

use crate::api::desk::Desk;
use crate::api::folder::{Folder, Kept, Stamp};
use crate::api::tab::{Files, Tab};
use crate::diagnostic::Result;
use crate::input::source::Source;
use crate::school::change::Change;
use crate::school::host::Host;
use crate::school::memory;

struct Counting {
    files: RefCell<Files>,
    reads: Cell<usize>,
}

impl Host for Counting {
    fn now(&self) -> jiff::ZonedDateTime {
        "2026-11-06T09:00:00Z".parse::<jiff::Timestamp>().unwrap().to_zoned_datetime(jiff::tz::TimeZone::UTC)
    }

    fn random(&self) -> Option<[u8; 20]> {
        Some([7; 20])
    }

    fn source(&self, path: &Path) -> Source {
        self.reads.set(self.reads.get() + 1);
        memory::source(path, self.files.borrow().get(&memory::plain(path)).cloned())
    }

    fn list(&self, path: &Path) -> Option<io::Result<Vec<PathBuf>>> {
        memory::within(&self.files.borrow(), path).map(Ok)
    }
}

impl Folder for Counting {
    fn stamp(&self, path: &Path) -> Option<Stamp> {
        self.files.borrow().get(&memory::plain(path)).map(|bytes| bytes.len().to_string())
    }

    fn store(&self, _: &mut Change) -> Result<()> {
        Ok(())
    }

    fn kind(&self) -> Kept {
        Kept::InFolder
    }
}

#[test]
fn a_refresh_that_finds_nothing_new_reads_no_file() {
    let (desk, folder) = (Desk::default(), Counting { files: Tab::example().into_files().into(), reads: 0.into() });
    let journal = PathBuf::from("journal/2026-11-06/example1.jsonl");
    for request in [json!({"kind": "today"}), json!({"kind": "roll", "class": "7A"})] {
        let call = json!({"language": "en", "request": {"read": request}}).to_string();
        let ask = || (desk.answer(&call, &folder, None), folder.reads.take());
        let (first, reads) = ask();
        assert!(reads > 0);
        assert_eq!(ask(), (first.clone(), 0));
        let entries = folder.files.borrow_mut().remove(&journal).unwrap();
        assert_ne!(ask().0, first);
        folder.files.borrow_mut().insert(journal.clone(), entries);
        assert_eq!(ask().0, first);
    }
}
