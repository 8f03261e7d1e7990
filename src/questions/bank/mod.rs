//! Question banks: Aiken, GIFT, Moodle XML, a table, or a quiz as typed.

mod aiken;
mod gift;
mod moodle;
mod source;
mod stem;
mod table;
mod typed;

use super::question::{Found, Key};
use crate::diagnostic::{Notes, Result};
use crate::input::lines::Lines;
use crate::input::source::Input;
use crate::input::table::header::Rename;
use crate::input::table::wanted::Wanted;
use crate::language::Language;
use crate::typed::trim;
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
    let text = input.free_text().and_then(|lines| (named_gift || !wanted.is_in(lines, renames)).then_some(lines));
    let mut found = match text.map(numbered).transpose()? {
        None => table::read(input, wanted, renames, notes)?,
        Some(lines) if moodle::fits(&lines) => moodle::read(&lines, &file, language)?,
        Some(lines) => {
            let is_aiken = !named_gift && aiken::fits(&lines);
            let found = if is_aiken { aiken::read(&lines, &file) } else { gift::read(&lines, &file, language) };
            // The typed rules come last, so that they change no bank that could be dealt without them.
            let usable = |found: &[Found]| found.iter().flatten().count();
            let has_choices = found.iter().flatten().any(|question| matches!(question.key, Key::Option(_)));
            let typed = if has_choices { Vec::new() } else { typed::read(&lines, &file) };
            // When nothing is usable, the faults shown are those of the form that it most looks like.
            let is_typed = !is_aiken && !typed.is_empty() && !lines.iter().any(|(_, line)| line.contains('{'));
            if usable(&typed) > usable(&found) || found.is_empty() || (is_typed && usable(&found) == 0) {
                typed
            } else {
                found
            }
        }
    };
    notes.check()?;
    if found.is_empty() {
        return Err(fault!("bank-empty").at(file).into());
    }
    stem::drop_numbers(&mut found);
    Ok(found)
}

/// The trimmed lines and their numbers, without the code fences that pasting brings.
fn numbered(lines: &mut Lines) -> Result<Vec<(u64, String)>> {
    let mut all = Vec::new();
    while lines.advance()? {
        all.push((lines.number(), trim(lines.text()).to_owned()));
    }
    let last = all.iter().rposition(|(_, line)| !line.is_empty());
    for end in [last, Some(0)].into_iter().flatten() {
        if all[end].1.starts_with("```") {
            all[end].1.clear();
        }
    }
    Ok(all)
}
