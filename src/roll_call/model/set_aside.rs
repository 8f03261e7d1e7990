//! Which roll-calls the files that were set aside may hold.

use std::collections::BTreeSet;

use foldhash::HashMap;

use super::calls::Calls;
use super::filter::Filter;
use super::gaps::{Heading, Unread};
use crate::people::name::key;
use crate::roll_call::ledger::set_aside::SetAsideFile;

/// Each file, with the classes that it is known to hold: by its rows, as far as they were read, or else by its name.
pub(super) struct SetAside<'a>(Vec<(&'a SetAsideFile, BTreeSet<&'a str>)>);

impl<'a> SetAside<'a> {
    pub(super) fn new(Calls { school, ledger, .. }: &'a Calls) -> Self {
        let by_key: HashMap<String, &str> =
            school.classes.iter().map(|class| (key(&class.name), class.name.as_str())).collect();
        let known = |class: &str| by_key.get(&key(class)).copied();
        let files = ledger.set_aside.iter().map(|aside| {
            let rows = ledger.spellings.iter().filter(|spelling| spelling.place.file == aside.file.file);
            let classes = rows.filter_map(|spelling| match spelling.person.class.as_str() {
                "" => known(&ledger.sheets[spelling.sheet].class),
                class => known(class).or(Some(class)),
            });
            (aside, classes.chain(known(&aside.class)).collect())
        });
        Self(files.collect())
    }

    fn classes_on(&self, heading: Heading) -> impl Iterator<Item = &BTreeSet<&'a str>> {
        let on_date = self.0.iter().filter(move |(aside, _)| aside.date.is_none() || aside.date == heading.date);
        on_date.map(|(_, classes)| classes)
    }

    pub(super) fn holds(&self, heading: Heading) -> bool {
        self.classes_on(heading).any(|classes| classes.contains(heading.class))
    }

    pub(super) fn may_hold_any_class(&self, heading: Heading) -> bool {
        self.classes_on(heading).any(BTreeSet::is_empty)
    }

    /// Those that bear on the chosen days and classes. One of unknown classes does, unless all were heard from.
    pub(super) fn unread(&self, filter: &Filter, are_all_heard: bool) -> Vec<Unread> {
        let bearing = self.0.iter().filter(|(aside, classes)| {
            let is_chosen = filter.classes.is_empty() || classes.iter().any(|class| filter.has_class(class));
            filter.has_date(aside.date) && (is_chosen || (classes.is_empty() && !are_all_heard))
        });
        let unread = bearing.map(|(aside, classes)| {
            let only_class = if classes.len() == 1 { classes.first() } else { None };
            Unread::whole_file(&aside.file.file, only_class.map(|class| (*class).to_owned()), aside.date)
        });
        unread.collect()
    }
}
