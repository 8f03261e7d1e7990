//! The flagged pupils with their figures, then the classes' totals.

use unicode_width::UnicodeWidthStr;

use crate::diagnostic::{plural, printable};
use crate::roll_call::report::told_apart;
use crate::roll_call::rule::Outcome;
use crate::roll_call::term::{Term, percent};

pub(super) fn render(term: &Term) -> String {
    let (Some(first), Some(last)) = (term.dates.first(), term.dates.last()) else { return String::new() };
    let mut text = format!("Term: {first} to {last}, {}\n\n", plural(term.dates.len(), "day"));
    text += &format!("Flagged: {} of {}\n", term.flagged().count(), plural(term.records.len(), "pupil"));
    for record in term.flagged() {
        text += &format!("  {}, {}\n", printable(&told_apart(&record.name, &record.detail)), printable(&record.class));
        text.extend(record.flags.iter().map(|flag| format!("    {}: {}\n", flag.label, flag.figures)));
    }

    let header = ["Class", "Pupils", "Days", "Present", "Study at home", "Remedial", "Absent", "In school"];
    let mut rows = vec![header.map(String::from).to_vec()];
    rows.extend(term.classes().map(|class| {
        let numbers =
            [class.records.len(), class.days].into_iter().chain(Outcome::ALL.map(|outcome| class.counts.of(outcome)));
        let in_school = percent(class.counts.in_school(), class.counts.total());
        [printable(class.name).into_owned()]
            .into_iter()
            .chain(numbers.map(|n| n.to_string()))
            .chain([in_school])
            .collect()
    }));
    let widths: Vec<usize> =
        (0..header.len()).map(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0)).collect();
    text.push('\n');
    for row in &rows {
        text += &format!("{}{}", row[0], " ".repeat(widths[0] - row[0].width()));
        text.extend(row.iter().zip(&widths).skip(1).map(|(cell, width)| format!("  {cell:>width$}")));
        text.push('\n');
    }
    text
}
