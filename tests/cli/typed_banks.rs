//! However a quiz is typed, each of its words is dealt in its own place, or lies in a question or a line that is named.
//! Only headings and explanations are passed over.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::support::{Dice, Folder};

/// A question as its author meant it.
struct Meant {
    lines: std::ops::RangeInclusive<usize>,
    stem: Vec<String>,
    options: Vec<Vec<String>>,
    right: usize,
}

struct Typist {
    dice: Dice,
    lines: Vec<String>,
    words: usize,
    meant: Vec<Meant>,
    /// Lines that are part of no question.
    strays: Vec<usize>,
}

impl Typist {
    fn words(&mut self, count: usize) -> Vec<String> {
        self.words += count;
        (self.words - count..self.words).map(|number| format!("word{number}x")).collect()
    }

    fn type_question(&mut self, number: &str, label: &str, is_starred: bool) {
        let first_line = self.lines.len() + 1;
        let stem = self.words(3);
        let number = number.replace('#', &(self.meant.len() + 1).to_string());
        match self.dice.roll(3) {
            0 => self.lines.extend([format!("{number}Which {}", stem[0]), format!("{} {}?", stem[1], stem[2])]),
            _ => self.lines.push(format!("{number}Which {}?", stem.join(" "))),
        }
        let mut options: Vec<Vec<String>> = (0..4).map(|_| self.words(2)).collect();
        let right = self.dice.roll(4);
        let star = self.dice.pick(&["*@", "@ *", "@*"]);
        let mut typed: Vec<String> = (0..4)
            .map(|at| {
                let letter = &"abcd"[at..=at];
                let option = label.replace('a', letter).replace('A', &letter.to_uppercase()) + &options[at].join(" ");
                if is_starred && at == right { star.replace('@', &option) } else { option }
            })
            .collect();
        match self.dice.roll(8) {
            0 => typed = vec![typed.join("   ")],
            1 => typed = vec![format!("{}   {}", typed[0], typed[1]), format!("{}   {}", typed[2], typed[3])],
            2 => typed = vec![format!("{}   {}", typed[0], typed[2]), format!("{}\t{}", typed[1], typed[3])],
            3 | 4 if !typed.iter().any(|option| option.ends_with('*')) => {
                let (at, more) = (self.dice.roll(4), self.words(2));
                typed.insert(at + 1, more.join(" "));
                options[at].extend(more);
            }
            5 if is_starred => typed[2] = typed[2].replacen(['c', 'C'], "b", 1),
            _ => {}
        }
        self.lines.extend(typed);
        if !is_starred {
            self.lines.push(format!("Answer: {}", &"ABCD"[right..=right]));
        }
        self.meant.push(Meant { lines: first_line..=self.lines.len(), stem, options, right });
    }

    fn type_bank(seed: u8) -> Self {
        let mut typist =
            Self { dice: Dice::new(seed), lines: Vec::new(), words: 0, meant: Vec::new(), strays: Vec::new() };
        let number = typist.dice.pick(&["#. ", "#.", "#) ", "#)", "#.- ", "#.-", "Q# ", "Q#. "]);
        let label = typist.dice.pick(&["a) ", "A. ", "(a) ", "A)"]);
        let (stars, has_gaps) = (typist.dice.pick(&[0, 5, 6, 6]), typist.dice.roll(3) > 0);
        for _ in 0..6 {
            let is_starred = typist.dice.roll(6) < stars;
            typist.type_question(number, label, is_starred);
            match typist.dice.roll(8) {
                0 => typist.lines.push("Explanation: it is so.".into()),
                1 => typist.lines.push("Section B".into()),
                2 => {
                    let stray = format!("Remember {}.", typist.words(2).join(" "));
                    typist.lines.extend([String::new(), stray]);
                    typist.strays.push(typist.lines.len());
                }
                _ => {}
            }
            typist.lines.extend(has_gaps.then(String::new));
        }
        typist
    }
}

fn is_dealt_as_meant(day: &Value, meant: &Meant) -> bool {
    let options: Vec<String> = meant.options.iter().map(|option| option.join(" ")).collect();
    let stem = day["text"].as_str().unwrap().replace('\n', " ");
    stem.ends_with(&format!("Which {}?", meant.stem.join(" ")))
        && stem.matches("word").count() == meant.stem.len()
        && day["options"] == Value::from(options.clone())
        && day["answer"] == options[meant.right]
}

#[test]
fn a_typed_bank_loses_no_word() {
    let mut dealt = 0;
    for seed in 0..120 {
        let typist = Typist::type_bank(seed);
        let bank = typist.lines.join("\n") + "\n";
        let run = Folder::new()
            .with("b.txt", &bank)
            .run("make questions b.txt --from 2026-09-14 --until 2026-09-19 --secret s --keep-order --format json");
        let named: BTreeSet<usize> =
            run.err.split("b.txt:").skip(1).filter_map(|rest| rest.split(':').next()?.parse().ok()).collect();
        if run.exit != Some(0) {
            assert!(!named.is_empty(), "seed {seed}\n{bank}\n{run:?}");
            continue;
        }
        let report: Value = serde_json::from_str(&run.out).unwrap();
        let days = report["days"].as_array().unwrap();
        for day in days {
            assert!(
                typist.meant.iter().any(|meant| is_dealt_as_meant(day, meant)),
                "seed {seed}\n{bank}\n{}",
                day["tries"][0]
            );
        }
        for meant in &typist.meant {
            let is_dealt = days.iter().any(|day| is_dealt_as_meant(day, meant));
            assert!(is_dealt || named.range(meant.lines.clone()).next().is_some(), "seed {seed}\n{bank}\n{}", run.err);
            dealt += usize::from(is_dealt);
        }
        assert!(typist.strays.iter().all(|line| named.contains(line)), "seed {seed}\n{bank}\n{}", run.err);
    }
    assert!(dealt > 450, "only {dealt} of 720 questions were dealt");
}
