//! A number format's code: what kind of value it shows, and how it shows one.

use ssfmt::{DateSystem, FormatOptions, NumberFormat};

const LENGTH_LIMIT: usize = 200;
/// No spreadsheet shows more digits in a row than this, and ssfmt overflows on more.
const DIGIT_LIMIT: usize = 15;
/// The same, under a fraction's line or in parts of a second.
const FRACTION_DIGIT_LIMIT: usize = 9;

#[derive(Clone, Default, PartialEq)]
pub(super) enum Shows {
    #[default]
    Number,
    /// A score and these full marks, as a Google Form's sheet does with `0" / 2"`.
    OutOf(String),
    /// Only a date's weekday.
    Weekday,
    /// Only a date's day of the month.
    DayNumber,
    Date,
}

#[derive(Default)]
pub(super) struct Format {
    pub(super) shows: Shows,
    /// Empty if numbers are shown as they are, and dates as YYYY-MM-DD.
    code: String,
    parsed: std::cell::OnceCell<Option<NumberFormat>>,
}

impl Format {
    /// `own_code` is the one that the workbook gives to this ID. The low IDs are built in.
    pub(super) fn new(id: u32, own_code: Option<&str>) -> Self {
        let code = match (id, own_code) {
            (0, _) => "",
            (_, Some(code)) => code,
            (28 | 29 | 51 | 53 | 54 | 56 | 58, None) => "m\"月\"d\"日\"",
            // These dates follow the reader's country.
            (14 | 22 | 27..=36 | 50..=58, None) => return Self { shows: Shows::Date, ..Self::default() },
            _ => ssfmt::format_code_from_id(id).unwrap_or_default(),
        };
        let is_plain = code.len() >= LENGTH_LIMIT || code.eq_ignore_ascii_case("general") || code == "@";
        if is_plain { Self::default() } else { Self { shows: shows(code), code: code.into(), ..Self::default() } }
    }

    pub(super) fn is_date(&self) -> bool {
        matches!(self.shows, Shows::Weekday | Shows::DayNumber | Shows::Date)
    }

    /// The number as its author saw it, if the code can be followed.
    pub(super) fn show(&self, number: f64, from_1904: bool) -> Option<String> {
        let largest = if self.is_date() { 1e6 } else { 1e12 };
        if !(-largest..largest).contains(&number) {
            return None;
        }
        let parsed = self.parsed.get_or_init(|| parse(&self.code)).as_ref()?;
        let date_system = if from_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 };
        let shown = parsed.try_format(number, &FormatOptions { date_system, ..FormatOptions::default() }).ok()?;
        Some(shown.trim().to_owned())
    }
}

fn parse(code: &str) -> Option<NumberFormat> {
    let mut digit_runs = code.split(|c: char| !c.is_ascii_digit() && !"#?,".contains(c));
    let limit = if code.contains('/') || !date_letters(code).is_empty() { FRACTION_DIGIT_LIMIT } else { DIGIT_LIMIT };
    if digit_runs.any(|run| run.len() > limit) {
        return None;
    }
    // ssfmt takes any code that ends in `]General` for a colour and nothing else. A last section of General can go.
    let lower = code.trim_end().to_ascii_lowercase();
    let ends_in_general = lower.strip_suffix("general").is_some_and(|rest| rest.trim_end().ends_with(']'));
    let code = if ends_in_general { code.rsplit_once(';')?.0 } else { code };
    if ends_in_general { parse(code) } else { NumberFormat::parse(code).ok() }
}

fn shows(code: &str) -> Shows {
    let letters = date_letters(code);
    let has_only = |letter: char| letters.chars().all(|own| own == letter);
    match letters.len() {
        0 => full_marks(code).map_or(Shows::Number, Shows::OutOf),
        1 | 2 if has_only('d') => Shows::DayNumber,
        _ if has_only('d') || has_only('a') => Shows::Weekday,
        _ => Shows::Date,
    }
}

/// The letters that stand for parts of a date or a time, outside quotes, brackets and escapes.
/// `aaa` is a weekday in East Asia.
fn date_letters(code: &str) -> String {
    let lower = code.to_ascii_lowercase().replace("general", "");
    let mut chars = lower.chars();
    let mut letters = String::new();
    while let Some(c) = chars.next() {
        match c {
            '"' => _ = chars.find(|c| *c == '"'),
            '[' => {
                let inside: String = chars.by_ref().take_while(|c| *c != ']').collect();
                let is_elapsed_time = inside.chars().all(|c| "hms".contains(c));
                if is_elapsed_time {
                    letters += &inside;
                }
            }
            '\\' | '_' | '*' => _ = chars.next(),
            'y' | 'm' | 'd' | 'h' | 's' => letters.push(c),
            'a' if lower.contains("aaa") => letters.push(c),
            _ => {}
        }
    }
    letters
}

/// The 2 in `0" / 2"`.
fn full_marks(code: &str) -> Option<String> {
    let unspaced = code.replace(' ', "");
    let (_, rest) = unspaced.split_once("\"/")?;
    Some(rest.split(';').next()?.replace(['"', '\\'], ""))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_last_section_of_general_spoils_no_other() {
        assert_eq!(Format::new(164, Some("£0.00;[Red]General")).show(3.0, false).as_deref(), Some("£3.00"));
    }

    proptest! {
        #![proptest_config(proptest::test_runner::Config { cases: 20_000, ..crate::seeded() })]

        #[test]
        fn no_code_causes_a_panic(
            code in r#"(General|\[Red\]|\[h\]|\[>9\]|\[\$-804\]|ss\.|0{1,40}|E\+|AM/PM|[£月"\\_*;\[\]/?#,.%@ ymdhsaeb19-]){1,9}"#,
            number in prop_oneof![-1e13..1e13, -2.0..2.0, 0.0..70_000.0],
        ) {
            Format::new(164, Some(&code)).show(number, false);
        }
    }
}
