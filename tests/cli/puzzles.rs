//! Dealing puzzles, and the pages that are printed from them.

use std::collections::HashSet;

use proptest::prelude::*;
use serde_json::Value;

use crate::support::{Folder, between, seeded};

/// Every question is keyed A, and its right option gives itself away.
fn bank(questions: usize) -> Folder {
    Folder::new().with("b.gift", (0..questions).map(|n| format!("q{n} {{=right{n} ~x ~y ~z}}\n\n")).collect::<String>())
}

fn list<'a>(value: &'a Value, key: &str) -> &'a [Value] {
    value[key].as_array().unwrap()
}

fn text<'a>(value: &'a Value, key: &str) -> &'a str {
    value[key].as_str().unwrap()
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn dealt_puzzles_solve_to_their_passwords_and_use_up_the_bank_first(secret in "[a-z]{1,8}", size in 8_usize..12, spare in 0_usize..20) {
        let dealt = bank(size + spare).json(&format!("make puzzles b.gift --secret {secret} --questions {size} --from 2026-01-01 --until 2026-02-01"));
        let mut asked = Vec::new();
        let mut previous = "";
        for puzzle in list(&dealt, "puzzles") {
            let solve = |question| list(question, "options").iter().position(|option| option.as_str().unwrap().starts_with("right")).unwrap() + 1;
            let solved: String = list(puzzle, "questions").iter().map(|question| solve(question).to_string()).collect();
            prop_assert_eq!(&solved, text(puzzle, "password"));
            prop_assert_ne!(std::mem::replace(&mut previous, text(puzzle, "password")), solved);
            let stems: Vec<&str> = list(puzzle, "questions").iter().map(|question| text(question, "text")).collect();
            prop_assert_eq!(stems.iter().collect::<HashSet<_>>().len(), size);
            asked.extend(stems);
        }
        for round in asked.chunks(size + spare) {
            prop_assert_eq!(round.iter().collect::<HashSet<_>>().len(), round.len());
        }
    }

    #[test]
    fn a_bank_keyed_all_a_gives_evenly_spread_digits(secret in "[a-z]{8}") {
        let listing = bank(30).ok(&format!("make puzzles b.gift --secret {secret} --from 2026-01-01 --until 2026-12-31"));
        let digits: String = listing.lines().map(|line| &line[22..]).collect();
        // 366 of each are expected, with a standard deviation under 17.
        prop_assert!(['1', '2', '3', '4'].iter().all(|digit| digits.matches(*digit).count().abs_diff(366) < 70));
    }

    #[test]
    fn one_days_puzzle_is_the_schedules(from in 1_u8..9, on in 11_u8..29, every in 1_u8..8, weekdays in any::<bool>()) {
        let folder = bank(20);
        let day = format!("2026-02-{on}");
        let make = format!("make puzzles b.gift --secret s --from 2026-02-0{from} --every {every} {}", if weekdays { "--weekdays" } else { "" });
        let schedule = folder.json(&format!("{make} --until 2026-03-31"));
        let in_force = list(&schedule, "puzzles").iter().rfind(|puzzle| text(puzzle, "from") <= day.as_str()).unwrap();
        let reprint = folder.json(&format!("{make} --on {day}"));
        prop_assert_eq!(list(&reprint, "puzzles"), std::slice::from_ref(in_force));
    }
}

#[test]
fn mending_a_typo_changes_no_password() {
    let folder = bank(12);
    let make = "make puzzles b.gift --secret s --from 2026-01-01 --until 2026-01-31";
    let before = folder.ok(make);
    folder.write("b.gift", folder.read("b.gift").replace("q3", "A better stem").replace("~y", "~why"));
    assert_eq!(folder.ok(make), before);
}

#[test]
fn the_secret_comes_from_the_flag_the_environment_or_chance() {
    let folder = bank(12);
    let make = "make puzzles b.gift --from 2026-01-01";
    let first = folder.run(make);
    let second = folder.run(make);
    assert_ne!(first.err, second.err);
    let secret = between(&first.err, "The secret is ", ";")[0];
    assert_eq!(folder.ok(&format!("{make} --secret {secret}")), first.out);
    let from_environment = folder.command(make).env("HOMEROOM_SECRET", secret).output().unwrap();
    assert_eq!((from_environment.stdout, from_environment.stderr), (first.out.into_bytes(), Vec::new()));
}

#[test]
fn the_keys_command_prints_the_same_pages_again() {
    let folder = bank(12);
    folder.ok(r#"make puzzles b.gift --secret="-it's $5" --until 2027-02-01 --from 2027-01-02 --weekdays --every 3 --ssid 'A B' --out-dir out"#);
    let key = folder.read("out/key.html");
    folder.write("reprint.toml", folder.read("out/reprint.toml"));
    folder.ok(between(&key, "<pre>homeroom ", "</pre>")[0]);
    assert_eq!(
        (folder.read("reprint/key.html"), folder.read("reprint/sheets.html")),
        (key, folder.read("out/sheets.html"))
    );
}

#[test]
fn sheets_hold_no_answer_feedback_password_or_secret() {
    let make = "make puzzles b.gift --secret swordfish --from 2026-01-01 --keep-order --ssid Pupils --out-dir out";
    let sheets = |options: &str| {
        let folder = Folder::new()
            .with("b.gift", (0..8).map(|n| format!("::TITLE:: q{n} {{{options}####GENERAL}}\n\n")).collect::<String>());
        let password = folder.ok(make)[22..30].to_owned();
        let sheets = folder.read("out/sheets.html");
        let key = folder.read("out/key.html");
        for secret in [&password, "swordfish", "FEEDBACK", "GENERAL", "TITLE", "<svg"] {
            assert!(!sheets.contains(secret), "{secret}");
        }
        let code = between(&sheets, "Sheet <b>", "<")[0];
        assert!(key.contains(code) && key.contains(&password));
        sheets.replace(code, "")
    };
    // Moving every answer changes nothing but the code, so nothing else in the source can tell.
    assert_eq!(sheets("=x#FEEDBACK ~y ~z"), sheets("~x ~y =z#FEEDBACK"));
}

#[test]
fn a_banks_markup_puts_no_script_style_or_address_in_a_page() {
    let stems = [
        r#"[html]<script>alert(1)</script><style>p\{\}</style><b style\="color\:red" onclick\="x()">bold</b>"#,
        r#"[html]<a href\="https\://outside.example">link</a> H<sub>2</sub>O &lt;script&gt;"#,
        r"<script>alert(2)</script>",
        r"\(\href{https://outside.example}{x}\)",
        r"\(\color{red} x\)",
        r"\(\text{<script>}\)",
        r"\(\frac{1}{2} \neq \sqrt{2}\) costs $5 or $6",
        r"\(\nosuchcommand\)",
    ];
    let deep = format!(r"\({}x\)", r"\sqrt".repeat(5000));
    let folder = Folder::new().with(
        "b.gift",
        stems.iter().chain([&deep.as_str()]).map(|stem| format!("{stem} {{=a ~b}}\n\n")).collect::<String>(),
    );
    let run = folder.run("make puzzles b.gift --secret s --questions 9 --out-dir out");
    assert!(
        run.exit == Some(0) && run.err.contains("b.gift:15") && run.err.matches("shown as typed").count() == 4,
        "{run:?}"
    );
    for page in ["out/sheets.html", "out/key.html"].map(|name| folder.read(name)) {
        let body = page.split_once("<body>").unwrap().1;
        for banned in ["<script", "<style", "<a ", "href=", "onclick", "color:", "alert(1)"] {
            assert!(!body.contains(banned), "{banned}");
        }
        for kept in ["<b>bold</b>", "H<sub>2</sub>O", "<mfrac>", "√", "≠", "costs $5 or $6", r"\(\nosuchcommand\)"]
        {
            assert!(body.contains(kept), "{kept}");
        }
    }
}

fn scan(page: &str) -> String {
    let svg = between(page, r#"<svg class="qr""#, "</svg>")[0];
    let size: usize = between(svg, r#" width=""#, "\"")[0].parse().unwrap();
    let mut dark = HashSet::new();
    for run in between(between(svg, r#" d=""#, "\"")[0], "M", "v") {
        let [x, y, length] = run.split([' ', 'h']).map(|number| number.parse().unwrap()).collect::<Vec<usize>>()[..]
        else {
            panic!("{run}")
        };
        dark.extend((x..x + length).map(|x| (x + 4, y + 4)));
    }
    let mut image = rqrr::PreparedImage::prepare_from_bitmap(size * 4, size * 4, |x, y| dark.contains(&(x / 4, y / 4)));
    image.detect_grids()[0].decode().unwrap().1
}

#[test]
fn the_drawn_qr_codes_scan_to_the_network_and_its_password() {
    let folder = bank(8).copying("examples/wifi.txt");
    let ssid = r#"--ssid 'École; 李 "a:b,c\'"#;
    let joining = |password: &str| format!(r#"WIFI:T:WPA;S:École\; 李 \"a\:b\,c\\;P:{password};;"#);
    assert_eq!(scan(&folder.ok(&format!("wifi wifi.txt --format html {ssid}"))), joining("31412423"));
    let listing = folder.ok(&format!("make puzzles b.gift --secret s --out-dir out {ssid}"));
    assert_eq!(scan(&folder.read("out/key.html")), joining(&listing[22..30]));
}

/// Works out the TeX in the starter bank.
struct Sum<'a> {
    rest: &'a str,
    x: f64,
}

impl Sum<'_> {
    fn of(tex: &str, x: f64) -> f64 {
        let mut sum = Sum { rest: tex, x };
        let value = sum.terms();
        assert_eq!(sum.rest.trim(), "", "{tex}");
        value
    }

    fn eat(&mut self, token: &str) -> bool {
        self.rest.trim_start().strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn terms(&mut self) -> f64 {
        let mut value = self.factors();
        while let Some(sign) = ["+", "-"].into_iter().find(|sign| self.eat(sign)) {
            value += self.factors() * if sign == "-" { -1.0 } else { 1.0 };
        }
        value
    }

    fn factors(&mut self) -> f64 {
        let mut value = self.atom();
        loop {
            match () {
                () if self.eat(r"\div") => value /= self.atom(),
                () if self.eat(r"\%") => value /= 100.0,
                () if self.eat(r"\times") || self.rest.starts_with(['x', '(']) => value *= self.atom(),
                () => return value,
            }
        }
    }

    fn atom(&mut self) -> f64 {
        let value = match () {
            () if self.eat("-") => -self.atom(),
            () if self.eat("x") => self.x,
            () if self.eat(r"\sqrt") => self.atom().sqrt(),
            () if self.eat(r"\frac") => self.atom() / self.atom(),
            () if self.eat("(") || self.eat("{") => {
                Some(self.terms()).filter(|_| self.eat(")") || self.eat("}")).unwrap()
            }
            () => {
                let text = self.rest.trim_start();
                self.rest = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
                text[..text.len() - self.rest.len()].parse().unwrap()
            }
        };
        if self.eat("^") { value.powf(self.atom()) } else { value }
    }
}

#[test]
fn each_starter_question_has_one_right_option_and_it_is_the_keyed_one() {
    let folder = Folder::new().copying("examples/maths.gift");
    let dealt = folder.json("make puzzles maths.gift --secret s --questions 48 --strict --out-dir out");
    assert_eq!(folder.read("maths.gift").matches("{=").count(), 48);
    for question in list(&dealt["puzzles"][0], "questions") {
        let tex = between(text(question, "text"), r"\(", r"\)")[0];
        let is_right = |option: &Value| {
            let option = Sum::of(between(option.as_str().unwrap(), r"\(", r"\)")[0], f64::NAN);
            let (left, right) = tex.split_once('=').unwrap_or((tex, "x"));
            (Sum::of(left, option) - Sum::of(right, option)).abs() < 1e-9
        };
        let right: String = ('A'..)
            .zip(list(question, "options"))
            .filter(|(_, option)| is_right(option))
            .map(|(letter, _)| letter)
            .collect();
        assert_eq!(right, text(question, "answer"), "{tex}");
    }
}
