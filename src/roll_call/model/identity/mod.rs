//! Who is who: turns the ledger's spellings into the school's classes, enrolments and children.

mod builder;
mod children;
mod doubts;
mod matching;
mod names;

use std::rc::Rc;

use super::school::{EnrolmentId, School};
use crate::diagnostic::{Notes, Result};
use crate::people::roster::Member;
use crate::roll_call::ledger::{Ledger, SpellingId};
use builder::Builder;
use matching::RosterIndex;
use names::Names;

/// The enrolment that each spelling is. More than one where the roster moves a child between classes.
pub(super) struct Spelled(Vec<Vec<EnrolmentId>>);

impl Spelled {
    #[inline]
    pub(super) fn enrolments(&self, spelling: SpellingId) -> &[EnrolmentId] {
        &self.0[spelling.0 as usize]
    }
}

pub(super) fn identify(ledger: &Ledger, roster: Option<&[Rc<Member>]>, notes: &mut Notes) -> Result<(School, Spelled)> {
    let members = roster.unwrap_or_default();
    let index = RosterIndex::new(members);
    let names = Names::new(ledger, members);
    let mut builder = Builder::new(roster);
    let mut spelled = Vec::new();
    for spellings in ledger.spellings.chunk_by(|one, other| one.sheet == other.sheet) {
        let sheet = &ledger.sheets[spellings[0].sheet];
        if sheet.is_set_aside {
            spelled.resize(spelled.len() + spellings.len(), Vec::new());
            continue;
        }
        let ids = index.ids_of(spellings.iter().map(|spelling| &spelling.person));
        for spelling in spellings {
            let class = ledger.written_class(spelling);
            let person = names.completed(&spelling.person, class);
            let fits = notes.keep(index.find(&person, class, ids).map_err(|fault| fault.at(spelling.place.clone())));
            let enrolled = fits.map(|fits| builder.enrol_row(&person, &spelling.place, sheet, &fits, notes));
            spelled.push(enrolled.unwrap_or_default());
        }
    }
    builder.finish(Spelled(spelled), notes)
}
