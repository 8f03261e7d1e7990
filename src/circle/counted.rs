//! The circle's counted text: groups of n and then n lines of a name and its marks, ended by `0`.

use std::io::Read;

use super::rule::{Circle, Message, check_marks, check_size, hurtful_positions, sheet_size};
use crate::diagnostic::{Diagnostic, Error, Notes, Result};
use crate::input::count::{self, Count};
use crate::input::lines::Lines;
use crate::input::window::{WIDTH, Window};
use crate::people::name::tidy;
use crate::typed::{is_invisible, quoted, trim, words};

/// Reads the message circle's counted text, lends each circle to `each`, and returns any warnings.
///
/// Circles are lent as they are read, so discard them if the result is an error.
///
/// ```
/// use homeroom::{Written, read_circles};
///
/// let mut found = Vec::new();
/// read_circles("3\nAlder P N\nBirch P P\nCedar P P\n0\n".as_bytes(), |circle| {
///     found.extend(circle.hurtful(Written::BottomUp).map(|m| format!("{} about {}", m.writer, m.about)));
/// })?;
/// assert_eq!(found, ["Birch about Alder"]);
/// # Ok::<(), homeroom::Error>(())
/// ```
///
/// # Errors
/// If the text cannot be read or decoded, a count does not match, or a sheet has an unknown mark or
/// the wrong number of marks.
pub fn read_circles(text: impl Read, mut each: impl FnMut(&Circle)) -> Result<Vec<Error>, Error> {
    let mut notes = Notes::default();
    read(&mut Lines::unnamed(text), &mut notes, &mut each)?;
    Ok(notes.into_warnings())
}

pub(crate) fn read(lines: &mut Lines, notes: &mut Notes, each: &mut dyn FnMut(&Circle)) -> Result<()> {
    let mut circle = Circle::empty();
    let mut line_of_seat = Vec::new();
    let mut count = Count::first(lines, "child", count::parse)?;
    while count.value > 0 {
        if notes.strict {
            count.within(lines, 5..=20)?;
        }
        let children = usize::try_from(count.value).unwrap_or(usize::MAX);
        check_size(children).map_err(|fault| fault.at(lines.place()))?;
        circle.clear();
        line_of_seat.clear();
        for seat in 0..count.value {
            if !lines.advance_filled()? {
                return Err(count.too_large(lines, seat));
            }
            match canonical(lines, children) {
                Some((name, hurtful)) if !notes.strict => circle.seat(name, hurtful),
                _ => tokenize(lines, count, notes.strict, &mut circle)?,
            }
            line_of_seat.push(lines.number());
        }
        for (earlier, seat) in circle.namesakes() {
            let (first, second, name) = (earlier + 1, seat + 1, quoted(circle.child(seat)));
            let what = format!("seats {first} and {second} have the same name, {name}");
            let fault = Diagnostic::english(what, "add an initial, so that the report tells them apart")
                .translated(msg!("counted-namesakes", first, second, name));
            notes.warn(fault.at(lines.file.line(line_of_seat[seat])));
        }
        each(&circle);
        if !lines.advance_filled()? {
            let remedy = "check that no group is missing, and end with a line that holds 0";
            let fault = Diagnostic::english("the input ends without its final 0", remedy);
            notes.warn(fault.translated(msg!("counted-no-end")).at(lines.place()));
            return Ok(());
        }
        count = Count::read(lines, "child", count::parse).ok_or_else(|| count.too_small(lines))?;
    }
    if lines.advance_filled()? {
        let fault = Diagnostic::english("text after the final 0 is ignored", "remove it, or move the 0 to the end");
        notes.warn(lines.point_at(trim(lines.text()), fault.translated(msg!("counted-after-end"))));
    }
    Ok(())
}

/// The fast path, for a plain name and then ` P` or ` N` for each message. A line like that has a
/// known length, and after the name, a space at each even byte and a mark at each odd one.
#[inline]
fn canonical<'a>(lines: &'a Lines, children: usize) -> Option<(&'a str, impl Iterator<Item = usize>)> {
    const EVEN: u64 = u64::MAX / 3;
    let name = Window::new(lines.onward())?.plain_word();
    let sheet = 2 * (children - 1);
    if name == 0 || sheet >= WIDTH || lines.length() != name + sheet {
        return None;
    }
    let marks = Window::new(&lines.onward()[name..])?;
    let on_sheet = (1 << sheet) - 1;
    let expected = (marks.equal(b' ') & EVEN) | (marks.either(b'P', b'N') & !EVEN);
    let mut hurtful = marks.equal(b'N') & on_sheet;
    let positions = std::iter::from_fn(move || {
        let position = (hurtful != 0).then(|| hurtful.trailing_zeros() as usize / 2 + 1)?;
        hurtful &= hurtful - 1;
        Some(position)
    });
    (expected & on_sheet == on_sheet).then(|| (&lines.text()[..name], positions))
}

fn tokenize(lines: &Lines, count: Count, strict: bool, circle: &mut Circle) -> Result<()> {
    let seated = circle.children().len();
    if count::parse(lines.text()).is_some() {
        return Err(count.too_large(lines, seated as u64));
    }
    let mut words = words(lines.text());
    let name = words.next().unwrap_or_default();
    if strict && (name.len() > 60 || !name.bytes().all(|byte| byte.is_ascii_alphabetic())) {
        let fault = Diagnostic::english("a strict name is 1 to 60 English letters", "respell it");
        return Err(lines.point_at(name, fault.translated(msg!("counted-strict-name"))).into());
    }
    let mut sheet = Vec::new();
    for word in words {
        for mark in word.chars().filter(|c| !is_invisible(*c)) {
            let is_allowed = !strict || matches!(word, "P" | "N");
            let (Some(message), true) = (Message::from_mark(mark), is_allowed) else {
                let marks =
                    if strict { "P or N, in capitals and apart" } else { "P (kind), N (hurtful) or - (skipped)" };
                return Err(count::no_mark(lines, word, marks, msg!("counted-messages", strict = usize::from(strict))));
            };
            sheet.push(message);
        }
    }
    if let Err(mut fault) = check_marks(sheet.len(), count.value as usize) {
        // Until one sheet agrees with the count, the count is as likely to be wrong.
        if seated == 0 {
            let place = lines.file.line(count.line).to_string();
            fault.wording.english[1] += &format!("; or correct the count at {place}");
            fault = fault.translated(msg!(
                "counted-first-sheet",
                what = sheet_size(sheet.len(), count.value as usize),
                place
            ));
        }
        return Err(count::at_line(lines, fault));
    }
    circle.seat(&tidy(name), hurtful_positions(&sheet));
    Ok(())
}
