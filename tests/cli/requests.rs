//! What the page is told, where a browser would add nothing to the test.

use serde_json::json;

use crate::server::Server;
use crate::support::{Folder, between};

fn school(settings: &str) -> Folder {
    let folder = Folder::new().with("school/homeroom.toml", format!("roster = \"roster.csv\"\n{settings}"));
    folder.with("school/roster.csv", "Class,Name\n7A,Ada Alder\n7A,Bram Birch\n7A,Cleo Cedar\n")
}

#[test]
fn a_password_that_fell_due_in_a_week_closed_later_is_due_on_the_next_open_day() {
    let folder = school("weekdays = true\n");
    folder.record("puzzles school --from 2026-09-07 --every 7 --level primary --secret s");
    let mut server = Server::start(&folder, "school");
    let office = server.office();
    let due_days = || {
        let is_due = |day: &String| office.read(&json!({"kind": "reminders", "day": day}))["is_password_due"] == true;
        (8..=23).map(|day| format!("2026-09-{day:02}")).filter(is_due).collect::<Vec<_>>()
    };
    assert_eq!(due_days(), ["2026-09-16"]);
    for day in 14..=18 {
        let edit = json!({"day": {"day": format!("2026-09-{day}"), "is_closed": true}});
        office.change(&json!({"kind": "setting", "edit": edit}));
    }
    assert_eq!(due_days(), ["2026-09-21"]);
}

#[test]
fn a_circles_report_lists_the_others_by_date_and_follows_a_child_through_a_new_name() {
    let folder = school("");
    folder.write("school/roster.csv", "Class,Name,Formerly\n7A,Ada Aspen,Ada Alder\n7A,Bram Birch,\n7A,Cleo Cedar,\n");
    for (month, day) in [("april", "2026-04-06"), ("february", "2026-02-02"), ("march", "2026-03-02")] {
        let tally = format!("Group,Seat,Name,Hurtful,Date\n7A,1,Ada Alder,1,{day}\n7A,2,Bram Birch,none,{day}\n");
        folder.write(&format!("school/tallies/{month}.csv"), tally);
    }
    let mut server = Server::start(&folder, "school");
    let office = server.office();
    office.change(&json!({"kind": "seat", "class": "7A", "away": [], "shuffles": false}));
    let latest = || office.read(&json!({"kind": "circles", "class": "7A"}))["circles"][0]["id"].clone();
    let sheets = [vec![1], vec![], vec![]].map(|hurtful| json!({"hurtful": hurtful, "has_left": false}));
    let groups = json!([{"is_top_down": false, "sheets": sheets}]);
    office.change(&json!({"kind": "keep-circle", "circle": {"class": "7A", "id": latest()}, "groups": groups}));

    let hurt = folder.json("messages school")["hurt_again"].clone();
    assert_eq!((hurt[0]["name"].as_str(), hurt[0]["circles"].as_array().unwrap().len()), (Some("Ada Aspen"), 4));
    let circle = json!({"class": "7A", "id": latest()});
    let report = office.read(&json!({"kind": "follow-up", "circle": circle, "groups": null, "with_others": true}));
    let headings = between(report[0]["content"]["html"].as_str().unwrap(), "<h2", "</h2>").concat();
    let places = ["February", "March", "April"].map(|month| headings.find(month).unwrap());
    assert!(places.is_sorted());
}
