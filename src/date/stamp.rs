//! A date and time as spreadsheets and quiz sites write them.

use jiff::civil::{Date, DateTime, Time, date};
use jiff::tz::TimeZone;

use super::names;
use crate::language::words::{self, fold};

/// Which comes first in 3/9/26.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub(crate) enum DateOrder {
    /// Day, month, year
    Dmy,
    /// Month, day, year
    Mdy,
    /// Year, month, day
    Ymd,
}

impl DateOrder {
    pub(crate) const ALL: [Self; 3] = [Self::Dmy, Self::Mdy, Self::Ymd];

    pub(crate) fn name(self) -> &'static str {
        ["dmy", "mdy", "ymd"][self as usize]
    }
}

const YEARS: std::ops::Range<i16> = 1900..3000;
/// A leap year, which a date with no year of its own is in until it gets one.
const NO_YEAR: &str = "2000";

/// A date as written, which may have several readings until its file's order is known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stamp {
    /// For each [`DateOrder`].
    pub(super) readings: [Option<Date>; 3],
    pub(crate) has_year: bool,
    time: Time,
    utc: bool,
}

impl From<Date> for Stamp {
    fn from(date: Date) -> Self {
        Self { readings: [Some(date), Some(date), None], has_year: true, time: Time::midnight(), utc: false }
    }
}

impl Stamp {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        if text.len() > 100 || !text.contains(char::is_numeric) {
            return None;
        }
        // Most dates are as homeroom writes them.
        if let Some(date) = super::parse_iso(text).filter(|date| YEARS.contains(&date.year())) {
            return Some(date.into());
        }
        let text = fold(text);
        if let Some(stamp) = text.replace(',', ".").parse().ok().and_then(from_serial) {
            return Some(stamp);
        }
        let (text, half) = in_western_form(text);
        let clock = text.find(':').map(|colon| text[..colon].trim_end_matches(|c: char| c.is_ascii_digit()).len());
        let (day, (time, utc)) = match clock {
            Some(start) => {
                (text[..start].strip_suffix('t').unwrap_or(&text[..start]), parse_time(&text[start..], half)?)
            }
            None => (text.as_str(), (Time::midnight(), false)),
        };
        let (readings, has_year) = parse_day(day)?;
        readings.iter().any(Option::is_some).then_some(Self { readings, has_year, time, utc })
    }

    /// The date that a header like `26-Jan-2025 (H)` begins with, and the text of it.
    pub(crate) fn parse_start(text: &str) -> Option<(Self, &str)> {
        let ends = text.match_indices([' ', '\n', '(', '（']).map(|(end, _)| end).take(6).chain([text.len()]);
        let starts = ends.collect::<Vec<_>>().into_iter().rev().map(|end| &text[..end]);
        // A spreadsheet's serial number is a date only by itself.
        starts
            .filter(|start| *start == text || start.parse::<u32>().is_err())
            .find_map(|start| Some((Self::parse(start)?, start)))
    }

    /// The date, if it has a year and only one reading.
    pub(crate) fn certain(self) -> Option<Date> {
        let [one, other, _] = self.readings;
        if !self.has_year {
            return None;
        }
        if one == other { one } else { one.xor(other) }
    }

    /// Whether it is the same day in every order.
    pub(crate) fn needs_no_order(self) -> bool {
        matches!(self.readings, [Some(one), Some(other), None] if one == other)
    }

    /// The local time meant. `order` is the one that its file's `Evidence` settled on.
    pub(crate) fn resolve(self, order: DateOrder, zone: &TimeZone) -> DateTime {
        let day = self.readings[order as usize].or(self.readings.into_iter().flatten().next());
        let written = day.unwrap_or_default().to_datetime(self.time);
        match TimeZone::UTC.to_timestamp(written) {
            Ok(instant) if self.utc => zone.to_datetime(instant),
            _ => written,
        }
    }
}

/// Days since the spreadsheet epoch, for 1982 to 2091. Other numbers are likelier to be something else.
fn from_serial(serial: f64) -> Option<Stamp> {
    let seconds = (30_000.0..70_000.0).contains(&serial).then(|| (serial * 86_400.0).round() as i64)?;
    let moment = date(1899, 12, 30).at(0, 0, 0, 0).checked_add(jiff::SignedDuration::from_secs(seconds)).ok()?;
    Some(Stamp { time: moment.time(), ..moment.date().into() })
}

/// Rewrites `2026년 9월 14일 오후 3시 30분` as `2026 september 14 3:30`, with the half of the day apart.
fn in_western_form(mut text: String) -> (String, Option<&'static str>) {
    if text.is_ascii() {
        return (text, None);
    }
    let half = ["am", "pm"].into_iter().find(|half| {
        words::list(half).find(|word| text.contains(word)).map(|word| text = text.replace(word, " ")).is_some()
    });
    let mut western = String::new();
    for part in text.split_inclusive(|c: char| !c.is_ascii()) {
        let (before, unit) = part.split_at(part.floor_char_boundary(part.len() - 1));
        let (start, number) = before.split_at(before.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        let is = |meaning| !number.is_empty() && words::is(meaning, unit);
        let rewritten = match words::table("months").list(number.trim_start_matches('0')).next() {
            Some(month) if is("month-unit") => format!("{start} {month} "),
            _ if is("hour-unit") => format!("{before}:00"),
            _ if is("minute-unit") && western.ends_with(":00") => {
                western.truncate(western.len() - 2);
                format!("{number:0>2}")
            }
            _ if is("year-unit") && number.len() == 2 => format!("{start}20{number} "),
            _ if is("year-unit") || is("day-unit") => format!("{before} "),
            _ => part.to_owned(),
        };
        western += &rewritten;
    }
    (western, half)
}

/// The readings, and whether they have a year.
fn parse_day(text: &str) -> Option<([Option<Date>; 3], bool)> {
    let is_filler =
        |part: &str| part.is_empty() || (!part.starts_with(char::is_numeric) && words::is("date-filler", part));
    let mut parts: Vec<&str> =
        text.split([' ', '-', '/', '.', ',', '(', ')']).filter(|part| !is_filler(part)).collect();
    // "mar" is March, or Tuesday in Spanish and French. It is Tuesday before what is a whole date without it.
    let months = parts.iter().filter(|part| names::month(part).is_some()).count();
    let leads_numbers =
        matches!(text.split_whitespace().collect::<Vec<_>>()[..], [_, numbers] if numbers.contains(['/', '.', '-']));
    if parts.first().is_some_and(|first| names::is_weekday(first))
        && (months > 1 || parts.len() > 3 || (leads_numbers && parts.len() == 3))
    {
        parts.remove(0);
    }
    parts.retain(|part| names::month(part).is_some() || !names::is_weekday(part));
    let build = |year: &str, month: &str, day: &str| {
        let year = match (year.len(), year.parse::<i16>().ok()?) {
            (2, year) => 2000 + year,
            (4, year) if YEARS.contains(&year) => year,
            _ => return None,
        };
        let day = words::list("ordinal").find_map(|suffix| day.strip_suffix(suffix)).unwrap_or(day);
        Date::new(year, names::month(month).or_else(|| month.parse().ok())?, day.parse().ok()?).ok()
    };
    let is_month = |word| names::month(word).is_some();
    let only = |date| [date, date, None];
    let has_dots = text.trim_end().trim_start_matches(|c: char| !c.is_ascii_digit()).contains('.');
    let readings = match parts[..] {
        [month, day, year] if is_month(month) => only(build(year, month, day)),
        [year, month, day] if year.len() == 4 && year.parse::<u16>().is_ok() => only(build(year, month, day)),
        [day, month, year] if is_month(month) => only(build(year, month, day)),
        [day, month, year] if has_dots => [build(year, month, day), build(year, month, day), build(day, month, year)],
        [first, second, last] => [build(last, second, first), build(last, first, second), build(first, second, last)],
        [month, day] | [day, month] if is_month(month) => only(build(NO_YEAR, month, day)),
        // 1.5 is a number, but 01.05 and 1.5. are dates.
        [one, other]
            if text.contains(',') || (has_dots && one.len() + other.len() < 4 && !text.trim().ends_with('.')) =>
        {
            return None;
        }
        [day, month] if has_dots => {
            [build(NO_YEAR, month, day), build(NO_YEAR, month, day), build(NO_YEAR, day, month)]
        }
        [one, other] => [build(NO_YEAR, other, one), build(NO_YEAR, one, other), build(NO_YEAR, one, other)],
        _ => return None,
    };
    Some((readings, parts.len() == 3))
}

/// The time, and whether it is marked UTC.
fn parse_time(text: &str, half: Option<&str>) -> Option<(Time, bool)> {
    let (clock, rest) =
        text.split_at(text.find(|c: char| !c.is_ascii_digit() && !":.".contains(c)).unwrap_or(text.len()));
    let rest = rest.replace(['.', ' '], "");
    let (half, zone) = match rest.split_at_checked(2) {
        Some((half @ ("am" | "pm"), zone)) => (Some(half), zone),
        _ => (half, rest.as_str()),
    };
    let mut time: Time = if clock.find(':') == Some(1) { format!("0{clock}").parse() } else { clock.parse() }.ok()?;
    if let Some(half) = half
        && time.hour() <= 12
    {
        time = time.with().hour(time.hour() % 12 + if half == "pm" { 12 } else { 0 }).build().ok()?;
    }
    let offset = zone.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let is_zone = zone.len() - offset.len() <= 5 && (offset.is_empty() || offset.starts_with(['+', '-']));
    is_zone.then_some((time, matches!(zone, "utc" | "z" | "+00:00" | "+0000" | "+00")))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Option<String> {
        let sydney = TimeZone::fixed(jiff::tz::offset(10));
        Some(Stamp::parse(text).filter(|stamp| stamp.has_year)?.resolve(DateOrder::Dmy, &sydney).to_string())
    }

    #[test]
    fn every_spelling_of_a_day_is_that_day() {
        let spellings = "2026-09-14|2026/9/14|14.09.2026|14.9.26|14 Sep 2026|14-SEP-26|Mon 14th Sept 2026|9/14/26|46279|\
            Monday, September 14, 2026|14/09/2026|46279.0|2026年9月14日|2026년 9월 14일 (월)|2026. 9. 14.|lun 14/09/2026|\
            14 de septiembre de 2026|14. September 2026|segunda-feira, 14 de setembro de 2026|lundi 14 septembre 2026";
        for text in spellings.split('|') {
            assert_eq!(read(text).as_deref(), Some("2026-09-14T00:00:00"), "{text}");
        }
        assert_eq!(read("mar 3 mar 2026"), read("2026-03-03"));
    }

    #[test]
    fn only_a_time_marked_utc_is_moved() {
        let spellings = "14 September 2026  8:41 PM|2026/09/14 8:41:00\u{202F}p.m. GMT+8|2026-09-14T20:41:00-05:00|\
            2026-09-14 10:41:00 UTC|2026-09-14T10:41:00.000Z|46279.86180555|46279,86180555|\
            2026/09/14 8:41:00 下午 GMT+8|2026. 9. 14 오후 8:41:00|2026년 9월 14일 오후 8시 41분";
        for text in spellings.split('|') {
            assert_eq!(read(text).as_deref(), Some("2026-09-14T20:41:00"), "{text}");
        }
        assert_eq!(read("2026-09-14 12:05 AM").as_deref(), Some("2026-09-14T00:05:00"));
    }

    #[test]
    fn near_misses_are_not_dates() {
        for text in ["2026-02-30", "Tuesday", "7", "1.5", "0226-09-14", "2026-09-14 25:00", "8:41", "NaN", "Sep 2026"] {
            assert_eq!(Stamp::parse(text), None, "{text}");
        }
    }
}
