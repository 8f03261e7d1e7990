//! The office's entries, by the child whom each is about.

use jiff::civil::Date;

use super::filter::Filter;
use super::identity::Finder;
use super::school::{ChildId, School};
use crate::diagnostic::{Failed, Notes, Place};
use crate::roll_call::office::rule::Word;
use crate::roll_call::office::{Office, OfficeEntry};
use crate::typed::quoted;

#[derive(Default)]
pub(super) struct OfficeDays {
    /// In the order in which they were entered. Empty if there are none at all.
    by_child: Vec<Vec<OfficeEntry>>,
}

impl OfficeDays {
    /// An entry that fits no child gets a warning. One that fits two is returned among the faulty.
    pub(super) fn new(mut office: Office, school: &School, filter: &Filter, notes: &mut Notes) -> (Self, Vec<Failed>) {
        if office.entries.is_empty() {
            return (Self::default(), office.failed);
        }
        office.put_in_order();
        let members = school.as_members();
        let finder = Finder::new(school, &members);
        let mut by_child: Vec<Vec<OfficeEntry>> = school.children.iter().map(|_| Vec::new()).collect();
        for entry in office.entries {
            let class = &entry.person.class;
            let is_chosen = filter.has_any_of(&entry.days) && (!school.has_class(class) || filter.has_class(class));
            match finder.child(&entry.person, &entry.days) {
                Ok(Some(child)) => by_child[child.0 as usize].push(entry),
                Ok(None) if is_chosen => {
                    notes.warn(fault!("office-nobody", name = quoted(&entry.person.name)).at(entry.place))
                }
                Err(fault) if is_chosen => {
                    office.failed.push(Failed { error: fault.at(entry.place.clone()).into(), place: entry.place })
                }
                Ok(None) | Err(_) => {}
            }
        }
        (Self { by_child }, office.failed)
    }

    #[inline]
    pub(super) fn entries(&self, child: ChildId) -> &[OfficeEntry] {
        self.by_child.get(child.0 as usize).map_or(&[], Vec::as_slice)
    }

    /// What the office says of a child's day, and the last entry for it.
    #[inline(always)]
    pub(super) fn word(&self, child: ChildId, date: Date) -> Option<(Word<'_>, &Place)> {
        let mut word = Word::default();
        let mut place = None;
        for entry in self.entries(child).iter().filter(|entry| entry.days.contains(&date)) {
            word.add(entry.status, &entry.note);
            place = Some(&entry.place);
        }
        Some((word, place?))
    }
}
