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
