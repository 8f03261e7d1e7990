//! The Wi-Fi quiz: the answers to a multiple-choice quiz make the password.

pub(crate) mod counted;
pub(crate) mod rule;
pub(crate) mod words;

#[cfg(feature = "jobs")]
pub(crate) mod puzzle;
#[cfg(feature = "jobs")]
pub(crate) mod report;
#[cfg(feature = "jobs")]
pub(crate) mod schedule;
