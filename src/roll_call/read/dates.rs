//! A file's dates. They wait for its end, because a later one may settle whether the day or the month comes first.

use foldhash::HashMap;
use jiff::civil::{Date, DateTime, Time};
use jiff::tz::TimeZone;

use super::day_columns::Written;
use super::month_hints::MonthHints;
use crate::date::month::Around;
use crate::date::names::Weekdays;
use crate::date::stamp::DateOrder;
use crate::diagnostic::{Diagnostic, Notes, Place, Result};
use crate::people::roster::ends::Ends;
use crate::roll_call::ledger::{Ledger, Mark, Spelling, SpellingId, WhenId};
use crate::typed::quoted;

/// A day's number that falls by more than this from the one before begins the next month.
const HALF_A_MONTH: i8 = 14;

/// A spreadsheet shows any small number that is formatted as a date as a day around 1900.
const EARLIEST_YEAR: i16 = 1950;

/// A day that is read once its month, year and order are known.
pub(super) struct PendingDay {
    pub(super) when: WhenId,
    pub(super) written: Written,
    /// Its cell, as a message cites it.
    pub(super) text: String,
    pub(super) place: Place,
    /// The weekdays that the header allows it to be, and the header's word.
    pub(super) weekday: Option<(Weekdays, Box<str>)>,
}

/// One table's days, with what it says of its month and year.
pub(super) struct TableDays {
    pub(super) pending: Vec<PendingDay>,
    /// The pupils whose rows give Joined or Left.
    pub(super) stays: Vec<(SpellingId, Ends)>,
    pub(super) hints: MonthHints,
    pub(super) is_grid: bool,
}

impl TableDays {
    pub(super) fn need_order(&self) -> bool {
        self.pending.iter().any(|day| matches!(day.written, Written::Stamp(stamp) if !stamp.needs_no_order()))
            || self.stays.iter().any(|(_, ends)| ends.need_order())
    }
}

/// Reads a file's tables of days in turn, since one that has no year runs on from the one before.
pub(super) struct DateReader<'a> {
    order: DateOrder,
    zone: &'a TimeZone,
    /// What a day that gives no month or no year is taken to have.
    month: Option<i8>,
    year: Option<Around>,
    /// The text that the month was taken from, if it is in doubt and has had no note yet.
    doubtful_month: Option<String>,
    latest_in_table: Option<Date>,
    latest_in_file: Option<Date>,
}

impl<'a> DateReader<'a> {
    pub(super) fn new(order: DateOrder, zone: &'a TimeZone) -> Self {
        Self { order, zone, month: None, year: None, doubtful_month: None, latest_in_table: None, latest_in_file: None }
    }

    /// Gives each of the table's whens its time.
    pub(super) fn settle(&mut self, table: &TableDays, ledger: &mut Ledger, notes: &mut Notes) -> Result<()> {
        self.begin(table);
        let mut grid_columns = Vec::new();
        let mut text_of_date = HashMap::default();
        for day in &table.pending {
            let Some(time) = self.time_of(day, notes)? else {
                drop_missing_day(day, ledger, notes);
                continue;
            };
            let date = time.date();
            if date.year() < EARLIEST_YEAR {
                return Err(fault!("date-too-early", text = day.text).at(day.place.clone()).into());
            }
            ledger.when_mut(day.when).time = Some(time);
            self.run_on_from(date);
            check_weekday(day, date)?;
            if table.is_grid {
                if let Some(one) = text_of_date.insert(date, &day.text) {
                    return Err(fault!("day-two-sessions", one, other = day.text).at(day.place.clone()).into());
                }
                grid_columns.push((date, &day.place));
            }
        }
        if let Some(fault) = out_of_order(&grid_columns) {
            notes.note(fault);
        }
        self.keep_to_stays(table, ledger, notes);
        Ok(())
    }

    /// Outside Joined to Left, a pupil who was not in school was not expected.
    fn keep_to_stays(&self, table: &TableDays, ledger: &mut Ledger, notes: &mut Notes) {
        let mut stays = HashMap::default();
        for (who, ends) in &table.stays {
            match ends.stay(self.order) {
                Some(stay) => _ = stays.insert(*who, stay),
                None => {
                    let Spelling { person, place, .. } = &ledger[*who];
                    notes.error(fault!("roster-left-early", name = quoted(&person.name)).at(place.clone()));
                }
            }
        }
        if stays.is_empty() {
            return;
        }
        for entry in ledger.entries.iter_mut().filter(|entry| entry.mark == Mark::blank() || entry.mark.is_away()) {
            let date = ledger.whens[entry.when.0 as usize].date();
            if stays.get(&entry.who).zip(date).is_some_and(|(stay, date)| !stay.has(date)) {
                entry.mark = Mark::NotExpected;
            }
        }
    }

    /// A whole date in the table gives the month and year. Failing that, its titles and names do.
    fn begin(&mut self, table: &TableDays) {
        self.latest_in_table = None;
        self.doubtful_month = None;
        let whole_date = table.pending.iter().find_map(|day| match day.written {
            Written::Stamp(stamp) if stamp.has_year => Some(stamp.resolve(self.order, self.zone).date()),
            _ => None,
        });
        if let Some(date) = whole_date {
            self.month = Some(date.month());
            self.year = Some(date.into());
            return;
        }
        let hinted = table.hints.month();
        self.month = hinted.and_then(|cited| cited.hint.month);
        self.year = table.hints.year(self.latest_in_file.map(Around::from));
        self.doubtful_month = hinted.filter(|cited| cited.hint.is_doubtful).map(|cited| cited.text.clone());
    }

    fn run_on_from(&mut self, date: Date) {
        self.month = Some(date.month());
        self.year = Some(date.into());
        self.latest_in_table = Some(date);
        self.latest_in_file = Some(date);
    }

    /// Nothing if the month has no such day.
    fn time_of(&mut self, day: &PendingDay, notes: &mut Notes) -> Result<Option<DateTime>> {
        let no_month = || fault!("date-no-month", text = day.text).option("--month YYYY-MM").at(day.place.clone());
        match day.written {
            Written::Stamp(stamp) if stamp.has_year => Ok(Some(stamp.resolve(self.order, self.zone))),
            Written::Stamp(stamp) => {
                let yearless = stamp.resolve(self.order, self.zone);
                let date = self.year.ok_or_else(no_month)?.date(yearless.month(), yearless.day());
                Ok(date.map(|date| date.to_datetime(yearless.time())))
            }
            Written::DayOfMonth(number) => {
                let mut month = self.month.ok_or_else(no_month)?;
                if self.latest_in_table.is_some_and(|before| before.day() > number + HALF_A_MONTH) {
                    month = month % 12 + 1;
                }
                if let Some(text) = self.doubtful_month.take() {
                    notes.note(fault!("date-month-taken", text).at(day.place.clone()));
                }
                let date = self.year.ok_or_else(no_month)?.date(month, number);
                Ok(date.map(|date| date.to_datetime(Time::midnight())))
            }
        }
    }
}

fn check_weekday(day: &PendingDay, date: Date) -> Result<(), Diagnostic> {
    match &day.weekday {
        Some((allowed, word)) if !allowed.has(date.weekday()) => {
            let date = crate::date::shown("full", &date);
            Err(fault!("day-other-weekday", weekday = quoted(word), date).at(day.place.clone()))
        }
        _ => Ok(()),
    }
}

/// A grid may run forward or backward in time. This is the first step that goes against most of the others.
fn out_of_order(columns: &[(Date, &Place)]) -> Option<Diagnostic> {
    let (forward, backward): (Vec<_>, Vec<_>) = columns.windows(2).partition(|step| step[0].0 < step[1].0);
    let fewer = if backward.len() <= forward.len() { backward } else { forward };
    let [(one, _), (other, place)] = *fewer.first()? else { return None };
    Some(fault!("day-out-of-order", one, other).at((*place).clone()))
}

/// A template has a column for the 31st in every month. It is at fault only if a mark is in it.
fn drop_missing_day(day: &PendingDay, ledger: &mut Ledger, notes: &mut Notes) {
    if let Some(marked) = ledger.entries.iter().find(|entry| entry.when == day.when && entry.mark.is_filled_in()) {
        notes.error(fault!("day-not-in-month", text = day.text).at(ledger.place(marked)));
    }
    ledger.entries.retain(|entry| entry.when != day.when);
    ledger.when_mut(day.when).is_no_day = true;
}
