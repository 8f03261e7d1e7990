//! No single slip in a made tally names the wrong child without a word.

use proptest::prelude::*;

use crate::support::{Folder, cells, csv, seeded};

const HURTFUL: usize = 3;

fn slips(tally: &[Vec<String>]) -> Vec<Vec<Vec<String>>> {
    let mut all = Vec::new();
    let mut slip = |change: &dyn Fn(&mut Vec<Vec<String>>)| {
        all.push(tally.to_vec());
        change(all.last_mut().unwrap());
    };
    for (row, cells) in tally.iter().enumerate().skip(1) {
        slip(&|rows| drop(rows.remove(row)));
        slip(&|rows| rows.insert(row, cells.clone()));
        // A latecomer, in a copy of the row or in a row of their own.
        for kept in [0, 8] {
            slip(&|rows| {
                let mut added: Vec<_> =
                    (0..8).map(|at| if at < kept { cells[at].clone() } else { String::new() }).collect();
                added[2] = "Latecomer".into();
                added[HURTFUL] = "none".into();
                rows.insert(row + 1, added);
            });
        }
    }
    for column in (0..8).filter(|column| *column != HURTFUL) {
        slip(&|rows| rows.iter_mut().for_each(|row| drop(row.remove(column))));
        for is_reversed in [false, true] {
            slip(&|rows| {
                let mut sorted: Vec<_> = tally[1..].iter().map(|row| row[column].clone()).collect();
                sorted.sort_by(|one, other| if is_reversed { other.cmp(one) } else { one.cmp(other) });
                rows[1..].iter_mut().zip(sorted).for_each(|(row, cell)| row[column] = cell);
            });
        }
    }
    all
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn each_slip_gives_the_true_writers_or_a_diagnostic(
        children in 5..12usize, most in 4..9usize, is_top_down: bool, unkind in prop::collection::vec(0..5u8, 144),
    ) {
        let names = ["Oak", "Ash", "Yew", "Elm", "Fir", "Box", "Teak", "Lime", "Pine", "Gum", "Ivy"];
        let folder = Folder::new().with("names.txt", names[..children].join("\n"));
        folder.ok(&format!("make circle names.txt --max {most} --format csv"));
        let mut tally = cells(&folder.read("tally.csv"));
        let mut truth = Vec::new();
        for circle in tally[1..].chunk_by_mut(|one, other| one[0] == other[0]) {
            let size = circle.len();
            for owner in 0..size {
                // After each pass the sheet is one seat further on, and the next slot is filled.
                let passes = (1..size).filter(|pass| unkind[owner * 12 + pass] == 0);
                let slots: Vec<_> = passes.map(|pass| {
                    truth.push(format!("{} was nasty about {}", circle[(owner + pass) % size][2], circle[owner][2]));
                    (if is_top_down { pass } else { size - pass }).to_string()
                }).collect();
                circle[owner][HURTFUL] = if slots.is_empty() { "none".into() } else { slots.join(" ") };
                circle[owner][7] = if is_top_down { "top-down" } else { "" }.into();
            }
        }
        truth.sort();
        for (number, rows) in [tally.clone()].into_iter().chain(slips(&tally)).enumerate() {
            let run = folder.pipe("messages", csv(&rows).as_bytes());
            let mut named: Vec<_> = run.out.lines().filter(|line| line.contains("nasty about")).collect();
            named.sort();
            prop_assert!(named == truth || (number > 0 && !run.err.is_empty()), "{}{run:?}", csv(&rows));
        }
    }
}
