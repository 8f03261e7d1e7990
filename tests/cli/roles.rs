//! Every request, in every role. `Request::rule` has no catch-all, so one with no rule does not compile.

use std::collections::BTreeSet;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::server::{Device, Server, pressed};
use crate::support::{Dice, Folder, between, project};

/// It is in all that the tutor of 7A may not read.
const MARK: &str = "zqzq";
const OTHER: &str = "9zqzq";

#[derive(Clone, Copy, PartialEq)]
enum Allowed {
    Office,
    OwnTutor,
    AnyTutor,
}

fn marked_school() -> Folder {
    let mut dice = Dice::new(3);
    let mut roster = String::from("Class,ID,Name,Phone,Card\n");
    for at in 1..=8 {
        let surname = dice.pick(&["Alder", "Birch", "Cedar"]);
        roster +=
            &format!("7A,1{at},Pupil{at} {surname},{MARK}{at},{at}\n{OTHER},2{at},{MARK}{at} {surname},{MARK},{at}\n");
    }
    let folder = Folder::new().with("school/homeroom.toml", format!("roster = \"roster.csv\"\n{MARK} = 1\n"));
    folder.write("school/roster.csv", roster);
    folder.write("bank.csv", format!("Question,Answer\nWhat is {MARK}?,{MARK}\n"));
    folder.record(&format!("questions school --from today --level middle --secret {MARK}"));
    folder.record(&format!("questions school --from today --class {OTHER} --bank bank.csv --secret {MARK}"));
    folder.record(&format!("puzzles school --from today --level primary --ssid {MARK} --secret {MARK}"));
    for pupil in ["11", "21"] {
        folder.record(&format!("office school excused --pupil {pupil} --on today --note {MARK} --by {MARK}"));
    }
    folder.record(&format!("roll school --on today --class {OTHER} --rest ny --by {MARK}"));
    folder
}

/// Each gives a message that quotes the mark.
fn damage(folder: &Folder, today: &str) {
    folder.write(
        &format!("school/registers/{MARK}.csv"),
        format!("Class,Name,{today}\n{OTHER},{MARK}1 Fir,{MARK}\n7A,Pupil1 Fir,{MARK}\n"),
    );
    folder.write(&format!("school/office/{MARK}.csv"), format!("Name,From,Status\n{MARK},{today},{MARK}\n"));
    folder.write(&format!("school/tallies/{MARK}.csv"), format!("Name,Hurtful\n{MARK},{MARK}\n"));
    folder.write(&format!("school/journal/{today}/{MARK}.jsonl"), format!("{{\"{MARK}\n"));
    folder.write(&format!("school/roster-{MARK}.csv"), format!("Name\n{MARK}\n"));
}

/// Those that name a class name 7A.
fn every_request(office: &Device, folder: &Folder) -> Vec<(Allowed, Value)> {
    use Allowed::{AnyTutor, Office, OwnTutor};
    let day = office.general(&json!({"kind": "school"}))["today"].clone();
    let key = office.read(&json!({"kind": "pupils"}))[0]["key"].clone();
    let seat = json!({"kind": "seat", "class": "7A", "away": [], "shuffles": false});
    let circle = json!({"class": "7A", "id": office.change(&seat)["id"]});
    let sheets = office.read(&json!({"kind": "tally", "class": "7A", "id": circle["id"]}))[0]["children"].clone();
    let sheets = vec![json!({"hurtful": [1], "has_left": false}); sheets.as_array().unwrap().len()];
    let groups = json!([{"is_top_down": false, "sheets": sheets}]);
    let entry = office.change(&office.step("7A", "here"))["id"].clone();
    let file =
        json!({"name": "a.csv", "bytes": BASE64_STANDARD.encode(folder.read("bank.csv")), "kind": null, "answers": []});
    let photo = BASE64_STANDARD.encode(std::fs::read(project("tests/frames/empty.jpg")).unwrap());
    let change = json!({"day": day, "of": {"pupil": {"key": key, "details": null}}});
    let school = json!({"name": "S", "list": file, "first_day": day, "weekdays": false, "closed": []});
    let general = [
        (AnyTutor, json!({"kind": "words"})),
        (AnyTutor, json!({"kind": "school"})),
        (AnyTutor, json!({"kind": "frame", "photo": photo, "way": null})),
        (Office, json!({"kind": "preview", "file": file})),
        (Office, json!({"kind": "open", "files": []})),
        (Office, json!({"kind": "close"})),
        (Office, json!({"kind": "set-up", "press": "b000000000000000", "school": school})),
        (Office, json!({"kind": "devices"})),
        (Office, json!({"kind": "add-device", "user": {"name": "N", "role": "office"}})),
        (Office, json!({"kind": "remove-device", "id": "none"})),
    ];
    let readings = [
        (AnyTutor, json!({"kind": "classes", "day": null})),
        (OwnTutor, json!({"kind": "roll", "class": "7A", "day": null})),
        (OwnTutor, json!({"kind": "week", "class": "7A", "day": day})),
        (OwnTutor, json!({"kind": "cards", "class": "7A", "day": day})),
        (OwnTutor, json!({"kind": "circles", "class": "7A"})),
        (OwnTutor, json!({"kind": "sheets", "class": "7A", "id": circle["id"]})),
        (OwnTutor, json!({"kind": "tally", "class": "7A", "id": circle["id"]})),
        (OwnTutor, json!({"kind": "follow-up", "circle": circle, "groups": groups, "with_others": true})),
        (Office, json!({"kind": "today", "day": null})),
        (Office, json!({"kind": "reminders", "day": null})),
        (Office, json!({"kind": "class-names"})),
        (Office, json!({"kind": "pupils"})),
        (Office, json!({"kind": "pupil", "key": key})),
        (Office, json!({"kind": "pupil-day", "key": key, "day": null})),
        (Office, json!({"kind": "history", "days": 7})),
        (Office, json!({"kind": "needs", "class": "7A"})),
        (Office, json!({"kind": "report", "report": "term", "period": "year", "class": "7A", "format": "html"})),
        (Office, json!({"kind": "plans"})),
        (Office, json!({"kind": "passwords"})),
        (Office, json!({"kind": "puzzles", "from": day, "until": day})),
        (Office, json!({"kind": "settings"})),
        (Office, json!({"kind": "roster-preview", "day": day, "of": change["of"]})),
        (Office, json!({"kind": "bank-preview", "bank": file, "routine": "questions"})),
        (Office, json!({"kind": "backup"})),
        (Office, json!({"kind": "backup-preview", "zip": ""})),
    ];
    let note = json!({"kind": "office", "status": "note", "pupils": [key], "classes": [], "from": day, "until": day, "note": MARK});
    let plan =
        json!({"kind": "plan", "routine": "puzzles", "from": day, "classes": [], "topics": [], "hide_options": false});
    let changes = [
        (OwnTutor, office.step("7A", "right")),
        (OwnTutor, json!({"kind": "cards-printed", "class": "7A"})),
        (OwnTutor, json!({"kind": "keep-circle", "circle": circle, "groups": groups})),
        (OwnTutor, seat),
        (OwnTutor, json!({"kind": "undo", "entry": entry})),
        (Office, json!({"kind": "undo", "entry": office.change(&note)["id"]})),
        (Office, note),
        (Office, json!({"kind": "roster", "change": change, "version": "0"})),
        (Office, json!({"kind": "give-cards", "day": day})),
        (Office, json!({"kind": "setting", "edit": {"field": {"key": "min-days", "value": "5"}}})),
        (Office, json!({"kind": "version", "file": "roster.csv", "hash": "0"})),
        (Office, plan),
        (Office, json!({"kind": "backed-up"})),
        (Office, json!({"kind": "add-from-backup", "zip": "", "ticked": []})),
    ];
    let general = general.map(|(allowed, request)| (allowed, json!({"general": request})));
    let readings = readings.map(|(allowed, request)| (allowed, json!({"read": request})));
    [&general[..], &readings, &changes.map(|(allowed, change)| (allowed, pressed(&change)))].concat()
}

fn kind(request: &Value) -> &str {
    let inner = request.as_object().unwrap().values().next().unwrap();
    inner.get("change").unwrap_or(inner)["kind"].as_str().unwrap()
}

/// The page's types are generated from the requests, and a test keeps them so.
fn kinds_that_exist() -> BTreeSet<String> {
    let types = std::fs::read_to_string(project("page/api/types.ts")).unwrap();
    let unions = ["General", "Reading", "Changing"].map(|name| between(&types, &format!("type {name} ="), "\n\n")[0]);
    unions.iter().flat_map(|union| between(union, "\"kind\": \"", "\"")).map(String::from).collect()
}

#[test]
fn each_role_gets_only_its_own_and_a_tutor_reads_no_marked_word() {
    for is_damaged in [false, true] {
        let folder = marked_school();
        let mut server = Server::start(&folder, "school");
        let office = server.office();
        let [tutor, other, removed] =
            [("Tutor", "7A"), (MARK, OTHER), ("Gone", "7A")].map(|(name, class)| server.tutor(&office, name, class));
        let devices = office.general(&json!({"kind": "devices"}));
        let gone = devices.as_array().unwrap().iter().find(|device| device["user"]["name"] == "Gone").unwrap();
        office.general(&json!({"kind": "remove-device", "id": gone["id"]}));
        let nobody = Device { cookie: "a=b".into(), ..office.clone() };
        let others_circle = other.change(&json!({"kind": "seat", "class": OTHER, "away": [], "shuffles": false}));
        let others_step = other.step(OTHER, "away");
        let requests = every_request(&office, &folder);
        assert_eq!(
            requests.iter().map(|(_, request)| kind(request).into()).collect::<BTreeSet<_>>(),
            kinds_that_exist()
        );
        if is_damaged {
            damage(&folder, others_step["day"].as_str().unwrap());
        } else {
            // A wrong secret is answered slowly, so these are all sent at once.
            std::thread::scope(|scope| {
                for (stranger, (_, request)) in requests.iter().flat_map(|it| [(&nobody, it), (&removed, it)]) {
                    scope.spawn(move || assert_eq!(stranger.send(request).status, 401, "{request}"));
                }
            });
        }

        let is_refused = |reply: &str| reply.contains("\"refused\"") && reply.contains("not for this device");
        for (allowed, request) in &requests {
            let replies = [&other, &tutor, &office].map(|device| device.send(request).body);
            let expected = [*allowed != Allowed::AnyTutor, *allowed == Allowed::Office, false];
            assert_eq!(
                replies.each_ref().map(|reply| is_refused(reply)),
                expected,
                "{}: {}",
                kind(request),
                replies[0]
            );
            assert!(!replies[1].to_lowercase().contains(MARK), "{}", replies[1]);
            let must_work = !is_damaged && *allowed != Allowed::Office;
            assert!(!must_work || replies[1].contains("\"done\""), "{}: {}", kind(request), replies[1]);
        }

        // Her own class's name is no way to another's circle or pupils.
        let mut step = others_step.clone();
        step["class"] = "7A".into();
        let tally = json!({"read": {"kind": "tally", "class": "7A", "id": others_circle["id"]}});
        for request in [pressed(&step), tally, pressed(&json!({"kind": "undo", "entry": others_circle["id"]}))] {
            let reply = tutor.send(&request).body;
            assert!(reply.contains("\"refused\"") && !reply.to_lowercase().contains(MARK), "{reply}");
        }
        assert!(office.send(&json!({"read": {"kind": "today"}})).body.contains(MARK));
    }
}
