//! The month and year that a title or a name gives to dates that lack them.

use std::ops::Range;

use jiff::civil::Date;

use super::names;
use super::stamp::Stamp;
use crate::language::Language;
use crate::language::words::{self, fold};

/// Twelve months, from three before a month to eight after it. Each month's name has one year among them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Around {
    year: i16,
    month: i8,
}

impl From<Date> for Around {
    fn from(date: Date) -> Self {
        Self { year: date.year(), month: date.month() }
    }
}

impl Around {
    pub(crate) fn date(self, month: i8, day: i8) -> Option<Date> {
        Date::new(self.year - i16::from((month - self.month + 3).div_euclid(12)), month, day).ok()
    }
}

/// What some text says of a month and a year.
#[derive(Clone, Default)]
pub(crate) struct Hint {
    pub(crate) month: Option<i8>,
    pub(crate) year: Option<Around>,
    /// The month may be something else, like a teacher called May or the day of printing.
    pub(crate) is_doubtful: bool,
    /// The text without them.
    pub(crate) rest: String,
}

impl From<Date> for Hint {
    fn from(date: Date) -> Self {
        Self { month: Some(date.month()), year: Some(date.into()), ..Self::default() }
    }
}

/// Each run of digits, and each of letters.
fn tokens(text: &str) -> Vec<(Range<usize>, String)> {
    let chars: Vec<(usize, char)> = text.char_indices().take(200).collect();
    let runs = chars.chunk_by(|(_, one), (_, other)| {
        (one.is_numeric() && other.is_numeric())
            || (one.is_lowercase() || one.is_uppercase()) && (other.is_lowercase() || other.is_uppercase())
    });
    let spans = runs
        .filter(|run| run[0].1.is_alphanumeric())
        .map(|run| run[0].0..run[run.len() - 1].0 + run[run.len() - 1].1.len_utf8());
    spans.map(|span| (span.clone(), fold(&text[span]))).collect()
}

impl Hint {
    pub(crate) fn read(text: &str) -> Self {
        if let Some(date) = Stamp::parse(text).filter(|_| text.parse::<u32>().is_err()).and_then(Stamp::certain) {
            return Self { is_doubtful: date.day() != 1, ..date.into() };
        }
        let tokens = tokens(text);
        let word = |at: usize| tokens.get(at).map_or("", |(_, word)| word.as_str());
        let year_at = |at| word(at).parse().ok().filter(|year: &i16| (1990..2100).contains(year));
        let is_joined = |at: usize| {
            tokens
                .get(at + 1)
                .is_some_and(|next| matches!(&text[tokens[at].0.end..next.0.start], "-" | "/" | "." | "_" | "–"))
        };
        let mut hint = Self::default();
        let mut months = Vec::new();
        let mut used = Vec::new();
        let mut at = 0;
        let mut has_day = false;
        while at < tokens.len() {
            let start = at;
            let before = at.wrapping_sub(1);
            let number = word(at).parse().ok().filter(|month| (1..=12).contains(month) && word(at).len() <= 2);
            let after = at + 1 + usize::from(words::is("date-filler", word(at + 1)));
            let by_year = year_at(after).or(year_at(before)).is_some();
            if let Some(year) = year_at(at) {
                // 2026-27 is a school year, from August.
                let runs_on =
                    is_joined(at) && word(at + 1).parse::<i16>().is_ok_and(|next| next % 100 == (year + 1) % 100);
                hint.year.get_or_insert(Around { year, month: if runs_on { 11 } else { 4 } });
                at += usize::from(runs_on || words::is("year-unit", word(at + 1)));
            } else if let Some(month) = number.filter(|_| words::is("month-unit", word(at + 1))) {
                months.push((month, true));
                at += 1;
            } else if let Some(month) = number.filter(|_| {
                (year_at(at + 1).is_some() && is_joined(at)) || (year_at(before).is_some() && is_joined(before))
            }) {
                months.push((month, true));
            } else if let Some((month, length)) = [2, 1].into_iter().find_map(|length| {
                // Each Chinese numeral is a token, and 十一月 has two.
                let name: String = (at..=at + length).map(word).collect();
                words::is("month-unit", word(at + length)).then(|| Some((names::month(&name)?, length)))?
            }) {
                months.push((month, true));
                at += length;
            } else if let Some(month) = names::month(word(at))
                .filter(|_| word(at).chars().count() > 1 && (by_year || is_plainly_a_month(word(at))))
            {
                months.push((month, by_year || tokens.len() == 1 || words::is("month", word(before))));
            } else {
                at += 1;
                continue;
            }
            // With a day beside it, this is a whole date, which may be that of the printing.
            let is_day = |at| word(at).len() <= 2 && word(at).parse().is_ok_and(|day: u8| (1..=31).contains(&day));
            has_day |= year_at(start).is_none() && (is_day(before) || is_day(at + 1));
            used.push(tokens[start].0.start..tokens[at].0.end);
            at += 1;
        }
        let any_sure = months.iter().any(|(_, is_sure)| *is_sure);
        let first = months.iter().find(|(_, is_sure)| *is_sure == any_sure);
        hint.month = first.map(|(month, _)| *month);
        hint.is_doubtful = has_day || months.iter().any(|(month, _)| !any_sure || Some(*month) != hint.month);
        if let (Some(month), Some(year)) = (hint.month, hint.year) {
            hint.year = year.date(month, 1).map(Around::from);
        }
        hint.rest = text.to_owned();
        for span in used.into_iter().rev() {
            hint.rest.replace_range(span, "");
        }
        hint.rest = hint.rest.trim_matches([' ', '-', '_', '.', ',', '(', ')']).to_owned();
        hint
    }
}

/// A whole name, or an English one cut short. Others cut short, like `set` and `out`, are words too.
fn is_plainly_a_month(word: &str) -> bool {
    let mut names = words::table("months").words.iter();
    names.any(|name| name.text == word || (name.is_in(Language::default()) && name.text.starts_with(word)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn titles_and_names_give_their_month_and_leave_the_rest() {
        for (text, month, rest) in [
            ("7A September 2026", "2026-09-01", "7A"),
            ("7A-2026-09", "2026-09-01", "7A"),
            ("January 2026-27", "2027-01-01", ""),
            ("Mrs May, octubre de 2026", "2026-10-01", "Mrs ,  de"),
            ("七一 2026年9月", "2026-09-01", "七一"),
            ("七一 2026年十一月", "2026-11-01", "七一"),
        ] {
            let hint = Hint::read(text);
            let date = hint.year.unwrap().date(hint.month.unwrap(), 1).unwrap();
            assert_eq!((date.to_string().as_str(), hint.rest.as_str()), (month, rest));
        }
        assert_eq!(Hint::read("Set 1").month, None);
    }
}
