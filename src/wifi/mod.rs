//! The Wi-Fi quiz: the answers to a multiple-choice quiz make the password.

pub(crate) mod counted;
pub(crate) mod rule;
pub(crate) mod words;

#[cfg(feature = "cli")]
pub(crate) mod bank;
#[cfg(feature = "cli")]
mod maths;
#[cfg(feature = "cli")]
pub(crate) mod puzzle;
#[cfg(feature = "cli")]
pub(crate) mod report;
#[cfg(feature = "cli")]
pub(crate) mod schedule;
#[cfg(feature = "cli")]
mod text;
