//! Whatever bytes a reader is given, the program ends with a report or a message, and never panics.

use std::io::{Read, Write};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::{Folder, project, seeded};

const PUZZLES: &str = "make puzzles --secret s --until 2027-01-20 --from 2027-01-01 --force --out-dir out";
const SAMPLES: &[(&str, &str)] = &[
    ("examples/maths.gift", PUZZLES),
    ("tests/banks/aiken.txt", "wifi"),
    ("tests/banks/table.csv", "wifi"),
    ("examples/tally.csv", "messages --format html"),
    ("examples/names.txt", "make circle --force"),
    ("examples/school/roster.csv", "make register --from 2026-09-14 --until 2026-09-18 --force"),
    ("tests/workbooks/list.csv", "roll-call --format html"),
    ("tests/workbooks/grid.csv", "term --format html"),
    ("tests/workbooks/log.csv", "term --format xlsx"),
    ("tests/workbooks/untidy.xlsx", "term"),
    ("tests/workbooks/untidy.xls", "term"),
    ("tests/workbooks/untidy.ods", "term"),
];

fn scrap() -> impl Strategy<Value = Vec<u8>> {
    let punctuation = r#"([{}~=#:%\\"',;\t\n\r/<>$()é李0-9-]|\\\(|\\\)|\[html\]|ANSWER: A|A\) ){0,4}"#;
    prop_oneof![4 => punctuation.prop_map(String::into_bytes), 1 => vec(any::<u8>(), 0..8)]
}

type Edit = (Index, bool, Vec<u8>);

fn damaged(mut bytes: Vec<u8>, edits: Vec<Edit>) -> Vec<u8> {
    for (at, overwrite, scrap) in edits {
        let at = at.index(bytes.len());
        bytes.splice(at..bytes.len().min(at + if overwrite { scrap.len() } else { 0 }), scrap);
    }
    bytes
}

/// Damage to a zip file's own bytes is caught by its checksums, and never reaches the XML inside.
fn with_damaged_part(sample: &str, part: &str, mut edits: Vec<Edit>) -> Vec<u8> {
    let mut old = zip::ZipArchive::new(std::fs::File::open(project(sample)).unwrap()).unwrap();
    let mut new = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for index in 0..old.len() {
        let mut file = old.by_index(index).unwrap();
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).unwrap();
        let name = file.name().unwrap().into_owned();
        let edits = if name == part { std::mem::take(&mut edits) } else { Vec::new() };
        new.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        new.write_all(&damaged(bytes, edits)).unwrap();
    }
    new.finish().unwrap().into_inner()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn damaged_xml_in_a_workbook_never_causes_a_panic(
        part in select(&["content.xml", "xl/worksheets/sheet1.xml", "xl/styles.xml", "xl/sharedStrings.xml", "xl/workbook.xml"][..]),
        edits in vec((any::<Index>(), any::<bool>(), prop_oneof![scrap(), "[0-9A-Z]{1,12}".prop_map(String::into_bytes)]), 1..4),
    ) {
        let sample = if part == "content.xml" { "tests/workbooks/untidy.ods" } else { "tests/workbooks/untidy.xlsx" };
        let run = Folder::new().pipe("term", &with_damaged_part(sample, part, edits));
        prop_assert!(run.exit == Some(0) || (run.exit == Some(1) && run.err.starts_with("error")), "{run:?}");
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn damaged_files_never_cause_a_panic((sample, command) in select(SAMPLES), edits in vec((any::<Index>(), any::<bool>(), scrap()), 1..6)) {
        let run = Folder::new().pipe(command, &damaged(std::fs::read(project(sample)).unwrap(), edits));
        prop_assert!(run.exit == Some(0) || (run.exit == Some(1) && run.out.is_empty() && run.err.starts_with("error")), "{run:?}");
    }
}

#[test]
fn a_damaged_workbook_is_an_ordinary_error() {
    let run = Folder::new().copying("tests/workbooks/damaged.xls").run("term damaged.xls");
    assert!(run.exit == Some(1) && run.err.starts_with("error: damaged.xls: this cannot be read"), "{run:?}");
}
