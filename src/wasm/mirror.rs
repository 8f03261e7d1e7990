//! What has been fetched of a browser's folder.
//!
//! A browser reads files only by waiting, and a request cannot wait. So it goes on as if what it lacks were missing,
//! and is answered again once that has been fetched. A file's content is fetched again only if its stamp has changed.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use foldhash::HashMap;
use jiff::ZonedDateTime;
use serde::Serialize;

use crate::api::folder::{Folder, Kept, Stamp};
use crate::diagnostic::Result;
use crate::input::source::Source;
use crate::school::change::{Change, How};
use crate::school::host::Host;
use crate::school::memory;

/// Each name, and whether it is a folder's.
type Listing = Vec<(String, bool)>;

struct File {
    stamp: Option<Stamp>,
    bytes: Option<Arc<[u8]>>,
    /// That in which it was last looked at.
    call: u64,
}

#[derive(Default, Serialize)]
struct Wanted {
    folders: BTreeSet<String>,
    /// Each with the stamp of the content that is held.
    files: BTreeSet<(String, Option<Stamp>)>,
    writes: Vec<Write>,
}

#[derive(Serialize)]
struct Write {
    path: String,
    how: &'static str,
    /// That which a file to be replaced must still have.
    stamp: Option<Stamp>,
    /// If it fails, those like it are left, and the others are still made.
    may_fail: bool,
    #[serde(skip)]
    bytes: Vec<u8>,
}

#[derive(Default)]
pub(super) struct Mirror {
    now: ZonedDateTime,
    random: Option<[u8; 20]>,
    call: u64,
    /// This call's.
    listings: HashMap<String, Option<Listing>>,
    files: HashMap<String, File>,
    wanted: RefCell<Wanted>,
}

fn name_of(path: &Path) -> String {
    memory::plain(path).to_string_lossy().into_owned()
}

impl Mirror {
    pub(super) fn begin(&mut self, now: ZonedDateTime, random: Option<[u8; 20]>) {
        (self.now, self.random, self.call) = (now, random, self.call + 1);
        self.listings.clear();
    }

    pub(super) fn forget_wants(&mut self) {
        self.wanted.take();
    }

    pub(super) fn wanted(&self) -> String {
        serde_json::to_string(&*self.wanted.borrow()).unwrap_or_default()
    }

    pub(super) fn add_listing(&mut self, path: String, listing: Option<Listing>) {
        self.listings.insert(path, listing);
    }

    pub(super) fn add_file(&mut self, path: String, stamp: Option<Stamp>, bytes: Option<Vec<u8>>) {
        let held = self.files.remove(&path).filter(|held| held.stamp == stamp).and_then(|held| held.bytes);
        self.files.insert(path, File { stamp, bytes: bytes.map(Arc::from).or(held), call: self.call });
    }

    pub(super) fn bytes_to_write(&self, at: usize) -> Vec<u8> {
        self.wanted.borrow().writes.get(at).map(|write| write.bytes.clone()).unwrap_or_default()
    }

    fn file(&self, path: &Path) -> Option<&File> {
        let name = name_of(path);
        let held = self.files.get(&name);
        if held.is_none_or(|held| held.call != self.call) {
            let stamp = held.filter(|held| held.bytes.is_some()).and_then(|held| held.stamp.clone());
            self.wanted.borrow_mut().files.insert((name, stamp));
        }
        held
    }

    /// Whether its folder has been listed, and has no folder of its name.
    fn is_no_folder(&self, name: &str) -> bool {
        let (parent, own) = name.rsplit_once('/').unwrap_or(("", name));
        let lacks =
            |listing: &Option<Listing>| !listing.iter().flatten().any(|(it, is_folder)| *is_folder && it == own);
        !name.is_empty() && self.listings.get(parent).is_some_and(lacks)
    }
}

impl Host for Mirror {
    fn now(&self) -> ZonedDateTime {
        self.now.clone()
    }

    fn random(&self) -> Option<[u8; 20]> {
        self.random
    }

    /// What is held stands in until it has been looked at again, so that one answer finds most of what is wanted.
    fn source(&self, path: &Path) -> Source {
        let file = self.file(path);
        let source = memory::source(path, file.and_then(|file| file.bytes.clone()));
        match file {
            Some(File { stamp: Some(_), bytes: None, .. }) => {
                Source { open: Box::new(|| Err(io::ErrorKind::ResourceBusy.into())), ..source }
            }
            _ => source,
        }
    }

    fn list(&self, path: &Path) -> Option<io::Result<Vec<PathBuf>>> {
        let name = name_of(path);
        let Some(listing) = self.listings.get(&name) else {
            if !self.is_no_folder(&name) {
                self.wanted.borrow_mut().folders.insert(name);
            }
            return None;
        };
        listing.as_ref().map(|listing| Ok(listing.iter().map(|(name, _)| path.join(name)).collect()))
    }
}

impl Folder for Mirror {
    fn stamp(&self, path: &Path) -> Option<Stamp> {
        self.file(path)?.stamp.clone()
    }

    fn store(&self, change: &mut Change) -> Result<()> {
        let keying = change.keying.drain(..).map(|write| (write, true));
        for (write, may_fail) in keying.chain(change.writes.drain(..).map(|write| (write, false))) {
            let (how, stamp) = match write.how {
                How::Add => ("add", None),
                How::Create => ("create", None),
                How::Replace { .. } => ("replace", self.stamp(write.path.as_ref())),
            };
            self.wanted.borrow_mut().writes.push(Write { path: write.path, how, stamp, may_fail, bytes: write.bytes });
        }
        Ok(())
    }

    fn is_behind(&self) -> bool {
        let wanted = self.wanted.borrow();
        !wanted.folders.is_empty() || !wanted.files.is_empty()
    }

    fn kind(&self) -> Kept {
        Kept::InFolder
    }
}
