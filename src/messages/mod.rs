//! The message circle: who wrote a hurtful message, and about whom.

pub(crate) mod counted;
mod namesakes;
pub(crate) mod rule;

#[cfg(feature = "cli")]
pub(crate) mod report;
#[cfg(feature = "cli")]
pub(crate) mod seating;
#[cfg(feature = "cli")]
pub(crate) mod tally;
