//! The message circle: who wrote a hurtful message, and about whom.

pub(crate) mod counted;
pub(crate) mod rule;

#[cfg(feature = "jobs")]
pub(crate) mod history;
#[cfg(feature = "jobs")]
pub(crate) mod report;
#[cfg(feature = "jobs")]
pub(crate) mod seating;
#[cfg(feature = "jobs")]
pub(crate) mod tally;
