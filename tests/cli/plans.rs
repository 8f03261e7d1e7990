//! Dated plans, and the question that each roll asked.

use serde_json::{Value, json};

use crate::support::{Folder, between};

const ROSTER: &str = "Class,ID,Name\n7A,101,Ada Alder\n7A,102,Bram Birch\n7B,104,Dev Dogwood\n";

/// It has a bank of one question for each of three trees.
fn school() -> Folder {
    let folder =
        Folder::new().with("s/homeroom.toml", "roster = 'roster.csv'\nweekdays = true\n").with("s/roster.csv", ROSTER);
    ["ash", "elm", "oak"].iter().fold(folder, |folder, tree| {
        folder.with(&format!("{tree}.csv"), format!("Question,Answer,Topic\nSpell {tree}.,{tree},Trees\n"))
    })
}

fn asked(folder: &Folder, class: &str, days: &[&str]) -> Vec<String> {
    let answer = |day: &&str| {
        let run = folder.run(&format!("make questions s --class {class} --on 2026-{day}"));
        run.out.rsplit(' ').next().unwrap().trim().to_owned()
    };
    days.iter().map(answer).collect()
}

#[test]
fn a_change_in_july_spares_september() {
    let folder = school();
    folder.record("questions s --bank ash.csv --from 2026-01-05");
    folder.record("questions s --bank oak.csv --from 2026-09-07");
    let july = folder.run("record questions s --bank elm.csv --from 2026-07-06");
    assert!(july.err.contains("still holds from 2026-09-07"), "{july:?}");
    let days = ["07-03", "07-06", "09-04", "09-07"];
    assert_eq!(asked(&folder, "7A", &days), ["ash", "elm", "elm", "oak"]);
    folder.record("questions s --none --from 2026-09-01 --until 2026-09-07");
    assert_eq!(asked(&folder, "7A", &days), ["ash", "elm", "", ""]);
    folder.record(&format!("undo s {}", july.out));
    assert_eq!(asked(&folder, "7A", &days[..2]), ["ash", "ash"]);
    folder.fails("make questions s", 2, "no last day");
}

#[test]
fn a_plan_for_everyone_says_whose_own_it_ends() {
    let folder = school();
    folder.record("questions s --level primary --class 7b --from 2026-09-07");
    folder.fails("make questions s --on 2026-09-08", 2, "only 7B");
    assert!(folder.run("record questions s --bank oak.csv --from 2026-09-14").err.contains("own plans of 7B"));
    assert_eq!(asked(&folder, "7B", &["09-14"]), ["oak"]);
    folder.fails("record questions s --level primary --class 7C --from 2026-09-07", 1, "7C");
    folder.fails("record questions s --level primary --topic powers --from 2026-09-07", 1, "adding, decimals");
}

#[test]
fn a_plan_is_later_than_one_that_it_saw_whatever_the_clock() {
    let folder = school();
    let first = folder.record("questions s --bank ash.csv --from 2026-09-07");
    let file = format!("s/journal/school/{}.jsonl", first.split('.').nth(1).unwrap());
    let mut entry: Value = serde_json::from_str(&folder.read(&file)).unwrap();
    entry["at"] = "2190-01-01T00:00:00Z".into();
    folder.write(&file, format!("{entry}\n"));
    folder.record("questions s --bank oak.csv --from 2026-09-07");
    assert_eq!(asked(&folder, "7A", &["09-07"]), ["oak"]);
}

#[test]
fn a_day_keeps_what_it_was_asked_when_its_plan_goes() {
    let folder = school();
    folder.record("roll s --on 2026-09-14 --class 7A --rest y");
    let plan = folder.record("questions s --bank ash.csv --from 2026-09-07");
    folder.record("roll s --on 2026-09-15 --class 7A 102=nnnnn --rest y");
    folder.record(&format!("undo s {plan}"));
    folder.record("questions s --level upper --class 7A --from 2026-09-07");
    folder.record("roll s --on 2026-09-15 --class 7A 101=ny");
    assert!(folder.ok("roll-call s --on 2026-09-15 --class 7A --format html").contains("Spell ash."));
    assert!(!folder.ok("roll-call s --on 2026-09-14 --class 7A --format html").contains("The day's question"));
    folder.ok("make actions s --on 2026-09-15 --class 7A --out-dir o");
    assert!(folder.read("o/after-school.html").contains("Spell ash."));
    assert_eq!(
        folder.json("term s")["topics"],
        json!([{"class": "7A", "topic": "Trees", "asked": 2, "right_first_time": 0}])
    );
}

#[test]
fn a_roll_keeps_the_settings_question_when_its_bank_is_edited() {
    let folder = school().with("s/bank.csv", "Question,Answer\nSpell ash.,ash\n");
    folder.write(
        "s/homeroom.toml",
        folder.read("s/homeroom.toml") + "[questions]\nfrom = '2026-09-07'\nsecret = 's'\nbank = 'bank.csv'\n",
    );
    folder.record("roll s --on 2026-09-15 --class 7A --rest y");
    folder.write("s/bank.csv", "Question,Answer\nSpell oak.,oak\n");
    assert_eq!(asked(&folder, "7A", &["09-15", "09-16"]), ["ash", "oak"]);
    std::fs::remove_file(folder.path("s/bank.csv")).unwrap();
    assert!(folder.ok("roll-call s --on 2026-09-15 --class 7A --format html").contains("Spell ash."));
    folder.record("roll s --on 2026-09-16 --class 7A --rest y");
}

#[test]
fn the_settings_schedules_are_the_first_plans() {
    let folder = Folder::new().with_examples();
    let settings =
        folder.read("examples/school/homeroom.toml").replace("[questions]", "[questions]\nclass-level = ['7B=upper']");
    let folder = Folder::new().with("s/homeroom.toml", settings).with("s/roster.csv", ROSTER);
    let dealt = || {
        let questions = ["7A", "7B"]
            .map(|class| folder.json(&format!("make questions s --class {class} --until 2026-12-18"))["days"].take());
        (questions, folder.json("make puzzles s --until 2026-12-18")["puzzles"].take())
    };
    let before = dealt();
    folder.record("questions s --level primary --from 2027-01-04");
    folder.record("puzzles s --level upper --from 2027-01-04");
    assert!(dealt() == before);
}

#[test]
fn a_kept_bank_prints_as_it_was_read_and_holds_no_script() {
    let bank = "[html]<b>Which</b> is <math><msqrt><mn>4</mn></msqrt><mfenced><mn>1</mn></mfenced></math> & \"more\"? {=2 ~3 ~1 < 5}\n";
    let folder = school().with("bank.gift", bank);
    folder.ok("make questions bank.gift --secret s --from 2026-09-07 --on 2026-09-07 --out-dir direct");
    folder.record("questions s --bank bank.gift --secret s --from 2026-09-07");
    folder.ok("make questions s --on 2026-09-07 --out-dir planned");
    let slides =
        |name: &str| folder.read(&format!("{name}/slides.html")).replace("&quot;", "\"").replace("scale: ", "scale:");
    assert_eq!(slides("planned"), slides("direct"));

    let kept = crate::support::files_in(&folder.path("s/journal/kept")).remove(0);
    let forged = std::fs::read_to_string(&kept).unwrap().replace("<b>", "<img src=x onerror=alert(1)><b>");
    let hash = &blake3::hash(forged.as_bytes()).to_hex()[..32];
    folder.write(&format!("s/journal/kept/{hash}"), forged);
    let entry = crate::support::files_in(&folder.path("s/journal/school")).remove(0);
    std::fs::write(
        &entry,
        std::fs::read_to_string(&entry).unwrap().replace(kept.file_name().unwrap().to_str().unwrap(), hash),
    )
    .unwrap();
    folder.ok("make questions s --on 2026-09-07 --out-dir forged");
    assert_eq!(slides("forged"), slides("direct"));
}

#[test]
fn a_plan_whose_questions_have_not_arrived_says_so_and_stops_no_roll() {
    let folder = school();
    folder.record("questions s --bank ash.csv --from 2026-09-07");
    std::fs::remove_dir_all(folder.path("s/journal/kept")).unwrap();
    folder.fails("make questions s --on 2026-09-07", 1, "have not arrived");
    let run = folder.run("record roll s --on 2026-09-07 --class 7A --rest y");
    assert!(run.exit == Some(0) && run.err.contains("have not arrived"), "{run:?}");
}

#[test]
fn a_banks_topics_are_its_categories() {
    let gift = "Untold? {=a ~b}\n\n$CATEGORY: $course$/top/Year 7/Sums//Parts\n\nHalf? {=a ~b}\n$CATEGORY: $course$/top\n\nLast? {=a ~b}\n";
    let question = |text| {
        format!(
            "<question type='shortanswer'><questiontext><text>{text}</text></questiontext><answer fraction='100'><text>a</text></answer></question>"
        )
    };
    let category = "<question type='category'><category><text>$course$/top/Sums//Parts</text></category></question>";
    let xml = format!("<quiz>{}{category}{}</quiz>", question("Untold?"), question("Half?"));
    for (name, bank) in [("bank.gift", gift), ("bank.xml", &xml)] {
        let dealt = Folder::new()
            .with(name, bank)
            .json(&format!("make questions {name} --secret s --from 2026-09-07 --until 2026-09-09"));
        for day in dealt["days"].as_array().unwrap() {
            assert_eq!(day["topic"], if day["text"] == "Half?" { json!("Sums/Parts") } else { Value::Null }, "{name}");
        }
    }
}

#[test]
fn a_question_has_one_try_fewer_than_it_shows_options() {
    for (options, flag, allowed) in
        [("~b", "", 1), ("~b ~c ~d", "", 3), ("~b ~c ~d ~e ~f ~g ~h", "", 5), ("~b ~c", "--hide-options", 5)]
    {
        let folder = school().with("bank.gift", format!("Name the first letter. {{=a {options}}}\n"));
        folder.record(&format!("questions s --bank bank.gift --from 2026-09-07 {flag}"));
        let day = folder.json("make questions s --on 2026-09-07 --class 7B --out-dir o")["days"][0].take();
        assert_eq!((&day["allowed"], day["tries"].as_array().unwrap().len()), (&json!(allowed), 5));
        assert_eq!(between(&folder.read("o/slips.html"), "<i>", "</i>").len(), allowed);
        assert!(folder.read("o/slides.html").contains(&if allowed == 1 {
            "one attempt".into()
        } else {
            format!("{allowed} attempts")
        }));
    }
}

#[test]
fn each_day_has_the_password_of_the_plan_in_force() {
    let folder = school();
    folder.record("puzzles s --level primary --from 2026-09-07 --every 5 --ssid Pupils");
    let whole = folder.ok("make puzzles s --until 2026-09-25");
    folder.record("puzzles s --level upper --from 2026-09-16 --until 2026-09-17");
    let listing = folder.ok("make puzzles s --until 2026-09-25 --out-dir o");
    let days: Vec<String> = listing.lines().map(|line| line[..21].replace("2026-09-", "")).collect();
    assert_eq!(days, ["07 11", "14 15", "16 17", "18 18", "21 25"]);
    let password = |listing: &str, at| listing.lines().nth(at).unwrap()[22..].to_owned();
    assert_eq!([password(&listing, 1), password(&listing, 3)], [password(&whole, 1), password(&whole, 1)]);
    assert!(folder.read("o/sheets.html").contains("Pupils"));

    folder.write("s/homeroom.toml", folder.read("s/homeroom.toml") + "closed = ['2026-09-21..2026-09-22']\n");
    let puzzle = folder.json("make puzzles s --on 2026-09-23")["puzzles"][0].take();
    assert_eq!(
        [&puzzle["from"], &puzzle["due"], &puzzle["password"]],
        ["2026-09-21", "2026-09-23", &password(&whole, 2)]
    );
}
