//! A row per pupil and a column per date.

use super::scan::Scan;
use crate::date::Stamp;
use crate::diagnostic::{Diagnostic, Result, quoted};
use crate::input::table::header::Header;
use crate::input::table::row::Row;

fn days(header: &Header) -> impl Iterator<Item = (usize, Stamp)> {
    header.row.filled().filter_map(|(column, text)| Some((column, Stamp::parse(text)?)))
}

pub(super) fn fits(header: &Header) -> bool {
    days(header).next().is_some()
}

pub(super) fn read(mut scan: Scan) -> Result<()> {
    let (columns, stamps): (Vec<usize>, Vec<Stamp>) = days(&scan.table.header).unzip();
    let header = scan.table.header.row.clone();
    if let Some(second) = (0..stamps.len()).find(|&day| stamps[..day].contains(&stamps[day])) {
        let what = format!("{} heads two columns", quoted(header.cell(columns[second])));
        let fault = Diagnostic::new(what, "correct the date, or put the day's marks together in one column");
        return Err(scan.table.header.fault(columns[second], fault).into());
    }
    let whens: Vec<Option<u32>> = columns.iter().map(|&column| scan.date(&header, column, column)).collect();
    scan.watch_unused(|column| columns.contains(&column));
    let mut row = Row::default();
    while scan.next(&mut row)? {
        let Some(who) = scan.pupil(&row, &columns)? else { continue };
        for (&column, &when) in columns.iter().zip(&whens) {
            if let (Some(when), Some(mark)) = (when, scan.mark(&row, &[column], false)) {
                scan.enter(&row, who, when, mark);
            }
        }
    }
    scan.finish();
    Ok(())
}
