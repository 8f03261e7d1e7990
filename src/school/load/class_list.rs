//! Taking the roll from a list of names, with no school's folder.

use super::Loader;
use crate::diagnostic::{Cause, Result};
use crate::roll_call::read::assumptions::FileName;

impl Loader<'_, '_> {
    /// With no roster, a file that has no marks is taken for one. Returns whether its class had to be guessed.
    pub(super) fn start_from_class_list(&mut self) -> Result<bool> {
        let Some(list) = self.query.roster.or(self.query.files.first().map(AsRef::as_ref)) else { return Ok(false) };
        let host = self.context.host;
        if self.roster.is_none() && self.failed.pop_if(|(_, error)| error.has_cause(&Cause::NoHeader)).is_some() {
            self.roster = Some(self.reading.roster(host.source(list), self.assumptions.date_order)?);
        }
        // Where there are marks, they give the classes.
        if self.ledger.marked_dates().next().is_some() {
            return Ok(false);
        }
        let class = FileName::read(&host.source(list).file_name).class_of_list(&self.assumptions.class);
        let mut is_guessed = false;
        for member in self
            .roster
            .iter_mut()
            .flat_map(|listed| &mut listed.members)
            .filter(|member| member.person.class.is_empty())
        {
            member.person.class.clone_from(&class);
            is_guessed = self.assumptions.class.trim().is_empty();
        }
        Ok(is_guessed)
    }
}
