//! A school lives through two years, and homeroom must agree with a plain model on every child's every day.

use std::collections::BTreeMap;

use jiff::ToSpan;
use jiff::civil::{Date, date};

use crate::support::{Dice, Folder, cells};

const YEAR_STARTS: [Date; 2] = [date(2024, 9, 2), date(2025, 9, 1)];
const DAYS_IN_YEAR: usize = 40;
const MARKS: [&str; 8] = ["y", "y", "y", "ny", "nnnnn", "p", "a", "a"];

struct Child {
    name: String,
    /// `None` once they have left.
    class: Option<String>,
}

struct Entry {
    id: usize,
    days: [Date; 2],
    status: &'static str,
}

struct School {
    folder: Folder,
    dice: Dice,
    /// A child's ID is their place here.
    children: Vec<Child>,
    /// Each child's class and mark on each day.
    rolls: BTreeMap<(Date, usize), (String, &'static str)>,
    entries: Vec<Entry>,
    office_file: String,
}

fn school_days(start: Date) -> Vec<Date> {
    crate::support::school_days(start, DAYS_IN_YEAR)
}

impl School {
    fn new(seed: u8) -> Self {
        let [first, second] = YEAR_STARTS;
        let settings = format!("roster = \"roster.csv\"\nweekdays = true\nyear-start = [\"{first}\", \"{second}\"]\n");
        let mut school = Self {
            folder: Folder::new().with("s/homeroom.toml", settings),
            dice: Dice::new(seed),
            children: Vec::new(),
            rolls: BTreeMap::new(),
            entries: Vec::new(),
            office_file: "From,Until,ID,Name,Status,Entered\n".into(),
        };
        for class in ["7A", "7B", "8A", "8B"].repeat(5) {
            school.admit(class);
        }
        school.folder.write("s/roster.csv", school.list());
        school
    }

    fn roll(&mut self, sides: usize) -> usize {
        self.dice.roll(sides)
    }

    fn admit(&mut self, class: &str) {
        self.children.push(Child { name: format!("Pupil Number{}", self.children.len()), class: Some(class.into()) });
    }

    fn enrolled(&self) -> impl Iterator<Item = (usize, &str, &str)> {
        self.children.iter().enumerate().filter_map(|(id, child)| Some((id, child.class.as_deref()?, &*child.name)))
    }

    fn anyone(&mut self) -> usize {
        let ids: Vec<usize> = self.enrolled().map(|(id, ..)| id).collect();
        ids[self.roll(ids.len())]
    }

    fn list(&self) -> String {
        let rows: String = self.enrolled().map(|(id, class, name)| format!("{class},{id},{name}\n")).collect();
        format!("Class,ID,Name\n{rows}")
    }

    fn enter_list(&self, day: Date) {
        self.folder.write("list.csv", self.list());
        self.folder.write("s/roster.csv", self.folder.ok(&format!("make roster s list.csv --on {day}")));
    }

    fn change_someone(&mut self, day: Date) {
        let (id, other) = (self.anyone(), self.anyone());
        let class = self.children[other].class.clone().unwrap();
        match self.roll(4) {
            0 => self.admit(&class),
            1 => self.children[id].class = None,
            2 => self.children[id].class = Some(class),
            _ => self.children[id].name.push('x'),
        }
        self.enter_list(day);
    }

    fn begin_new_year(&mut self, day: Date) {
        for child in &mut self.children {
            child.class =
                child.class.take().filter(|class| class.starts_with('7')).map(|class| class.replace('7', "8"));
        }
        for class in ["7A", "7B"].repeat(5) {
            self.admit(class);
        }
        self.enter_list(day);
    }

    fn take_rolls(&mut self, day: Date) {
        let pupils: Vec<_> = self.enrolled().map(|(id, class, name)| (id, class.to_owned(), name.to_owned())).collect();
        let mut files = BTreeMap::<String, String>::new();
        for (id, class, name) in pupils {
            // A class in which nobody is in school has not taken its roll.
            let mark = if files.contains_key(&class) { MARKS[self.roll(MARKS.len())] } else { "y" };
            *files.entry(class.clone()).or_insert("ID,Name,Marks\n".into()) += &format!("{id},{name},{mark}\n");
            self.rolls.insert((day, id), (class, mark));
        }
        for (class, text) in files {
            self.folder.write(&format!("s/rolls/{day}/{class}.csv"), text);
        }
    }

    fn make_entry(&mut self, day: Date, days_ahead: usize, id: usize, status: &'static str) {
        let until = day + (days_ahead as i64).days();
        let second = self.entries.len() % 60;
        let minute = self.entries.len() / 60;
        let name = &self.children[id].name;
        self.office_file += &format!("{day},{until},{id},{name},{status},{day} 09:{minute:02}:{second:02}\n");
        self.folder.write("s/office/entries.csv", &self.office_file);
        self.entries.push(Entry { id, days: [day, until], status });
    }

    fn make_any_entry(&mut self, day: Date) {
        let (id, days_ahead) = (self.anyone(), self.roll(9));
        let status = ["excused", "excused", "late", "here", "n/a", "withdrawn"][self.roll(6)];
        self.make_entry(day, days_ahead, id, status);
    }

    /// Date, class, ID, name, outcome and status.
    fn expected(&self) -> Vec<[String; 6]> {
        let mut days = Vec::new();
        for ((day, id), (class, mark)) in &self.rolls {
            let own =
                self.entries.iter().filter(|entry| entry.id == *id && (entry.days[0]..=entry.days[1]).contains(day));
            let office = own.map(|entry| entry.status).next_back().unwrap_or_default();
            let in_school = match *mark {
                "ny" => "study_at_home",
                "nnnnn" => "remedial",
                _ => "present",
            };
            let (outcome, status) = match (*mark, office) {
                (_, "late") => (in_school, "late"),
                ("a", "n/a") => continue,
                ("a", "excused") => ("absent", "excused"),
                ("a", "" | "withdrawn") => ("absent", ""),
                _ => (in_school, ""),
            };
            let name = &self.children[*id].name;
            days.push([&day.to_string(), class, &id.to_string(), name, outcome, status].map(String::from));
        }
        days.sort();
        days
    }

    fn reported(&self) -> Vec<[String; 6]> {
        let report = self.folder.ok("roll-call s --from 2024-01-01 --format csv --details");
        let mut days: Vec<_> =
            cells(&report)[1..].iter().map(|row| [0, 1, 2, 3, 4, 6].map(|at| row[at].clone())).collect();
        days.sort();
        days
    }
}

#[test]
fn every_childs_every_day_agrees_with_the_model() {
    for seed in 0..3 {
        let mut school = School::new(seed);
        for day in YEAR_STARTS.into_iter().flat_map(school_days) {
            if day == YEAR_STARTS[1] {
                school.begin_new_year(day);
            }
            while school.roll(3) == 0 {
                school.change_someone(day);
            }
            school.take_rolls(day);
            school.make_any_entry(day);
        }
        let (reported, expected) = (school.reported(), school.expected());
        assert_eq!(reported.iter().zip(&expected).find(|(one, other)| one != other), None, "seed {seed}");
        assert_eq!(reported.len(), expected.len(), "seed {seed}");

        let this_year = expected.iter().filter(|day| day[0] >= YEAR_STARTS[1].to_string());
        let term = school.folder.json("term s");
        let days = term["pupils"].as_array().unwrap().iter().map(|pupil| pupil["days"].as_u64().unwrap());
        assert_eq!(days.sum::<u64>(), this_year.count() as u64, "seed {seed}");
    }
}

#[test]
fn a_clean_year_and_the_first_morning_of_the_next_draw_no_message() {
    let mut school = School::new(9);
    for day in school_days(YEAR_STARTS[0]) {
        if school.roll(3) == 0 {
            school.change_someone(day);
        }
        school.take_rolls(day);
        let absent = school.rolls.iter().find(|((date, _), (_, mark))| *date == day && *mark == "a");
        if let Some((&(_, id), _)) = absent {
            school.make_entry(day, 0, id, "excused");
        }
    }
    assert_eq!(school.folder.run("term s").err, "");
    school.begin_new_year(YEAR_STARTS[1]);
    school.take_rolls(YEAR_STARTS[1]);
    for command in ["roll-call s --on latest --format html", "term s", "term s --until 2025-07-31"] {
        let run = school.folder.run(command);
        assert_eq!((run.exit, &*run.err), (Some(0), ""), "{command}");
        assert!(!run.out.contains("days running"), "{command}");
    }
}

/// An `office` folder, even an empty one, has the whole roster read.
#[test]
fn a_day_is_the_same_from_one_years_rows_as_from_all() {
    let roster = "Class,ID,Name,Joined,Left,Key\n7A,1,Ada Alder,2025-09-01,2026-09-06,BCDFGH\n\
        8A,1,Ada Alder,2026-09-07,,BCDFGH\n7A,2,Bram Birch,2025-09-01,2026-09-06,JKLMNP\n\
        8A,3,Cleo Cedar,2025-09-01,,QRSTVW\n";
    let settings = "roster = \"roster.csv\"\nyear-start = [\"2025-09-01\", \"2026-09-07\"]\n";
    let folder = Folder::new().with("school/homeroom.toml", settings).with("school/roster.csv", roster);
    let check = |days: &[&str]| {
        for day in days {
            let report = || folder.run(&format!("roll-call school {day} --format json"));
            let own = report();
            std::fs::create_dir(folder.path("school/office")).unwrap();
            let whole = report();
            std::fs::remove_dir(folder.path("school/office")).unwrap();
            assert!(own.out.contains("Ada Alder"), "{own:?}");
            assert_eq!((own.out, own.err), (whole.out, whole.err), "{day}");
        }
    };
    folder.record("roll school --on 2026-07-01 --class 7A --rest a");
    check(&[""]);
    folder.record("roll school --on 2026-09-07 --class 8A --rest a");
    folder.record("office school late --pupil 3 --on 2026-09-07");
    check(&["", "--on 2026-07-01", "--on 2026-09-07", "--from 2026-07-01"]);
    // The office learns that Cleo never came back, though she has a mark.
    folder.write("school/roster.csv", roster.replace("2025-09-01,,QRSTVW", "2025-09-01,2026-07-20,QRSTVW"));
    check(&["--on 2026-09-07"]);
}
