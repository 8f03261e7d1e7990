//! What goes home, and what follows from a day's roll.

use crate::support::{Folder, between, cells};

fn example_names() -> Vec<String> {
    cells(&Folder::new().with_examples().read("examples/school/roster.csv"))[1..]
        .iter()
        .map(|row| row[2].clone())
        .collect()
}

#[test]
fn no_slip_or_letter_names_another_child() {
    let folder = Folder::new().with_examples();
    folder.ok("make actions examples/school --on 2026-11-09 --out-dir o");
    let notes = folder.read("o/notes-home.html");
    let letters = folder.ok("term examples/school --letters --persistent-absence 5");
    let mut names = example_names();
    names.sort();
    names.dedup();
    for (page, start) in [(&notes, "<section class=\"note\">"), (&letters, "letter-home\">")] {
        let parts = between(page, start, "</section>");
        assert!(parts.len() > 5);
        for part in parts {
            assert_eq!(names.iter().filter(|name| part.contains(*name)).count(), 1, "{part}");
        }
    }
}

fn school(roll: &str) -> Folder {
    Folder::new()
        .with("s/homeroom.toml", "roster = \"roster.csv\"\n[roll-call]\nmark = [\"Z=absent\"]\n")
        .with("s/roster.csv", "Class,Name\n7A,Ada\n7A,Bram\n7A,Cleo\n7A,Dev\n7A,Eve\n7A,Fay\n7A,Gil\n")
        .with("s/rolls/2026-09-14/7A.csv", roll)
}

#[test]
fn a_half_taken_roll_keeps_nobody_after_school() {
    let folder = school("Name,Marks,Trying\nAda,y,\nBram,p,2\nCleo,Z,\nDev,y,\nEve,y,\nFay,y,\nGil,y,\n");
    assert!(folder.run("make actions s --on 2026-09-14 --out-dir o").err.contains("1 pupil is still trying"));
    assert!(!folder.read("o/after-school.html").contains("Bram"));
}

#[test]
fn a_circle_follows_the_roll_and_the_office() {
    let folder = school("Name,Marks\nAda,y\nBram,Z\nCleo,a\nDev,y\nEve,y\nFay,y\nGil,y\n")
        .with("s/office/o.csv", "From,Until,Name,Status\n2026-09-14,,Cleo,late\n2026-09-15,,Ada,excused\n");
    let seated = |words: &str| {
        folder.ok(&format!("make circle s --format csv --out-dir o --force {words}"));
        cells(&folder.read("o/tally.csv"))[1..].iter().map(|row| &row[2][..1]).collect::<String>()
    };
    assert_eq!(seated("--on 2026-09-14"), "ACDEFG");
    assert_eq!(seated("--on 2026-09-15"), "BCDEFG");
    assert_eq!(seated("--on 2026-09-14 --ignore-roll"), "ABCDEFG");
}

#[test]
fn right_first_time_is_out_of_those_who_were_asked() {
    let folder = school("Name,Marks\nAda,y\nBram,ny\nCleo,p\nDev,p\nEve,a\nFay,nnnnn\nGil,y\n");
    assert!(folder.ok("term s --format html").contains("<dt>Right first time</dt><dd>50%</dd>"));
}

#[test]
fn the_principal_gets_only_the_count_of_those_who_study_at_home() {
    let folder = Folder::new().with_examples();
    let day = cells(&folder.ok("roll-call examples/school --on 2026-11-09 --format csv"));
    let name = &day.iter().find(|row| row[4] == "study_at_home").unwrap()[3];
    assert!(!folder.ok("roll-call examples/school --on 2026-11-09 --format html").contains(name));
    assert!(folder.ok("roll-call examples/school --on 2026-11-09 --format html --by-class").contains(name));
}
