//! A school whose folder has copies and broken files: each roll-call is reported rightly, or is listed as unread.

use std::collections::BTreeMap;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::Value;

use crate::support::{Folder, seeded};

const CLASSES: [&str; 3] = ["7A", "7B", "8A"];
const DAYS: [&str; 4] = ["2026-09-14", "2026-09-15", "2026-09-16", "2026-09-17"];
const MARKS: [(&str, &str); 5] =
    [("y", "present"), ("ny", "study_at_home"), ("nnnnn", "remedial"), ("a", "absent"), ("", "absent")];
/// Four to a class. The last of 7A moves to 7B on the third day.
const PUPILS: usize = 12;
const MOVER: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mishap {
    None,
    Copy,
    /// A copy from before the last two days were marked.
    OldCopy,
    CopyThatDisagrees,
    BrokenCopy,
    Broken,
    /// Broken, and named as if it were for another class and day.
    BrokenAndMisnamed,
    BadMark,
    IdsOneRowOut,
}

const MISHAPS: [Mishap; 11] = {
    use Mishap::*;
    [None, None, None, Copy, OldCopy, CopyThatDisagrees, BrokenCopy, Broken, BrokenAndMisnamed, BadMark, IdsOneRowOut]
};

fn name(pupil: usize) -> String {
    format!("{}upil", char::from(b'A' + pupil as u8))
}

fn class_of(pupil: usize, day: usize) -> usize {
    if pupil == MOVER && day >= 2 { 1 } else { pupil / 4 }
}

fn roster() -> String {
    let rows = (0..PUPILS).map(|pupil| {
        format!("{},{pupil},{},,{}\n", CLASSES[pupil / 4], name(pupil), if pupil == MOVER { DAYS[1] } else { "" })
    });
    format!("Class,ID,Name,Joined,Left\n{}7B,{MOVER},{},{},\n", rows.collect::<String>(), name(MOVER), DAYS[2])
}

/// With no Class column. The mover has n/a on the days in the other class.
fn register(class: usize, id_shift: usize, mark: impl Fn(usize, usize) -> &'static str) -> String {
    let mut text = format!("ID,Name,{}\n", DAYS.join(","));
    for pupil in (0..PUPILS).filter(|pupil| class_of(*pupil, 0) == class || class_of(*pupil, 3) == class) {
        let marks = (0..DAYS.len()).map(|day| if class_of(pupil, day) == class { mark(pupil, day) } else { "n/a" });
        text += &format!("{},{},{}\n", pupil + id_shift, name(pupil), marks.collect::<Vec<_>>().join(","));
    }
    text
}

fn files(class: usize, mishap: Mishap, mark: &dyn Fn(usize, usize) -> &'static str) -> Vec<(String, String)> {
    let own = format!("{} register.csv", CLASSES[class]);
    let copy = format!("{} register (conflicted copy 2026-09-15).csv", CLASSES[class]);
    let sound = register(class, 0, mark);
    let broken = sound.replacen("upil", "upil,\"", 3);
    let changed =
        |to| register(class, 0, |pupil, day| if pupil == class * 4 && day == 1 { to } else { mark(pupil, day) });
    match mishap {
        Mishap::None => vec![(own, sound)],
        Mishap::Copy => vec![(own, sound.clone()), (copy, sound)],
        Mishap::OldCopy => {
            vec![(own, sound), (copy, register(class, 0, |pupil, day| if day < 2 { mark(pupil, day) } else { "" }))]
        }
        Mishap::CopyThatDisagrees => vec![(own, sound), (copy, changed("nny"))],
        Mishap::BrokenCopy => vec![(own, sound), (copy, broken)],
        Mishap::Broken => vec![(own, broken)],
        Mishap::BrokenAndMisnamed => vec![(format!("9Z{class}-2026-01-05.csv"), broken)],
        Mishap::BadMark => vec![(own, changed("maybe"))],
        Mishap::IdsOneRowOut => vec![(own, register(class, 1, mark))],
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_roll_call_is_right_or_unread(
        marks in vec(vec(0..MARKS.len(), DAYS.len()), PUPILS),
        mishaps in vec(select(&MISHAPS[..]), CLASSES.len()),
        only_day in proptest::option::of(0..DAYS.len()),
        only_class in proptest::option::of(0..CLASSES.len()),
    ) {
        // The first of each class keeps its roll-call taken.
        let truth = |pupil: usize, day: usize| MARKS[if pupil.is_multiple_of(4) { 0 } else { marks[pupil][day] }];
        let folder = Folder::new().with("s/homeroom.toml", "roster = 'roster.csv'").with("s/roster.csv", roster());
        for (class, mishap) in mishaps.iter().enumerate() {
            for (name, text) in files(class, *mishap, &|pupil, day| truth(pupil, day).0) {
                folder.write(&format!("s/registers/{name}"), text);
            }
        }
        let on = only_day.map_or(String::new(), |day| format!("--on {}", DAYS[day]));
        let class = only_class.map_or(String::new(), |class| format!("--class {}", CLASSES[class]));
        let run = folder.run(&format!("roll-call s --keep-going --format json {on} {class}"));
        let report: Value = serde_json::from_str(&run.out).map_err(|_| TestCaseError::fail(run.err.clone()))?;
        let unread = report["unread"].as_array().unwrap();
        prop_assert_eq!(run.exit, Some(if unread.is_empty() { 0 } else { 3 }));
        prop_assert_eq!(&report["not_taken"], &Value::Array(Vec::new()));

        for class in (0..CLASSES.len()).filter(|class| only_class.is_none_or(|only| only == *class)) {
            for day in (0..DAYS.len()).filter(|day| only_day.is_none_or(|only| only == *day)) {
                let covers = |it: &Value, field: &str, value: &str| it[field].is_null() || it[field] == value;
                let is_for_it = |it: &&Value| covers(it, "class", CLASSES[class]) && covers(it, "date", DAYS[day]);
                let Some(call) = report["roll_calls"].as_array().unwrap().iter().find(is_for_it) else {
                    prop_assert!(unread.iter().any(|it| is_for_it(&it)), "{} {}: {}", CLASSES[class], DAYS[day], run.out);
                    let has_sound_file = [Mishap::None, Mishap::Copy, Mishap::OldCopy, Mishap::BrokenCopy].contains(&mishaps[class]);
                    prop_assert!(!has_sound_file, "{} {} was dropped: {}", CLASSES[class], DAYS[day], run.err);
                    continue;
                };
                let pupils = call["pupils"].as_array().unwrap().iter();
                let got: BTreeMap<String, &str> = pupils.map(|it| (it["name"].as_str().unwrap().into(), it["outcome"].as_str().unwrap())).collect();
                let in_class = (0..PUPILS).filter(|pupil| class_of(*pupil, day) == class);
                prop_assert_eq!(got, in_class.map(|pupil| (name(pupil), truth(pupil, day).1)).collect::<BTreeMap<_, _>>());
            }
        }
    }
}
