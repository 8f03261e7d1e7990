//! The roll-call's counted text: K classes, each N and then N lines of a name and its marks.

use std::collections::BTreeMap;
use std::io::Read;

use super::roll::{Pupil, RollCall};
use super::rule::{Attempt, Attempts};
use crate::diagnostic::{Diagnostic, Error, Notes, Result};
use crate::input::count::{self, Count};
use crate::input::lines::Lines;
use crate::input::memo::{Key, Memo};
use crate::input::window::Window;
use crate::people::name::tidy;
use crate::typed::words;

/// Reads the roll-call's counted text, lends each class to `each`, and returns any warnings.
///
/// Classes are lent as they are read, so discard them if the result is an error.
///
/// ```
/// use homeroom::{Outcome, read_roll_calls};
///
/// let mut absent = Vec::new();
/// let warnings = read_roll_calls("1\n2\nAlder n y\nBirch\n".as_bytes(), |class| {
///     let away = class.pupils().filter(|pupil| pupil.attempts().outcome() == Outcome::Absent);
///     absent.extend(away.map(|pupil| pupil.name().to_owned()));
/// })?;
/// assert_eq!(absent, ["Birch"]);
/// assert!(warnings.is_empty());
/// # Ok::<(), homeroom::Error>(())
/// ```
///
/// # Errors
/// If the text cannot be read or decoded, has an unknown mark, or has a count that does not match.
pub fn read_roll_calls(text: impl Read, mut each: impl FnMut(&RollCall)) -> Result<Vec<Error>, Error> {
    let mut notes = Notes::default();
    read(&mut Lines::unnamed(text), true, &mut notes, &mut each)?;
    Ok(notes.into_warnings())
}

/// Numbers counted classes from 1 on each date, through all the files.
pub(crate) struct Numbering<D>(BTreeMap<Option<D>, u64>);

impl<D> Default for Numbering<D> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<D: Ord> Numbering<D> {
    pub(crate) fn next(&mut self, date: Option<D>) -> u64 {
        let last = self.0.entry(date).or_default();
        *last += 1;
        *last
    }

    pub(crate) fn highest(&self) -> u64 {
        self.0.values().copied().max().unwrap_or(0)
    }
}

/// Without `named` a class holds only its counts, which takes no memory however large it is.
pub(crate) fn read(lines: &mut Lines, named: bool, notes: &mut Notes, each: &mut dyn FnMut(&RollCall)) -> Result<()> {
    let classes = Count::first(lines, "class", count::parse)?;
    classes.not_zero(lines)?;
    if notes.strict {
        classes.within(lines, 1..=100)?;
    }
    let mut reader = Reader { named, memo: Memo::new(), roll: RollCall::default(), swallowed: None };
    let mut previous = None::<Count>;
    for done in 0..classes.value {
        if !lines.advance_filled()? {
            return Err(reader.blame(lines, classes.too_large(lines, done)));
        }
        let Some(pupils) = Count::read(lines, "pupil", count::parse) else {
            let fault = previous.map_or_else(|| count::missing(lines), |count| count.too_small(lines));
            return Err(reader.blame(lines, fault));
        };
        if notes.strict {
            pupils.within(lines, 1..=50)?;
        }
        reader.class(lines, pupils, notes)?;
        each(&reader.roll);
        previous = Some(pupils);
    }
    if lines.advance_filled()? {
        let is_another_class = count::parse(lines.text()).is_some();
        let at_fault = if is_another_class { classes } else { previous.unwrap_or(classes) };
        return Err(at_fault.too_small(lines));
    }
    Ok(())
}

struct Reader {
    named: bool,
    memo: Memo<Attempts>,
    roll: RollCall,
    /// The latest class's count, and a line in it that held only a number.
    swallowed: Option<(Count, u64)>,
}

impl Reader {
    #[inline(never)]
    fn class(&mut self, lines: &mut Lines, pupils: Count, notes: &mut Notes) -> Result<()> {
        self.roll.clear();
        self.swallowed = None;
        for done in 0..pupils.value {
            if !lines.advance_filled()? {
                return Err(pupils.too_large(lines, done));
            }
            let split = split(lines);
            if let Some((name, key)) = split
                && let Some(attempts) = self.memo.get(key)
            {
                self.add(|| lines.text()[..name].to_owned(), attempts, lines.number());
                continue;
            }
            let (name, attempts, clean) = tokenize(lines, notes)?;
            if let Some((length, key)) = split
                && clean
                && length == name.len()
                && lines.text()[length..].chars().next().is_none_or(char::is_whitespace)
            {
                self.memo.put(key, attempts);
            }
            if count::parse(lines.text()).is_some() {
                self.swallowed.get_or_insert((pupils, lines.number()));
            }
            self.add(|| tidy(name), attempts, lines.number());
        }
        Ok(())
    }

    #[inline(always)]
    fn add(&mut self, name: impl FnOnce() -> String, attempts: Attempts, number: u64) {
        if self.named { self.add_named(&name(), attempts, number) } else { self.roll.counts.add(attempts.outcome()) }
    }

    /// Kept out of the loop that only counts.
    #[inline(never)]
    fn add_named(&mut self, name: &str, attempts: Attempts, number: u64) {
        self.roll.push(Pupil { line: number as u32, ..Pupil::new(name, attempts.into()) });
    }

    /// A count that is too large takes the next class's count for an absent pupil, and the trouble
    /// shows only later. Where that may have happened, that count is the place to look.
    fn blame(&self, lines: &Lines, fault: Error) -> Error {
        let Some((pupils, line)) = self.swallowed else { return fault };
        let what = format!("the count says {pupils}, which makes the number on line {line} a pupil");
        let mut error = Error::from(
            Diagnostic::english(what, "if that number starts the next class, correct this count")
                .translated(msg!("counted-swallowed", things = pupils, line))
                .at(lines.file.line(pupils.line)),
        );
        error.faults.kept.extend(fault.faults.kept);
        error
    }
}

/// The length of a plain name, and the rest of its line as a memo's key.
#[inline(always)]
fn split(lines: &Lines) -> Option<(usize, Key)> {
    let bytes = lines.onward();
    let name = Window::new(bytes)?.plain_word();
    let marks = lines.length().checked_sub(name)?;
    // A line that is only a number may be a miscounted class's successor, so it is looked at fully.
    let is_plain = (name > 0) & ((marks > 1) | !bytes[0].is_ascii_digit());
    let key = Key::new(&bytes[name..], marks)?;
    is_plain.then_some((name, key))
}

/// A line's name and attempts, and whether it was read without a warning.
#[cold]
fn tokenize<'a>(lines: &'a Lines, notes: &mut Notes) -> Result<(&'a str, Attempts, bool)> {
    let mut words = words(lines.text());
    let name = words.next().unwrap_or_default();
    let mut attempts = Attempts::default();
    let mut clean = true;
    for word in words {
        let is = |mark: &str| if notes.strict { word == mark } else { word.eq_ignore_ascii_case(mark) };
        let attempt = if is("y") || is("yes") {
            Attempt::Right
        } else if is("n") || is("no") {
            Attempt::Wrong
        } else {
            let marks = if notes.strict { "y, yes, n or no in lower case" } else { "y, yes, n or no" };
            return Err(count::no_mark(
                lines,
                word,
                marks,
                msg!("counted-attempts", strict = usize::from(notes.strict)),
            ));
        };
        if !attempts.push(attempt) && std::mem::take(&mut clean) {
            let what = "marks after the first right answer, or after the fifth, are ignored";
            let fault = Diagnostic::english(what, "remove them, or correct the marks before them");
            notes.warn(lines.point_at(word, fault.translated(msg!("counted-surplus"))));
        }
    }
    Ok((name, attempts, clean))
}
