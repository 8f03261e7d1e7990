//! A row per attempt, as Moodle, Canvas, Google Forms and Microsoft Forms export them.

use super::scan::Scan;
use super::{DATE, Given, SCORE};
use crate::diagnostic::{Diagnostic, Result, quoted};
use crate::input::table::header::Header;
use crate::input::table::row::Row;
use crate::people::columns::{Columns, EMAIL, ID, MARKS, has_name};
use crate::roll_call::ledger::Mark;
use crate::roll_call::rule::Attempt;
use crate::typed::{narrow, trim};

pub(super) fn fits(header: &Header) -> bool {
    header.has(SCORE) && header.has(DATE) && (has_name(header) || header.has(EMAIL))
}

/// Beside an e-mail column, a plain `ID` numbers the responses.
pub(super) fn people(header: &Header) -> Result<Columns> {
    let numbers_responses = |column: &usize| header.has(EMAIL) && header.row.cell(*column).eq_ignore_ascii_case("id");
    let mut ids = header.columns(ID).filter(|column| !numbers_responses(column));
    match (ids.next(), ids.next()) {
        (Some(first), Some(second)) => Err(header.rivals(ID.name, first, second).into()),
        (id, _) => Columns::with_id(header, id),
    }
}

pub(super) fn read(mut scan: Scan, given: &Given) -> Result<()> {
    let header = &scan.table.header;
    let (Some(score), Some(date)) = (header.one(SCORE)?, header.one(DATE)?) else { return Ok(()) };
    let out_of = header.row.cell(score).split_once('/').and_then(|(_, most)| number(most));
    // A log's other columns are pupils' answers, where yes and no are to be expected.
    let marks: Vec<usize> = header.columns(MARKS).collect();
    scan.watch_unused(|column| !marks.contains(&column));
    if !given.has_roster {
        let fault = Diagnostic::new("a log cannot show who stayed away", "add a roster, so that absences are counted");
        scan.notes.warn(fault.option("--roster FILE").at(scan.table.place.clone()));
    }
    let mut row = Row::default();
    while scan.next(&mut row)? {
        let Some(who) = pupil(&mut scan, &row, score)? else { continue };
        let dated = !is_nothing(row.cell(date));
        let when = if dated { scan.date(&row, date, score) } else { None };
        match (attempt(row.cell(score), out_of, given.full_marks), when) {
            (Err(fault), _) => scan.error(&row, score, fault),
            (Ok(Some(attempt)), Some(when)) => scan.enter(&row, who, when, Mark::Logged(attempt)),
            (Ok(Some(_)), None) if dated => {}
            (Ok(Some(_)), None) => scan.error(&row, date, Diagnostic::new("this attempt has no date", "fill it in")),
            (Ok(None), _) => {
                scan.ledger.unscored.push(who);
                if dated {
                    let fault =
                        Diagnostic::new("this row has no score, so it is no attempt", "mark it, and export again");
                    scan.notes.warn(scan.table.fault(&row, score, fault));
                }
            }
        }
    }
    scan.finish();
    Ok(())
}

/// The row's pupil, who in a log may be known by e-mail alone.
fn pupil(scan: &mut Scan, row: &Row, score: usize) -> Result<Option<u32>> {
    let is_one_of = |cell: &str, words: &[&str]| words.iter().any(|word| cell.eq_ignore_ascii_case(word));
    let email = row.get(scan.people.email);
    let label = row.filled().next().filter(|_| !scan.people.is_named(row)).map(|(_, cell)| cell);
    if scan.people.names(row).chain(label).any(|cell| is_one_of(cell, &["overall average", "group average", "average"]))
    {
        return Ok(None);
    }
    let by_email = !scan.people.is_named(row) && !email.is_empty();
    let anonymous = |cell: &str| is_one_of(cell, &["anonymous", "anonymous user"]);
    if scan.people.names(row).chain([email]).any(anonymous) {
        let remedy = "set the quiz to record who answers; then write in who this was, or delete the row";
        scan.error(row, scan.people.lead(), Diagnostic::new("this row is anonymous", remedy));
        Ok(None)
    } else if by_email {
        scan.people.note_class(row);
        Ok(Some(scan.spelling(row)))
    } else {
        scan.pupil(row, &[score])
    }
}

fn is_nothing(cell: &str) -> bool {
    matches!(cell, "" | "-" | "--") || cell.eq_ignore_ascii_case("not yet graded")
}

fn number(text: &str) -> Option<f64> {
    narrow(trim(text)).replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

/// Right at full marks: the cell's own, else the header's, else the user's.
fn attempt(cell: &str, header_out_of: Option<f64>, full_marks: f64) -> Result<Option<Attempt>, Diagnostic> {
    let (points, out_of) = cell.split_once('/').map_or((cell, None), |(points, out_of)| (points, Some(out_of)));
    if is_nothing(trim(points)) {
        return Ok(None);
    }
    let unreadable = || Diagnostic::new(format!("{} is not a score", quoted(cell)), "write it like 1, 0.5 or 1 / 2");
    let points = number(points).ok_or_else(unreadable)?;
    let stated = out_of.map(|text| number(text).ok_or_else(unreadable)).transpose()?.or(header_out_of);
    let full = stated.unwrap_or(full_marks);
    if full <= 0.0 {
        return Err(Diagnostic::new("the question is worth no points", "give it a point, and export again"));
    }
    if points > full {
        let what = format!("{} is more than full marks, which are {full}", quoted(cell));
        return Err(match stated {
            Some(_) => Diagnostic::new(what, "correct the score"),
            None => Diagnostic::new(what, "say what a right answer scores").option("--full-marks POINTS"),
        });
    }
    Ok(Some(if points < full { Attempt::Wrong } else { Attempt::Right }))
}
