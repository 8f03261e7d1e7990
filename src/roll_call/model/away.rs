//! Who is not in school on a day, for a routine that needs the children who are.

use jiff::civil::Date;

use super::days::Days;
use super::school::{ClassId, EnrolmentId};
use super::settle::Settled;
use crate::diagnostic::Notes;
use crate::people::roster::Member;
use crate::roll_call::office::rule::Status;

impl Days {
    /// The roster's pupils who are away. In a class that has not taken its roll, those whom the office has away.
    pub(crate) fn away(&self, date: Date) -> Vec<&Member> {
        let school = self.school();
        let chosen = school.class_ids().filter(|class| self.filter.has_class(&school[*class].name));
        let away = chosen.flat_map(|class| self.away_from(class, date));
        away.filter_map(|who| school[who].member.as_deref()).filter(|member| member.is_enrolled(date)).collect()
    }

    fn away_from(&self, class: ClassId, date: Date) -> Vec<EnrolmentId> {
        let enrolments = self.school().enrolments_in(class);
        let mut settled = Settled::new(&self.calls, &self.office);
        let call = self.calls.all.iter().find(|call| call.date == Some(date) && call.class == class && call.is_taken);
        if let Some(call) = call {
            settled.settle(call, &mut Notes::default());
        }
        if call.is_none() || !settled.unsettled.is_empty() {
            let is_away = |who: &EnrolmentId| {
                matches!(self.office_says(*who, date).status, Some(Status::Excused | Status::NotExpected))
            };
            return enrolments.filter(is_away).collect();
        }
        let is_in =
            |who: &EnrolmentId| settled.pupils.iter().any(|pupil| pupil.who == *who && pupil.day.is_in_school());
        enrolments.filter(|who| !is_in(who)).collect()
    }
}
