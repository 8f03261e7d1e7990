//! A bank as a table: Question, A, B, C, D … and Answer.

use super::{Found, Question, unusable};
use crate::diagnostic::{Diagnostic, Notes, Result, quoted};
use crate::input::source::Input;
use crate::input::table::header::{Rename, Role};
use crate::input::table::row::Row;
use crate::input::table::{Wanted, is_total};
use crate::wifi::rule::Answer;
use crate::wifi::text::Text;

const QUESTION: Role = Role::new("question", &["question"]);
const ANSWER: Role = Role::new("answer", &["answer"]);
/// J is read only so that a tenth option is noticed.
const OPTIONS: [Role; 10] = [
    Role::new("a", &["a", "optiona"]),
    Role::new("b", &["b", "optionb"]),
    Role::new("c", &["c", "optionc"]),
    Role::new("d", &["d", "optiond"]),
    Role::new("e", &["e", "optione"]),
    Role::new("f", &["f", "optionf"]),
    Role::new("g", &["g", "optiong"]),
    Role::new("h", &["h", "optionh"]),
    Role::new("i", &["i", "optioni"]),
    Role::new("j", &["j", "optionj"]),
];

pub(crate) const BANK: Wanted = Wanted {
    roles: &[&[QUESTION, ANSWER], &OPTIONS],
    fits: |header| [QUESTION, ANSWER, OPTIONS[0], OPTIONS[1]].into_iter().all(|role| header.has(role)),
    needs: "Question, A, B and Answer",
    may_have_totals: false,
};

pub(super) fn read(input: Input, renames: &[Rename], notes: &mut Notes) -> Result<Vec<Found>> {
    let (mut found, mut row) = (Vec::new(), Row::default());
    for mut table in BANK.tables(input, renames, notes)? {
        let (question, answer) = (table.header.one(QUESTION)?, table.header.one(ANSWER)?);
        let columns = OPTIONS.map(|role| table.header.one(role)).into_iter().collect::<Result<Vec<_>>>()?;
        if let Some((gap, column)) =
            (1..columns.len()).find_map(|at| Some((at - 1, columns[at].filter(|_| columns[at - 1].is_none())?)))
        {
            let what = format!("the options' columns skip {}", OPTIONS[gap].name.to_uppercase());
            return Err(table.header.fault(column, Diagnostic::new(what, "letter them from A, with no gap")).into());
        }
        while table.next(&mut row, notes)? {
            let place = table.place.cell(row.line, question.unwrap_or_default());
            let (stem, key) = (row.get(question), row.get(answer));
            let count = columns.iter().rposition(|column| !row.get(*column).is_empty()).map_or(0, |last| last + 1);
            if key.is_empty() && stem.is_empty() && count == 0 {
                continue;
            }
            if key.is_empty() && is_total(stem) && !stem.contains(' ') && table.is_last(notes)? {
                notes.warn(table.skipped(&row));
                break;
            }
            found.push(match key.trim_end_matches(['.', ')']).parse().ok().and_then(Answer::from_letter) {
                None => unusable(place, format!("its Answer, {}, is not one letter from A to I", quoted(key))),
                Some(right) if right.index() >= count => {
                    unusable(place, format!("its Answer, {key}, is past its last option"))
                }
                Some(right) => {
                    let options =
                        (0..count).map(|option| (Text::typed(row.get(columns[option])), option == right.index()));
                    Question::check(place, Text::typed(stem), options.collect(), false)
                }
            });
        }
    }
    Ok(found)
}
