//! What a run does with the diagnostics that it meets: stop, warn, or set a part aside.

use super::{Batch, Diagnostic, Error, KEPT, Level, Place, Result};

/// Whether a fault bears on the days and classes that a report is for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Bearing {
    Chosen,
    Elsewhere,
}

impl Bearing {
    pub(crate) fn of(is_chosen: bool) -> Self {
        if is_chosen { Self::Chosen } else { Self::Elsewhere }
    }
}

/// A file, a worksheet or one of the office's entries that is at fault.
pub(crate) struct Failed {
    pub(crate) place: Place,
    pub(crate) error: Error,
}

/// What a run does about a fault that spoils only part of its input.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum OnFault {
    Stop,
    /// Sets that part aside, and reports the rest.
    KeepGoing,
}

impl OnFault {
    pub(crate) fn new(keep_going: bool) -> Self {
        if keep_going { Self::KeepGoing } else { Self::Stop }
    }
}

/// Collects a run's diagnostics, so that every bad cell is named at once.
#[derive(Debug, Default)]
pub(crate) struct Notes {
    /// Warnings are errors, and counted text is held to its original limits.
    pub(crate) strict: bool,
    /// With the notes among them.
    pub(crate) warnings: Batch,
    pub(crate) errors: Batch,
    /// Those for standard error alone. The report says them in its own way, or they do not bear on it.
    pub(crate) asides: Batch,
}

impl Notes {
    pub(crate) fn error(&mut self, diagnostic: Diagnostic) {
        self.errors.push(diagnostic, Level::Error);
    }

    pub(crate) fn warn(&mut self, diagnostic: Diagnostic) {
        if self.strict { self.error(diagnostic) } else { self.warnings.push(diagnostic, Level::Warning) }
    }

    pub(crate) fn note(&mut self, diagnostic: Diagnostic) {
        self.warnings.push(diagnostic, Level::Note);
    }

    pub(crate) fn note_aside(&mut self, diagnostic: Diagnostic) {
        self.asides.push(diagnostic, Level::Note);
    }

    /// A note that is part of the result, so it is shown however many others there are.
    pub(crate) fn list(&mut self, diagnostic: Diagnostic) {
        self.warnings.kept.push(Diagnostic { level: Level::Note, ..diagnostic });
    }

    /// Warnings or notes that are a list to work through, so that more are shown.
    pub(crate) fn itemize(&mut self, level: Level, all: impl Iterator<Item = Diagnostic>) {
        let is_error = self.strict && level == Level::Warning;
        let (batch, level) = if is_error { (&mut self.errors, Level::Error) } else { (&mut self.warnings, level) };
        for (number, diagnostic) in all.enumerate() {
            if number < 10 * KEPT { batch.kept.push(Diagnostic { level, ..diagnostic }) } else { batch.more += 1 }
        }
    }

    pub(crate) fn take_warnings(&mut self) -> Option<Batch> {
        Some(std::mem::take(&mut self.warnings)).filter(|warnings| !warnings.kept.is_empty())
    }

    /// Notes a step's failure, so that the run can go on to find other faults.
    pub(crate) fn keep<T>(&mut self, result: Result<T, impl Into<Error>>) -> Option<T> {
        result.map_err(|error| self.errors.absorb(error.into().faults, Some(Level::Error))).ok()
    }

    /// Runs a step that stands or falls as a whole. Its warnings are kept only if it has no error.
    pub(crate) fn apart<T>(&mut self, step: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let mut own = Self { strict: self.strict, ..Self::default() };
        let result = step(&mut own);
        let value = own.keep(result);
        let (Some(value), true) = (value, own.errors.kept.is_empty()) else {
            return Err(Error { faults: own.errors, usage: false });
        };
        self.warnings.absorb(own.warnings, None);
        Ok(value)
    }

    /// Shows the errors of something that has been set aside as warnings, however strict the run.
    pub(crate) fn tolerate(&mut self, error: impl Into<Error>) {
        self.warnings.absorb(error.into().faults, Some(Level::Warning));
    }

    /// An error, or if the run keeps going, a warning. The report shows that only if it bears on it.
    pub(crate) fn fault(&mut self, error: impl Into<Error>, on_fault: OnFault, bearing: Bearing) {
        match (on_fault, bearing) {
            (OnFault::Stop, _) => self.errors.absorb(error.into().faults, Some(Level::Error)),
            (OnFault::KeepGoing, Bearing::Chosen) => self.tolerate(error),
            (OnFault::KeepGoing, Bearing::Elsewhere) => self.asides.absorb(error.into().faults, Some(Level::Warning)),
        }
    }

    /// Fails with the errors so far, if there are any.
    pub(crate) fn check(&mut self) -> Result<()> {
        if self.errors.kept.is_empty() {
            return Ok(());
        }
        Err(Error { faults: std::mem::take(&mut self.errors), usage: false })
    }

    /// The warnings, as the library returns them. The last carries the count of any not kept.
    pub(crate) fn into_warnings(self) -> Vec<Error> {
        let mut warnings: Vec<Error> = self.warnings.kept.into_iter().map(Error::from).collect();
        if let Some(last) = warnings.last_mut() {
            last.faults.more = self.warnings.more;
        }
        warnings
    }
}
