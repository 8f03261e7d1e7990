//! Whatever bytes a reader is given, the program ends with a report or a message, and never panics.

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

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn damaged_files_never_cause_a_panic((sample, command) in select(SAMPLES), edits in vec((any::<Index>(), any::<bool>(), scrap()), 1..6)) {
        let mut bytes = std::fs::read(project(sample)).unwrap();
        for (at, overwrite, scrap) in edits {
            let at = at.index(bytes.len());
            bytes.splice(at..bytes.len().min(at + if overwrite { scrap.len() } else { 0 }), scrap);
        }
        let run = Folder::new().pipe(command, &bytes);
        prop_assert!(run.exit == Some(0) || (run.exit == Some(1) && run.out.is_empty() && run.err.starts_with("error")), "{run:?}");
    }
}

#[test]
fn a_workbook_that_trips_its_library_is_an_ordinary_error() {
    let run = Folder::new().copying("tests/workbooks/damaged.xls").run("term damaged.xls");
    assert!(run.exit == Some(1) && run.err.starts_with("error: damaged.xls: this cannot be read"), "{run:?}");
}
