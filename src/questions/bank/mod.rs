//! Question banks: Aiken, GIFT, Moodle XML, a table, or a quiz as typed.

mod aiken;
mod gift;
mod labels;
mod lines;
mod moodle;
mod source;
mod starred;
mod stem;
mod table;
mod typed;
mod worksheet;

use super::question::{Found, Key};
use crate::diagnostic::{Notes, Result};

use crate::input::source::Input;
use crate::input::table::header::Rename;
use crate::input::table::wanted::Wanted;
use crate::language::Language;
use lines::BankText;
pub(crate) use table::{CHOICES, QUESTIONS};

/// Every question in a bank, in order. `wanted` is the kind of table that will do.
pub(crate) fn read(
    mut input: Input,
    wanted: Wanted,
    renames: &[Rename],
    language: Language,
    notes: &mut Notes,
) -> Result<Vec<Found>> {
    let file = input.file.clone();
    let named_gift = input.extension() == "gift";
    let lines = input.free_text().and_then(|lines| (named_gift || !wanted.is_in(lines, renames)).then_some(lines));
    let mut found = match lines.map(BankText::read).transpose()? {
        None => table::read(input, wanted, renames, notes)?,
        Some(text) if moodle::fits(&text) => moodle::read(&text, language)?,
        Some(text) => read_text(&text, named_gift, language),
    };
    notes.check()?;
    if found.is_empty() {
        return Err(fault!("bank-empty").at(file).into());
    }
    stem::drop_numbers(&mut found);
    Ok(found)
}

/// The typed rules come last, so that they change no bank that could be dealt without them.
fn read_text(text: &BankText, named_gift: bool, language: Language) -> Vec<Found> {
    let lines = labels::in_label_order(&text.filled());
    let is_aiken = !named_gift && aiken::fits(text);
    let found = if is_aiken { aiken::read(&lines, &text.file) } else { gift::read(text, language) };
    if found.iter().flatten().any(|question| matches!(question.key, Key::Option(_))) {
        return found;
    }
    let typed = typed::read(&lines, &text.file, &|_| None);
    let usable = |found: &[Found]| found.iter().flatten().count();
    if usable(&typed) + usable(&found) == 0 {
        let worksheet = worksheet::read(&lines, &text.file);
        if usable(&worksheet) > 0 {
            return worksheet;
        }
    }
    // When nothing is usable, the faults shown are those of the form that it most looks like.
    let looks_typed = !is_aiken && !typed.is_empty() && !text.all().any(|line| line.text.contains('{'));
    if usable(&typed) > usable(&found) || found.is_empty() || (looks_typed && usable(&found) == 0) {
        typed
    } else {
        found
    }
}
