//! A row per attempt, as Moodle, Canvas, Google Forms and Microsoft Forms export them.

use foldhash::HashMap;
use jiff::civil::Date;

use super::scan::Scan;
use super::score::{Score, is_nothing, number};
use crate::diagnostic::{Notes, Result};
use crate::input::row::Row;
use crate::input::table::body::Table;
use crate::input::table::header::Header;
use crate::language::words;
use crate::people::columns::{Columns, has_name};
use crate::people::name::{first_word, key};
use crate::people::person::Person;
use crate::roll_call::ledger::{Mark, Spelling, SpellingId, WhenId};
use crate::typed::quoted;

pub(super) fn fits(header: &Header) -> bool {
    header.has("score") && (has_name(header) || header.has("email"))
}

/// Beside an e-mail column, a plain `ID` numbers the responses.
pub(super) fn people(table: &mut Table, notes: &mut Notes) -> Result<Columns> {
    let header = &table.header;
    let numbers_responses =
        |column: &usize| header.has("email") && header.row().cell(*column).eq_ignore_ascii_case("id");
    let ids: Vec<usize> = header.columns("id").filter(|column| !numbers_responses(column)).collect();
    if let [first, second, ..] = ids[..] {
        return Err(header.rivals("id", first, second).into());
    }
    let mut columns = Columns::with_id(table, ids.first().copied(), notes)?;
    columns.by_email = true;
    Ok(columns)
}

struct Log<'a> {
    scan: Scan<'a>,
    score_column: usize,
    date_column: Option<usize>,
    started_column: Option<usize>,
    out_of_column: Option<usize>,
    /// From a header like `Grade/10.00`.
    header_out_of: Option<f64>,
    /// The day of every row, if the log has no Date column.
    assumed_when: Option<WhenId>,
    /// The line of each attempt that is timed to the second, by its pupil, its time and the bits of its points.
    timed_attempts: HashMap<(SpellingId, WhenId, u64), u64>,
    has_part_marks: bool,
}

/// `assumed_date` is that of a log that gives none.
pub(super) fn read(mut scan: Scan, assumed_date: Option<Date>) -> Result<()> {
    let header = scan.table.header.clone();
    let Some(score_column) = header.one("score")? else { return Ok(()) };
    let date_column = header.one("date")?;
    let out_of_column = header.first("out-of");
    // A log's other columns are pupils' answers, where yes and no are to be expected.
    scan.watch_unread(|column| header.columns("marks").all(|marks| marks != column));
    scan.table.guard(date_column.into_iter().chain(out_of_column));
    if !scan.assumptions.has_roster {
        scan.notes.warn(fault!("log-no-roster").option("--roster FILE").at(scan.table.place.clone()));
    }
    let mut log = Log {
        score_column,
        date_column,
        started_column: header.first("started"),
        out_of_column,
        header_out_of: header.row().cell(score_column).split_once('/').and_then(|(_, most)| number(most)),
        assumed_when: date_column.is_none().then(|| scan.ledger.add_when(assumed_date, score_column)),
        timed_attempts: HashMap::default(),
        has_part_marks: false,
        scan,
    };
    let mut row = Row::default();
    while log.scan.next_row(&mut row)? {
        if let Some(who) = log.pupil(&row)? {
            log.read_row(&row, who);
        }
    }
    warn_of_shared_addresses(&mut log.scan);
    log.scan.finish();
    Ok(())
}

/// One pupil may have answered under another's account.
fn warn_of_shared_addresses(scan: &mut Scan) {
    let mut first_holders = HashMap::<String, &Person>::default();
    for id in scan.ledger.spelling_ids_in(scan.ledger.sheets.len() - 1) {
        let Spelling { person, place, .. } = &scan.ledger[id];
        if !person.email.contains('@') || person.name.is_empty() {
            continue;
        }
        let holder = *first_holders.entry(key(&person.email)).or_insert(person);
        if first_word(&holder.name) != first_word(&person.name) {
            let (name, other, email) = (quoted(&person.name), quoted(&holder.name), quoted(&person.email));
            scan.notes.warn(fault!("log-shared-address", name, other, email).at(place.clone()));
        }
    }
}

impl Log<'_> {
    fn pupil(&mut self, row: &Row) -> Result<Option<SpellingId>> {
        if let Some(known) = self.scan.known_pupil(row) {
            return Ok(Some(known));
        }
        let people = &self.scan.people;
        let mut labels: Vec<&str> = people.names(row).collect();
        let is_anonymous = labels.iter().chain([&row.get(people.email)]).any(|cell| words::is("anonymous", cell));
        if labels.is_empty() {
            labels.extend(row.filled().next().map(|(_, cell)| cell));
        }
        if labels.iter().any(|cell| words::is("average", cell)) {
            return Ok(None);
        }
        if is_anonymous {
            self.scan.error(row, self.scan.people.lead(), fault!("log-anonymous"));
            return Ok(None);
        }
        self.scan.pupil(row, &[self.score_column])
    }

    fn read_row(&mut self, row: &Row, who: SpellingId) {
        let date_column = self.date_column.filter(|column| !is_nothing(row.cell(*column)));
        let when = match date_column {
            Some(column) => self.scan.date(row, column, self.score_column),
            None => self.assumed_when,
        };
        let out_of = number(row.get(self.out_of_column)).or(self.header_out_of);
        match (Score::read(row.cell(self.score_column), out_of, self.scan.assumptions.full_marks), when) {
            (Ok(Some(score)), Some(when)) => self.add_attempt(row, who, when, score),
            (Ok(Some(_)), None) => {
                // A date that cannot be read has had its own error.
                if date_column.is_none() {
                    self.scan.error(row, self.date_column.unwrap_or(self.score_column), fault!("log-no-date"));
                }
            }
            (Ok(None), _) => self.add_unscored(row, who, date_column.is_some()),
            (Err(fault), Some(when)) => {
                let mark = self.scan.bad_mark(row, self.score_column, fault.into());
                self.scan.enter(row, who, when, mark);
            }
            (Err(fault), None) => self.scan.error(row, self.score_column, fault),
        }
    }

    fn add_attempt(&mut self, row: &Row, who: SpellingId, when: WhenId, score: Score) {
        self.scan.enter(row, who, when, Mark::Logged(score.attempt()));
        if score.is_part_marks() && !self.has_part_marks {
            self.has_part_marks = true;
            let fault = fault!("log-part-marks", cell = quoted(row.cell(self.score_column)));
            self.scan.note(row, self.score_column, fault);
        }
        let has_seconds = row.get(self.date_column).matches(':').count() >= 2;
        if has_seconds && let Some(line) = self.timed_attempts.insert((who, when, score.points.to_bits()), row.line) {
            self.scan.note(row, self.score_column, fault!("log-repeated", line));
        }
    }

    fn add_unscored(&mut self, row: &Row, who: SpellingId, is_finished: bool) {
        let started_column = self.started_column.filter(|column| !is_nothing(row.cell(*column)));
        if is_finished {
            self.scan.ledger.unscored.push(who);
            self.scan.notes.warn(self.scan.table.fault(row, self.score_column, fault!("log-no-score")));
        } else if let Some(column) = started_column {
            if let Some(when) = self.scan.date(row, column, self.score_column) {
                self.scan.enter(row, who, when, Mark::Started);
            }
            self.scan.note(row, self.score_column, fault!("log-unfinished"));
        } else {
            self.scan.ledger.unscored.push(who);
        }
    }
}
