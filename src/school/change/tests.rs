//! The changes that have no command, made to a folder in memory.

use std::cell::Cell;
use std::io::{Cursor, Write as _};
use std::path::{Path, PathBuf};

use jiff::civil::{Date, date};
use serde_json::{Value, json};

use super::*;
use crate::input::source::Source;
use crate::language::Language;
use crate::school::backup::{self, restore};
use crate::school::context::Context;
use crate::school::memory::InMemory;
use crate::school::settings::Settings;
use crate::school::settings::edit::{self, Edit};
use crate::school::{School, history};

const LIST: &str = "Class,ID,Name,Medical,Phone\n7A,101,Ada Alder,asthma,555 0101\n7A,102,Bram Birch,,\n";
const DAY: Date = date(2026, 9, 15);

#[derive(Default)]
struct World(Cell<u8>);

impl Host for World {
    fn now(&self) -> jiff::ZonedDateTime {
        jiff::Timestamp::from_second(1_789_000_000 + i64::from(self.0.get()))
            .unwrap()
            .to_zoned_datetime(jiff::tz::TimeZone::UTC)
    }

    fn random(&self) -> Option<[u8; 20]> {
        self.0.set(self.0.get() + 1);
        Some([self.0.get(); 20])
    }

    fn source(&self, _: &Path) -> Source {
        Source::from_bytes("", "", "")
    }

    fn list(&self, _: &Path) -> Option<std::io::Result<Vec<PathBuf>>> {
        None
    }
}

fn from<T: serde::de::DeserializeOwned>(value: Value) -> T {
    serde_json::from_value(value).unwrap()
}

fn in_english(error: &crate::diagnostic::Error) -> String {
    let phrases = error.faults.kept.iter().filter_map(|fault| fault.wording.phrase.as_ref());
    phrases.map(|phrase| Language::default().say(phrase)).collect()
}

impl<'a> InMemory<'a> {
    fn empty(world: &'a World) -> Self {
        Self { files: Default::default(), world }
    }

    fn with_school(world: &'a World, list: &'static str) -> Self {
        let mut folder = Self::empty(world);
        folder.set_up("list.csv", list).unwrap();
        folder
    }

    fn save(&mut self, change: Result<Change>) -> std::result::Result<String, String> {
        let change = change.map_err(|error| in_english(&error))?;
        for write in change.keying.into_iter().chain(change.writes) {
            self.files.insert(Path::new("s").join(write.path), write.bytes.into());
        }
        Ok(change.id.unwrap_or_default())
    }

    fn set_up(&mut self, name: &str, list: &'static str) -> std::result::Result<String, String> {
        let input = Source::from_bytes(name, name, list).open(encoding_rs::UTF_8, false).unwrap();
        let list = crate::people::roster::read(input, &[], None, &mut Notes::default()).unwrap();
        let new = set_up::NewSchool {
            name: "Example".into(),
            first_day: jiff::civil::date(2026, 9, 14),
            calendar: crate::calendar::Calendar::new(true, Vec::new()),
        };
        let change = set_up::record(
            Path::new("s"),
            (new, Language::default()),
            list,
            &Writer::new("Office", self).unwrap(),
            self,
        );
        self.save(change)
    }

    fn ask<T>(&self, work: impl FnOnce(&School, &Writer) -> Result<T>) -> Result<T> {
        let context = Context::new(self, Settings::of_school(Path::new("s"), self)?);
        work(&School::new(Path::new("s"), Language::default(), &context)?, &Writer::new("Office", self)?)
    }

    fn change(&mut self, work: impl FnOnce(&School, &Writer) -> Result<Change>) -> std::result::Result<String, String> {
        self.save(self.ask(work))
    }

    fn take_roll(&mut self, day: Date) -> String {
        let marking = |school: &School| {
            let rest = crate::roll_call::read::typed_mark("y", &school.vocabulary()).ok();
            roll::Marking { day, class: "7A".into(), marks: Vec::new(), rest }
        };
        self.change(|school, writer| roll::record(school, &marking(school), writer)).unwrap()
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8(self.files[&Path::new("s").join(name)].to_vec()).unwrap()
    }

    fn history(&self) -> Value {
        let all = history::Wanted { pupil: None, class: None, day: None, since: jiff::civil::Date::MIN };
        serde_json::to_value(self.ask(|school, _| history::of(school, &all, &mut Notes::default())).unwrap()).unwrap()
    }

    fn add_from(&mut self, zip: &[u8], ticked: &[String]) -> std::result::Result<(usize, Vec<String>), String> {
        let added = self
            .ask(|school, writer| restore::add_from(school, zip, ticked, writer))
            .map_err(|error| in_english(&error))?;
        self.save(Ok(added.change))?;
        Ok((added.entries, added.other_files))
    }
}

#[test]
fn set_up_takes_only_the_columns_that_are_used_and_no_folder_with_records() {
    let world = World::default();
    let mut folder = InMemory::with_school(&world, LIST);
    assert!(folder.text("roster.csv").contains("555 0101"));
    assert!(folder.files.values().all(|bytes| !String::from_utf8_lossy(bytes).contains("asthma")));
    assert!(folder.set_up("list.csv", LIST).unwrap_err().contains("already holds"));
    for record in ["homeroom.toml", "journal (1)/school/a.jsonl", "rolls/2026-09-14/7A.csv"] {
        let mut folder = InMemory::empty(&world);
        folder.files.insert(Path::new("s").join(record), [].into());
        assert!(folder.set_up("list.csv", LIST).unwrap_err().contains("already holds"), "{record}");
    }
}

#[test]
fn a_list_with_no_classes_is_one_class() {
    let world = World::default();
    let mut folder = InMemory::empty(&world);
    folder.set_up("7A.csv", "Name\nAda Alder\nBram Birch\n").unwrap();
    folder.take_roll(DAY);
    assert_eq!(folder.history()["entries"][1]["changes"].as_array().unwrap().len(), 2);
}

#[test]
fn one_pupil_joins_changes_and_leaves() {
    let world = World::default();
    let mut folder = InMemory::with_school(&world, LIST);
    let mut change = |key: Value, details: Value, day| {
        folder.change(|school, writer| roster::change_pupil(school, from(key), from(details), day, writer))?;
        Ok::<_, String>(folder.history()["entries"].as_array().unwrap().last().unwrap()["changes"].clone())
    };
    let cleo = |class, id| json!({"class": class, "id": id, "name": "Cleo Cedar", "phone": ""});
    assert!(change(Value::Null, cleo("7A", "101"), DAY).unwrap_err().contains("Ada Alder"));
    assert!(change(Value::Null, cleo("7A", "103"), date(27, 9, 15)).unwrap_err().contains("too far"));
    let key = change(Value::Null, cleo("7A", "103"), DAY).unwrap()[0]["key"].clone();
    let moved = change(key.clone(), cleo("7B", "130"), date(2026, 10, 1)).unwrap();
    assert_eq!((moved.as_array().unwrap().len(), &moved[0]["key"], &moved[0]["now"]), (1, &key, &json!("7B")));
    let left = change(key, Value::Null, date(2026, 11, 2)).unwrap();
    assert_eq!([&left[0]["was"], &left[0]["now"]], [&json!("7B"), &Value::Null]);
}

#[test]
fn a_joiner_who_has_entries_is_not_undone() {
    let world = World::default();
    let mut folder = InMemory::with_school(&world, LIST);
    let cleo = from(json!({"class": "7A", "id": "", "name": "Cleo Cedar", "phone": ""}));
    let joined = folder.change(|school, writer| roster::change_pupil(school, None, cleo, DAY, writer)).unwrap();
    folder.take_roll(DAY);
    assert!(
        folder.change(|school, writer| undo::record(school, &joined, None, writer)).unwrap_err().contains("would drop")
    );
}

#[test]
fn each_version_of_the_settings_is_kept_and_none_that_cannot_be_opened() {
    let world = World::default();
    let mut folder = InMemory::with_school(&world, LIST);
    let first = folder.text("homeroom.toml");
    let mut edit = |table: &str, key: &str, value: &str| {
        let edit = Edit(table.into(), key.into(), Some(edit::Value::One(value.into())));
        folder.change(|school, writer| settings::record(school, vec![edit], writer))
    };
    assert!(edit("", "closed", "31 November").is_err());
    assert!(edit("", "roster", "../other.csv").is_err());
    let changes = [edit("questions", "secret", "one").unwrap(), edit("puzzles", "secret", "two").unwrap()];
    for id in changes.iter().rev() {
        folder.change(|school, writer| undo::record(school, id, None, writer)).unwrap();
    }
    assert_eq!(folder.text("homeroom.toml"), first);
}

#[test]
fn a_backup_adds_what_is_missing_and_replaces_nothing() {
    let world = World::default();
    let mut folder = InMemory::with_school(&world, LIST);
    let mut other = InMemory { files: folder.files.clone(), world: &world };
    other.take_roll(DAY);
    other.files.insert("s/tallies/7A.csv".into(), b"theirs"[..].into());
    other.files.insert("s/notes.txt".into(), b"theirs"[..].into());
    folder.files.insert("s/notes.txt".into(), b"ours"[..].into());
    folder.take_roll(date(2026, 9, 16));
    let zip = other.ask(|school, _| backup::make(school, &mut Notes::default())).unwrap();
    let before = folder.files.clone();
    let missing = vec!["tallies/7A.csv".to_owned()];
    assert_eq!(folder.add_from(&zip, &[]), Ok((1, missing.clone())));
    assert_eq!(folder.add_from(&zip, &[missing[0].clone(), "notes.txt".into()]), Ok((0, missing)));
    assert!(
        before.iter().all(|(path, bytes)| folder.files[path] == *bytes) && folder.text("tallies/7A.csv") == "theirs"
    );
    assert_eq!(folder.history()["entries"].as_array().unwrap().len(), 3);
}

#[test]
fn a_zip_that_is_not_this_schools_backup_is_refused() {
    let world = World::default();
    let mut folder = InMemory::with_school(&world, LIST);
    let own = folder.ask(|school, _| backup::make(school, &mut Notes::default())).unwrap();
    let others = InMemory::with_school(&world, "Class,Name\n7A,Zed Zelkova\n")
        .ask(|school, _| backup::make(school, &mut Notes::default()))
        .unwrap();
    let mut climbing = zip::ZipWriter::new_append(Cursor::new(own.clone())).unwrap();
    climbing.start_file("../outside.csv", zip::write::SimpleFileOptions::default()).unwrap();
    climbing.write_all(b"x").unwrap();
    let climbing = climbing.finish().unwrap().into_inner();
    let mut huge = own.clone();
    let size = memchr::memmem::find(&own, b"PK\x01\x02").unwrap() + 24;
    huge[size..size + 4].copy_from_slice(&0x7000_0000_u32.to_le_bytes());
    for (zip, says) in [
        (&others[..], "another school's"),
        (&own[..own.len() / 2], "no whole backup"),
        (&climbing, "outside"),
        (&huge, "at most 1 GiB"),
    ] {
        assert!(folder.add_from(zip, &[]).unwrap_err().contains(says), "{says}");
    }
}
