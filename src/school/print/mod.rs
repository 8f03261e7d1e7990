//! What is printed from a school's records. The commands and the page both call these.

pub(crate) mod actions;
pub(crate) mod follow_up;
pub(crate) mod morning;
pub(crate) mod questions;
pub(crate) mod quiz;
pub(crate) mod term;

use super::reading::Reading;

/// A report, or several files, and what reading their records drew.
pub(crate) struct Printed<T = Vec<u8>> {
    pub(crate) made: T,
    /// Something that was asked for has been set aside.
    pub(crate) is_partial: bool,
    pub(crate) reading: Reading,
}
