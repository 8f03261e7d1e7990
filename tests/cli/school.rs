//! A whole school, however its registers are kept, against a plain model.

use std::collections::BTreeMap;

use jiff::ToSpan;
use jiff::civil::{Date, date};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{Folder, cells, csv, seeded};

/// Each mark, and the counts that it adds to.
const MARKS: [(&str, &[&str]); 10] = [
    ("y", &["present"]),
    ("p", &["present"]),
    ("late", &["present", "late"]),
    ("nny", &["study_at_home"]),
    ("late ny", &["study_at_home", "late"]),
    ("nnnnn", &["remedial"]),
    ("nn", &["remedial"]),
    ("a", &["absent"]),
    ("excused", &["absent", "excused"]),
    ("", &["absent", "unmarked"]),
];
const DAYS: usize = 30;

fn school_day(number: usize) -> Date {
    date(2026, 9, 14) + ((number / 5 * 7 + number % 5) as i64).days()
}

fn flags(marks: &[usize]) -> Vec<&'static str> {
    let count = |marks: &[usize], outcome| marks.iter().filter(|mark| MARKS[**mark].1[0] == outcome).count();
    let last = |days: usize| &marks[marks.len().saturating_sub(days)..];
    let absent = count(marks, "absent");
    let days = marks.len();
    let all = [
        ("persistent_absence", days >= 10 && absent * 10 >= days),
        ("severe_absence", days >= 10 && absent * 2 >= days),
        ("absence_run", count(last(3), "absent") == 3),
        ("repeated_remedial", count(last(10), "remedial") >= 3),
    ];
    all.iter().filter(|(_, holds)| *holds).map(|(flag, _)| *flag).collect()
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn every_layout_gives_the_models_counts_and_flags(
        pupils in vec((vec(prop_oneof![0..10usize, 5..10usize], DAYS), 0..4u8, 1..DAYS), 3..9),
    ) {
        // Each enrolment's class, pupil, days, and whether it is the pupil's last. Pupils 0 and 1 keep each roll taken.
        let steady = (vec![0; DAYS], 0, 1);
        let pupils: Vec<_> = [steady.clone(), steady].into_iter().chain(pupils).collect();
        let enrolments: Vec<_> = pupils.iter().enumerate().flat_map(|(pupil, (_, story, turn))| {
            let (class, other) = if pupil % 2 == 0 { ("7A", "7B") } else { ("7B", "7A") };
            match story {
                0 => vec![(class, pupil, 0..DAYS, true)],
                1 => vec![(class, pupil, *turn..DAYS, true)],
                2 => vec![(class, pupil, 0..*turn, true)],
                _ => vec![(class, pupil, 0..*turn, false), (other, pupil, *turn..DAYS, true)],
            }
        }).collect();

        let mut files = BTreeMap::<String, String>::new();
        let mut expected = Vec::new();
        let mut add = |name: &str, header: String, line: String| *files.entry(name.into()).or_insert(header + "\n") += &(line + "\n");
        for (class, pupil, days, is_last) in &enrolments {
            let who = format!("{class},{pupil},Pupil {}", char::from(b'A' + *pupil as u8));
            let marks = &pupils[*pupil].0;
            let mark = |day: usize| if days.contains(&day) { MARKS[marks[day]].0 } else { "n/a" };
            let row = |days: &[usize], cell: &dyn Fn(usize) -> String| days.iter().map(|day| format!(",{}", cell(*day))).collect::<String>();
            add("roster.csv", "Class,ID,Name,Joined,Left".into(), format!("{who},{},{}", school_day(days.start), school_day(days.end - 1)));
            for day in days.clone() {
                add("list.csv", "Date,Class,ID,Name,Marks".into(), format!("{},{who},{}", school_day(day), mark(day)));
            }
            let all: Vec<_> = (0..DAYS).collect();
            add("grid.csv", format!("Class,ID,Name{}", row(&all, &|day| school_day(day).to_string())), who.clone() + &row(&all, &|day| mark(day).into()));
            for month in all.chunk_by(|one, other| school_day(*one).month() == school_day(*other).month()) {
                let name = format!("months/{class} {}.csv", school_day(month[0]).strftime("%B %Y"));
                add(&name, format!("Class,ID,Name{}", row(month, &|day| school_day(day).day().to_string())), who.clone() + &row(month, &|day| mark(day).into()));
            }
            let count = |name| marks[days.clone()].iter().filter(|mark| MARKS[**mark].1.contains(&name)).count().to_string();
            let first = if pupils[*pupil].1 == 3 { 0 } else { days.start };
            let flags = if *is_last { flags(&marks[first..days.end]).join(" ") } else { String::new() };
            let outcomes = ["present", "study_at_home", "remedial", "absent"].map(count);
            let statuses = ["late", "excused", "unmarked"].map(count);
            expected.push(format!("{who},{},{},{flags},{}", days.len(), outcomes.join(","), statuses.join(",")));
        }
        expected.sort();
        let folder = files.iter().fold(Folder::new(), |folder, (name, text)| folder.with(name, text));
        for input in ["list.csv", "grid.csv", "months", "list.csv grid.csv months --roster roster.csv"] {
            let report = folder.ok(&format!("term {input} --format csv --details"));
            let mut rows: Vec<_> = report.lines().skip(1).collect();
            rows.sort();
            prop_assert_eq!(rows, expected.clone(), "{}", input);
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_filled_row_is_counted_named_or_refused(
        header in select(&["Name,Marks", "Name,2026-09-14", "Name,Status", "Name,Attempt 1,Attempt 2"][..]),
        rows in vec((
            select(&["Pupil {}", "Pupil {}", "Pupil {}", "Pupil {}", "Total", "Key", "Points Possible", "Test Student", "Date", "", "#REF!"][..]),
            select(&["p", "a", "late", "", "p", "a", "12", "p,,x"][..]),
        ), 1..6),
    ) {
        let names: Vec<_> = (b'A'..).zip(&rows).map(|(letter, (name, _))| name.replace("{}", &char::from(letter).to_string())).collect();
        let body: String = names.iter().zip(&rows).map(|(name, (_, mark))| format!("{name},{mark}\n")).collect();
        let run = Folder::new().with("m.csv", format!("{header}\nFirst Pupil,p\n{body}")).run("roll-call m.csv --format csv");
        let key = rows.iter().position(|row| *row == ("Key", "")).filter(|_| run.err.contains("begins a key"));
        for (at, name) in names.iter().enumerate().filter(|(at, name)| !name.is_empty() || !rows[*at].1.is_empty()) {
            let is_counted = cells(&run.out).iter().any(|row| row[3] == *name);
            let is_named = run.err.contains(&format!("m.csv:{}", at + 3)) || key.is_some_and(|key| key < at);
            prop_assert!(run.exit == Some(1) || is_counted || is_named, "{body}{run:?}");
        }
    }
}

#[test]
fn one_classs_fault_costs_no_other_class_its_report() {
    let register = |class: usize| {
        let header = ["Name".into()].into_iter().chain((0..65).map(|day| school_day(day).to_string())).collect();
        let marks = |pupil: usize| (0..65).map(move |day| MARKS[(class * 7 + pupil * pupil + day * 3) % 10].0.into());
        let rows = (0..25).map(|pupil| [format!("Pupil {class}-{pupil}")].into_iter().chain(marks(pupil)).collect());
        [header].into_iter().chain(rows).collect::<Vec<Vec<String>>>()
    };
    let folder = Folder::new().with("s/homeroom.toml", "roster = 'roster.csv'").with("s/registers/.keep", "");
    let pupils = (0..600).map(|pupil| format!("C{0},Pupil {0}-{1}\n", pupil / 25, pupil % 25));
    folder.write("s/roster.csv", format!("Class,Name\n{}", pupils.collect::<String>()));
    (0..24).for_each(|class| folder.write_workbook(&format!("s/registers/C{class}.xlsx"), &[("S", register(class))]));
    let command = format!("roll-call s --on {} --format json", school_day(64));
    let calls =
        |out: &str| serde_json::from_str::<serde_json::Value>(out).unwrap()["roll_calls"].as_array().unwrap().clone();
    let mut clean = calls(&folder.ok(&command));

    let mut bad = register(3);
    let mut copy = register(9);
    bad[4][65] = "maybe".into();
    copy[4][65] = "nnnny".into();
    folder.write_workbook("s/registers/C3.xlsx", &[("S", bad)]);
    folder.write("s/registers/C5.xlsx", "");
    folder.write("s/registers/old/C9.csv", csv(&copy));
    folder.fails(&command, 1, "C5.xlsx");
    let run = folder.run(&format!("{command} --keep-going"));
    clean.retain(|call| !["C3", "C5", "C9"].contains(&call["class"].as_str().unwrap()));
    assert!(run.exit == Some(3) && clean.len() == 21 && calls(&run.out) == clean, "{}", run.err);
    assert!(run.out.contains(r#""not_taken":[]"#) && run.out.matches(r#""file":"#).count() == 3, "{}", run.err);
}
