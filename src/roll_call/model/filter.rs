//! Which roll-calls are reported.

use jiff::civil::Date;

use crate::diagnostic::Result;
use crate::people::name::key;
use crate::typed::quoted;

#[derive(Clone, Default)]
pub(crate) struct Filter {
    pub(crate) from: Option<Date>,
    pub(crate) until: Option<Date>,
    pub(crate) classes: Vec<String>,
    /// A school day that was asked for by itself, whose missing classes matter even if none was taken.
    pub(crate) due: Option<Date>,
}

impl Filter {
    /// Every class on one day.
    pub(crate) fn on(date: Date) -> Self {
        Self { from: Some(date), until: Some(date), classes: Vec::new(), due: Some(date) }
    }
    pub(crate) fn is_dated(&self) -> bool {
        self.from.or(self.until).is_some()
    }

    pub(crate) fn has_date(&self, date: Option<Date>) -> bool {
        date.is_none_or(|date| (self.from.unwrap_or(Date::MIN)..=self.until.unwrap_or(Date::MAX)).contains(&date))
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
