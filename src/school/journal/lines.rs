//! The files on one shelf, line by line. Each line is an entry or a flaw.

use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::OF_BACKUPS;
use super::entry::{Body, Entry, LINE_LIMIT, VERSION};
use super::flaw::Flaw;
use super::opened::Entered;
use super::shelf::Shelf;
use super::writer::NAME_LENGTH;
use crate::diagnostic::Place;
use crate::school::folder::is_hidden;
use crate::school::host::Host;

#[derive(Default)]
pub(super) struct Read {
    pub(super) entries: Vec<Entered>,
    pub(super) flaws: Vec<Flaw>,
}

/// How much of a writer's file has arrived under one name.
struct Arrival {
    writer: String,
    whole_lines: u64,
    /// Where it stops, if that is before any line or in the middle of one.
    cut: Option<Place>,
}

pub(super) fn read(shelf: Shelf, folders: &[PathBuf], opens_backups: bool, host: &dyn Host) -> Read {
    let mut read = Read::default();
    let mut arrivals = Vec::new();
    for folder in folders {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        match host.list(folder).unwrap_or(Ok(Vec::new())) {
            Ok(mut paths) => {
                paths.retain(|path| {
                    opens_backups || !path.file_name().unwrap_or_default().to_string_lossy().contains(OF_BACKUPS)
                });
                paths.sort_unstable_by(|one, other| one.as_os_str().cmp(other.as_os_str()));
                arrivals.extend(paths.iter().filter_map(|path| read.add_file(shelf, path, host)));
            }
            Err(reason) => read.flaws.push(Flaw::unreadable(shelf, Place::path(folder), &name, &reason)),
        }
    }
    for own in &arrivals {
        let Some(place) = &own.cut else { continue };
        if !arrivals.iter().any(|other| other.writer == own.writer && other.whole_lines > own.whole_lines) {
            read.flaws.push(Flaw::not_arrived(shelf, place.clone(), &own.writer));
        }
    }
    read
}

impl Read {
    /// A sync client adds to the name of a copy, before its extension or after it.
    fn add_file(&mut self, shelf: Shelf, path: &Path, host: &dyn Host) -> Option<Arrival> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if is_hidden(&name) || !name.contains(".jsonl") || name.ends_with(".crswap") {
            return None;
        }
        let file = Place::path(path);
        let bytes = match host.bytes(path) {
            Ok(bytes) => bytes,
            Err(reason) => {
                self.flaws.push(Flaw::unreadable(shelf, file, &name, &reason));
                return None;
            }
        };
        let text = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&bytes);
        let mut arrival = Arrival { writer: name.chars().take(NAME_LENGTH).collect(), whole_lines: 0, cut: None };
        let mut start = 0;
        for (number, end) in (1..).zip(memchr::memchr_iter(b'\n', text).chain([text.len()])) {
            let line = text[start..end].trim_ascii();
            start = end + 1;
            if line.is_empty() {
                continue;
            }
            let place = file.line(number);
            match parse(line) {
                Some(entry) => self.entries.push(Entered::new(entry, place, line)),
                None if is_from_later_format(line) => self.flaws.push(Flaw::later_format(shelf, place, line)),
                None if end == text.len() => {
                    arrival.cut = Some(place);
                    break;
                }
                None => self.flaws.push(Flaw::damaged(shelf, place, line)),
            }
            arrival.whole_lines += 1;
        }
        if arrival.whole_lines == 0 {
            arrival.cut.get_or_insert(file);
        }
        Some(arrival)
    }
}

pub(super) fn parse(line: &[u8]) -> Option<Entry> {
    if line.len() > LINE_LIMIT {
        return None;
    }
    let line = str::from_utf8(line).ok()?;
    parse_roll(line).or_else(|| serde_json::from_str(line).ok()).filter(Entry::is_sound)
}

/// Nearly every line is a roll with its fields in the order that homeroom writes. Its two halves are read apart,
/// which spares serde two copies of every mark.
fn parse_roll(line: &str) -> Option<Entry> {
    #[derive(serde::Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Head {
        id: String,
        version: u32,
        at: Timestamp,
        by: String,
    }
    let (head, body) = line.split_once(r#","kind":"roll","#)?;
    let Head { id, version, at, by } = serde_json::from_str(&[head, "}"].concat()).ok()?;
    let body = Body::Roll(serde_json::from_str(&["{", body].concat()).ok()?);
    Some(Entry { id, version, at, by, body })
}

fn is_from_later_format(line: &[u8]) -> bool {
    #[derive(serde::Deserialize)]
    struct Versioned {
        version: u32,
    }
    serde_json::from_slice(line).is_ok_and(|it: Versioned| it.version > VERSION)
}
