//! The ways in which an entry could be lost, and the journal's limits.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde_json::{Value, json};

use crate::support::{Folder, between, files_in};

const ROSTER: &str = "Class,ID,Name\n7A,101,Ada Alder\n7A,102,Bram Birch\n7A,103,Cleo Cedar\n7B,104,Dev Dogwood\n";
const ON: &str = "--on 2026-09-15";

/// 7A's roll is taken, with Ada and Bram absent.
pub(crate) fn school() -> Folder {
    let folder =
        Folder::new().with("s/homeroom.toml", "roster = 'roster.csv'\nweekdays = true\n").with("s/roster.csv", ROSTER);
    folder.record(&format!("roll s {ON} --class 7A 103=y --rest a"));
    folder
}

fn pupil(folder: &Folder, day: &str, name: &str) -> Value {
    let report = folder.json(&format!("roll-call s --on {day} --class 7A"));
    let pupils = report["roll_calls"][0]["pupils"].as_array().unwrap();
    pupils.iter().find(|pupil| pupil["name"].as_str().unwrap().starts_with(name)).unwrap().clone()
}

fn status(folder: &Folder, name: &str) -> Value {
    pupil(folder, "2026-09-15", name)["status"].take()
}

pub(crate) fn contents(folder: &Folder) -> BTreeMap<PathBuf, Vec<u8>> {
    files_in(&folder.path("s")).into_iter().map(|path| (path.clone(), std::fs::read(path).unwrap())).collect()
}

fn file_of(id: &str) -> String {
    let [shelf, writer, _] = id.split('.').collect::<Vec<_>>()[..] else { panic!("{id}") };
    format!("s/journal/{shelf}/{writer}.jsonl")
}

fn entries(folder: &Folder) -> usize {
    folder.json("history s")["entries"].as_array().unwrap().len()
}

#[test]
fn clerks_who_save_at_once_lose_nothing_even_while_the_roster_gets_its_keys() {
    let rows: String = (1..=12).map(|number| format!("7A,{number},Child{number} Example\n")).collect();
    let folder = Folder::new()
        .with("s/homeroom.toml", "roster = 'roster.csv'\n")
        .with("s/roster.csv", format!("Class,ID,Name\n{rows}"));
    let clerks: Vec<_> = (1..=12)
        .map(|id| folder.command(&format!("record office s late {ON} --pupil {id}")).spawn().unwrap())
        .collect();
    assert!(clerks.into_iter().all(|clerk| clerk.wait_with_output().unwrap().status.success()));
    folder.record(&format!("roll s {ON} --class 7A --rest a"));
    assert_eq!(folder.json(&format!("roll-call s {ON} --strict"))["roll_calls"][0]["present"], 12);
}

#[test]
fn undoing_a_note_leaves_a_colleagues_entry_and_an_absence_whole() {
    let folder = school();
    folder.record("office s excused --pupil 101 --from 2026-09-14 --until 2026-09-17");
    let notes = ["101", "102"].map(|id| folder.record(&format!("office s note {ON} --pupil {id} --note 'no answer'")));
    folder.record(&format!("office s late {ON} --pupil 102 --by Colleague"));
    notes.iter().for_each(|note| _ = folder.record(&format!("undo s {note}")));
    assert_eq!([status(&folder, "Ada"), status(&folder, "Bram")], ["excused", "late"]);
    assert_eq!(pupil(&folder, "2026-09-15", "Bram")["note"], Value::Null);
}

#[test]
fn a_clock_that_is_behind_changes_nothing() {
    let folder = school();
    let set_back = |id: &str| {
        let mut entry: Value = serde_json::from_str(&folder.read(&file_of(id))).unwrap();
        entry["at"] = "2001-01-01T00:00:00Z".into();
        folder.write(&file_of(id), format!("{entry}\n"));
    };
    let late = folder.record(&format!("office s late {ON} --pupil 101"));
    set_back(&folder.record(&format!("undo s {late}")));
    folder.record(&format!("office s late {ON} --pupil 102"));
    set_back(&folder.record(&format!("office s excused {ON} --pupil 102")));
    assert_eq!([status(&folder, "Ada"), status(&folder, "Bram")], [Value::Null, "excused".into()]);
    let kinds: Vec<Value> = folder.json("history s --pupil 101")["entries"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["kind"].clone())
        .collect();
    assert_eq!(kinds, ["roll", "office", "undo"]);
}

#[test]
fn no_table_or_stray_file_stops_a_save_or_is_changed_by_one() {
    let strays: [(&str, &[u8]); 7] = [
        ("office/2026-09.csv", b"From,Name,Status,Note\n2026-09-15,Ada Alder,excused,caf\xE9\n"),
        ("office/2026-09.csv", b""),
        ("office/2026-09.csv", b"From,Name,Status,Note\n2026-09-15,Ada Al"),
        ("rolls/2026-09-15/7A.csv", b"ID,Name,Marks\n101,Ada Alder,-\n102,Bram Birch,a\n103,Cleo Cedar,y\n"),
        ("rolls/2026-09-15/7A-LAPTOP.csv", b"ID,Name,Marks\n101,Ada Alder,nny\n"),
        ("registers/broken.xlsx", b"PK\x03\x04"),
        ("journal/2026-09-15/zzzzzzzz.jsonl", b"{\"id\": \n"),
    ];
    for (name, bytes) in strays {
        let folder = school().with(&format!("s/{name}"), bytes);
        let before = contents(&folder);
        folder.record(&format!("roll s {ON} --class 7A 102=ny"));
        folder.record(&format!("office s late {ON} --pupil 101"));
        let after = contents(&folder);
        assert!(before.iter().all(|(path, bytes)| after[path] == *bytes) && after.len() == before.len() + 2, "{name}");
        assert_eq!(entries(&folder), 3);
    }
    let folder = school();
    for name in ["s/photos.xlsx", "s/registers/large.xlsx"] {
        folder.write(name, "");
        std::fs::File::options().write(true).open(folder.path(name)).unwrap().set_len(65 << 20).unwrap();
    }
    folder.record(&format!("roll s {ON} --class 7A 102=ny"));
}

#[test]
fn a_mark_follows_a_pupil_who_is_renamed_meanwhile() {
    let folder = school().with("list.csv", ROSTER.replace("Ada Alder", "Ada Ash"));
    let key = folder.json("history s --pupil 101")["entries"][0]["changes"][0]["key"].as_str().unwrap().to_owned();
    folder.record(&format!("roster s list.csv {ON}"));
    assert_eq!(pupil(&folder, "2026-09-15", "Ada Ash")["outcome"], "absent");
    for (typed, mark, outcome) in [(key.as_str(), "y", "present"), ("Ada Alder", "ny", "study_at_home")] {
        folder.record(&format!("roll s {ON} --class 7A '{typed}={mark}'"));
        assert_eq!(pupil(&folder, "2026-09-15", "Ada Ash")["outcome"], outcome);
    }
}

#[test]
fn printing_cards_leaves_the_roster_as_it_is() {
    let folder = school();
    let before = contents(&folder);
    folder.fails("make cards s --out-dir cards", 1, "Card column");
    assert!(contents(&folder) == before);
}

#[test]
fn every_version_of_the_roster_can_be_brought_back() {
    let folder = school();
    let mut versions = vec![(String::new(), folder.read("s/roster.csv"))];
    for class in ["7B", "7C"] {
        folder.write("list.csv", ROSTER.replace("7A,103", &format!("{class},103")));
        versions.push((folder.record("roster s list.csv --on 2026-10-01"), folder.read("s/roster.csv")));
    }
    folder.fails(&format!("record undo s {}", versions[1].0), 1, "has changed since");
    for at in [2, 1] {
        folder.record(&format!("undo s {}", versions[at].0));
        assert_eq!(folder.read("s/roster.csv"), versions[at - 1].1);
    }
}

#[test]
fn a_change_to_the_roster_that_is_half_made_or_was_not_seen_is_named() {
    let folder = school().with("list.csv", format!("{ROSTER}7B,105,Eli Elm\n"));
    let before = folder.read("s/roster.csv");
    let first = folder.record("roster s list.csv --on 2026-10-01");
    folder.write("s/roster.csv", &before);
    assert!(folder.run("term s").err.contains(&format!("({first}) is not in this file")));
    let unseen = folder.read(&file_of(&first));
    std::fs::remove_file(folder.path(&file_of(&first))).unwrap();
    folder.write("list.csv", format!("{ROSTER}7B,106,Fay Fir\n"));
    folder.record("roster s list.csv --on 2026-10-01");
    folder.write(&file_of(&first), unseen);
    assert!(folder.run("term s").err.contains("neither saw the other's change"));
    folder.record(&format!("undo s {first}"));
    assert!(!folder.run("term s").err.contains("change") && folder.read("s/roster.csv").contains("Fay Fir"));
}

#[test]
fn a_damaged_line_is_a_fault_until_it_is_dismissed() {
    let later = json!({"id": "2026-09-15.zzzzzzzz.1", "version": 5, "kind": "other"});
    for (line, says) in [
        ("\0\0\0\0".to_owned(), "is damaged"),
        (later.to_string(), "later release"),
        ("[".repeat(2 << 20), "is damaged"),
    ] {
        let folder = school().with("s/journal/2026-09-15/zzzzzzzz.jsonl", line + "\n");
        folder.fails("roll-call s", 1, says);
        let run = folder.run("roll-call s --keep-going");
        assert_eq!(run.exit, Some(3));
        folder.record(&format!("undo s 2026-09-15.flaw.{}", between(&run.err, "2026-09-15.flaw.", "\n")[0]));
        folder.ok("roll-call s --class 7A --strict");
    }
}

#[test]
fn what_is_past_a_limit_is_refused_and_writes_nothing() {
    let folder = school();
    let before = contents(&folder);
    for (words, says) in [
        (format!("office s note {ON} --pupil 101 --note {}", "é".repeat(2001)), "at most 2000 characters"),
        ("office s excused --pupil 101 --from 2026-09-15 --until 2027-10-20".into(), "at most 400 days"),
        ("office s excused --pupil 101 --on 0027-09-15".into(), "0027"),
        ("office s excused --pupil 101 --on 2926-09-16".into(), "too far from today"),
        ("roll s --on 2026-09-19 --class 7A --rest y".into(), "Saturday"),
    ] {
        let run = folder.run(&format!("record {words}"));
        assert!(run.exit != Some(0) && run.out.is_empty() && run.err.contains(says), "{run:?}");
    }
    assert!(contents(&folder) == before);
    folder.record(&format!(
        "office s excused --pupil 101 --from 2026-09-15 --until 2027-10-19 --note {}",
        "é".repeat(2000)
    ));
}

#[test]
fn each_report_shows_arrivals_and_who_is_out_or_off_site() {
    let folder = school();
    folder.record(&format!("office s late {ON} --pupil 101 --at 09:20"));
    folder.record(&format!("office s out {ON} --pupil 103 --at 11:05 --note '=dentist <b>'"));
    folder.record(&format!("office s off-site {ON} --class 7B"));
    let html = folder.ok(&format!("roll-call s {ON} --format html --strict"));
    assert!(
        ["09:20", "11:05", "Dev Dogwood", "Off site"].iter().all(|shown| html.contains(shown))
            && !html.contains("dentist <b>")
    );
    assert_eq!(pupil(&folder, "2026-09-15", "Cleo")["out"], "11:05");
    folder.record(&format!("office s back {ON} --pupil 103 --at 12:00"));
    assert_eq!(pupil(&folder, "2026-09-15", "Cleo")["out"], Value::Null);
}

#[test]
fn history_is_told_in_each_language() {
    let folder = school();
    let entry = folder.record(&format!("roll s {ON} --class 7A 101=ny --by 'Ms Maple'"));
    folder.record(&format!("undo s {entry}"));
    let told =
        ["en", "es", "ko", "zh"].map(|language| folder.ok(&format!("history s --pupil 101 --language {language}")));
    assert!(told.iter().all(|text| text.contains("Ms Maple") && text.contains(&entry) && text.contains("Ada Alder")));
    assert!(told[1..].iter().all(|text| *text != told[0]));
}

#[cfg(unix)]
mod failing {
    use std::process::Command;

    use super::*;

    const CHANGES: [&str; 3] = [
        "roll s --on 2026-09-16 --class 7A --rest y",
        "office s excused --pupil 101 --from 2026-09-28 --until 2026-10-02",
        "roster s list.csv --on 2026-10-01",
    ];

    fn ready() -> Folder {
        let joiners: String = (0..40).map(|number| format!("7B,{},Joiner{number} Example\n", 200 + number)).collect();
        school().with("list.csv", format!("{ROSTER}{joiners}"))
    }

    /// No file may grow past this many blocks. A write that would is killed, unless `before` says otherwise.
    fn with_room(folder: &Folder, blocks: u8, before: &str, change: &str) -> std::process::Output {
        let script = format!("{before} ulimit -c 0; ulimit -f {blocks}; exec \"$0\" record {change}");
        Command::new("sh")
            .args(["-c", &script, env!("CARGO_BIN_EXE_homeroom")])
            .current_dir(folder.path(""))
            .output()
            .unwrap()
    }

    #[test]
    fn a_full_disk_is_an_error_and_changes_nothing() {
        for (change, blocks) in CHANGES.iter().zip([0, 0, 1]) {
            let folder = ready();
            let before = contents(&folder);
            let run = with_room(&folder, blocks, "trap '' XFSZ;", change);
            assert!(run.status.code() == Some(1) && run.stdout.is_empty(), "{run:?}");
            assert!(
                String::from_utf8_lossy(&run.stderr).contains("cannot be written") && contents(&folder) == before,
                "{run:?}"
            );
        }
    }

    #[test]
    fn a_kill_during_a_write_leaves_no_part_of_an_entry() {
        for (change, blocks) in CHANGES.iter().zip([0, 0, 1]) {
            let folder = ready();
            let report = folder.ok("roll-call s --class 7A --strict");
            assert_eq!(with_room(&folder, blocks, "", change).status.code(), None);
            assert_eq!((folder.ok("roll-call s --class 7A --strict"), entries(&folder)), (report, 1));
            folder.record(change);
        }
    }

    /// Permissions do not hold for every user who runs the tests, so a file stands in the way as well.
    #[test]
    fn a_folder_that_takes_no_files_is_an_error_and_changes_nothing() {
        for change in CHANGES {
            let folder = ready();
            ["2026-09-16", "2026-10", "school"]
                .iter()
                .for_each(|shelf| folder.write(&format!("s/journal/{shelf}"), ""));
            let before = contents(&folder);
            folder.fails(&format!("record {change}"), 1, "cannot be written");
            assert!(contents(&folder) == before);
        }
    }
}
