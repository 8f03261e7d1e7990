//! Cells that cannot be read as marks. They are named only once it is known that their days count.

use super::{Entry, Ledger, Mark};
use crate::diagnostic::{Diagnostic, KEPT, Place};
use crate::typed::quoted;

/// Past this many reasons, further bad marks share the last.
const REASON_LIMIT: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BadMarkId(u16);

struct BadMark {
    fault: Diagnostic,
    /// The word that is no mark, if that is why.
    unknown_word: Option<String>,
}

#[derive(Default)]
pub(crate) struct BadMarks(Vec<BadMark>);

impl BadMarks {
    /// The mark for a cell that has this fault. Cells that have the same unknown word share one.
    pub(in crate::roll_call) fn add(&mut self, fault: impl FnOnce() -> Diagnostic, unknown_word: Option<&str>) -> Mark {
        let known =
            unknown_word.and_then(|word| self.0.iter().position(|bad| bad.unknown_word.as_deref() == Some(word)));
        if known.is_none() && self.0.len() < REASON_LIMIT {
            self.0.push(BadMark { fault: fault(), unknown_word: unknown_word.map(String::from) });
        }
        Mark::Bad(BadMarkId(known.unwrap_or(self.0.len() - 1) as u16))
    }
}

/// How often the entries have one bad mark, and where they first do.
#[derive(Clone, Default)]
struct Uses {
    count: usize,
    first: Option<Place>,
}

struct UnknownWord<'a> {
    word: &'a str,
    count: usize,
    fault: Diagnostic,
}

impl Ledger {
    /// A fault for each bad mark that is still in the ledger.
    pub(crate) fn all_bad_mark_faults(&self) -> Vec<Diagnostic> {
        self.bad_mark_faults(self.entries.iter())
    }

    /// A fault for each bad mark among these entries. The unknown words share the first.
    pub(in crate::roll_call) fn bad_mark_faults<'e, Who: 'e>(
        &self,
        entries: impl Iterator<Item = &'e Entry<Who>>,
    ) -> Vec<Diagnostic> {
        if self.bad_marks.0.is_empty() {
            return Vec::new();
        }
        let mut faults = Vec::new();
        let mut unknown = Vec::new();
        for (bad, uses) in self.bad_marks.0.iter().zip(self.uses(entries)) {
            let Some(place) = uses.first else { continue };
            let fault = moved_to(&bad.fault, place);
            match &bad.unknown_word {
                Some(word) => unknown.push(UnknownWord { word, count: uses.count, fault }),
                None => faults.push(fault),
            }
        }
        list_of(&unknown).into_iter().chain(faults).collect()
    }

    fn uses<'e, Who: 'e>(&self, entries: impl Iterator<Item = &'e Entry<Who>>) -> Vec<Uses> {
        let mut all = vec![Uses::default(); self.bad_marks.0.len()];
        for entry in entries {
            if let Mark::Bad(BadMarkId(id)) = entry.mark {
                let uses = &mut all[usize::from(id)];
                uses.count += 1;
                uses.first.get_or_insert_with(|| self.place(entry));
            }
        }
        all
    }
}

/// The line in which a fault was first seen may have been left out since, and then its excerpt no longer fits.
fn moved_to(fault: &Diagnostic, place: Place) -> Diagnostic {
    let is_same_line = fault.place.as_ref().is_some_and(|own| own.line == place.line && own.file == place.file);
    if is_same_line { fault.clone() } else { Diagnostic { excerpt: None, ..fault.clone() }.at(place) }
}

/// One message that lists each unknown word once, with its count and its first place.
fn list_of(unknown: &[UnknownWord]) -> Option<Diagnostic> {
    let first = unknown.first()?;
    let shown = &unknown[..unknown.len().min(KEPT)];
    let mut words = Vec::new();
    for UnknownWord { word, count, fault } in shown {
        words.push(msg!("mark-unknown-word", word = quoted(word), count, place = fault.place.as_ref()?));
    }
    if unknown.len() > KEPT {
        words.push(msg!("fault-more", count = unknown.len() - KEPT));
    }
    let fault = first.fault.clone().translated(msg!("mark-unknown", count = unknown.len(), words));
    Some(fault.option("--mark WORD=MEANING").about(shown.iter().map(|unknown| unknown.word)))
}
