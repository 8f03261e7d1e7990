//! Dates: as files write them, as options give them, and as reports show them.

pub(crate) mod month;
pub(crate) mod names;
pub(crate) mod order;
pub(crate) mod stamp;

use jiff::civil::Date;

use crate::phrase::Phrase;

/// A date written exactly as YYYY-MM-DD.
pub(crate) fn parse_iso(text: &str) -> Option<Date> {
    let [_, _, _, _, b'-', _, _, b'-', _, _] = text.as_bytes() else { return None };
    let number = |digits: &[u8]| {
        digits.iter().try_fold(0, |sum, digit| digit.is_ascii_digit().then(|| sum * 10 + i16::from(digit - b'0')))
    };
    let [year, month, day] = [0..4, 5..7, 8..10].map(|part| number(&text.as_bytes()[part]));
    Date::new(year.filter(|year| *year > 0)?, month? as i8, day? as i8).ok()
}

/// Takes each YYYY-MM-DD out of a name: the rest, and the date if there was just one.
pub(crate) fn split_dated_name(name: &str) -> (String, Option<Date>) {
    let mut rest = name.to_owned();
    let mut dates = Vec::new();
    while let Some((at, date)) = (0..rest.len()).find_map(|at| Some((at, parse_iso(rest.get(at..at + 10)?)?))) {
        rest.replace_range(at..at + 10, "");
        dates.push(date);
    }
    dates.dedup();
    let only_date = if let [only] = dates[..] { Some(only) } else { None };
    (rest.trim_matches([' ', '-', '_', '.', ',']).to_owned(), only_date)
}

/// The date in the form that the catalogue's `date-FORM` gives.
pub(crate) fn shown(form: &str, date: &Date) -> Phrase {
    let year = date.year();
    let month = date.month();
    let day = date.day();
    let weekday = date.weekday().to_monday_one_offset();
    msg!(format!("date-{form}"), year, month, day, weekday)
}
