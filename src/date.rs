//! Dates as spreadsheets and quiz sites write them.

use jiff::civil::{Date, DateTime, Time, Weekday, date};
use jiff::tz::TimeZone;

use crate::diagnostic::{Diagnostic, Place, quoted};
use crate::typed::{narrow, words};

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
const WEEKDAYS: [&str; 7] = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

/// Which comes first in 3/9/2026.
#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub(crate) enum DateOrder {
    /// Day, month, year
    Dmy,
    /// Month, day, year
    Mdy,
}

/// A date as written, which may have two readings until its file's order is known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stamp {
    day_first: Option<Date>,
    month_first: Option<Date>,
    time: Time,
    utc: bool,
}

impl From<Date> for Stamp {
    fn from(date: Date) -> Self {
        Self { day_first: Some(date), month_first: Some(date), time: Time::midnight(), utc: false }
    }
}

impl Stamp {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let text = &narrow(text);
        if let Ok(serial) = text.replace(',', ".").parse() {
            return from_serial(serial);
        }
        let text = words(text).collect::<Vec<_>>().join(" ").to_ascii_lowercase();
        let clock = text.find(':').map(|colon| text[..colon].trim_end_matches(|c: char| c.is_ascii_digit()).len());
        let (day, (time, utc)) = match clock {
            Some(start) => (text[..start].strip_suffix('t').unwrap_or(&text[..start]), parse_time(&text[start..])?),
            None => (text.as_str(), (Time::midnight(), false)),
        };
        let (day_first, month_first) = parse_day(day)?;
        day_first.or(month_first).map(|_| Self { day_first, month_first, time, utc })
    }

    /// The local time meant. `order` is the one that [`Evidence::settle`] gave for the stamp's file.
    pub(crate) fn resolve(self, order: DateOrder, zone: &TimeZone) -> DateTime {
        let day = match order {
            DateOrder::Dmy => self.day_first.or(self.month_first),
            DateOrder::Mdy => self.month_first.or(self.day_first),
        };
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

/// The day-first and month-first readings.
fn parse_day(text: &str) -> Option<(Option<Date>, Option<Date>)> {
    let named = |names: &[&str], word: &str| names.iter().position(|name| word.len() >= 3 && name.starts_with(word));
    let parts = text.split([' ', '-', '/', '.', ',']).filter(|part| !part.is_empty() && *part != "at");
    let parts: Vec<&str> = parts.filter(|part| named(&WEEKDAYS, part).is_none()).collect();
    let build = |year: &str, month: &str, day: &str| {
        let year = match (year.len(), year.parse::<i16>().ok()?) {
            (2, year) => 2000 + year,
            (4, year @ 1900..3000) => year,
            _ => return None,
        };
        let month = named(&MONTHS, month).map(|index| index as i8 + 1).or_else(|| month.parse().ok())?;
        let day = ["st", "nd", "rd", "th"].iter().find_map(|suffix| day.strip_suffix(suffix)).unwrap_or(day);
        Date::new(year, month, day.parse().ok()?).ok()
    };
    let only = |date| Some((date, date));
    match parts[..] {
        [month, day, year] if named(&MONTHS, month).is_some() => only(build(year, month, day)),
        [year, month, day] if year.len() == 4 && year.parse::<u16>().is_ok() => only(build(year, month, day)),
        [day, month, year] if named(&MONTHS, month).is_some() || text.contains('.') => only(build(year, month, day)),
        [first, second, year] => Some((build(year, second, first), build(year, first, second))),
        _ => None,
    }
}

/// The time, and whether it is marked UTC.
fn parse_time(text: &str) -> Option<(Time, bool)> {
    let (clock, rest) =
        text.split_at(text.find(|c: char| !c.is_ascii_digit() && !":.".contains(c)).unwrap_or(text.len()));
    let rest = rest.replace(['.', ' '], "");
    let (half, zone) = match rest.split_at_checked(2) {
        Some((half @ ("am" | "pm"), zone)) => (Some(half), zone),
        _ => (None, rest.as_str()),
    };
    let mut time: Time = if clock.find(':') == Some(1) { format!("0{clock}").parse() } else { clock.parse() }.ok()?;
    if let Some(half) = half.filter(|_| time.hour() <= 12) {
        time = time.with().hour(time.hour() % 12 + if half == "pm" { 12 } else { 0 }).build().ok()?;
    }
    let offset = zone.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let is_zone = zone.len() - offset.len() <= 5 && (offset.is_empty() || offset.starts_with(['+', '-']));
    is_zone.then_some((time, matches!(zone, "utc" | "z" | "+00:00" | "+0000" | "+00")))
}

/// What a file's dates show of their order: the first of each kind, and where it is.
#[derive(Default)]
pub(crate) struct Evidence {
    day_first: Option<(String, Place)>,
    month_first: Option<(String, Place)>,
    either: Option<(String, Place)>,
}

impl Evidence {
    /// Parses a date, and remembers what it shows.
    pub(crate) fn read(&mut self, text: &str, place: impl FnOnce() -> Place) -> Result<Stamp, Diagnostic> {
        let Some(stamp) = Stamp::parse(text) else {
            return Err(Diagnostic::new(format!("{} is not a date", quoted(text)), "write it like 2026-09-14"));
        };
        let witness = match (stamp.day_first, stamp.month_first) {
            (one, other) if one == other => return Ok(stamp),
            (_, None) => &mut self.day_first,
            (None, _) => &mut self.month_first,
            _ => &mut self.either,
        };
        witness.get_or_insert_with(|| (quoted(text), place()));
        Ok(stamp)
    }

    pub(crate) fn settle(self, given: Option<DateOrder>) -> Result<DateOrder, Diagnostic> {
        let fault = |what, remedy, place| Err(Diagnostic::new(what, remedy).option("--date-order dmy|mdy").at(place));
        match (self.day_first, self.month_first, given) {
            (Some((day, first)), Some((month, place)), _) => {
                let what = format!("{month} has the month first, but {day} at {first} has the day first");
                Err(Diagnostic::new(what, "write the dates one way, best like 2026-09-14").at(place))
            }
            (Some((text, place)), _, Some(DateOrder::Mdy)) | (_, Some((text, place)), Some(DateOrder::Dmy)) => {
                fault(format!("{text} is not a date in the order given"), "correct the date or the order", place)
            }
            (.., Some(order)) => Ok(order),
            (Some(_), ..) => Ok(DateOrder::Dmy),
            (_, Some(_), _) => Ok(DateOrder::Mdy),
            _ => self.either.map_or(Ok(DateOrder::Dmy), |(text, place)| {
                fault(format!("{text} could have the day or the month first"), "say which comes first", place)
            }),
        }
    }
}

/// A date written exactly as YYYY-MM-DD.
pub(crate) fn parse_iso(text: &str) -> Option<Date> {
    text.parse().ok().filter(|date: &Date| date.year() > 0 && date.to_string() == text)
}

/// Takes each YYYY-MM-DD out of a name: the rest, and the date if there was just one.
pub(crate) fn split_dated_name(name: &str) -> (String, Option<Date>) {
    let (mut rest, mut dates) = (name.to_owned(), Vec::new());
    while let Some((at, date)) = (0..rest.len()).find_map(|at| Some((at, parse_iso(rest.get(at..at + 10)?)?))) {
        rest.replace_range(at..at + 10, "");
        dates.push(date);
    }
    dates.dedup();
    (rest.trim_matches([' ', '-', '_', '.', ',']).to_owned(), dates.first().copied().filter(|_| dates.len() == 1))
}

pub(crate) fn is_weekday(date: Date) -> bool {
    !matches!(date.weekday(), Weekday::Saturday | Weekday::Sunday)
}

/// `Monday 14 September 2026`
pub(crate) fn in_full(date: &Date) -> String {
    date.strftime("%A %-d %B %Y").to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Option<String> {
        let sydney = TimeZone::fixed(jiff::tz::offset(10));
        Some(Stamp::parse(text)?.resolve(DateOrder::Dmy, &sydney).to_string())
    }

    #[test]
    fn every_spelling_of_a_day_is_that_day() {
        for text in [
            "2026-09-14",
            "2026/9/14",
            "14.09.2026",
            "14.9.26",
            "14 Sep 2026",
            "14-SEP-26",
            "Mon 14th Sept 2026",
            "Monday, September 14, 2026",
            "9/14/26",
            "14/09/2026",
            "46279",
            "46279.0",
        ] {
            assert_eq!(read(text).as_deref(), Some("2026-09-14T00:00:00"), "{text}");
        }
    }

    #[test]
    fn only_a_time_marked_utc_is_moved() {
        for text in [
            "14 September 2026  8:41 PM",
            "2026/09/14 8:41:00\u{202F}p.m. GMT+8",
            "2026-09-14T20:41:00-05:00",
            "2026-09-14 10:41:00 UTC",
            "2026-09-14T10:41:00.000Z",
            "46279.86180555",
            "46279,86180555",
        ] {
            assert_eq!(read(text).as_deref(), Some("2026-09-14T20:41:00"), "{text}");
        }
        assert_eq!(read("2026-09-14 12:05 AM").as_deref(), Some("2026-09-14T00:05:00"));
    }

    #[test]
    fn near_misses_are_not_dates() {
        for text in ["2026-02-30", "14/09", "Tuesday", "7", "0226-09-14", "2026-09-14 25:00", "8:41", "NaN", "Sep 2026"]
        {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
