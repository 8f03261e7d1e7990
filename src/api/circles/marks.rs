//! What a teacher has found on each sheet of a circle.

use serde::{Deserialize, Serialize};

use super::{Which, find, seating};
use crate::api::Asked;
use crate::circle::rule::Written;
use crate::circle::tally::{Tallied, columns};
use crate::diagnostic::Result;
use crate::language::Language;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Group {
    name: String,
    code: String,
    children: Vec<String>,
    marks: GroupMarks,
}

/// They name nobody.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct GroupMarks {
    is_top_down: bool,
    /// None for one that has not been read.
    sheets: Vec<Option<SheetMarks>>,
}

#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SheetMarks {
    /// Each message's number, from the top.
    hurtful: Vec<usize>,
    /// Its child left or changed seat midway.
    has_left: bool,
}

fn marks_of(group: &Tallied) -> GroupMarks {
    let sheet = |seat: usize| SheetMarks {
        hurtful: group.circle.slots().filter(|(own, _)| *own == seat).map(|(_, position)| position).collect(),
        has_left: group.left.contains(&seat),
    };
    let seats = 0..group.circle.children().len();
    GroupMarks {
        is_top_down: group.written == Written::TopDown,
        sheets: seats.map(|seat| (!group.unread.contains(&seat)).then(|| sheet(seat))).collect(),
    }
}

pub(crate) fn read(which: &Which, asked: &mut Asked) -> Result<Vec<Group>> {
    let group = |(group, number): (&Tallied, usize)| {
        let seating = seating(group, number);
        Group { code: seating.code(), name: seating.group, children: seating.children, marks: marks_of(group) }
    };
    Ok(find(which, asked)?.groups?.iter().zip(1..).map(group).collect())
}

fn cell(sheet: &SheetMarks) -> String {
    let words = sheet.has_left.then(|| "left".into()).into_iter().chain(sheet.hurtful.iter().map(usize::to_string));
    Some(words.collect::<Vec<String>>().join(" ")).filter(|cell| !cell.is_empty()).unwrap_or_else(|| "none".into())
}

/// The tally with these marks, as CSV. Every sheet must have been read.
pub(super) fn written(groups: &[Tallied], marks: &[GroupMarks]) -> Result<Vec<u8>> {
    let mut circles = Vec::new();
    for (at, group) in groups.iter().enumerate() {
        let size = group.circle.children().len();
        let own = marks.get(at).filter(|own| own.sheets.len() == size).ok_or_else(|| fault!("request-no-circle"))?;
        let sheets = || own.sheets.iter().flatten();
        if sheets().count() < size || sheets().flat_map(|it| &it.hurtful).any(|number| !(1..size).contains(number)) {
            return Err(fault!("request-broken").into());
        }
        circles.push((
            seating(group, at + 1),
            sheets().map(cell).collect(),
            if own.is_top_down { "top-down" } else { "bottom-up" },
        ));
    }
    columns::filled(&circles, Language::default())
}
