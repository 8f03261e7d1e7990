//! The roll-call question: who is present, should study at home, needs remedial work or is absent.
//!
//! Counted text goes straight to a report. Tables go through `read` into the `ledger`, from which `model`
//! works out who is who and what each class did on each day.

pub(crate) mod counted;
pub(crate) mod day;
pub(crate) mod roll;
pub(crate) mod rule;

#[cfg(feature = "jobs")]
pub(crate) mod cards;
#[cfg(feature = "jobs")]
pub(crate) mod handout;
#[cfg(feature = "jobs")]
pub(crate) mod ledger;
#[cfg(feature = "jobs")]
pub(crate) mod mark;
#[cfg(feature = "jobs")]
pub(crate) mod model;
#[cfg(feature = "jobs")]
pub(crate) mod office;
#[cfg(feature = "jobs")]
pub(crate) mod read;
#[cfg(feature = "jobs")]
pub(crate) mod register;
#[cfg(feature = "jobs")]
pub(crate) mod report;
