//! The message circle: who wrote a hurtful message, and about whom.

pub(crate) mod counted;
mod namesakes;
pub(crate) mod rule;
