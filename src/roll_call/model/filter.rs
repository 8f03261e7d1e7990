//! Which roll-calls are reported.

use std::ops::RangeInclusive;

use jiff::civil::Date;

use crate::diagnostic::Result;
use crate::people::name::key;
use crate::typed::quoted;

#[derive(Clone, Default)]
pub(crate) struct Filter {
    pub(crate) from: Option<Date>,
    pub(crate) until: Option<Date>,
    /// The school year that stands in when no dates were chosen.
    pub(crate) year: Option<RangeInclusive<Date>>,
    pub(crate) classes: Vec<String>,
    /// A school day that was asked for by itself, whose missing classes matter even if none was taken.
    pub(crate) due: Option<Date>,
}

impl Filter {
    /// Whether the user chose dates.
    pub(crate) fn is_dated(&self) -> bool {
        self.from.or(self.until).is_some()
    }

    pub(crate) fn days(&self) -> RangeInclusive<Date> {
        self.year.clone().unwrap_or(self.from.unwrap_or(Date::MIN)..=self.until.unwrap_or(Date::MAX))
    }

    pub(crate) fn has_date(&self, date: Option<Date>) -> bool {
        date.is_none_or(|date| self.days().contains(&date))
    }

    pub(crate) fn has_any_of(&self, days: &RangeInclusive<Date>) -> bool {
        days.start() <= self.days().end() && self.days().start() <= days.end()
    }

    pub(crate) fn has_class(&self, class: &str) -> bool {
        self.classes.is_empty() || self.classes.iter().any(|wanted| key(wanted) == key(class))
    }

    /// Refuses a class that was asked for but is not `known`.
    pub(crate) fn check_classes(&self, known: impl Fn(&str) -> bool) -> Result<()> {
        let Some(unknown) = self.classes.iter().find(|class| !known(class)) else { return Ok(()) };
        Err(fault!("class-unknown", class = quoted(unknown)).option("--class CLASS").into())
    }
}
