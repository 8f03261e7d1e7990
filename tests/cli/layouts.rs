//! The same marks give the same report, however they are laid out.

use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::{Folder, cells, csv, seeded, texts};

const PUPILS: [(&str, &str); 4] = [("7A", "Ada Alder"), ("7A", "李明"), ("10A", "Zoë Birch"), ("10A", "Ada Alder")];
const DAYS: [&str; 3] = ["2026-09-14", "2026-09-15", "2026-09-16"];

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn list_grid_and_log_agree_as_csv_and_as_xlsx(marks in vec(vec("n{0,4}y|n{0,5}|", 3), 4)) {
        let mut roster = String::from("Class,Name\n");
        let mut list = String::from("Name,Class,Date,1,2,3,4,5\n");
        let mut grid = format!("Class,Name,{}\n", DAYS.join(","));
        let mut log = Vec::new();
        for ((class, name), days) in PUPILS.iter().zip(&marks) {
            roster += &format!("{class},{name}\n");
            grid += &format!("{class},{name},{}\n", days.join(","));
            for (day, marks) in DAYS.iter().zip(days) {
                list += &format!("{name},{class},{day}{}\n", marks.replace('n', ",0").replace('y', ",1"));
                log.extend(marks.chars().zip(10..).map(|(mark, minute)| format!("{day} 08:{minute},{class},{name},{} / 2\n", if mark == 'y' { 2 } else { 1 })));
            }
        }
        prop_assume!(!log.is_empty());
        log.push("Timestamp,Class,Name,Score\n".into());
        log.reverse();
        let folder = Folder::new().with("roster.csv", roster);
        let mut reports = Vec::new();
        for table in [list, grid, log.concat()] {
            folder.write("m.csv", &table);
            folder.write_workbook("m.xlsx", &[("Marks", cells(&table))]);
            reports.extend(["m.csv", "m.xlsx"].map(|file| ["roll-call", "term"].map(|command| folder.json(&format!("{command} {file} --roster roster.csv")))));
        }
        prop_assert!(reports.iter().all(|report| *report == reports[0]));
        let attempts = reports[0][0]["roll_calls"].as_array().unwrap().iter().flat_map(|roll| roll["pupils"].as_array().unwrap());
        prop_assert_eq!(attempts.map(|pupil| pupil["attempts"].as_u64().unwrap()).sum::<u64>(), log.len() as u64 - 1);
    }
}

#[test]
fn registers_are_read_back_once_filled_in() {
    let roster = "Class,ID,Name,Joined\n7/A,007,=Ada,\n7/A,8,Bo,2026-09-21\n7:A,9,Cy,\n";
    for format in ["csv", "xlsx"] {
        let folder = Folder::new().with("roster.csv", roster);
        folder.ok(&format!(
            "make register roster.csv --from 2026-09-18 --until 2026-09-22 --out-dir out --format {format}"
        ));
        assert!(folder.run("term out").err.contains("no roll-call was taken"));

        let name = format!("out/7_A.{format}");
        let mut rows = if format == "csv" { cells(&folder.read(&name)) } else { texts(&folder.worksheets(&name)[0].1) };
        let ada = rows.len() - 2;
        assert_eq!(rows[ada + 1], ["7/A", "8", "Bo", "n/a", "", ""], "weekdays only, and none before joining");
        rows[ada][3] = "y".into();
        rows[ada][4] = "ny".into();
        if format == "csv" {
            folder.write(&name, csv(&rows))
        } else {
            folder.write_workbook(&name, &[("Register", rows)])
        }

        let expected = "class,id,name,days,present,study_at_home,remedial,absent,flags\n7/A,007,'=Ada,2,1,1,0,0,\n7/A,8,Bo,1,0,0,0,1,\n";
        assert_eq!(folder.ok("term out --format csv"), expected);
        assert_eq!(folder.ok("term out --format csv --roster roster.csv"), expected);
        assert_eq!(folder.json("term out")["not_taken"][1], serde_json::json!({"class": "7:A", "date": "2026-09-21"}));
    }
}
