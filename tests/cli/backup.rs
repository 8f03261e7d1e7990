//! A school's folder as one zip.

use crate::journal::{contents, school};
use crate::support::{Folder, cells};

fn unpacked(folder: &Folder, zip: &str) -> Folder {
    let other = Folder::new();
    let mut archive = zip::ZipArchive::new(std::fs::File::open(folder.path(zip)).unwrap()).unwrap();
    archive.extract(other.path("s")).unwrap();
    other
}

#[test]
fn a_backup_unpacked_gives_the_same_reports() {
    let folder = school()
        .with("s/rolls/2026-09-14/7B.csv", "Name,Marks\nDev Dogwood,nny\n")
        .with("s/registers/años/7A.csv", "Class,Name,2026-09-14\n7A,Ada Alder,y\n7A,Bram Birch,a\n7A,Cleo Cedar,y\n")
        .with("s/office/2026-09.csv", "From,Name,Status\n2026-09-14,Bram Birch,excused\n");
    folder.record("office s late --on 2026-09-15 --pupil 101 --at 09:20 --note =bus");
    let history = folder.ok("history s");
    folder.ok("backup s -o copy.zip");
    let other = unpacked(&folder, "copy.zip");
    for report in [
        "roll-call s --format json",
        "term s --format json",
        "term s --format html",
        "roll-call s --format csv --details",
    ] {
        assert_eq!(other.ok(report), folder.ok(report), "{report}");
    }
    assert_eq!(other.ok("history s"), history);
    assert_eq!(folder.json("history s")["entries"][2]["kind"], "backup");
    let marks = cells(&other.read("s/marks.csv"));
    assert_eq!(marks.len(), 1 + 4 + 3);
    assert!(
        marks
            .iter()
            .any(|row| ["Ada Alder", "late", "09:20", "'=bus"].iter().all(|cell| row.contains(&(*cell).into()))),
        "{marks:?}"
    );
    other.ok("backup s -o again.zip");
    assert_eq!(unpacked(&other, "again.zip").read("s/marks.csv"), other.read("s/marks.csv"));
}

#[test]
fn a_school_at_fault_is_still_backed_up() {
    let folder =
        school().with("s/journal/2026-09-15/zzzzzzzz.jsonl", "damaged\n").with("s/registers/7B.csv", [0, 1, 2]);
    folder.ok("backup s -o copy.zip");
    assert_eq!(unpacked(&folder, "copy.zip").read("s/journal/2026-09-15/zzzzzzzz.jsonl"), "damaged\n");
}

#[test]
fn a_backup_that_is_not_written_is_not_entered() {
    let folder = school().with("copy.zip", "an earlier one");
    let before = contents(&folder);
    folder.fails("backup s -o copy.zip", 1, "--force");
    folder.fails("backup s -o missing/copy.zip", 1, "copy.zip");
    assert!(folder.run("backup s -o s/roster.csv --force").exit != Some(0));
    assert!(contents(&folder) == before && folder.read("copy.zip") == "an earlier one");
}
