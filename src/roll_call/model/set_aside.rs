//! Which roll-calls the files and worksheets that were set aside may hold.

use std::collections::BTreeSet;

use foldhash::HashMap;
use jiff::civil::Date;

use super::calls::Calls;
use super::filter::Filter;
use super::gaps::{Heading, Unread};
use crate::people::name::key;
use crate::roll_call::ledger::set_aside::SetAside;

pub(super) struct Holdings<'a> {
    all: &'a [SetAside],
    /// Those that may hold a class, by its key. Under `None` are those that may hold any.
    by_class: HashMap<Option<String>, Vec<&'a SetAside>>,
}

fn only<T: Clone + Ord>(all: Option<&BTreeSet<T>>) -> Option<T> {
    all.filter(|all| all.len() == 1)?.first().cloned()
}

impl SetAside {
    fn may_hold_date(&self, date: Option<Date>) -> bool {
        self.dates.as_ref().zip(date).is_none_or(|(dates, date)| dates.contains(&date))
    }

    pub(crate) fn bears_on(&self, filter: &Filter) -> bool {
        self.classes.as_ref().is_none_or(|classes| classes.iter().any(|class| filter.has_class(class)))
            && self.dates.as_ref().is_none_or(|dates| dates.iter().any(|date| filter.has_date(Some(*date))))
    }
}

impl<'a> Holdings<'a> {
    pub(super) fn new(calls: &'a Calls) -> Self {
        let all = &calls.ledger.set_aside;
        let mut by_class = HashMap::<_, Vec<_>>::default();
        for aside in all {
            let keys = aside
                .classes
                .as_ref()
                .map_or(vec![None], |classes| classes.iter().map(|class| Some(key(class))).collect());
            for key in keys {
                by_class.entry(key).or_default().push(aside);
            }
        }
        Self { all, by_class }
    }

    fn any_under(&self, class: Option<String>, date: Option<Date>) -> bool {
        self.by_class.get(&class).is_some_and(|holders| holders.iter().any(|aside| aside.may_hold_date(date)))
    }

    /// Whether one that is known to have the class may have the day.
    pub(super) fn names_class(&self, heading: Heading) -> bool {
        self.any_under(Some(key(heading.class)), heading.date)
    }

    pub(super) fn may_hold_any_class_on(&self, date: Option<Date>) -> bool {
        self.any_under(None, date)
    }

    /// Those that bear on the chosen days and classes.
    pub(super) fn unread(&self, filter: &Filter) -> Vec<Unread> {
        let bearing = self.all.iter().filter(|aside| aside.bears_on(filter));
        bearing
            .map(|aside| Unread::whole(&aside.place, only(aside.classes.as_ref()), only(aside.dates.as_ref())))
            .collect()
    }
}
