//! Three computers with wrong clocks keep one school, while its files arrive late, twice, cut short or empty.

use std::collections::{BTreeMap, BTreeSet};

use jiff::{Timestamp, ToSpan};
use serde_json::Value;

use crate::support::{Dice, Folder, files_in};

const DAYS: [&str; 3] = ["2026-09-29", "2026-09-30", "2026-10-01"];
const PUPILS: [&str; 4] = ["101", "102", "103", "104"];
const MARKS: [(&str, &str); 4] = [("y", "present"), ("nny", "study_at_home"), ("nnnnn", "remedial"), ("a", "absent")];

/// A day, a pupil, and whether it is the office's word or the roll's.
type Thread = (&'static str, &'static str, bool);

/// What an entry says in one thread, and what its author saw standing there.
struct Word {
    entry: String,
    text: &'static str,
    saw: Vec<String>,
}

/// The journal's rules, written again as plainly as they can be.
#[derive(Default)]
struct Model {
    words: BTreeMap<Thread, Vec<Word>>,
    /// Each undo, and what it cancels.
    undos: Vec<(String, String)>,
    entries: Vec<String>,
}

impl Model {
    fn is_undone(&self, entry: &str, known: &BTreeSet<String>) -> bool {
        self.undos.iter().any(|(undo, of)| of == entry && known.contains(undo) && !self.is_undone(undo, known))
    }

    fn standing(&self, thread: Thread, known: &BTreeSet<String>) -> Vec<&Word> {
        let words: Vec<&Word> =
            self.words.get(&thread).into_iter().flatten().filter(|it| known.contains(&it.entry)).collect();
        let mut replaced = BTreeSet::new();
        for word in words.iter().rev() {
            if replaced.contains(&word.entry) || !self.is_undone(&word.entry, known) {
                replaced.extend(word.saw.iter().cloned());
            }
        }
        words.into_iter().filter(|it| !replaced.contains(&it.entry) && !self.is_undone(&it.entry, known)).collect()
    }

    fn add(&mut self, entry: &str, words: Vec<(Thread, &'static str)>, known: &BTreeSet<String>) {
        for (thread, text) in words {
            let saw = self.standing(thread, known).iter().map(|word| word.entry.clone()).collect();
            self.words.entry(thread).or_default().push(Word { entry: entry.into(), text, saw });
        }
    }
}

struct Computer {
    folder: Folder,
    hours_out: i64,
    /// How many changes to the roster it has.
    roster_version: usize,
}

fn list(version: usize) -> String {
    let surname = ["Alder", "Alder-Ash"][version % 2];
    let joiners: String = (0..version).map(|number| format!("7B,{},Joiner{number} Example\n", 200 + number)).collect();
    format!("Class,ID,Name\n7A,101,Ada {surname}\n7A,102,Bram Birch\n7A,103,Cleo Cedar\n7A,104,Dev Dogwood\n{joiners}")
}

impl Computer {
    fn new(hours_out: i64) -> Self {
        let folder = Folder::new().with("s/homeroom.toml", "roster = 'roster.csv'\n").with("s/roster.csv", list(0));
        Self { folder, hours_out, roster_version: 0 }
    }

    fn files(&self) -> BTreeMap<String, String> {
        let paths = files_in(&self.folder.path("s/journal")).into_iter().filter(|path| path.is_file());
        let names =
            paths.map(|path| path.strip_prefix(self.folder.path("")).unwrap().to_str().unwrap().replace('\\', "/"));
        names.map(|name| (name.clone(), self.folder.read(&name))).collect()
    }

    /// The entries that have arrived whole.
    fn known(&self) -> BTreeSet<String> {
        let entries = self.files().into_values().filter_map(|text| serde_json::from_str::<Value>(&text).ok());
        entries.map(|entry| entry["id"].as_str().unwrap().to_owned()).collect()
    }

    /// Gives the entry's ID, unless it was refused or its writer `stops` in the middle of the line.
    fn record(&self, words: &str, stops: bool) -> Option<String> {
        let before = self.files();
        let run = self.folder.run(&format!("record {words}"));
        let mut added = self.files();
        assert!(before.iter().all(|(name, text)| added.remove(name).as_ref() == Some(text)), "{words} changed a file");
        assert_eq!(added.is_empty(), run.exit != Some(0), "{words}: {run:?}");
        for (name, line) in added.iter().filter(|(name, _)| name.ends_with(".jsonl")) {
            let mut entry: Value = serde_json::from_str(line).unwrap();
            let at: Timestamp = entry["at"].as_str().unwrap().parse().unwrap();
            entry["at"] = (at + self.hours_out.hours()).to_string().into();
            let line = format!("{entry}\n");
            self.folder.write(name, &line[..if stops { line.len() / 2 } else { line.len() }]);
        }
        (run.exit == Some(0) && !stops).then(|| run.out.trim().to_owned())
    }

    fn receive(&mut self, files: &BTreeMap<String, String>, dice: &mut Dice, is_reliable: bool) {
        let held: BTreeSet<String> = self.files().into_values().collect();
        for (name, text) in files.iter().filter(|(_, text)| !held.contains(*text)) {
            let (folder, file) = name.rsplit_once('/').unwrap();
            let copies = match dice.roll(if file.ends_with(".jsonl") { 3 } else { 1 }) {
                0 => vec![name.clone()],
                1 => vec![name.clone(), name.replace(".jsonl", "-LAPTOP.jsonl")],
                _ => vec![format!("{folder} (1)/{file}")],
            };
            let length = if is_reliable { text.len() } else { dice.pick(&[0, text.len() / 2, text.len(), text.len()]) };
            for copy in copies.iter().filter(|_| is_reliable || dice.roll(4) > 0) {
                if self.folder.path(copy).metadata().map_or(true, |held| held.len() < length as u64) {
                    self.folder.write(copy, &text.as_bytes()[..length]);
                }
            }
        }
    }

    fn take_roster(&mut self, (version, roster): &(usize, String)) {
        self.folder.write("s/roster.csv", roster);
        self.roster_version = *version;
    }

    fn check_that_what_is_cut_is_named(&self) {
        let files = self.files();
        let said = self.folder.run("history s").err;
        let known = self.known();
        for name in files.keys().filter(|name| name.ends_with(".jsonl")) {
            let writer = &name.rsplit('/').next().unwrap()[..8];
            assert!(
                known.iter().any(|id| id.contains(writer)) || said.contains(writer),
                "{name} is not named in {said}"
            );
        }
    }

    fn report(&self) -> Value {
        let run = self.folder.run("roll-call s --class 7A --keep-going --format json");
        serde_json::from_str::<Value>(&run.out).unwrap_or_else(|_| panic!("{run:?}"))["roll_calls"].take()
    }
}

fn take_a_step(computer: &Computer, model: &mut Model, dice: &mut Dice) {
    let (day, pupil, mark) = (dice.pick(&DAYS), dice.pick(&PUPILS), dice.pick(&MARKS).0);
    let status = dice.pick(&["late", "excused"]);
    let known = computer.known();
    let mut undone = None;
    let (command, words) = match dice.roll(6) {
        0 => (format!("roll s --on {day} --class 7A --rest a"), PUPILS.map(|each| ((day, each, false), "a")).to_vec()),
        1 | 2 => (format!("roll s --on {day} --class 7A {pupil}={mark}"), vec![((day, pupil, false), mark)]),
        3 => (format!("office s {status} --on {day} --pupil {pupil}"), vec![((day, pupil, true), status)]),
        _ => {
            let about_days: Vec<&String> =
                model.entries.iter().filter(|id| known.contains(*id) && id.starts_with('2')).collect();
            let Some(&entry) = about_days.get(dice.roll(about_days.len() + 1)) else { return };
            undone = Some(entry.clone());
            (format!("undo s {entry}"), Vec::new())
        }
    };
    let Some(entry) = computer.record(&command, dice.roll(12) == 0) else { return };
    model.add(&entry, words, &known);
    model.undos.extend(undone.map(|undone| (entry.clone(), undone)));
    model.entries.push(entry);
}

fn copy_everything(computers: &mut [Computer], dice: &mut Dice) {
    for (to, from) in [(0, 1), (0, 2), (1, 0), (2, 1)] {
        let files = computers[from].files();
        computers[to].receive(&files, dice, true);
    }
}

/// Marks each pupil again who has no mark or several, or two statuses, and returns what each should then be.
fn settle(computer: &Computer, model: &mut Model) -> BTreeMap<(String, String), String> {
    let mut expected = BTreeMap::new();
    for day in DAYS {
        let known = computer.known();
        let only = |thread| match model.standing(thread, &known)[..] {
            [only] => Some(only.text),
            _ => None,
        };
        let marks = PUPILS.map(|pupil| only((day, pupil, false)));
        let statuses =
            PUPILS.map(|pupil| model.standing((day, pupil, true), &known).iter().map(|it| it.text).collect::<Vec<_>>());
        let unsettled: String = PUPILS
            .iter()
            .zip(marks)
            .filter(|(_, mark)| mark.is_none())
            .map(|(pupil, _)| format!(" {pupil}=y"))
            .collect();
        let is_taken =
            computer.record(&format!("roll s --on {day} --class 7A{unsettled} 104={}", marks[3].unwrap_or("y")), false);
        // If every whole roll was undone, only a whole one is accepted.
        let all: String =
            PUPILS.iter().zip(marks).map(|(pupil, mark)| format!(" {pupil}={}", mark.unwrap_or("y"))).collect();
        model
            .entries
            .extend(is_taken.or_else(|| computer.record(&format!("roll s --on {day} --class 7A{all}"), false)));
        for ((pupil, mark), statuses) in PUPILS.iter().zip(marks).zip(statuses) {
            if statuses.len() > 1 {
                model.entries.extend(computer.record(&format!("office s excused --on {day} --pupil {pupil}"), false));
            }
            let mark = if mark == Some("a") && statuses == ["late"] { "y" } else { mark.unwrap_or("y") };
            let outcome = MARKS.iter().find(|(own, _)| *own == mark).unwrap().1;
            expected.insert((day.into(), (*pupil).into()), outcome.into());
        }
    }
    expected
}

fn a_week(seed: u8) {
    let dice = &mut Dice::new(seed);
    let mut computers = [0, -30, 9000].map(Computer::new);
    let mut model = Model::default();
    model.entries.extend(computers[0].record("roster s s/roster.csv --on 2026-09-01", false));
    let mut roster = (0, computers[0].folder.read("s/roster.csv"));
    for step in 0..90 {
        let files = computers[dice.roll(3)].files();
        let computer = &mut computers[dice.roll(3)];
        match dice.roll(10) {
            0 | 1 => computer.receive(&files, dice, false),
            2 if computer.roster_version < roster.0 => computer.take_roster(&roster),
            2 => {
                computer.folder.write("list.csv", list(roster.0 + 1));
                model.entries.push(computer.record("roster s list.csv --on 2026-10-02", false).unwrap());
                computer.roster_version += 1;
                roster = (roster.0 + 1, computer.folder.read("s/roster.csv"));
            }
            _ => take_a_step(computer, &mut model, dice),
        }
        if step % 10 == 0 {
            computer.check_that_what_is_cut_is_named();
        }
    }
    computers.iter_mut().for_each(|computer| computer.take_roster(&roster));
    copy_everything(&mut computers, dice);
    let reports = computers.each_ref().map(Computer::report);
    assert!(reports[0] == reports[1] && reports[0] == reports[2], "the order of arrival changed a report");
    let expected = settle(&computers[1], &mut model);
    copy_everything(&mut computers, dice);
    model.entries.sort();
    for computer in &computers {
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let mut outcomes = BTreeMap::new();
        for call in computer.report().as_array().unwrap() {
            let pupils = call["pupils"].as_array().unwrap().iter();
            outcomes.extend(pupils.map(|pupil| ((text(&call["date"]), text(&pupil["id"])), text(&pupil["outcome"]))));
        }
        assert_eq!(outcomes, expected, "seed {seed}");
        let history = computer.folder.json("history s");
        let mut ids: Vec<String> =
            history["entries"].as_array().unwrap().iter().map(|entry| text(&entry["id"])).collect();
        ids.sort();
        assert_eq!(ids, model.entries, "seed {seed}");
        computer.check_that_what_is_cut_is_named();
    }
}

#[test]
fn no_entry_is_lost_and_no_order_of_arrival_changes_a_report() {
    (0..4).for_each(a_week);
}
