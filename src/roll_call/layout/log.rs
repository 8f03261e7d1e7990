//! A row per attempt, as Moodle, Canvas, Google Forms and Microsoft Forms export them.

use foldhash::HashMap;
use jiff::civil::Date;

use super::scan::Scan;
use crate::diagnostic::{Diagnostic, Notes, Result};
use crate::input::row::{Row, broken};
use crate::input::table::body::Table;
use crate::input::table::header::Header;
use crate::language::words;
use crate::people::columns::{Columns, has_name, without_guard};
use crate::roll_call::ledger::{BadMark, Mark};
use crate::roll_call::rule::Attempt;
use crate::typed::{narrow, quoted, trim};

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

/// `assumed` is the date of a log that gives none.
pub(super) fn read(mut scan: Scan, assumed: Option<Date>) -> Result<()> {
    let header = &scan.table.header;
    let (Some(score), date) = (header.one("score")?, header.one("date")?) else { return Ok(()) };
    let started = header.first("started");
    let out_of = header.first("out-of");
    let header_out_of = header.row().cell(score).split_once('/').and_then(|(_, most)| number(most));
    // A log's other columns are pupils' answers, where yes and no are to be expected.
    let marks: Vec<usize> = header.columns("marks").collect();
    scan.watch_unused(|column| !marks.contains(&column));
    scan.table.guard(date.into_iter().chain(out_of));
    if !scan.assumptions.has_roster {
        scan.notes.warn(fault!("log-no-roster").option("--roster FILE").at(scan.table.place.clone()));
    }
    let undated = date.is_none().then(|| scan.assumed(assumed, score));
    let mut row = Row::default();
    let mut seen = HashMap::default();
    let mut any_part = false;
    while scan.next(&mut row)? {
        let Some(who) = pupil(&mut scan, &row, score)? else { continue };
        let dated = date.filter(|column| !is_nothing(row.cell(*column)));
        let when = dated.map_or(undated, |column| scan.date(&row, column, score));
        let full = number(row.get(out_of)).or(header_out_of);
        match (points(row.cell(score), full, scan.assumptions.full_marks), when) {
            (Err(fault), None) => scan.error(&row, score, fault),
            (Err(fault), Some(when)) => {
                let mark =
                    scan.ledger.bad(|| BadMark { fault: scan.table.fault(&row, score, fault), word: None }, None);
                scan.enter(&row, who, when, mark);
            }
            (Ok(Some((points, full))), Some(when)) => {
                scan.enter(&row, who, when, Mark::Logged(if points < full { Attempt::Wrong } else { Attempt::Right }));
                if points > 0.0 && points < full && !std::mem::replace(&mut any_part, true) {
                    scan.note(&row, score, fault!("log-part-marks", cell = quoted(row.cell(score))));
                }
                let has_seconds = row.get(date).matches(':').count() >= 2;
                if let Some(line) = has_seconds.then(|| seen.insert((who, when, points.to_bits()), row.line)).flatten()
                {
                    scan.note(&row, score, fault!("log-repeated", line));
                }
            }
            (Ok(Some(_)), None) if dated.is_some() => {}
            (Ok(Some(_)), None) => scan.error(&row, date.unwrap_or(score), fault!("log-no-date")),
            (Ok(None), _) => match started.filter(|column| dated.is_none() && !is_nothing(row.cell(*column))) {
                Some(column) => {
                    if let Some(when) = scan.date(&row, column, score) {
                        scan.enter(&row, who, when, Mark::Started);
                    }
                    scan.note(&row, score, fault!("log-unfinished"));
                }
                None => {
                    scan.ledger.unscored.push(who);
                    if dated.is_some() {
                        scan.notes.warn(scan.table.fault(&row, score, fault!("log-no-score")));
                    }
                }
            },
        }
    }
    scan.finish();
    Ok(())
}

fn pupil(scan: &mut Scan, row: &Row, score: usize) -> Result<Option<u32>> {
    if let Some(known) = scan.known(row) {
        return Ok(Some(known));
    }
    let label = row.filled().next().filter(|_| scan.people.names(row).next().is_none()).map(|(_, cell)| cell);
    if scan.people.names(row).chain(label).any(|cell| words::is("average", cell)) {
        return Ok(None);
    }
    if scan.people.names(row).chain([row.get(scan.people.email)]).any(|cell| words::is("anonymous", cell)) {
        scan.error(row, scan.people.lead(), fault!("log-anonymous"));
        return Ok(None);
    }
    scan.pupil(row, &[score])
}

fn is_nothing(cell: &str) -> bool {
    matches!(cell, "" | "-" | "--" | "'-")
        || (!cell.starts_with(|c: char| c.is_ascii_digit()) && words::is("no-score", cell))
}

fn number(text: &str) -> Option<f64> {
    narrow(&without_guard(trim(text))).replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

/// A score and its full marks: the cell's own, else the row's or the header's, else the user's.
fn points(cell: &str, out_of: Option<f64>, full_marks: f64) -> Result<Option<(f64, f64)>, Diagnostic> {
    let (points, own) = cell.split_once('/').map_or((cell, None), |(points, out_of)| (points, Some(out_of)));
    if is_nothing(trim(points)) {
        return Ok(None);
    }
    let unreadable = || broken(cell).unwrap_or_else(|| fault!("log-not-score", cell = quoted(cell)));
    let points = number(points).ok_or_else(unreadable)?;
    let stated = own.map(|text| number(text).ok_or_else(unreadable)).transpose()?.or(out_of);
    match stated.unwrap_or(full_marks) {
        ..=0.0 => Err(fault!("log-no-points")),
        full if points <= full => Ok(Some((points, full))),
        full if stated.is_some() => Err(fault!("log-over-full", cell = quoted(cell), full)),
        full => Err(fault!("log-over-full", cell = quoted(cell), full).option("--full-marks POINTS")),
    }
}
