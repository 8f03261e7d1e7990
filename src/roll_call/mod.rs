//! The roll-call question: who is present, should study at home, needs remedial work or is absent.
//!
//! Counted text goes straight to a report. Tables go through `layout` into the `ledger`, where
//! `identity` works out who is who and `days` lends each class on each day.

pub(crate) mod counted;
pub(crate) mod roll;
pub(crate) mod rule;

#[cfg(feature = "cli")]
pub(crate) mod days;
#[cfg(feature = "cli")]
mod doubts;
#[cfg(feature = "cli")]
mod identity;
#[cfg(feature = "cli")]
pub(crate) mod layout;
#[cfg(feature = "cli")]
pub(crate) mod ledger;
#[cfg(feature = "cli")]
mod matching;
#[cfg(feature = "cli")]
mod merge;
#[cfg(feature = "cli")]
pub(crate) mod register;
#[cfg(feature = "cli")]
pub(crate) mod report;
#[cfg(feature = "cli")]
pub(crate) mod term;
