//! What the page settles about a file holds for that file alone, for the commands too, and only while it fits.

use serde_json::json;

use crate::server::{Device, Server};
use crate::support::Folder;

fn school() -> Folder {
    let folder = Folder::new().with("school/homeroom.toml", "roster = \"roster.csv\"\n");
    folder.with("school/roster.csv", "Class,Name\n5C,José Alder\n5D,Bram Birch\n")
}

fn settle(office: &Device, file: &str, about: &str, value: &str) {
    let answer = json!({"about": about, "subject": "", "value": value});
    office.change(&json!({"kind": "setting", "edit": {"settle": {"file": file, "answer": answer}}}));
}

fn absences(folder: &Folder) -> Vec<String> {
    let csv = folder.run("roll-call school --from 2020-01-01 --format csv --keep-going").out;
    csv.lines().filter(|row| row.contains("absent")).map(|row| row[..13].into()).collect()
}

#[test]
fn a_settled_month_beats_a_year_in_the_title_and_is_asked_again_for_another_file() {
    let folder = school().with("school/registers/5C.csv", "Register 2024\nName,15,16,17\nJosé Alder,y,a,y\n");
    let mut server = Server::start(&folder, "school");
    settle(&server.office(), "registers/5C.csv", "month", "2025-12");
    assert_eq!(absences(&folder), ["2025-12-16,5C"]);
    folder.write("school/registers/5C.csv", "Name,12,13,14\nJosé Alder,a,y,y\n");
    folder.fails("term school", 1, "month");
}

#[test]
fn one_files_date_order_moves_no_other() {
    let folder =
        school().with("school/registers/5C.csv", "Name,Date,Marks\nJosé Alder,03/04/2025,a\nJosé Alder,05/06/2025,y\n");
    folder.write("school/registers/5D.csv", "Name,Date,Marks\nBram Birch,03/04/2025,a\nBram Birch,05/06/2025,y\n");
    let mut server = Server::start(&folder, "school");
    let office = server.office();
    settle(&office, "registers/5C.csv", "date-order", "dmy");
    folder.fails("term school", 1, "5D.csv");
    settle(&office, "registers/5D.csv", "date-order", "mdy");
    assert_eq!(absences(&folder), ["2025-03-04,5D", "2025-04-03,5C"]);
}

#[test]
fn a_settled_encoding_does_not_garble_the_file_once_it_is_saved_as_utf_8() {
    let folder = school().with("school/registers/5C.csv", b"Name,2025-12-09,2025-12-10\nJos\xe9 Alder,a,y\n");
    let mut server = Server::start(&folder, "school");
    settle(&server.office(), "registers/5C.csv", "encoding", "windows-1252");
    let report = folder.ok("term school --class 5C --format csv");
    assert!(report.contains("José Alder"));
    folder.write("school/registers/5C.csv", "Name,2025-12-09,2025-12-10\nJosé Alder,a,y\n");
    assert_eq!(folder.ok("term school --class 5C --format csv"), report);
}
