//! The flagged pupils with their figures, then the classes' totals.

use unicode_width::UnicodeWidthStr;

use crate::language::Language;
use crate::roll_call::model::flags::percent;
use crate::roll_call::model::{record::Record, term::Term};
use crate::roll_call::report::aside_text;
use crate::roll_call::rule::Outcome;
use crate::typed::printable;

pub(super) fn flag_lines(record: &Record, language: Language) -> String {
    record
        .reasons()
        .map(|flag| format!("    {}\n", language.say(&msg!("flag-line", label = flag.label(), figures = flag.figures))))
        .collect()
}

pub(super) fn render(term: &Term, language: Language) -> String {
    let mut text = aside_text(&term.gaps, language);
    let (flagged, watched): (Vec<_>, Vec<_>) =
        term.needing_help().into_iter().partition(|record| !record.flags.is_empty());
    let Some((first, last)) = term.span() else { return text };
    text += &format!("{}\n\n", language.say(&msg!("text-term", first, last, days = term.daily.len())));
    text += &format!("{}\n", language.say(&msg!("text-flagged", count = flagged.len(), pupils = term.pupils())));
    let lines = |record: &&Record| {
        format!("  {}, {}\n{}", printable(&record.shown_name()), printable(record.class), flag_lines(record, language))
    };
    text.extend(flagged.iter().map(lines));
    if !watched.is_empty() {
        text += &format!("{}\n", language.say(&msg!("text-watched", count = watched.len())));
        text.extend(watched.iter().map(lines));
    }

    let header = [
        &["column-class", "column-pupils", "column-days"][..],
        &Outcome::ALL.map(Outcome::heading),
        &["column-in-school"],
    ]
    .concat();
    let mut rows: Vec<Vec<String>> = vec![header.iter().map(|id| language.word(id)).collect()];
    rows.extend(term.classes().map(|class| {
        let numbers = [class.records.len(), class.days.len()]
            .into_iter()
            .chain(Outcome::ALL.map(|outcome| class.counts.of(outcome)));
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
        let padding = |column: usize| " ".repeat(widths[column] - row[column].width());
        text += &format!("{}{}", row[0], padding(0));
        text.extend((1..row.len()).map(|column| format!("  {}{}", padding(column), row[column])));
        text.push('\n');
    }
    text
}
