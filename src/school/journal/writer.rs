//! One load of the page, a running server or one command. No other adds to its files.

use super::entry::{Body, Entry, LINE_LIMIT, VERSION};
use super::shelf::Shelf;
use super::{FOLDER, OF_BACKUPS, lines};
use crate::diagnostic::Result;
use crate::output::unwritable;
use crate::people::columns::TEXT_LIMIT;
use crate::people::name::tidy;
use crate::school::host::Host;

pub(super) const NAME_LENGTH: usize = 8;
/// In one case, since not every file system tells them apart.
const SIGNS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

/// After a failed write it must be replaced by a new one, since its file may end in half a line.
pub(crate) struct Writer {
    name: String,
    by: String,
    entries: u32,
}

impl Writer {
    pub(crate) fn new(by: &str, host: &dyn Host) -> Result<Self> {
        let random = host.random().ok_or_else(|| fault!("journal-no-chance"))?;
        let name = random[..NAME_LENGTH].iter().map(|byte| char::from(SIGNS[usize::from(byte % 32)])).collect();
        let by = tidy(by);
        if by.is_empty() || by.chars().count() > TEXT_LIMIT {
            return Err(fault!("record-no-author", most = TEXT_LIMIT).option("--by NAME").usage());
        }
        Ok(Self { name, by, entries: 0 })
    }

    /// A page keeps its writer between requests. One that this program did not name is replaced.
    pub(crate) fn resumed(by: &str, kept: Option<(String, u32)>, host: &dyn Host) -> Result<Self> {
        let new = Self::new(by, host)?;
        let is_ours = |name: &str| name.len() == NAME_LENGTH && name.bytes().all(|sign| SIGNS.contains(&sign));
        Ok(match kept.filter(|(name, entries)| is_ours(name) && *entries < u32::MAX) {
            Some((name, entries)) => Self { name, entries, ..new },
            None => new,
        })
    }

    /// Its name, and how many entries it has made.
    pub(crate) fn to_keep(&self) -> (&str, u32) {
        (&self.name, self.entries)
    }

    /// Its file on a shelf, within the school's folder.
    pub(crate) fn path(&self, shelf: Shelf) -> String {
        format!("{FOLDER}/{shelf}/{}.jsonl", self.name)
    }

    /// Its file for this entry on a shelf.
    pub(crate) fn path_for(&self, body: &Body, shelf: Shelf) -> String {
        match body {
            Body::Backup {} => format!("{FOLDER}/{shelf}/{}{OF_BACKUPS}.jsonl", self.name),
            _ => self.path(shelf),
        }
    }

    pub(crate) fn entry(&mut self, body: Body, host: &dyn Host) -> Entry {
        self.entries += 1;
        let shelf = body.shelves().first().copied().unwrap_or(Shelf::School);
        let now = host.now().timestamp();
        Entry {
            id: format!("{shelf}.{}.{}", self.name, self.entries),
            version: VERSION,
            at: jiff::Timestamp::from_millisecond(now.as_millisecond()).unwrap_or(now),
            by: self.by.clone(),
            body,
        }
    }
}

/// With its line end. Nothing is written that cannot be read back.
pub(crate) fn line_of(entry: &Entry) -> Result<Vec<u8>> {
    let mut line = serde_json::to_vec(entry).map_err(unwritable)?;
    if lines::parse(&line).is_none() {
        return Err(fault!("record-too-large", most = LINE_LIMIT >> 20).into());
    }
    line.push(b'\n');
    Ok(line)
}
