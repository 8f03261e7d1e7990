//! A file's dates. They wait for its end, because a later one may settle their order.

use jiff::civil::Date;

use super::assumptions::Assumptions;
use crate::date::month::{Around, Hint};
use crate::date::order::Evidence;
use crate::date::stamp::Stamp;
use crate::diagnostic::{Diagnostic, Notes, Place, Result};
use crate::input::source::split_name;
use crate::input::table::header::Header;
use crate::roll_call::ledger::Ledger;
use crate::typed::quoted;

/// How a table gives a day.
#[derive(Clone, Copy)]
pub(super) enum Written {
    Stamp(Stamp),
    /// A day of the month.
    Number(i8),
}

/// A day that is read once its month, year and order are known.
pub(super) struct Pending {
    pub(super) when: u32,
    pub(super) written: Written,
    /// For a header's cell or a date with no year: its text and its place.
    pub(super) cell: Option<Box<(String, Place)>>,
    /// A bit for each weekday that the header allows it to be, and the header's word. No bits if it has none.
    pub(super) weekday: (u16, Option<Box<str>>),
}

/// One table's days, with what it says of its month and year.
pub(super) struct Dated {
    pub(super) days: Vec<Pending>,
    /// Each with the text that gave it, surest first.
    hints: Vec<(Hint, String)>,
    /// How many of the hints are the table's own, rather than the whole file's.
    own: usize,
    pub(super) is_grid: bool,
}

impl Dated {
    pub(super) fn new(header: &Header, place: &Place, file_name: &str, assumptions: &Assumptions) -> Self {
        let mut hints = Vec::new();
        for row in header.above() {
            let mut cells: Vec<&str> = row.filled().map(|(_, cell)| cell).collect();
            cells.dedup();
            hints.extend(cells.into_iter().take(40).map(|cell| (Hint::read(cell), quoted(cell))));
        }
        hints.sort_by_key(|(hint, _)| (hint.is_doubtful, hint.year.is_none()));
        // Where cells name different months, none is sure: one may be a teacher called May.
        let mut months = hints.iter().filter(|(hint, _)| !hint.is_doubtful).filter_map(|(hint, _)| hint.month);
        if months.next().is_some_and(|first| months.any(|month| month != first)) {
            for (hint, _) in hints.iter_mut() {
                hint.is_doubtful |= hint.month.is_some();
            }
        }
        // A name is too short to hold a month by chance.
        let named = |name: &str| (Hint { is_doubtful: false, ..Hint::read(name) }, quoted(name));
        hints.extend(place.sheet.as_deref().map(named));
        let own = hints.len();
        hints.push(named(split_name(file_name).0));
        hints.extend(assumptions.month.map(|month| (month.into(), String::new())));
        Self { days: Vec::new(), hints, own, is_grid: false }
    }
}

pub(super) struct Dates {
    pub(super) evidence: Evidence,
    pub(super) tables: Vec<Dated>,
}

impl Dates {
    /// Gives each of the ledger's new whens its time.
    pub(super) fn settle(self, assumptions: &Assumptions, ledger: &mut Ledger, notes: &mut Notes) -> Result<()> {
        let order = self.evidence.settle()?;
        let mut latest = None::<Date>;
        for table in &self.tables {
            let read = |stamp: Stamp| stamp.resolve(order, &assumptions.zone);
            let whole = table.days.iter().find_map(|day| match day.written {
                Written::Stamp(stamp) if stamp.has_year => Some(read(stamp).date()),
                _ => None,
            });
            let months = table.hints.iter().filter(|(hint, _)| hint.month.is_some() && whole.is_none());
            let month = months.min_by_key(|(hint, _)| hint.is_doubtful);
            let year_in = |hints: &[(Hint, String)]| hints.iter().find_map(|(hint, _)| hint.year);
            let mut around = whole
                .map(Around::from)
                .or(month
                    .filter(|_| table.hints.iter().any(|(hint, _)| hint.is_doubtful))
                    .and_then(|(hint, _)| hint.year))
                .or(year_in(&table.hints[..table.own]))
                .or(latest.map(Around::from))
                .or(year_in(&table.hints));
            let mut first = whole.map(|date| date.month()).or(month.and_then(|(hint, _)| hint.month));
            let mut previous = None::<Date>;
            let mut seen = foldhash::HashMap::default();
            let mut doubt = month.filter(|(hint, _)| hint.is_doubtful);
            // The first step back in time between a grid's columns, and the first step on, each with how many there are.
            let mut steps: [(usize, Option<Diagnostic>); 2] = Default::default();
            for day in &table.days {
                let (text, place) = day.cell.as_deref().cloned().unwrap_or_else(|| (String::new(), Place::file("")));
                let no_month = || fault!("date-no-month", text).option("--month YYYY-MM").at(place.clone());
                let time = match day.written {
                    Written::Stamp(stamp) if stamp.has_year => Some(read(stamp)),
                    Written::Stamp(stamp) => {
                        let time = read(stamp);
                        around
                            .ok_or_else(no_month)?
                            .date(time.month(), time.day())
                            .map(|date| date.to_datetime(time.time()))
                    }
                    Written::Number(number) => {
                        let month = first.ok_or_else(no_month)?;
                        // The days run on into the next month.
                        let month = if previous.is_some_and(|before| before.day() > number + 14) {
                            month % 12 + 1
                        } else {
                            month
                        };
                        if let Some((_, text)) = doubt.take() {
                            notes.note(fault!("date-month-taken", text).at(place.clone()));
                        }
                        around.ok_or_else(no_month)?.date(month, number).map(|date| date.at(0, 0, 0, 0))
                    }
                };
                let Some(time) = time else {
                    drop_missing_day(day.when, fault!("day-not-in-month", text), ledger, notes);
                    continue;
                };
                let date = time.date();
                ledger.whens[day.when as usize].time = Some(time);
                if let Some(before) = previous.filter(|_| table.is_grid) {
                    let (count, fault) = &mut steps[usize::from(before < date)];
                    *count += 1;
                    fault.get_or_insert_with(|| {
                        fault!("day-out-of-order", one = before, other = date).at(place.clone())
                    });
                }
                around = Some(date.into());
                first = Some(date.month());
                previous = Some(date);
                latest = Some(date);
                if let (bits, Some(word)) = &day.weekday
                    && bits & 1 << date.weekday().to_monday_one_offset() == 0
                {
                    let date = crate::date::shown("full", &date);
                    return Err(fault!("day-other-weekday", weekday = quoted(word), date).at(place).into());
                }
                if let Some(one) = table.is_grid.then(|| seen.insert(date, text.clone())).flatten() {
                    return Err(fault!("day-two-sessions", one, other = text).at(place).into());
                }
            }
            if let Some((_, Some(fault))) = steps.into_iter().min_by_key(|(count, _)| *count) {
                notes.note(fault);
            }
        }
        Ok(())
    }
}

/// A template has a column for the 31st in every month. It is at fault only if a mark is in it.
fn drop_missing_day(when: u32, fault: Diagnostic, ledger: &mut Ledger, notes: &mut Notes) {
    use crate::roll_call::ledger::Mark;
    let marked = ledger
        .entries
        .iter()
        .find(|entry| entry.when == when && ![Mark::blank(), Mark::NotExpected].contains(&entry.mark));
    if let Some(entry) = marked {
        notes.error(fault.at(ledger.place(entry)));
    }
    ledger.entries.retain(|entry| entry.when != when);
    ledger.whens[when as usize].time = Some(Date::MAX.at(0, 0, 0, 0));
}
