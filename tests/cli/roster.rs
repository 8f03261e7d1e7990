//! `make roster`, one change after another.

use crate::support::Folder;

const START: &str = "Class,ID,Name\n7A,1,Ada\n7A,2,Bram\n7B,3,Cleo\n";

/// The roster's rows, less their Keys, after each list has taken effect on its day.
fn after(old: &str, lists: &[(&str, &str)]) -> Vec<String> {
    let folder = Folder::new().with("old.csv", old);
    for (day, list) in lists {
        folder.write("new.csv", list);
        let command = format!("make roster old.csv new.csv --on {day}");
        folder.write("old.csv", folder.ok(&command));
        assert_eq!(folder.ok(&command), folder.read("old.csv"), "running it again changes nothing");
    }
    folder.read("old.csv").lines().skip(1).map(|row| row.rsplit_once(',').unwrap().0.to_owned()).collect()
}

#[track_caller]
fn refused(old: &str, list: &str, says: &str) {
    Folder::new().with("old.csv", old).with("new.csv", list).fails(
        "make roster old.csv new.csv --on 2026-11-09",
        1,
        says,
    );
}

#[test]
fn a_second_change_for_a_day_mends_the_first() {
    let slip = "Class,ID,Name\n7B,1,Ada\n7A,4,Dev\n7B,3,Cleo\n";
    let unchanged = ["7A,1,Ada,,,,1", "7A,2,Bram,,,,2", "7B,3,Cleo,,,,1"];
    assert_eq!(after(START, &[("2026-11-09", slip), ("2026-11-09", START)]), unchanged);
    let other_class = START.replace("7A,1", "7C,1");
    assert_eq!(
        after(START, &[("2026-11-09", slip), ("2026-11-09", &other_class)]),
        ["7A,1,Ada,,2026-11-08,,", "7A,2,Bram,,,,1", "7B,3,Cleo,,,,1", "7C,1,Ada,2026-11-09,,,1"]
    );
}

#[test]
fn a_pupil_who_returns_has_a_new_row_and_the_same_card() {
    let rows =
        after(START, &[("2026-10-05", START), ("2026-10-12", "Class,ID,Name\n7B,3,Cleo\n"), ("2026-11-09", START)]);
    assert_eq!(rows[1], "7A,2,Bram,,2026-10-11,,2");
    assert_eq!(rows[4], "7A,2,Bram,2026-11-09,,,2");
}

#[test]
fn a_new_name_reaches_every_row_and_the_old_ones_are_kept() {
    let moved = START.replace("7A,1,Ada", "7B,1,Adah");
    let rows = after(START, &[("2026-10-05", &moved), ("2026-11-09", &moved.replace("Adah", "Addie"))]);
    assert_eq!(rows[0], "7A,1,Addie,,2026-10-04,Ada; Adah,");
    assert_eq!(rows[3], "7B,1,Addie,2026-10-05,,Ada; Adah,2");
}

#[test]
fn an_id_that_may_have_been_reused_needs_formerly() {
    refused(START, &START.replace("Ada", "Zed"), "may be another child");
    refused("ID,Name\n1,Ada Alder\n2,Abe Birch\n", "ID,Name\n2,Ada Alder\n1,Abe Birch\n", "may be another child");
    assert_eq!(after("ID,Name\n1,Ada\n", &[("2026-11-09", "ID,Name,Formerly\n1,Zed,Ada\n")]), [",1,Zed,,,Ada,1"]);
}

#[test]
fn roll_numbers_do_not_carry_a_child_into_the_new_year() {
    let old = "Class,ID,Name\n7A,1,Ada\n7A,2,Bram\n8A,1,Cleo\n8A,2,Dev\n";
    let new = "Class,ID,Name\n7A,1,Eve\n7A,2,Fay\n8A,1,Bram\n8A,2,Ada\n";
    let folder = Folder::new().with("old.csv", old).with("new.csv", new);
    let changes = folder.json("make roster old.csv new.csv --on 2027-09-06");
    let count = |kind: &str| changes[kind].as_array().unwrap().len();
    assert_eq!(["joined", "left", "moved", "renamed"].map(count), [2, 2, 2, 0]);
    assert!(folder.run("make roster old.csv new.csv --on 2027-09-06").err.contains("everyone in \"8A\" would leave"));
}

#[test]
fn namesakes_are_told_apart_by_class_only_while_classes_stay() {
    let old = "Class,Name\n7A,Sam Lee\n7A,Ada\n8A,Sam Lee\n8A,Bram\n";
    assert_eq!(after(old, &[("2026-11-09", &old.replace("7A,Sam Lee\n", ""))])[0], "7A,,Sam Lee,,2026-11-08,,");
    refused(old, &old.replace('8', "9").replace('7', "8"), "nothing shows which is which");
}

#[test]
fn what_would_lose_history_is_refused() {
    refused("Name,Card\nAda,L-2231\n", "Name\nAda\n", "not the number of an answer card");
    refused(START, "Name\nAda\nDev\n", "has no class");
    let folder = Folder::new().with("old.csv", START);
    folder.fails("make roster old.csv --on 2026-11-09 -o old.csv --force", 2, "is an input");
}

#[test]
fn a_lists_private_columns_are_named_and_left_out() {
    let folder =
        Folder::new().with("old.csv", "Name,House\nAda,Red\n").with("new.csv", "Name,house,Medical\nAda,Blue,asthma\n");
    let run = folder.run("make roster old.csv new.csv --on 2026-11-09");
    assert_eq!(run.out.lines().nth(1), Some(",,Ada,,,,1,Blue,HQDWRZ"));
    assert!(run.err.contains("Medical"));
}

#[test]
fn a_roster_reads_back_in_every_language() {
    let list = "Class,ID,Name,Phone,Email\n7B,1,Adah,+44 1,a@example.org\n";
    for language in ["en", "es", "ko", "zh"] {
        let folder = Folder::new().with("old.csv", START).with("new.csv", list);
        folder.ok(&format!("make roster old.csv new.csv --on 2026-11-09 --language {language} -o next.csv"));
        let english = folder.ok("make roster old.csv new.csv --on 2026-11-09");
        assert_eq!(folder.ok("make roster next.csv --on 2026-11-09"), english, "{language}");
    }
}

#[test]
fn a_change_leaves_later_rows_and_one_that_has_not_begun_can_be_changed_or_cancelled() {
    let old = "Class,ID,Name,Joined,Left\n7A,1,Ada,,2026-11-15\n7B,1,Ada,2026-11-16,\n7A,2,Bo,,\n";
    let list = |rows: &str| format!("Class,ID,Name\n7A,2,Bo\n{rows}");
    let ada = |day: &str, rows: &str| -> Vec<String> {
        let all = after(old, &[(day, &list(rows))]);
        all.iter()
            .filter(|row| row.contains("Ada"))
            .map(|row| row.split(',').take(5).collect::<Vec<_>>().join(","))
            .collect()
    };
    assert_eq!(
        ada("2026-11-09", "7C,1,Ada\n"),
        ["7A,1,Ada,,2026-11-08", "7B,1,Ada,2026-11-16,", "7C,1,Ada,2026-11-09,2026-11-15"]
    );
    assert_eq!(ada("2026-11-09", ""), ["7A,1,Ada,,2026-11-08", "7B,1,Ada,2026-11-16,"]);
    assert_eq!(ada("2026-11-16", "7C,1,Ada\n"), ["7A,1,Ada,,2026-11-15", "7C,1,Ada,2026-11-16,"]);
    assert_eq!(ada("2026-11-16", ""), ["7A,1,Ada,,2026-11-15"]);
}

#[test]
fn a_joining_that_is_to_come_stays_as_it_is_or_moves_to_the_lists_day() {
    let old = "Class,ID,Name,Joined\n7A,1,Ada,\n7A,2,Bo,2027-01-04\n";
    for (row, joined) in
        [("", "2027-01-04"), ("7A,2,Bo,2027-01-04\n", "2027-01-04"), ("7A,2,Bo,2027-01-11\n", "2027-01-11")]
    {
        let rows = after(old, &[("2026-11-09", &format!("Class,ID,Name,Joined\n7A,1,Ada,\n{row}"))]);
        assert_eq!(rows[1..], [format!("7A,2,Bo,{joined},,,")]);
    }
}

#[test]
fn a_withdrawn_pupil_who_is_listed_again_comes_back_from_that_day() {
    let rows =
        after("Class,Name,Status\n7A,Ada,Active\n7A,Bo,Withdrawn\n", &[("2026-11-09", "Class,Name\n7A,Ada\n7A,Bo\n")]);
    assert_eq!(rows[1..], ["7A,,Bo,,2026-11-08,,,Withdrawn", "7A,,Bo,2026-11-09,,,2,"]);
}

#[test]
fn keys_are_kept_and_checked_and_a_schools_own_column_of_that_name_stays() {
    let made = |roster: &str| Folder::new().with("r.csv", roster).run("make roster r.csv --on 2026-11-09");
    assert!(made("Name,Key\nAda,bcdfgh\nBo,\n").out.contains("Ada,,,,1,BCDFGH\n"));
    let own = made("Name,Key\nAda,12\nBo,locker 3\n").out;
    assert!(own.contains("Card,Old key,Key\n") && own.contains("Bo,,,,2,locker 3,"), "{own}");
    assert!(made("Name,Key\nAda,BCDFGH\nBo,BCDFGH\n").err.contains("was copied"));
    assert!(made("Name,Key\nAda,BCDFGH\nBo,JKLMNP\nCy,JKLMN\n").err.contains("is not a Key"));
    assert!(made("Class,Roll No,Name\n7A,1,Ada\n").out.starts_with("Class,Roll No,Name,"));
}
