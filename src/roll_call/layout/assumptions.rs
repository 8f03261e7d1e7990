//! What the user has said about the inputs, and what a file's name adds.

use jiff::civil::{Date, Time};
use jiff::tz::TimeZone;

use super::marks::Vocabulary;
use crate::date::split_dated_name;
use crate::date::stamp::DateOrder;
use crate::input::source::split_name;
use crate::people::name::tidy;

pub(crate) struct Assumptions {
    pub(crate) date_order: Option<DateOrder>,
    pub(crate) zone: TimeZone,
    pub(crate) full_marks: f64,
    pub(crate) late_after: Option<Time>,
    pub(crate) class: String,
    pub(crate) date: Option<Date>,
    /// Its first day.
    pub(crate) month: Option<Date>,
    pub(crate) vocabulary: Vocabulary,
    pub(crate) has_roster: bool,
}

/// The class and the date in a file's name.
pub(crate) fn class_and_date(file_name: &str) -> (String, Option<Date>) {
    let (class, date) = split_dated_name(split_name(file_name).0);
    (tidy(&class), date)
}
