//! The morning report as a workbook: totals, the lists of names, then every class and pupil.

use super::lists::List;
use super::morning::Morning;
use super::{Extras, Style, csv};
use crate::diagnostic::{Batch, Result};
use crate::language::Language;
use crate::output::Cell::{self, Date, Number, Text};
use crate::output::xlsx::Book;
use crate::roll_call::day::{Day, Presence};
use crate::roll_call::model::gaps::{Gaps, Heading};
use crate::roll_call::roll::{Counts, LOOK_BACK, Pupil, RollCall};
use crate::roll_call::rule::Outcome;

pub(super) const TOTALS: [&str; 3] = ["column-date", "total-received", "total-expected"];
pub(super) const PUPILS: [&str; 8] = [
    "column-date",
    "column-class",
    "column-id",
    "column-name",
    "column-outcome",
    "column-attempts",
    "column-status",
    "column-note",
];

/// `lead`, and then a header for each of [`counts`].
pub(super) fn with_counts(lead: &[&'static str]) -> Vec<&'static str> {
    [lead, &["column-expected", "column-in-school"], &Outcome::ALL.map(Outcome::heading)].concat()
}

pub(super) fn counts<'a>(lead: &[Cell<'a>], counts: Counts) -> Vec<Cell<'a>> {
    let numbers =
        [counts.total(), counts.in_school()].into_iter().chain(Outcome::ALL.map(|outcome| counts.of(outcome)));
    lead.iter().copied().chain(numbers.map(Number)).collect()
}

/// Outcomes and statuses in words, looked up once.
pub(super) struct Labels {
    outcomes: [String; 4],
    statuses: [String; 3],
    off_site: String,
}

impl Labels {
    pub(super) fn new(language: Language) -> Self {
        Self {
            outcomes: Outcome::ALL.map(|outcome| language.word(outcome.heading())),
            statuses: ["status-late", "status-excused", "status-unmarked"].map(|id| language.word(id)),
            off_site: language.word("status-off-site"),
        }
    }

    fn status(&self, day: Day) -> Cell<'_> {
        if day.presence == Presence::OffSite {
            return Text(&self.off_site);
        }
        Text(Presence::STATUSES.iter().position(|status| *status == day.presence).map_or("", |at| &self.statuses[at]))
    }

    /// A row of CSV, with words for its codes.
    pub(super) fn worded<'a>(&'a self, mut row: [Cell<'a>; 8], day: Day) -> [Cell<'a>; 8] {
        row[4] = Text(&self.outcomes[day.outcome() as usize]);
        row[6] = self.status(day);
        row
    }
}

/// A workbook that opens on what was set aside, or else on any warnings.
pub(super) fn open(rows: usize, gaps: &Gaps, warnings: &Batch, language: Language) -> Result<Book> {
    let mut book = Book::new(rows, language)?;
    book.lines("sheet-aside", &gaps.unread.iter().map(|unread| language.say(&unread.phrase())).collect::<Vec<_>>())?;
    book.warnings(warnings)?;
    Ok(book)
}

pub(super) fn missing_classes(book: &mut Book, gaps: &Gaps) -> Result<()> {
    let mut add = |title, classes: &[Heading]| {
        let rows = classes.iter().map(|heading| [Date(heading.date), Text(heading.class)]);
        book.sheet(title, &["column-date", "column-class"], rows).map(drop)
    };
    add("list-not-taken", &gaps.not_taken)?;
    if !gaps.not_expected.is_empty() {
        add("list-not-expected", &gaps.not_expected)?;
    }
    Ok(())
}

fn rolls(mornings: &[Morning]) -> impl Iterator<Item = (Heading<'_>, &RollCall)> {
    mornings.iter().flat_map(|day| day.classes.iter().map(|(class, roll)| (Heading { class, date: day.date }, roll)))
}

/// Each pupil's day, with its row of CSV.
fn pupils(mornings: &[Morning]) -> impl Iterator<Item = ([Cell<'_>; 8], Pupil<'_>)> {
    rolls(mornings).flat_map(|(heading, roll)| roll.pupils().map(move |pupil| (csv::row(heading, pupil, true), pupil)))
}

fn add_actions(book: &mut Book, mornings: &[Morning]) -> Result<()> {
    let columns = ["column-date", "column-class", "column-id", "column-name", "column-attempts"];
    for list in List::ACTIONS {
        let listed = pupils(mornings).filter(|(_, pupil)| list.has(pupil));
        let rows = listed.map(|([date, class, id, name, _, attempts, ..], _)| [date, class, id, name, attempts]);
        book.sheet(list.title(), &columns, rows)?;
    }
    Ok(())
}

fn add_missing(book: &mut Book, mornings: &[Morning], labels: &Labels) -> Result<()> {
    let columns =
        ["column-date", "column-class", "column-id", "column-name", "column-status", "column-running", "column-note"];
    let at_least: Vec<String> = (0..=LOOK_BACK).map(|days| format!("{days}+")).collect();
    let listed = pupils(mornings).filter(|(_, pupil)| !pupil.day.is_in_school());
    let rows = listed.map(|([date, class, id, name, .., note], pupil)| {
        let running = match pupil.running.at_least() {
            Some(days) if pupil.running.may_be_longer => Text(&at_least[days as usize]),
            _ => Number(pupil.running.days as usize),
        };
        [date, class, id, name, labels.status(pupil.day), running, note]
    });
    book.sheet("outcome-absent", &columns, rows)?;
    let columns = ["column-date", "column-class", "column-id", "column-name", "column-time", "column-note"];
    for list in [List::Marked(Presence::Late), List::Out, List::Marked(Presence::OffSite)] {
        let listed = pupils(mornings).filter(|(_, pupil)| list.has(pupil));
        let timed: Vec<_> = listed
            .map(|(row, pupil)| (row, list.time(&pupil).map(|time| time.to_string()).unwrap_or_default()))
            .collect();
        if !timed.is_empty() {
            let rows = timed
                .iter()
                .map(|([date, class, id, name, .., note], time)| [*date, *class, *id, *name, Text(time), *note]);
            book.sheet(list.title(), &columns, rows)?;
        }
    }
    Ok(())
}

pub(super) fn render(mornings: Vec<Morning>, style: Style, extras: &Extras) -> Result<Vec<u8>> {
    let rows = mornings.iter().map(|day| day.counts().total()).sum();
    let labels = Labels::new(style.language);
    let mut book = open(rows, extras.gaps, extras.warnings, style.language)?;
    let totals = mornings
        .iter()
        .map(|day| counts(&[Date(day.date), Number(day.classes.len()), Number(day.classes_expected())], day.counts()));
    book.sheet("sheet-totals", &with_counts(&TOTALS), totals)?;
    add_actions(&mut book, &mornings)?;
    add_missing(&mut book, &mornings, &labels)?;
    missing_classes(&mut book, extras.gaps)?;
    let classes = rolls(&mornings).map(|(at, roll)| counts(&[Date(at.date), Text(at.class)], roll.counts));
    book.sheet("sheet-classes", &with_counts(&["column-date", "column-class"]), classes)?;
    // An empty cell costs as much as a full one, and most notes and statuses are empty.
    let all = pupils(&mornings).map(|(row, pupil)| {
        labels.worded(row, pupil.day).map(|cell| if matches!(cell, Text("")) { Date(None) } else { cell })
    });
    book.sheet("sheet-pupils", &PUPILS, all)?;
    book.finish()
}
