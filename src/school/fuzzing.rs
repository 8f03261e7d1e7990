//! The readers of a journal and of a backup, for `.fuzz/`. A job's flags would take most of each run's time.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::civil::date;

use super::backup::restore;
use super::context::Context;
use super::host::Host;
use super::journal::writer::Writer;
use super::load::{self, Purpose};
use super::memory::InMemory;
use super::settings::Settings;
use super::{School, history};
use crate::diagnostic::{Notes, Result};
use crate::input::source::Source;
use crate::language::Language;

const ROSTER: &str = "Class,ID,Name,Key\n7A,101,Ada Alder,BCDFGH\n7A,102,Bram Birch,JKLMNP\n";

struct World;

impl Host for World {
    fn now(&self) -> jiff::ZonedDateTime {
        jiff::Timestamp::constant(1_800_000_000, 0).to_zoned_datetime(jiff::tz::TimeZone::UTC)
    }

    fn random(&self) -> Option<[u8; 20]> {
        Some([7; 20])
    }

    fn source(&self, _: &Path) -> Source {
        Source::from_bytes("", "", "")
    }

    fn list(&self, _: &Path) -> Option<std::io::Result<Vec<PathBuf>>> {
        None
    }
}

fn in_school(files: &[(String, &[u8])], work: impl FnOnce(&School) -> Result<()>) -> Result<()> {
    let own = [("homeroom.toml".into(), &b"roster = 'roster.csv'"[..]), ("roster.csv".into(), ROSTER.as_bytes())];
    let all = own.iter().chain(files).map(|(name, bytes)| (Path::new("s").join(name), Arc::from(*bytes)));
    let folder = InMemory { files: all.collect(), world: &World };
    let context = Context::new(&folder, Settings::of_school(Path::new("s"), &folder)?);
    work(&School::new(Path::new("s"), Language::default(), &context)?)
}

/// Reads the bytes as the files of a day, a month and the school, with a NUL between them.
pub fn journal(bytes: &[u8]) {
    let names = ["2026-09-15", "2026-09", "school"].map(|shelf| format!("journal/{shelf}/k3f9x2qa.jsonl"));
    let files: Vec<_> = names.into_iter().zip(bytes.splitn(3, |byte| *byte == 0)).collect();
    let _ = in_school(&files, |school| {
        let journal = school.journal()?;
        let opened = journal.open(journal.shelves());
        // Most inputs are damaged, and only whole entries reach the rules.
        if opened.entries.is_empty() || opened.flaws().iter().any(|flaw| flaw.is_fault) {
            return Ok(());
        }
        let day = date(2026, 9, 15);
        history::of(
            school,
            &history::Wanted { pupil: None, class: None, day: Some(day), since: day },
            &mut Notes::default(),
        )?;
        let loaded = load::load(&school.days(Purpose::Morning, day..=day), school.context)?;
        loaded.questions.plans.stretches(Some("7A"));
        loaded.days.lend(&mut Notes::default(), |_| ()).map(drop)
    });
}

/// Adds from the bytes as a backup.
pub fn backup(bytes: &[u8]) {
    let _ = in_school(&[], |school| restore::add_from(school, bytes, &[], &Writer::new("Office", &World)?).map(drop));
}
