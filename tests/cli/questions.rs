//! The day's questions by week and by class, and schedules that are kept.

use crate::support::Folder;

const SCHEDULE: &str = "make questions --secret s --from 2026-09-09 --weekdays";

#[test]
fn a_week_is_part_of_its_schedule() {
    let whole = Folder::new().ok(&format!("{SCHEDULE} --until 2026-09-30"));
    let week = Folder::new().ok(&format!("{SCHEDULE} --week 2026-09-17"));
    assert_eq!(week.lines().collect::<Vec<_>>(), whole.lines().skip(3).take(5).collect::<Vec<_>>());
    assert_eq!(Folder::new().ok(&format!("{SCHEDULE} --week 2026-09-07")).lines().count(), 3);
}

#[test]
fn a_class_with_its_own_level_has_that_levels_questions() {
    let folder = Folder::new().with("r.csv", "Class,Name\n7A,Ada\n9C,Bram\n");
    let levels = format!("{SCHEDULE} --on 2026-09-14 --class-level 9C=upper");
    let upper = folder.json(&format!("{SCHEDULE} --on 2026-09-14 --level upper"));
    let usual = folder.json(&format!("{SCHEDULE} --on 2026-09-14"));
    assert_eq!(folder.json(&format!("{levels} --class 9c"))["days"], upper["days"]);
    assert_eq!(folder.json(&format!("{levels} --class 7A")), usual);
    folder.fails(&format!("{levels} --class 7A --class 9C"), 2, "different questions");

    folder.ok(&format!("{levels} --roster r.csv --out-dir all"));
    assert_ne!(folder.read("all/slides-9C.html"), folder.read("all/slides.html"));
    folder.ok(&format!("{levels} --roster r.csv --class 9C --out-dir one"));
    assert_eq!(folder.read("one/slides.html"), folder.read("all/slides-9C.html"));
    assert!(!folder.read("one/slips.html").contains("Ada"));
}

#[test]
fn no_later_setting_alters_or_blocks_a_kept_schedule() {
    let later = "bank = \"other.gift\"\nlevel = \"upper\"\nlanguage = \"es\"\nweekdays = true\nkeep-order = true\n\
                 strict = true\nsheet = [\"Marks\"]\nencoding = [\"windows-1252\"]\nclosed = [\"2026-09-15\"]\n\
                 every = 5\nsecret = \"other\"\nclass-level = [\"7A=primary\"]\n";
    let own_bank: String = (0..20).map(|number| format!("Café {number}? {{=a{number} ~b ~c}}\n\n")).collect();
    for command in ["make questions --class 7A", "make puzzles"] {
        for source in ["level = \"middle\"", "bank = \"own.gift\""] {
            let folder = Folder::new().with("s/homeroom.toml", source).with("s/own.gift", &own_bank);
            let dealt = folder.ok(&format!("{command} s --secret s --from 2026-09-14 --until 2026-09-21 --out-dir o"));
            folder.write("s/homeroom.toml", format!("{later}{}", folder.read("o/reprint.toml")));
            assert_eq!(folder.ok(&format!("{command} s")), dealt, "{command}, {source}");
        }
    }
}

#[test]
fn a_question_that_points_at_its_options_keeps_them() {
    for (stem, options) in [("Which of these is a square?", 3), ("What is four squared?", 0)] {
        let folder = Folder::new().with("b.gift", format!("{stem} {{=16 ~15 ~17}}"));
        let dealt = folder.json(&format!("{SCHEDULE} b.gift --on 2026-09-14 --hide-options"));
        assert_eq!(dealt["days"][0]["options"].as_array().unwrap().len(), options, "{stem}");
    }
}
