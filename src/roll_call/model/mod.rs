//! From the ledger's marks to what is known of each child. Nothing here knows a report.
//!
//! `identity` makes the `school`; `calls` sorts the marks into roll-calls; `days` lends each with its pupils' days,
//! as `merge` settles them; `term` and `flags` follow each child through those.

mod calls;
pub(crate) mod days;
mod doubts;
pub(crate) mod filter;
pub(crate) mod flags;
pub(crate) mod gaps;
mod identity;
mod matching;
mod merge;
pub(crate) mod school;
pub(crate) mod term;
