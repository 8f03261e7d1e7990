//! A bank as a table: Question, then lettered or numbered options, and Answer.

use super::labels;
use crate::diagnostic::{Notes, Place, Result};
use crate::input::row::{Look, Row};
use crate::input::source::Input;
use crate::input::table::body::Table;
use crate::input::table::header::{Header, Rename, Role};
use crate::input::table::wanted::Wanted;
use crate::language::words::{self, fold};
use crate::questions::question::{Found, Question, is_too_large, unusable};
use crate::questions::text::Text;
use crate::typed::{narrow, quoted, whole_number};

/// J is read only so that a tenth option is noticed.
const LETTERS: [Role; 10] = ["a", "b", "c", "d", "e", "f", "g", "h", "i", "j"];

/// A table that may lack options.
pub(crate) const QUESTIONS: Wanted = Wanted {
    roles: &[&["question", "answer", "options", "all-options", "kind", "picture", "topic"], &LETTERS],
    lacks: |header| (!(header.has("question") && header.has("answer"))).then_some("needs-question"),
    needs: "needs-question",
    lone: None,
    empty_corner: None,
    mistaken: |_| None,
};

pub(crate) const CHOICES: Wanted = Wanted {
    lacks: |header| {
        let has_options =
            (header.has("a") && header.has("b")) || header.columns("options").count() > 1 || header.has("all-options");
        (QUESTIONS.lacks)(header).or((!has_options).then_some("needs-options"))
    },
    needs: "needs-choices",
    ..QUESTIONS
};

struct Columns {
    question: usize,
    answer: usize,
    options: Vec<usize>,
    are_numbered: bool,
    /// The one cell that has all the options, in a table with no column for each.
    all_options: Option<usize>,
    kind: Option<usize>,
    picture: Option<usize>,
    topic: Option<usize>,
}

pub(super) fn read(input: Input, wanted: Wanted, renames: &[Rename], notes: &mut Notes) -> Result<Vec<Found>> {
    let mut found = Vec::new();
    for mut table in wanted.tables(input, renames, notes)? {
        let columns = Columns::find(&table.header)?;
        let rows = columns.rows(&mut table, notes)?;
        // Under numbered options a key may be an option's number or its text, and `2` may be either.
        let keyed = || rows.iter().filter(|row| !row.cell(columns.answer).is_empty());
        let by_text = columns.are_numbered && keyed().all(|row| columns.with_text(row).is_some());
        let differs = by_text && keyed().any(|row| columns.at_place(row) != columns.with_text(row));
        let is_unclear = differs
            && keyed().all(|row| columns.at_place(row).is_some_and(|at| at < columns.count(row)))
            && rows.len() > 2
            && table.header.in_release_1_form().has("answer");
        let by_text = differs && keyed().any(|row| columns.at_place(row).is_none_or(|at| at >= columns.count(row)));
        found.extend(rows.iter().map(|row| {
            let place = table.place.cell(row.line, columns.question);
            let key = quoted(row.cell(columns.answer));
            match if by_text { columns.with_text(row) } else { columns.at_place(row) } {
                right if is_unclear && right != columns.with_text(row) => {
                    unusable(place, row.cell(columns.question), msg!("why-key-unclear", key))
                }
                right => columns.question(row, right, place).map(|question| question.about(row.get(columns.topic))),
            }
        }));
    }
    Ok(found)
}

impl Columns {
    fn find(header: &Header) -> Result<Self> {
        let letters = LETTERS.map(|role| header.one(role)).into_iter().collect::<Result<Vec<_>>>()?;
        let are_numbered = letters[1].is_none() && header.has("options");
        let gap = letters.iter().position(Option::is_none).filter(|gap| *gap > 0);
        if let Some(gap) = gap
            && let Some(after) = letters[gap..].iter().position(Option::is_some)
            && let Some(column) = letters[gap + after]
            && !are_numbered
        {
            let gap = gap + after - 1;
            return Err(header.fault(column, fault!("bank-letter-gap", letter = LETTERS[gap].to_uppercase())).into());
        }
        let options = if are_numbered {
            header.series("options")?.columns
        } else {
            letters.into_iter().map_while(|column| column).collect()
        };
        let [question, answer] = [header.one("question")?, header.one("answer")?].map(Option::unwrap_or_default);
        // Only the quiz sites' own tables are taken at their word about kinds and pictures.
        let [kind, picture] = ["kind", "picture"].map(|role| if are_numbered { header.first(role) } else { None });
        let all_options = header.first("all-options").filter(|_| options.is_empty());
        Ok(Self { question, answer, options, are_numbered, all_options, kind, picture, topic: header.first("topic") })
    }

    /// The rows that are questions.
    fn rows(&self, table: &mut Table, notes: &mut Notes) -> Result<Vec<Row>> {
        let mut rows = Vec::new();
        let mut row = Row::default();
        while table.next(&mut row, notes)? {
            let stem = row.cell(self.question);
            let key = row.cell(self.answer);
            if key.is_empty() && stem.is_empty() && self.count(&row) == 0 {
                // A template numbers its rows, and gives each a time, before any question is in them.
                if row.filled().any(|(_, cell)| cell.parse::<f64>().is_err()) {
                    notes.note(table.skipped(&row));
                }
            } else if key.is_empty() && words::is("total", stem) && table.is_last()? {
                notes.warn(table.skipped(&row));
            } else if rows.is_empty() && self.are_numbered && words::list("required").any(|word| stem.contains(word)) {
                notes.note(table.skipped(&row));
            } else {
                rows.push(row.clone());
            }
        }
        Ok(rows)
    }

    /// How many options a row has.
    fn count(&self, row: &Row) -> usize {
        self.options.iter().rposition(|column| !row.cell(*column).is_empty()).map_or(0, |last| last + 1)
    }

    fn at_place(&self, row: &Row) -> Option<usize> {
        let key = narrow(row.cell(self.answer)).to_ascii_lowercase();
        match *whole_number(key.trim_end_matches(['.', ')'])).as_bytes() {
            [letter @ b'a'..=b'i'] => Some(usize::from(letter - b'a')),
            [digit @ b'1'..=b'9'] if self.are_numbered => Some(usize::from(digit - b'1')),
            _ => None,
        }
    }

    fn with_text(&self, row: &Row) -> Option<usize> {
        self.options.iter().position(|column| row.cell(*column) == row.cell(self.answer))
    }

    fn question(&self, row: &Row, right: Option<usize>, place: Place) -> Found {
        let source = row.cell(self.question);
        let key = row.cell(self.answer);
        let options = &self.options[..self.count(row)];
        let read: Vec<usize> =
            [self.question, self.answer].into_iter().chain(options.iter().copied()).chain(self.all_options).collect();
        let shown = |column: usize| {
            if let Some(Look::Html(html)) = row.look(column) {
                html.clone()
            } else {
                row.cell(column).replace('<', " ")
            }
        };
        if is_too_large(&read.iter().map(|column| shown(*column)).collect::<String>()) {
            return unusable(place, source, msg!("why-too-large"));
        }
        let stem = text(row, self.question);
        let has_media = !row.get(self.picture).is_empty();
        let kind = fold(row.get(self.kind));
        let texts = options.iter().map(|column| text(row, *column));
        let found = match right {
            // With the answer in words, and options that have no labels, it is a short answer.
            _ if !row.get(self.all_options).is_empty()
                && (right.is_some() || labels::label(row.get(self.all_options)).is_some()) =>
            {
                in_one_cell(place, stem, row.get(self.all_options), key)
            }
            _ if kind.starts_with("fill") => {
                Question::open(place, stem, &texts.collect::<Vec<_>>(), "why-short-answer", has_media)
            }
            _ if options.is_empty() && (self.options.is_empty() || right.is_none()) => {
                Question::open(place, stem, &[text(row, self.answer)], "why-short-answer", has_media)
            }
            None => unusable(place, source, msg!("why-key-not-option", key = quoted(key))),
            Some(right) if right >= options.len() => unusable(place, source, msg!("why-key-past", key)),
            Some(right) => Question::choice(
                place,
                stem,
                texts.enumerate().map(|(at, text)| (text, at == right)).collect(),
                has_media,
            ),
        };
        let of_fractions = source.as_bytes().windows(3).any(|run| matches!(run, [b'0'..=b'9', b'/', b'0'..=b'9']))
            || words::list("fraction").any(|word| fold(source).contains(word));
        // A spreadsheet shows 1/2 as 2-Jan, with no year, and 1/50 as Jan-50.
        let is_whole_date = |shown: &str| {
            shown.split(|c: char| !c.is_ascii_alphanumeric()).filter(|part| !part.is_empty()).count() >= 3
        };
        let fraction_as_date = read.iter().find_map(|column| match row.look(*column)? {
            Look::Date(shown) if of_fractions || !is_whole_date(shown) => Some(shown),
            _ => None,
        });
        let question = found?;
        if let Some(shown) = fraction_as_date {
            return unusable(question.place, &question.stem.plain, msg!("why-date", shown = quoted(shown)));
        }
        let has_error = read.iter().any(|column| matches!(row.look(*column), Some(Look::Error)));
        Ok(question.unprintable(has_error.then(|| msg!("why-error-cell"))))
    }
}

/// A question whose options are in one cell, like `A. elm B. oak`.
fn in_one_cell(place: Place, stem: Text, cell: &str, key: &str) -> Found {
    let options = labels::options(cell, 0).unwrap_or_default();
    let texts: Vec<&str> = options.iter().map(|option| option.text.trim_end_matches([',', ';', '|']).trim()).collect();
    let by_label =
        labels::label(key).filter(|label| label.text.is_empty() || texts.get(label.place) == Some(&label.text));
    match by_label.map(|label| label.place).or_else(|| texts.iter().position(|text| *text == key)) {
        _ if texts.len() < 2 => unusable(place, &stem.plain, msg!("why-labels")),
        Some(right) if right < texts.len() => {
            let options = texts.iter().enumerate().map(|(at, text)| (Text::typed(text), at == right));
            Question::choice(place, stem, options.collect(), false)
        }
        _ => unusable(place, &stem.plain, msg!("why-key-not-option", key = quoted(key))),
    }
}

/// A cell as its author saw it.
fn text(row: &Row, column: usize) -> Text {
    match row.look(column) {
        Some(Look::Html(html)) => Text::from_html(&html.replace('\n', "<br>")).standing_for(row.cell(column)),
        Some(Look::Date(shown)) => Text::typed(shown).standing_for(row.cell(column)),
        _ => Text::typed(row.cell(column)),
    }
}
