//! From the ledger's marks to what is known of each child. Nothing here knows a report.
//!
//! `identity` makes the `school`, and `calls` sorts the marks into roll-calls. `days` then lends each in turn: it is
//! `settle`d, with one `merge`d mark for each pupil and the office's word on it, and given its absence `runs`, or else is among the `gaps`.
//! `term` and `flags` follow each child through those.

mod away;
mod bearing;
mod calls;
pub(crate) mod days;
pub(crate) mod filter;
pub(crate) mod flags;
mod gap_finder;
pub(crate) mod gaps;
mod identity;
pub(crate) mod in_tables;
pub(crate) mod learning;
mod merge;
mod office_days;
pub(crate) mod record;
mod runs;
pub(crate) mod saved;
pub(crate) mod school;
mod set_aside;
pub(crate) mod settle;
mod table_classes;
pub(crate) mod term;
pub(crate) mod watch;
