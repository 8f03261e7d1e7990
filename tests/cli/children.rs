//! Schools live through two years beside a model that knows the true children. Each list is applied rightly or refused,
//! and no child ever gets another's day.
//!
//! Where a child has no ID, there are histories that no two lists can show. For those the model's clerk gives Keys:
//!
//! - a newcomer with the name of a pupil who has left, or who leaves on the same list;
//! - a pupil who has a namesake, past or present, and changes class or number, leaves or comes back.
//!
//! A new name with no ID is given under Formerly. Without that it is a leaver and a joiner.

use std::collections::{BTreeMap, BTreeSet};

use jiff::ToSpan;
use jiff::civil::{Date, date};

use crate::support::{Dice, Folder, cells, school_days};

const YEAR_STARTS: [Date; 2] = [date(2024, 9, 2), date(2025, 9, 1)];
const GIVEN: [&str; 9] = ["Ada", "Abe", "Bram", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana"];
const FAMILY: [&str; 6] = ["Alder", "Birch", "Cedar", "Dogwood", "Elm", "Fir"];
const CLASSES: [&str; 4] = ["7A", "7B", "8A", "8B"];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Ids {
    All,
    RollNumbers,
    None,
    Some,
}

#[derive(Clone, PartialEq)]
struct Child {
    name: String,
    formerly: String,
    /// A family's, so brothers and sisters share it.
    email: String,
    id: String,
    /// Empty once they have left.
    class: String,
}

struct School {
    folder: Folder,
    dice: Dice,
    ids: Ids,
    children: Vec<Child>,
    /// As the last list had them.
    listed: Vec<Child>,
    keys: BTreeMap<usize, String>,
    /// The date, class and true child of each mark.
    rolls: Vec<(Date, String, usize)>,
    /// Each child's spans of excused days.
    excused: Vec<(usize, Date, Date)>,
    office: String,
    lists_with_keys: usize,
}

impl School {
    fn new(ids: Ids, seed: u8) -> Self {
        let mut school = Self {
            folder: Folder::new().with("s/homeroom.toml", "roster = \"roster.csv\"\nweekdays = true\n"),
            dice: Dice::new(seed),
            ids,
            children: Vec::new(),
            listed: Vec::new(),
            keys: BTreeMap::new(),
            rolls: Vec::new(),
            excused: Vec::new(),
            office: "From,Until,Class,ID,Name,Status,Note\n".into(),
            lists_with_keys: 0,
        };
        for class in CLASSES.repeat(5) {
            school.admit(class);
        }
        school.folder.write("list.csv", school.list(false));
        school.take_roster(&school.folder.ok("make roster list.csv --on 2024-09-02"), YEAR_STARTS[0]);
        school
    }

    /// Namesakes are never classmates, whom no tutor could tell apart by a list of names.
    fn has_room(&self, name: &str, class: &str) -> bool {
        self.children.iter().all(|child| child.class != class || child.name != name)
    }

    /// A roll number is the lowest that is free, so a leaver's passes to a newcomer.
    fn place(&mut self, number: usize, class: &str) {
        if !self.has_room(&self.children[number].name, class) {
            return;
        }
        if self.ids == Ids::RollNumbers {
            let is_free = |id: &String| self.children.iter().all(|child| child.class != class || child.id != *id);
            self.children[number].id = (1..).map(|id: usize| id.to_string()).find(is_free).unwrap();
        }
        self.children[number].class = class.into();
    }

    fn admit(&mut self, class: &str) {
        let family = self.dice.pick(&FAMILY);
        let name = format!("{} {family}", self.dice.pick(&GIVEN));
        let number = self.children.len();
        let has_id = self.ids == Ids::All || (self.ids == Ids::Some && self.dice.roll(2) == 0);
        if self.has_room(&name, class) {
            let id = if has_id { (100 + number).to_string() } else { String::new() };
            let earlier_namesakes = self.children.iter().filter(|child| child.name.starts_with(&name)).count();
            let email = format!("{family}{earlier_namesakes}@example.org");
            self.children.push(Child { name, formerly: String::new(), email, id, class: String::new() });
            self.place(number, class);
        }
    }

    fn enrolled(&self) -> impl Iterator<Item = (usize, &Child)> {
        self.children.iter().enumerate().filter(|(_, child)| !child.class.is_empty())
    }

    fn change_someone(&mut self) {
        let (number, class) = (self.dice.roll(self.children.len()), self.dice.pick(&CLASSES));
        let child = self.children[number].clone();
        match self.dice.roll(5) {
            0 => self.admit(class),
            1 => self.children[number].class.clear(),
            2 if !child.class.is_empty() => {
                let name = format!("{}-{}", child.name, self.dice.pick(&FAMILY));
                if self.has_room(&name, &child.class) {
                    let needs_formerly = child.id.is_empty() || self.ids == Ids::RollNumbers;
                    let formerly = if needs_formerly { child.name.clone() } else { String::new() };
                    self.children[number] = Child { name, formerly, ..child };
                }
            }
            _ => self.place(number, class),
        }
    }

    fn begin_new_year(&mut self) {
        let classes: Vec<String> = self.children.iter_mut().map(|child| std::mem::take(&mut child.class)).collect();
        for (number, class) in classes.iter().enumerate().rev().filter(|(_, class)| class.starts_with('7')) {
            self.place(number, &class.replace('7', "8"));
        }
        for class in ["7A", "7B"].repeat(5) {
            self.admit(class);
        }
    }

    fn list(&self, with_keys: bool) -> String {
        let mut list = "Class,ID,Name,Formerly,Email,Key\n".to_owned();
        for (number, Child { name, formerly, email, id, class }) in self.enrolled() {
            let new_key =
                format!("ZZZ{}", [400, 20, 1].map(|unit| &"BCDFGHJKLMNPQRSTVWXZ"[number / unit % 20..][..1]).concat());
            let key = if with_keys { self.keys.get(&number).unwrap_or(&new_key) } else { "" };
            list += &format!("{class},{id},{name},{formerly},{email},{key}\n");
        }
        list
    }

    /// Whether a child has changed who has a namesake, and whom no ID tells from that one.
    fn is_beyond_the_files(&self) -> bool {
        let has_id = |child: &Child| !child.id.is_empty() && self.ids != Ids::RollNumbers;
        let names = |number: usize| {
            [&self.children[number].name, &self.listed.get(number).unwrap_or(&self.children[number]).name]
        };
        let mut changed =
            (0..self.children.len()).filter(|number| self.listed.get(*number) != Some(&self.children[*number]));
        changed.any(|number| {
            (0..self.children.len()).filter(|other| *other != number).any(|other| {
                let are_namesakes = names(number).iter().any(|name| names(other).contains(name));
                are_namesakes && !(has_id(&self.children[number]) && has_id(&self.children[other]))
            })
        })
    }

    fn enter_list(&mut self, day: Date) {
        let command = format!("make roster s list.csv --on {day}");
        self.folder.write("list.csv", self.list(self.is_beyond_the_files()));
        let mut run = self.folder.run(&command);
        self.lists_with_keys += usize::from(self.is_beyond_the_files() || run.exit != Some(0));
        if run.exit != Some(0) {
            assert!(
                run.err.contains("nothing shows which is which") || run.err.contains("may be another child"),
                "{run:?}"
            );
            self.folder.write("list.csv", self.list(true));
            run = self.folder.run(&command);
        }
        assert_eq!(run.exit, Some(0), "{run:?}");
        self.take_roster(&run.out, day);
    }

    /// The roster must have just the listed children on that day, each under the Key that they have always had.
    fn take_roster(&mut self, roster: &str, day: Date) {
        let day = day.to_string();
        let mut rows = cells(roster).split_off(1);
        rows.retain(|row| row[3] <= day && (row[4].is_empty() || row[4] >= day));
        assert_eq!(rows.len(), self.enrolled().count(), "{day}\n{roster}");
        for (number, child) in self.children.iter().enumerate().filter(|(_, child)| !child.class.is_empty()) {
            let row = rows.iter().find(|row| row[..3] == [&*child.class, &child.id, &child.name]).expect(roster);
            let key = row.last().unwrap();
            assert_eq!(self.keys.entry(number).or_insert(key.clone()), key, "{} on {day}\n{roster}", child.name);
        }
        assert_eq!(self.keys.values().collect::<BTreeSet<_>>().len(), self.keys.len(), "{day}\n{roster}");
        self.children.iter_mut().for_each(|child| child.formerly.clear());
        self.listed.clone_from(&self.children);
        self.folder.write("s/roster.csv", roster);
    }

    /// One pupil of each class is in, and the rest are away, so every entry of the office's shows.
    fn take_rolls(&mut self, day: Date) {
        let mut files = BTreeMap::<String, String>::new();
        for (number, child) in self.children.iter().enumerate().filter(|(_, child)| !child.class.is_empty()) {
            let mark = if files.contains_key(&child.class) { "a" } else { "y" };
            *files.entry(child.class.clone()).or_insert("ID,Name,Marks\n".into()) +=
                &format!("{},{},{mark}\n", child.id, child.name);
            self.rolls.push((day, child.class.clone(), number));
        }
        for (class, text) in files {
            self.folder.write(&format!("s/rolls/{day}/{class}.csv"), text);
        }
    }

    fn excuse_someone(&mut self, day: Date) {
        let enrolled: Vec<usize> = self.enrolled().map(|(number, _)| number).collect();
        let number = self.dice.pick(&enrolled);
        let (until, Child { class, id, name, .. }) = (day + 12.days(), &self.children[number]);
        self.office += &format!("{day},{until},{class},{id},{name},excused,child {number}\n");
        self.excused.push((number, day, until));
        self.folder.write("s/office/entries.csv", &self.office);
    }

    /// Each day is reported once, under the child's latest name, with the office's notes about that child and no other.
    fn check_days(&self) {
        let mut expected = Vec::new();
        for (day, class, number) in &self.rolls {
            let own =
                self.excused.iter().filter(|(child, from, until)| child == number && (*from..=*until).contains(day));
            let note = own.map(|_| format!("child {number}")).collect::<Vec<_>>().join("; ");
            expected.push([day.to_string(), class.clone(), self.children[*number].name.clone(), note]);
        }
        let report = self.folder.ok("roll-call s --format csv --details");
        let mut reported: Vec<_> =
            cells(&report)[1..].iter().map(|row| [0, 1, 3, 7].map(|at| row[at].clone())).collect();
        expected.sort();
        reported.sort();
        assert_eq!(
            reported.iter().zip(&expected).find(|(one, other)| one != other),
            None,
            "{}",
            self.folder.read("s/roster.csv")
        );
        assert_eq!(reported.len(), expected.len());
    }
}

fn live_two_years(ids: Ids) {
    for seed in 0..3 {
        let mut school = School::new(ids, seed);
        let days: Vec<Date> = YEAR_STARTS.into_iter().flat_map(|start| school_days(start, 15)).collect();
        for &day in &days {
            match day {
                _ if day == YEAR_STARTS[0] => {}
                _ if day == YEAR_STARTS[1] => school.begin_new_year(),
                _ => school.change_someone(),
            }
            school.enter_list(day);
            school.take_rolls(day);
            school.excuse_someone(day);
        }
        school.check_days();
        assert!(school.lists_with_keys < if ids == Ids::All { 1 } else { days.len() * 2 / 3 }, "seed {seed}");
    }
}

#[test]
fn with_ids() {
    live_two_years(Ids::All);
}

#[test]
fn with_roll_numbers() {
    live_two_years(Ids::RollNumbers);
}

#[test]
fn with_neither() {
    live_two_years(Ids::None);
}

#[test]
fn with_some_ids() {
    live_two_years(Ids::Some);
}
