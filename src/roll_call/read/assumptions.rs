//! What is taken for true of a table that does not say: what the user has given, and what its file's name adds.

use std::borrow::Cow;

use jiff::civil::{Date, Time};
use jiff::tz::TimeZone;

use super::vocabulary::Vocabulary;
use crate::date::split_dated_name;
use crate::date::stamp::DateOrder;
use crate::input::source::Said;
use crate::input::source::split_name;
use crate::people::classes::UNNAMED_CLASS;
use crate::people::name::tidy;

#[derive(Clone)]
pub(crate) struct Assumptions {
    pub(crate) today: Date,
    pub(crate) date_order: Option<DateOrder>,
    pub(crate) zone: TimeZone,
    pub(crate) full_marks: f64,
    pub(crate) late_after: Option<Time>,
    /// Empty if none was given.
    pub(crate) class: String,
    pub(crate) date: Option<Date>,
    /// Each one's file, which is empty for any, and its first day.
    pub(crate) months: Vec<(String, Date)>,
    pub(crate) vocabulary: Vocabulary,
    pub(crate) has_roster: bool,
}

impl Assumptions {
    /// Those for one file. A register changes all through its month; after that, a changed one may be the next month's.
    pub(super) fn with(&self, said: &Said) -> Cow<'_, Self> {
        let mut own = Cow::Borrowed(self);
        if let Some(order) = said.date_order {
            own.to_mut().date_order = Some(order);
        }
        if let Some((month, is_unchanged)) = said.month
            && (is_unchanged || self.today.first_of_month() == month)
        {
            own.to_mut().months = vec![(String::new(), month)];
        }
        own
    }
}

impl Default for Assumptions {
    fn default() -> Self {
        Self {
            today: Date::MIN,
            date_order: None,
            zone: TimeZone::UTC,
            full_marks: 1.0,
            late_after: None,
            class: String::new(),
            date: None,
            months: Vec::new(),
            vocabulary: Vocabulary::default(),
            has_roster: false,
        }
    }
}

/// A name like `7A-2026-09-14.csv`.
pub(crate) struct FileName {
    pub(crate) whole: String,
    /// What is left without the date and the extension.
    pub(crate) class: String,
    pub(crate) date: Option<Date>,
    /// It lies in `rolls/`, and its folder gives the date.
    pub(crate) is_roll: bool,
}

impl FileName {
    pub(crate) fn of_roll(file_name: &str, date: Date) -> Self {
        Self { date: Some(date), is_roll: true, ..Self::read(file_name) }
    }
    pub(crate) fn read(file_name: &str) -> Self {
        let (class, date) = split_dated_name(split_name(file_name).0);
        Self { whole: file_name.into(), class: tidy(&class), date, is_roll: false }
    }

    /// The class of a list whose rows give none: the one that the user has `given`, else the one in this name.
    pub(crate) fn class_of_list(&self, given: &str) -> String {
        let named = [tidy(given), self.class.clone()].into_iter().find(|name| !name.is_empty());
        named.unwrap_or_else(|| UNNAMED_CLASS.into())
    }
}
