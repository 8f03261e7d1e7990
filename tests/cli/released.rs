//! What users have stored or printed with a release. Nothing here or in `tests/released/` may be
//! changed to make a test pass: add a new folder for a new format instead.

use crate::support::{Folder, project};

#[test]
fn a_schedules_passwords_are_pinned_for_good() {
    let folder = Folder::new().copying("tests/released/1/bank.gift");
    let listing = folder.ok("make puzzles bank.gift --secret pinned --from 2026-09-12 --until 2026-09-30 --weekdays");
    assert_eq!(listing, include_str!("../released/1/passwords.txt"));
}

#[test]
fn registers_and_saved_rolls_keep_opening() {
    for name in ["7A.xlsx", "7A.csv", "7A-2026-09-14.csv"] {
        let report = Folder::new()
            .copying(&format!("tests/released/1/{name}"))
            .ok(&format!("term {name} --format csv --strict"));
        assert_eq!(
            report.lines().skip(1).collect::<Vec<_>>(),
            ["7A,101,Ada Alder,1,0,1,0,0,", "7A,102,Zoë Birch,1,0,0,0,1,"],
            "{name}"
        );
    }
}

#[test]
fn tallies_keep_opening() {
    for name in ["tally.xlsx", "tally.csv"] {
        let report =
            Folder::new().copying(&format!("tests/released/1/{name}")).ok(&format!("messages {name} --strict"));
        assert_eq!(report, "Group 7A\nCleo Cedar was nasty about Ada Alder\n\n", "{name}");
    }
}

fn release_2() -> Folder {
    let names = std::fs::read_dir(project("tests/released/2")).unwrap().map(|entry| entry.unwrap().file_name());
    names.fold(Folder::new(), |folder, name| folder.copying(&format!("tests/released/2/{}", name.display())))
}

#[test]
fn marks_with_statuses_and_a_schools_settings_keep_opening() {
    let folder = release_2();
    for name in ["7A.xlsx", "7A-2026-09-14.csv"] {
        let report = folder.ok(&format!("term {name} --settings homeroom.toml --format csv --details --strict"));
        assert_eq!(
            report.lines().skip(1).collect::<Vec<_>>(),
            [
                "7A,101,Ada Alder,1,0,1,0,0,,1,0,0",
                "7A,103,Cleo Cedar,1,1,0,0,0,,0,0,0",
                "7A,102,Zoë Birch,1,0,0,0,1,,0,1,0"
            ]
        );
    }
    assert_eq!(folder.json("roll-call 7A-2026-09-14.csv")["roll_calls"][0]["pupils"][1]["note"], "=dentist, 9:00");
}

#[test]
fn tallies_with_a_code_keep_opening() {
    for name in ["tally.xlsx", "tally.csv"] {
        let report = release_2().ok(&format!("messages {name} --strict"));
        assert_eq!(report, "Group 7A\nCleo Cedar was nasty about Ada Alder\n\n", "{name}");
    }
}

#[test]
fn reprints_and_made_banks_are_pinned_for_good() {
    let folder = release_2().copying("tests/released/1/bank.gift");
    assert_eq!(
        folder.ok("make puzzles bank.gift --settings puzzles.toml"),
        include_str!("../released/1/passwords.txt")
    );
    assert_eq!(folder.ok("make questions --settings questions.toml"), folder.read("questions.txt"));
    for level in ["primary", "middle", "upper"] {
        assert!(
            folder.ok(&format!("make bank --level {level} --secret pinned")) == folder.read(&format!("{level}.gift"))
        );
    }
}

#[test]
fn a_release_2_folder_gives_the_same_figures_beside_new_rolls() {
    let stored = |name: &str| std::fs::read(project(&format!("tests/released/2/{name}"))).unwrap();
    let folder = Folder::new()
        .with("s/homeroom.toml", stored("homeroom.toml"))
        .with("s/roster.csv", stored("roster.csv"))
        .with("s/registers/7A-2026-09-14.csv", stored("7A-2026-09-14.csv"));
    let figures = "class,id,name,days,present,study_at_home,remedial,absent,flags\n\
                   7A,101,Ada Alder,1,0,1,0,0,\n7A,103,Cleo Cedar,1,1,0,0,0,\n7A,102,Zoë Birch,1,0,0,0,1,\n";
    assert_eq!(folder.ok("term s --format csv --strict"), figures);
    folder.write("s/rolls/2026-09-15/7A.csv", "ID,Name,Marks\n101,Ada Alder,y\n102,Zoë Birch,y\n103,Cleo Cedar,y\n");
    assert_eq!(folder.ok("term s --until 2026-09-14 --format csv --strict"), figures);
    assert!(folder.ok("term s --format csv --strict").contains("7A,102,Zoë Birch,2,1,0,0,1,"));
}

#[test]
fn a_folder_of_rolls_and_entries_keeps_opening() {
    let school = project("tests/released/3/school");
    let report = Folder::new().ok(&format!("roll-call {:?} --format csv --details --strict", school.display()));
    assert_eq!(report, include_str!("../released/3/days.csv"));
}

#[test]
fn a_kept_schedules_tries_are_pinned_for_good() {
    let folder = Folder::new().copying("tests/released/3/questions.toml");
    // JSON may gain fields, and a day has gained these.
    let added = regex::Regex::new(r#","topic":(null|"[^"]*"),"allowed":\d"#).unwrap();
    for class in ["7A", "8A", "9A"] {
        let tries = folder.ok(&format!("make questions --settings questions.toml --class {class} --format json"));
        let pinned = std::fs::read_to_string(project(&format!("tests/released/3/tries-{class}.json"))).unwrap();
        assert!(added.replace_all(&tries, "") == pinned);
    }
}

#[test]
fn the_markers_on_printed_cards_are_pinned_for_good() {
    assert_eq!(crate::cards::printed_markers(), include_str!("../released/3/markers.txt").lines().collect::<Vec<_>>());
}

#[test]
fn a_journal_with_every_kind_of_entry_keeps_opening() {
    let school = format!("{:?}", project("tests/released/4/school").display());
    let printed = |words: &str| Folder::new().ok(&words.replace("SCHOOL", &school));
    assert_eq!(printed("roll-call SCHOOL --format csv --details --strict"), include_str!("../released/4/days.csv"));
    assert_eq!(printed("roll-call SCHOOL --export"), include_str!("../released/4/marks.csv"));
    assert_eq!(printed("history SCHOOL"), include_str!("../released/4/history.txt"));
    let questions =
        ["7A", "7B"].map(|class| printed(&format!("make questions SCHOOL --class {class} --until 2026-09-25")));
    assert_eq!(questions.concat(), include_str!("../released/4/questions.txt"));
    assert_eq!(printed("make puzzles SCHOOL --until 2026-09-25"), include_str!("../released/4/passwords.txt"));
}

#[test]
fn what_the_page_entered_and_settled_keeps_opening() {
    let school = format!("{:?}", project("tests/released/4/served").display());
    let printed = |words: &str| Folder::new().ok(&words.replace("SCHOOL", &school));
    let all = ["roll-call SCHOOL --format csv --details --strict", "messages SCHOOL --strict", "history SCHOOL"];
    assert_eq!(all.map(printed).concat(), include_str!("../released/4/served.txt"));
}
