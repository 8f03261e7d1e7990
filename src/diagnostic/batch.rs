//! Keeps a list of diagnostics short, by folding repeats together and counting the rest.

use super::{Diagnostic, KEPT, Level, Wording};

/// The first few diagnostics of each level, and how many more there were.
#[derive(Clone, Debug, Default)]
pub(crate) struct Batch {
    pub(crate) kept: Vec<Diagnostic>,
    pub(crate) more: usize,
}

impl Batch {
    pub(super) fn push(&mut self, diagnostic: Diagnostic, level: Level) {
        if let Some(first) = self.kept.iter_mut().find(|kept| kept.level == level && kept.is_repeated_by(&diagnostic)) {
            first.add_repeat(diagnostic);
        } else if self.kept.iter().filter(|kept| kept.level == level).nth(KEPT - 1).is_none() {
            self.kept.push(Diagnostic { level, ..diagnostic });
        } else {
            self.more += 1;
        }
    }

    /// Takes over another's diagnostics, at `level` or else at their own.
    pub(crate) fn absorb(&mut self, other: Self, level: Option<Level>) {
        self.more += other.more;
        for diagnostic in other.kept {
            let level = level.unwrap_or(diagnostic.level);
            self.push(diagnostic, level);
        }
    }
}

impl Diagnostic {
    /// Whether the two are of one kind and about one pupil, or say the same of one file.
    fn is_repeated_by(&self, other: &Self) -> bool {
        let (Some(own), Some(theirs)) = (&self.wording.phrase, &other.wording.phrase) else { return false };
        let (Some(here), Some(there)) = (&self.place, &other.place) else { return false };
        if own.id != theirs.id {
            return false;
        }
        match own.arg("name") {
            Some(_) => ["name", "class", "group"].iter().all(|name| own.arg(name) == theirs.arg(name)),
            None => {
                here.file == there.file
                    && own.args.iter().zip(&theirs.args).all(|(own, theirs)| own.0 == "cell" || own == theirs)
            }
        }
    }

    fn add_repeat(&mut self, other: Self) {
        let Wording { subjects, repeats, .. } = *other.wording;
        self.wording.repeats.count += 1 + repeats.count;
        let places = &mut self.wording.repeats.places;
        places.extend(other.place.into_iter().chain(repeats.places).take((KEPT - 1).saturating_sub(places.len())));
        for subject in subjects {
            if !self.wording.subjects.contains(&subject) && self.wording.subjects.len() < KEPT {
                self.wording.subjects.push(subject);
            }
        }
    }
}
