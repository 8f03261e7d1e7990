//! Works out every made question from its printed TeX, sharing nothing with the generator.

use std::collections::BTreeSet;

use crate::support::{Folder, between};

/// An expression being read, with the values of `?`, `x` and `y`.
struct Sum<'a>(&'a str, [f64; 3]);

impl Sum<'_> {
    fn takes(&mut self, start: &str) -> bool {
        self.0.trim_start().strip_prefix(start).map(|rest| self.0 = rest).is_some()
    }

    fn sum(&mut self) -> f64 {
        let mut total = if self.takes("-") { -self.product() } else { self.product() };
        while let Some(sign) = [("+", 1.0), ("-", -1.0)].iter().find(|(sign, _)| self.takes(sign)) {
            total += sign.1 * self.product();
        }
        total
    }

    fn product(&mut self) -> f64 {
        let mut total = self.power();
        loop {
            if self.takes(r"\times") || self.0.starts_with(['x', 'y', '(']) {
                total *= self.power();
            } else if self.takes(r"\div") || self.takes("/") {
                total /= self.power();
            } else {
                return total;
            }
        }
    }

    fn power(&mut self) -> f64 {
        let base = self.atom();
        if self.takes("^") { base.powf(self.atom()) } else { base / if self.takes(r"\%") { 100.0 } else { 1.0 } }
    }

    fn atom(&mut self) -> f64 {
        if let Some(unknown) = ["?", "x", "y"].iter().position(|name| self.takes(name)) {
            self.1[unknown]
        } else if self.takes("(") || self.takes("{") {
            let inner = self.sum();
            assert!(self.takes(")") || self.takes("}"));
            inner
        } else if self.takes(r"\frac") {
            self.atom() / self.atom()
        } else if self.takes(r"\sqrt") {
            self.atom().sqrt()
        } else {
            let text = self.0.trim_start();
            let (number, rest) =
                text.split_at(text.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(text.len()));
            self.0 = rest;
            number.parse().expect(text)
        }
    }
}

fn value(text: &str, unknowns: [f64; 3]) -> f64 {
    let mut sum = Sum(text, unknowns);
    let value = sum.sum();
    assert_eq!(sum.0.trim(), "", "{text}");
    value
}

fn is_true(question: &str, answer: f64) -> bool {
    let tries = |is_free| if is_free { (-40..=40).map(f64::from).collect() } else { vec![answer] };
    let xs = tries(question.starts_with("x ="));
    let ys = tries(question.contains('y'));
    xs.iter().flat_map(|x| ys.iter().map(move |y| [answer, *x, *y])).any(|unknowns| {
        question.split(r", \quad").all(|clause| {
            let (left, right) = clause.split_once(['=', '>']).unwrap();
            let left = value(left, unknowns);
            let right = value(right, unknowns);
            if clause.contains('>') { left > right } else { (left - right).abs() <= 1e-9 * left.abs() }
        })
    })
}

#[test]
fn in_a_made_bank_the_key_is_right_and_no_other_option_is() {
    for level in ["primary", "middle", "upper"] {
        let bank = Folder::new().ok(&format!("make bank --level {level} --secret worked-out"));
        let mut questions = BTreeSet::new();
        let mut kinds = BTreeSet::new();
        for line in bank.lines().filter(|line| line.starts_with("::")) {
            let line = line.replace(r"\=", "=").replace(r"\{", "{").replace(r"\}", "}");
            let maths = between(&line, r"\(", r"\)");
            let key = between(&line, r"=\(", r"\)");
            let right: Vec<_> =
                maths[1..].iter().copied().filter(|it| is_true(maths[0], value(it, [0.0; 3]))).collect();
            assert!(maths.len() == 5 && key.len() == 1 && right == key, "{line}");
            assert!(level != "primary" || !maths[1..].concat().contains('-'), "{line}");
            questions.insert(maths[0].to_owned());
            kinds.insert(between(&line, "::", "::")[0].to_owned());
        }
        assert!(questions.len() == 500 && kinds.len() >= 10, "{level}");
    }
}

#[test]
fn a_years_tries_are_right_and_give_nothing_away() {
    let tex = |value: &serde_json::Value| between(value.as_str().unwrap(), r"\(", r"\)")[0].to_owned();
    let shape = |question: &str| question.replace(|c: char| c.is_ascii_digit() || ".+-".contains(c), "");
    for level in ["primary", "middle", "upper"] {
        let command =
            format!("make questions --level {level} --secret s --from 2026-09-07 --until 2027-07-16 --weekdays");
        let year = Folder::new().json(&command);
        let (mut by_letter, mut by_rank) = ([0; 4], [0; 4]);
        for day in year["days"].as_array().unwrap() {
            let tries = day["tries"].as_array().unwrap();
            assert_eq!((&tries[0]["text"], &tries[0]["answer"]), (&day["text"], &day["answer"]));
            assert_eq!(tries.iter().map(|one| tex(&one["answer"])).collect::<BTreeSet<_>>().len(), 5, "{day}");
            for one in tries {
                let question = tex(&one["text"]);
                assert_eq!(shape(&question), shape(&tex(&day["text"])));
                let options: Vec<f64> =
                    one["options"].as_array().unwrap().iter().map(|it| value(&tex(it), [0.0; 3])).collect();
                let right: Vec<usize> = (0..options.len()).filter(|at| is_true(&question, options[*at])).collect();
                assert!(options.len() == 4 && right.len() == 1, "{one}");
                assert_eq!(one["letter"], ["A", "B", "C", "D"][right[0]]);
                assert_eq!(one["answer"], one["options"][right[0]]);
                by_letter[right[0]] += 1;
                by_rank[options.iter().filter(|option| **option < options[right[0]]).count()] += 1;
            }
        }
        let all: usize = by_letter.iter().sum();
        assert!(by_letter.iter().chain(&by_rank).all(|count| count * 3 <= all), "{level} {by_letter:?} {by_rank:?}");
    }
}

/// From what is printed.
fn topic_of(question: &str) -> &'static str {
    let has = |part| question.contains(part);
    let without_commands = question.replace(r"\times", "*");
    if question.starts_with('-') || question.starts_with("x = -") {
        "negatives"
    } else if without_commands.contains('x') {
        "equations"
    } else if has(r"\%") {
        "percentages"
    } else if has("^") || has(r"\sqrt") {
        "powers"
    } else if has(r"\frac") {
        "fractions"
    } else if has(" + ") && has(r"\times") {
        "order"
    } else if has(".") {
        "decimals"
    } else if question.matches(" + ").count() == 2 || has(r"\times 100 =") || has(r"\times 10 = ?") {
        "place-value"
    } else if has(r"\times") || has(r"\div") {
        "multiplying"
    } else {
        "adding"
    }
}

#[test]
fn a_plan_for_a_topic_deals_each_of_its_kinds_and_no_other() {
    let levels = [
        ("primary", "adding multiplying place-value fractions decimals"),
        ("middle", "order negatives percentages equations powers fractions decimals"),
        ("upper", "equations powers fractions percentages negatives"),
    ];
    let tex = |value: &serde_json::Value| between(value.as_str().unwrap(), r"\(", r"\)")[0].to_owned();
    for (level, topics) in levels {
        let mut dealt = BTreeSet::new();
        for topic in topics.split(' ') {
            let folder = Folder::new().with("s/homeroom.toml", "");
            folder
                .record(&format!("questions s --level {level} --topic {topic} --secret worked-out --from 2026-01-01"));
            for day in folder.json("make questions s --until 2026-10-27")["days"].as_array().unwrap() {
                let question = tex(&day["text"]);
                // Whole numbers can come of the draws for a decimal, and ten of those for the times tables.
                let is_alike = matches!(
                    (topic, topic_of(&question)),
                    ("decimals", "adding" | "multiplying") | ("multiplying", "place-value")
                );
                let is_exception =
                    is_alike && question.split(' ').next().unwrap().parse().is_ok_and(|first: u8| first <= 12);
                assert!(day["topic"] == topic && (topic_of(&question) == topic || is_exception), "{topic}: {question}");
                for one in day["tries"].as_array().unwrap() {
                    assert!(is_true(&tex(&one["text"]), value(&tex(&one["answer"]), [0.0; 3])), "{one}");
                }
                dealt.insert(question);
            }
        }
        assert_eq!(dealt.len(), 500, "{level}");
    }
}

#[test]
fn a_level_deals_as_its_bank_does_when_that_is_read_from_gift() {
    for level in ["primary", "middle", "upper"] {
        let folder = Folder::new();
        folder.write("bank.gift", folder.ok(&format!("make bank --level {level} --secret s")));
        let deal =
            |from: &str| folder.json(&format!("make puzzles {from} --secret s --from 2026-01-01 --until 2026-05-06"));
        assert!(deal("bank.gift") == deal(&format!("--level {level}")), "{level}");
    }
}
