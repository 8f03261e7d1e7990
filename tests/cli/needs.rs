//! Who needs help, and with what.

use jiff::civil::{Date, Weekday, date};
use serde_json::json;

use crate::support::{Dice, Folder, between, cells, csv, school_days};

const FIRST_DAY: Date = date(2026, 1, 5);

/// A school with one register, of a row of marks for each pupil. Child0 to Child24 are in C0.
fn school(marks: &[Vec<&str>]) -> Folder {
    let days = school_days(FIRST_DAY, marks[0].len());
    let mut rows =
        vec![["Class", "ID", "Name"].map(String::from).into_iter().chain(days.iter().map(Date::to_string)).collect()];
    let mut roster = String::from("Class,ID,Name,Left\n");
    for (number, own) in marks.iter().enumerate() {
        let who = [format!("C{}", number / 25), number.to_string(), format!("Child{number} Example")];
        roster += &format!("{},\n", who.join(","));
        rows.push(who.into_iter().chain(own.iter().map(|mark| (*mark).into())).collect::<Vec<String>>());
    }
    let settings = "roster = 'roster.csv'\nweekdays = true\n";
    Folder::new().with("s/homeroom.toml", settings).with("s/roster.csv", roster).with("s/registers/all.csv", csv(&rows))
}

fn with(days: usize, mark: &'static str, on: impl IntoIterator<Item = usize>) -> Vec<&'static str> {
    let mut marks = vec!["y"; days];
    on.into_iter().for_each(|day| marks[day] = mark);
    marks
}

/// Each pupil's, in the order of their IDs.
fn watch(folder: &Folder) -> Vec<String> {
    let mut pupils = folder.json("term s")["pupils"].as_array().unwrap().clone();
    pupils.sort_by_key(|pupil| pupil["id"].as_str().unwrap().parse::<usize>().unwrap());
    let codes = |pupil: &serde_json::Value| {
        pupil["watch"].as_array().unwrap().iter().map(|it| it.as_str().unwrap()).collect::<Vec<_>>().join(" ")
    };
    pupils.iter().map(codes).collect()
}

#[test]
fn in_a_school_of_600_each_pattern_is_found_and_few_others_are_named() {
    for (seed, length) in [(1, 60), (2, 120), (3, 190)] {
        let dice = &mut Dice::new(seed);
        let days = school_days(FIRST_DAY, length);
        let mut marks = vec![vec!["y"; length]; 600];
        for own in &mut marks[40..] {
            // A spell lasts three days on average, so one in 75 days makes 4%.
            for start in (0..length).filter(|_| dice.roll(74) == 0).collect::<Vec<_>>() {
                own[start..length.min(start + 1 + dice.roll(5))].fill("a");
            }
        }
        for (number, own) in marks[..40].iter_mut().enumerate() {
            let lately = length - 20 + number % 3;
            *own = match number / 10 {
                0 => with(length, "a", [0, 1, 6, 7, 12, 13, 14, 17].map(|day| lately + day)),
                1 => with(length, "a", (0..length - 20).filter(|at| days[*at].weekday() == Weekday::Monday).take(6)),
                2 => with(length, "late y", (lately..length).step_by(2)),
                _ => with(length, "excused", lately + 5..lately + 10),
            };
        }
        let absences = marks[40..].iter().flatten().filter(|mark| **mark == "a").count();
        assert!((35..45).contains(&(absences * 1000 / (560 * length))), "{absences}");
        let watch = watch(&school(&marks));
        for (planted, reason) in watch.chunks(10).zip(["getting_worse", "same_weekday", "often_late", ""]) {
            assert_eq!(planted, [reason; 10]);
        }
        let others = watch[40..].iter().filter(|codes| !codes.is_empty()).count();
        assert!(others * 100 <= 3 * 560, "{others} of the others, over {length} days");
    }
}

#[test]
fn each_rule_begins_where_the_manual_says() {
    let cases = [
        (with(40, "a", [21, 22, 28, 34]), "getting_worse"),
        (with(40, "a", [21, 28, 34]), ""),
        (with(40, "a", [21, 22, 28, 29]), ""),
        (with(40, "a", [3, 9, 21, 22, 28, 34]), "getting_worse"),
        (with(40, "a", [3, 9, 11, 21, 22, 28, 34]), ""),
        (with(40, "a", [0, 5, 10, 15, 20, 1, 2, 3, 4]), "same_weekday"),
        (with(40, "a", [0, 5, 10, 15, 20, 1, 2, 3, 4, 6]), ""),
        (with(40, "a", [0, 5, 10, 15]), ""),
        (with(40, "late", 20..25), "often_late"),
        (with(40, "late", 19..24), ""),
    ];
    let (marks, expected): (Vec<_>, Vec<_>) = cases.into_iter().unzip();
    assert_eq!(watch(&school(&marks)), expected);
    let too_soon = [with(39, "a", [20, 25, 30, 35, 15]), with(39, "late", 34..39)];
    assert_eq!(watch(&school(&too_soon)), ["", "often_late"]);
}

#[test]
fn no_letter_goes_to_a_leaver_or_about_an_absence_that_is_over() {
    let folder = school(&[with(40, "a", 0..8), with(40, "a", 30..38), with(40, "a", 30..38), with(40, "late", 30..38)]);
    folder.write("s/roster.csv", folder.read("s/roster.csv").replace("Child1 Example,", "Child1 Example,2026-02-27"));
    let letters = folder.ok("term s --letters");
    assert_eq!(
        between(&letters, "Dear family of <b>", "</b>")
            .concat()
            .replace(['\u{2068}', '\u{2069}'], "")
            .replace("<bdi>", "")
            .replace("</bdi>", ""),
        "Child2 ExampleChild3 Example"
    );
    assert_eq!((letters.matches("We have missed").count(), letters.matches("often come in late").count()), (1, 1));
    assert!(!folder.ok("term s --letters --pupil 0").contains("We have missed"));
    assert!(!folder.ok("term s --letters --pupil 1").contains("Dear"));

    folder.record("office s contacted --pupil 2 --on 2026-02-23");
    folder.record("office s contacted --pupil 3 --on 2026-01-12");
    let report = folder.ok("term s --format html");
    for (title, child) in [
        ("no contact lately", "Child3"),
        ("contacted lately", "Child2"),
        ("Doing better", "Child0"),
        ("Has left", "Child1"),
    ] {
        let names = between(between(&report, title, "</table>")[0], "<bdi>Child", " ").concat();
        assert_eq!(format!("Child{names}"), child);
    }
}

#[test]
fn the_first_page_gives_advice_and_names_no_child() {
    let mut marks = vec![vec!["y"; 20]; 75];
    marks[..15].fill(vec!["ny"; 20]);
    marks[25..50].iter_mut().for_each(|own| own[..5].fill("ny"));
    marks[25] = vec!["a"; 20];
    let folder = school(&marks).with("s/office/late.csv", "From,Name,Status\n2026-01-05,Child999 Stranger,late\n");
    folder.record("questions s --level middle --topic powers --from 2026-01-05");
    folder.record("questions s --level middle --topic fractions --from 2026-01-05 --until 2026-01-09");
    let report = folder.ok("term s --format html").replace("<bdi>", "").replace("</bdi>", "");
    let first_page = between(&report, "<section class=\"overview\">", "</section>")[0];
    assert!(!first_page.contains("Child") && report.contains("Child999") && report.contains("Child25"));
    let advice = between(first_page, "<p class=\"advice\">", "</p>");
    let said: Vec<&str> =
        advice.iter().map(|line| line.rsplit(':').next().unwrap().trim_start_matches("</b>").trim()).collect();
    assert_eq!(said, ["Fractions in C1 (0%).", "C0 (40%).", "C2 (100%)."]);
    assert_eq!(
        folder.json("term s")["topics"][2],
        json!({"class": "C1", "topic": "fractions", "asked": 120, "right_first_time": 0})
    );
}

#[test]
fn the_weeks_stand_beside_those_of_the_year_before() {
    let folder = school(&[with(270, "a", [5, 265]), with(270, "a", [6])]);
    folder.write("s/homeroom.toml", folder.read("s/homeroom.toml") + "year-start = ['2026-01-05', '2027-01-04']\n");
    let report = folder.ok("term s --from 2027-01-04 --format html");
    let weeks = between(&report, "<ul class=\"weekly\">", "</ul>")[0];
    assert_eq!(between(weeks, "<b>", "</li>"), ["100%</b> <span>(100%)</span>", "90%</b> <span>(80%)</span>"]);
}

#[test]
fn the_help_after_school_is_followed_to_the_topics_next_day() {
    let folder =
        school(&[vec!["nnnnn", "ny", "y"], vec!["nnnnn", "y", "ny"], vec!["nnnnn", "y", "y"], vec!["nnnnn", "y", "y"]]);
    folder.record("questions s --level middle --topic powers --from 2026-01-05");
    folder.record("questions s --level middle --topic order --from 2026-01-06 --until 2026-01-06");
    folder.record("office s came --pupil 0 --pupil 1 --on 2026-01-05");
    folder.record("office s missed --pupil 2 --on 2026-01-05");
    let report = folder.ok("term s --format html");
    assert!(
        report.contains("stay: <b>4</b>. Came: <b>2</b>. Missed: 1. Not entered: 1.")
            && report.contains("<b>1 of 2</b>")
    );
}

#[test]
fn exported_marks_have_statuses_and_times_and_no_notes() {
    let folder = school(&[vec!["y", "a", "y"]]);
    folder.record("office s late --pupil 0 --on 2026-01-06 --at 09:20 --note private");
    let table = folder.ok("roll-call s --export --from 2026-01-06 --until 2026-01-06");
    assert_eq!(cells(&table)[1..], [["2026-01-06", "C0", "0", "Child0 Example", "present", "0", "late", "09:20", ""]]);
}
