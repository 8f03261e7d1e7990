//! Each printed page's body, so that a change to one is seen in review. `INSTA_UPDATE=always` accepts changes.

use crate::support::{Folder, between};

#[test]
fn printed_pages_are_as_reviewed() {
    let samples = ["tests/workbooks/grid.csv", "tests/workbooks/roster.csv", "tests/released/1/bank.gift"];
    let folder =
        samples.into_iter().chain(["examples/tally.csv", "examples/wifi.txt"]).fold(Folder::new(), Folder::copying);
    let folder = folder.with("names.txt", "Ada\nBram\nCleo\n");
    for (name, command, file) in [
        ("morning", "roll-call grid.csv --on 2026-09-15 -o o.html", "o.html"),
        ("term", "term grid.csv --absence-run 1 -o o.html", "o.html"),
        ("register", "make register roster.csv --from 2026-09-14 --until 2026-09-15 --format html", "7A.html"),
        ("card", "wifi wifi.txt -o o.html", "o.html"),
        ("puzzle", "make puzzles bank.gift --secret s --from 2026-09-14 --out-dir p", "p/sheets.html"),
        ("puzzle-key", "make puzzles bank.gift --secret s --from 2026-09-14 --out-dir k", "k/key.html"),
        ("circle", "make circle names.txt --on 2026-12-25 --out-dir c", "c/sheets.html"),
        ("follow-up", "messages tally.csv -o o.html", "o.html"),
    ] {
        folder.ok(command);
        insta::assert_snapshot!(name, between(&folder.read(file), "<body>", "</body>")[0]);
    }
}
