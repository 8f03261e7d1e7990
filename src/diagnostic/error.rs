//! The one error type, which the library's readers return too.

use std::fmt;

use super::{Batch, Cause, Diagnostic};
use crate::typed::printable;

/// What is wrong with some input. Its `Display` gives the line, the fault and the remedy.
///
/// The readers return their warnings as values of this type too.
#[derive(Debug)]
pub struct Error {
    pub(crate) faults: Batch,
    pub(crate) usage: bool,
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Self { faults: Batch { kept: vec![diagnostic], more: 0 }, usage: false }
    }
}

impl Error {
    pub(crate) fn has_cause(&self, cause: &Cause) -> bool {
        self.faults.kept.first().is_some_and(|fault| fault.cause == *cause)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = self.faults.kept.iter().map(|fault| {
            let [what, remedy] = &fault.wording.english;
            format!("{}; {}", fault.headline(what), printable(remedy))
        });
        let more = (self.faults.more > 0).then(|| format!("and {} more", self.faults.more));
        f.write_str(&lines.chain(more).collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for Error {}
