//! The one owner of a school's folder: its settings, loading its records, and every change to them.
//!
//! A change is a function from the school to the files to write. Nothing here writes one.

pub(crate) mod backup;
pub(crate) mod change;
pub(crate) mod circles;
pub(crate) mod context;
mod copies;
pub(crate) mod folder;
#[cfg(fuzzing)]
pub mod fuzzing;
pub(crate) mod history;
pub(crate) mod host;
pub(crate) mod journal;
pub(crate) mod load;
pub(crate) mod memory;
mod open;
pub(crate) mod plans;
pub(crate) mod print;
pub(crate) mod reading;
pub(crate) mod settings;
pub(crate) mod settled;
pub(crate) mod values;
pub(crate) mod versions;

pub(crate) use open::School;
