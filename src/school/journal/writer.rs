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

/// A press is known by this many signs, which its page draws by chance.
const PRESS_LENGTH: usize = 16;

/// It makes one entry.
pub(crate) struct Writer {
    name: String,
    by: String,
    /// What follows the shelf in the entry's ID.
    id_ending: String,
}

/// A name for a writer's files. After a failed write it needs a new one, since its file may end in half a line.
pub(crate) fn new_name(host: &dyn Host) -> Result<String> {
    let random = host.random().ok_or_else(|| fault!("journal-no-chance"))?;
    Ok(random[..NAME_LENGTH].iter().map(|byte| char::from(SIGNS[usize::from(byte % 32)])).collect())
}

/// A name that entries can be made under.
pub(crate) fn author(typed: &str) -> Result<String> {
    let by = tidy(typed);
    if by.is_empty() || by.chars().count() > TEXT_LIMIT {
        return Err(fault!("record-no-author", most = TEXT_LIMIT).option("--by NAME").usage());
    }
    Ok(by)
}

impl Writer {
    /// A command's.
    pub(crate) fn new(by: &str, host: &dyn Host) -> Result<Self> {
        let name = new_name(host)?;
        Ok(Self { id_ending: format!("{name}.1"), name, by: author(by)? })
    }

    /// The entry's ID comes from the `press`, so that one which is sent again is known, whoever is writing by then.
    pub(crate) fn for_press(name: String, by: &str, press: &str) -> Result<Self> {
        if press.len() != PRESS_LENGTH || !press.bytes().all(|sign| SIGNS.contains(&sign)) {
            return Err(fault!("request-broken").into());
        }
        Ok(Self { name, by: author(by)?, id_ending: press.into() })
    }

    pub(crate) fn id_on(&self, shelf: Shelf) -> String {
        format!("{shelf}.{}", self.id_ending)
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

    pub(crate) fn entry(&self, body: Body, host: &dyn Host) -> Entry {
        let shelf = body.shelves().first().copied().unwrap_or(Shelf::School);
        let now = host.now().timestamp();
        Entry {
            id: self.id_on(shelf),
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
