//! Which column plays which role. The words for each role are in the languages' tables.

use std::cell::Cell;
use std::rc::Rc;

use crate::diagnostic::{Diagnostic, Place, Result};
use crate::input::row::Row;
use crate::language::words::{self, key, table};
use crate::typed::{quoted, whole_number};

/// A part that a column can play, by the name that `--column` and the word tables give it.
pub(crate) type Role = &'static str;

/// In place of a role, for a column that is not to be read.
pub(crate) const LEFT_OUT: Role = "none";

/// The user's word that a role's column is headed otherwise.
#[derive(Debug, Clone)]
pub(crate) struct Rename {
    pub(crate) role: String,
    pub(crate) header: String,
    /// Whether any table had that header. One that none had is a slip.
    pub(crate) used: Cell<bool>,
}

/// The columns of a role, in order.
pub(crate) struct Series {
    pub(crate) columns: Vec<usize>,
    pub(crate) numbered: bool,
}

#[derive(Clone, Copy)]
struct Part {
    role: Role,
    column: usize,
    number: Option<u16>,
    /// 0 for a header that the user named or that is among the first headers.
    rank: usize,
}

#[derive(Clone)]
pub(crate) struct Header {
    /// The table's first filled rows, and which of them this is.
    head: Rc<[Row]>,
    pub(super) index: usize,
    pub(super) place: Place,
    parts: Vec<Part>,
    /// It is read as release 1 read it: by the words under `[first-headers]`, and by dates that are written in full.
    /// Readers try that form first, so that a word that was added later never changes how a stored table is read.
    pub(crate) is_release_1_form: bool,
}

/// A header's key with `{n}` for the number that ends it, and that number.
fn numbered(key: &str) -> Option<(String, u16)> {
    let key = whole_number(key);
    let stem = key.trim_end_matches(|c: char| c.is_ascii_digit());
    Some((format!("{stem}{{n}}"), key[stem.len()..].parse().ok().filter(|number| (1..=1024).contains(number))?))
}

/// One way to look a header up.
struct Spelling {
    key: String,
    number: Option<u16>,
    /// A remark like ` (optional)` has been cut off.
    is_shortened: bool,
}

/// By its number, up to a `/`, and whole; and then the same without any remark.
fn spellings(text: &str) -> Vec<Spelling> {
    let remark = [" - ", " (", "\n"].iter().filter_map(|start| text.find(start)).min();
    let mut spellings = Vec::new();
    for end in [text.len()].into_iter().chain(remark) {
        let is_shortened = end < text.len();
        let key = key(&text[..end]);
        if let Some((stem, number)) = numbered(&key) {
            spellings.push(Spelling { key: stem, number: Some(number), is_shortened });
        }
        if let Some(slash) = key.find('/') {
            spellings.push(Spelling { key: key[..=slash].to_owned(), number: None, is_shortened });
        }
        spellings.push(Spelling { key, number: None, is_shortened });
    }
    spellings
}

/// Each of `roles` that the word tables give to a header.
fn known_parts(text: &str, column: usize, roles: &[Role]) -> Vec<Part> {
    let mut parts = Vec::new();
    for Spelling { key, number, is_shortened } in spellings(text) {
        let first = table("first-headers").find(&key).map(|word| (word, usize::from(is_shortened)));
        let later = table("headers").find(&key).map(|word| (word, word.rank));
        for (word, rank) in first.chain(later) {
            let Some(&role) = roles.iter().find(|role| **role == word.meaning) else { continue };
            let numbers_questions = role == "question" && text.ends_with('#');
            if numbers_questions || (is_shortened && !REMARKED.contains(&role)) {
                continue;
            }
            // Numbered columns stand or fall together, whatever their stems.
            let rank = if number.is_some() { rank.min(1) } else { rank };
            parts.push(Part { role, column, number, rank });
        }
    }
    parts
}

/// The roles whose columns may be numbered.
const SERIES: [Role; 2] = ["marks", "options"];
/// The roles whose headers come with remarks in quiz sites' templates. Elsewhere, `Name (parent)` is no Name.
const REMARKED: [Role; 3] = ["question", "answer", "options"];

impl Header {
    pub(super) fn new(head: &Rc<[Row]>, index: usize, place: &Place, roles: &[Role], renames: &[Rename]) -> Self {
        let mut parts = named(&head[index], roles, renames);
        let named = parts.clone();
        let is_left_out = |text: &str| renames.iter().any(|it| it.role == LEFT_OUT && key(&it.header) == key(text));
        for (column, text) in head[index].filled().filter(|(_, text)| text.len() < 200 && !is_left_out(text)) {
            let is_free = |part: &Part| named.iter().all(|named| named.role != part.role && named.column != column);
            parts.extend(known_parts(text, column, roles).into_iter().filter(is_free).min_by_key(|part| part.rank));
        }
        prefer_day_to_moment(&mut parts, &head[index]);
        let best = |role| parts.iter().filter(|part| part.role == role).map(|part| part.rank).min();
        let parts = parts.iter().copied().filter(|part| Some(part.rank) == best(part.role)).collect();
        Self { head: head.clone(), index, place: place.clone(), parts, is_release_1_form: false }
    }

    /// For a lone column that has no header.
    pub(super) fn assumed(role: Role, column: usize, place: &Place) -> Self {
        let parts = vec![Part { role, column, number: None, rank: 0 }];
        Self { head: Rc::new([Row::default()]), index: 0, place: place.clone(), parts, is_release_1_form: false }
    }

    /// The same row, with the role given to its one empty cell that stands over a column of words.
    pub(super) fn with_empty_cell_as(&self, role: Role) -> Option<Self> {
        let holds_words = |column: &usize| {
            let cells = || self.below().iter().map(|row| row.cell(*column)).filter(|cell| !cell.is_empty());
            cells().filter(|cell| cell.contains(char::is_alphabetic)).count() * 2 > cells().count()
        };
        let empty = (0..self.row().width()).filter(|column| self.row().cell(*column).is_empty());
        let [column] = empty.filter(holds_words).take(2).collect::<Vec<_>>()[..] else { return None };
        let mut header = self.clone();
        header.parts.push(Part { role, column, number: None, rank: usize::MAX });
        Some(header)
    }

    /// The columns that have a role by a word. A plain number may as well be a pupil's score.
    pub(super) fn known_words(&self) -> impl Iterator<Item = usize> {
        self.recognised().filter(|column| self.row().cell(*column).contains(char::is_alphabetic))
    }

    /// The same row, with only the columns that release 1 would have recognised.
    pub(crate) fn in_release_1_form(&self) -> Self {
        Self {
            parts: self.parts.iter().copied().filter(|part| part.rank == 0).collect(),
            is_release_1_form: true,
            ..self.clone()
        }
    }

    pub(crate) fn row(&self) -> &Row {
        &self.head[self.index]
    }

    /// The filled rows above it.
    pub(crate) fn above(&self) -> &[Row] {
        &self.head[..self.index]
    }

    /// The first few filled rows below it.
    pub(crate) fn below(&self) -> &[Row] {
        &self.head[self.index + 1..]
    }

    pub(crate) fn has(&self, role: Role) -> bool {
        self.first(role).is_some()
    }

    /// Every column headed for this role.
    pub(crate) fn columns(&self, role: Role) -> impl Iterator<Item = usize> {
        self.parts.iter().filter(move |part| part.role == role).map(|part| part.column)
    }

    /// The columns whose headers are in this list under `[words]`.
    pub(crate) fn headed(&self, list: &'static str) -> impl Iterator<Item = usize> {
        self.row().filled().filter(move |(_, cell)| words::is(list, cell)).map(|(column, _)| column)
    }

    /// The column of a role that matters too little for two to be an error.
    pub(crate) fn first(&self, role: Role) -> Option<usize> {
        self.columns(role).next()
    }

    /// The columns that have a role.
    pub(crate) fn recognised(&self) -> impl Iterator<Item = usize> {
        self.parts.iter().map(|part| part.column)
    }

    /// The role's column, if there is one. Two are an error.
    pub(crate) fn one(&self, role: Role) -> Result<Option<usize>> {
        let mut columns = self.columns(role);
        match (columns.next(), columns.next()) {
            (Some(first), Some(second)) => Err(self.rivals(role, first, second).into()),
            (column, _) => Ok(column),
        }
    }

    /// The role's one column, or its numbered columns, which must run from 1 with no gap.
    pub(crate) fn series(&self, role: Role) -> Result<Series> {
        let mut found: Vec<&Part> = self.parts.iter().filter(|part| part.role == role).collect();
        found.sort_by_key(|part| part.number);
        if let Some(pair) = found.windows(2).find(|pair| pair[0].number.is_none() || pair[0].number == pair[1].number) {
            return Err(self.rivals(role, pair[0].column, pair[1].column).into());
        }
        if let Some((number, part)) = (1_u16..).zip(&found).find(|(due, part)| part.number.is_some_and(|it| it != *due))
        {
            return Err(self.fault(part.column, fault!("header-gap", number)).into());
        }
        let numbered = found.iter().any(|part| part.number.is_some());
        Ok(Series { columns: found.iter().map(|part| part.column).collect(), numbered })
    }

    /// Two columns could each be the one that `role` wants.
    pub(crate) fn rivals(&self, role: Role, first: usize, second: usize) -> Diagnostic {
        let cells = [first, second].map(|column| self.row().cell(column));
        let [one, other] = cells.map(quoted);
        self.fault(second, fault!("header-rivals", one, other, role).option("--column ROLE=HEADER").about(cells))
    }

    /// A column's header, as a message cites it.
    pub(crate) fn cite(&self, column: usize) -> String {
        quoted(self.row().cell(column))
    }

    pub(crate) fn fault(&self, column: usize, fault: Diagnostic) -> Diagnostic {
        self.row().locate(&self.place, column, fault)
    }
}

/// Timestamp says when a row was written, and Class Date which day it is about.
fn prefer_day_to_moment(parts: &mut Vec<Part>, row: &Row) {
    let is_moment = |part: &Part| part.role == "date" && words::is("moment", row.cell(part.column));
    if parts.iter().any(|part| part.role == "date" && !is_moment(part)) {
        parts.retain(|part| !is_moment(part));
    }
}

/// The columns that the user has named. Several headers given for one role are its numbered columns, in that order.
fn named(row: &Row, roles: &[Role], renames: &[Rename]) -> Vec<Part> {
    let mut parts = Vec::new();
    for &role in roles {
        let given: Vec<_> = renames.iter().filter(|rename| rename.role == role).collect();
        for (order, rename) in (1..).zip(&given) {
            let wanted = key(&rename.header);
            let may_repeat = SERIES.contains(&role);
            for (column, key) in row.filled().map(|(column, text)| (column, key(text))) {
                let number = match numbered(&key) {
                    _ if key == wanted => (may_repeat && given.len() > 1).then_some(order),
                    Some((stem, number)) if may_repeat && stem.strip_suffix("{n}") == Some(&wanted) => Some(number),
                    _ => continue,
                };
                rename.used.set(true);
                parts.push(Part { role, column, number, rank: 0 });
            }
        }
    }
    parts
}
