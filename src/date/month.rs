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

/// A run of digits, a run of letters, or one character of a script that has no case.
struct Token {
    span: Range<usize>,
    folded: String,
}

struct Tokens<'a> {
    text: &'a str,
    all: Vec<Token>,
}

/// A month that some tokens give.
struct Month {
    number: i8,
    /// How many tokens.
    length: usize,
    /// It cannot be a word that only looks like a month.
    is_sure: bool,
}

impl<'a> Tokens<'a> {
    fn new(text: &'a str) -> Self {
        let has_case = |c: &char| c.is_lowercase() || c.is_uppercase();
        let chars: Vec<(usize, char)> = text.char_indices().take(200).collect();
        let runs = chars.chunk_by(|(_, one), (_, other)| {
            (one.is_numeric() && other.is_numeric()) || (has_case(one) && has_case(other))
        });
        let tokens = runs.filter(|run| run[0].1.is_alphanumeric()).map(|run| {
            let (last_start, last) = run[run.len() - 1];
            let span = run[0].0..last_start + last.len_utf8();
            Token { folded: fold(&text[span.clone()]), span }
        });
        Self { text, all: tokens.collect() }
    }

    /// Empty outside the text, which is also where the token before the first is.
    fn word(&self, at: usize) -> &str {
        self.all.get(at).map_or("", |token| &token.folded)
    }

    fn year(&self, at: usize) -> Option<i16> {
        self.word(at).parse().ok().filter(|year| (1990..2100).contains(year))
    }

    /// One or two digits, from 1 to `most`.
    fn small_number(&self, at: usize, most: i8) -> Option<i8> {
        let word = self.word(at);
        if word.len() > 2 { None } else { word.parse().ok().filter(|number| (1..=most).contains(number)) }
    }

    /// Whether only a sign like `-` comes between this token and the next.
    fn is_joined(&self, at: usize) -> bool {
        let Some([one, next]) = self.all.get(at..).and_then(<[Token]>::first_chunk) else { return false };
        matches!(&self.text[one.span.end..next.span.start], "-" | "/" | "." | "_" | "–")
    }

    /// The year that begins here, and how many tokens it has. 2026-27 is a school year, from August.
    fn year_from(&self, at: usize) -> Option<(Around, usize)> {
        let year = self.year(at)?;
        let next = self.word(at + 1);
        let is_school_year = self.is_joined(at) && next.parse::<i16>().is_ok_and(|next| next % 100 == (year + 1) % 100);
        let length = if is_school_year || words::is("year-unit", next) { 2 } else { 1 };
        Some((Around { year, month: if is_school_year { 11 } else { 4 } }, length))
    }

    /// `9月`, `2026-09` or `9/2026`.
    fn numbered_month(&self, at: usize) -> Option<Month> {
        let number = self.small_number(at, 12)?;
        if words::is("month-unit", self.word(at + 1)) {
            return Some(Month { number, length: 2, is_sure: true });
        }
        let before = at.wrapping_sub(1);
        let joins_year = (self.year(at + 1).is_some() && self.is_joined(at))
            || (self.year(before).is_some() && self.is_joined(before));
        joins_year.then_some(Month { number, length: 1, is_sure: true })
    }

    /// Each Chinese numeral is a token, so 十一月 has three.
    fn chinese_month(&self, at: usize) -> Option<Month> {
        let mut lengths = [3, 2].into_iter().filter(|length| words::is("month-unit", self.word(at + length - 1)));
        lengths.find_map(|length| {
            let name: String = (at..at + length).map(|at| self.word(at)).collect();
            Some(Month { number: names::month(&name)?, length, is_sure: true })
        })
    }

    fn named_month(&self, at: usize) -> Option<Month> {
        let word = self.word(at);
        let number = names::month(word)?;
        let before = at.wrapping_sub(1);
        let after = if words::is("date-filler", self.word(at + 1)) { at + 2 } else { at + 1 };
        let is_by_year = self.year(after).or(self.year(before)).is_some();
        if word.chars().count() == 1 || !(is_by_year || is_plainly_a_month(word)) {
            return None;
        }
        let is_sure = is_by_year || self.all.len() == 1 || words::is("month", self.word(before));
        Some(Month { number, length: if self.year(after).is_some() { after - at } else { 1 }, is_sure })
    }

    fn month_from(&self, at: usize) -> Option<Month> {
        self.numbered_month(at).or_else(|| self.chinese_month(at)).or_else(|| self.named_month(at))
    }

    fn has_day_beside(&self, tokens: &Range<usize>) -> bool {
        let before = tokens.start.wrapping_sub(1);
        let before = if words::is("date-filler", self.word(before)) { before.wrapping_sub(1) } else { before };
        [before, tokens.end].into_iter().any(|at| self.small_number(at, 31).is_some())
    }

    fn text_without(&self, used: &[Range<usize>]) -> String {
        let mut rest = self.text.to_owned();
        for tokens in used.iter().rev() {
            rest.replace_range(self.all[tokens.start].span.start..self.all[tokens.end - 1].span.end, "");
        }
        rest.trim_matches([' ', '-', '_', '.', ',', '(', ')']).to_owned()
    }
}

impl Hint {
    pub(crate) fn read(text: &str) -> Self {
        if text.parse::<u32>().is_err()
            && let Some(date) = Stamp::parse(text).and_then(Stamp::certain)
        {
            return Self { is_doubtful: date.day() != 1, ..date.into() };
        }
        let tokens = Tokens::new(text);
        let mut hint = Self::default();
        let mut months = Vec::new();
        let mut used = Vec::new();
        let mut at = 0;
        while at < tokens.all.len() {
            if let Some((year, length)) = tokens.year_from(at) {
                hint.year.get_or_insert(year);
                used.push(at..at + length);
                at += length;
            } else if let Some(month) = tokens.month_from(at) {
                let own = at..at + month.length;
                // With a day beside it, this is a whole date, which may be that of the printing.
                hint.is_doubtful |= tokens.has_day_beside(&own);
                at = own.end;
                used.push(own);
                months.push(month);
            } else {
                at += 1;
            }
        }
        hint.choose_among(&months);
        hint.rest = tokens.text_without(&used);
        hint
    }

    /// Takes the first month that is sure, or else the first.
    fn choose_among(&mut self, months: &[Month]) {
        let Some(chosen) = months.iter().find(|month| month.is_sure).or(months.first()) else { return };
        self.month = Some(chosen.number);
        self.is_doubtful |= !chosen.is_sure || months.iter().any(|month| month.number != chosen.number);
        self.year = self.year.and_then(|year| year.date(chosen.number, 1)).map(Around::from);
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
            ("Mrs May, octubre de 2026", "2026-10-01", "Mrs"),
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
