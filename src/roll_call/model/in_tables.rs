//! What a school's tables say, for an entry that is about to replace it.

use jiff::civil::Date;

use super::days::Days;
use super::merge::Merger;
use crate::people::child_key::ChildKey;
use crate::people::name::key;
use crate::roll_call::day::Marked;
use crate::roll_call::office::rule::Status;

#[derive(Default)]
pub(crate) struct TableRoll {
    pub(crate) is_taken: bool,
    /// A child has several if the tables disagree.
    pub(crate) marks: Vec<(ChildKey, Marked)>,
}

/// What the office's tables have for a child's day.
#[derive(Default)]
pub(crate) struct TableStatuses {
    pub(crate) all: Vec<Status>,
    pub(crate) standing: Option<Status>,
}

impl Days {
    pub(crate) fn table_roll(&self, class: &str, date: Date) -> TableRoll {
        let calls = &self.calls;
        let mut of_day = calls.all.iter().filter(|call| call.date == Some(date));
        let Some(call) = of_day.find(|call| key(&calls.school[call.class].name) == key(class)) else {
            return TableRoll::default();
        };
        let mut merger = Merger::new(calls);
        let mut marks = Vec::new();
        for (who, entries) in calls.pupils(call) {
            let Some(child) = calls.school[who].key else { continue };
            marks.extend(merger.marks(call, entries).into_iter().map(|(mark, _)| (child, mark)));
        }
        TableRoll { is_taken: call.is_taken, marks }
    }

    /// For each of these days.
    pub(crate) fn table_statuses(&self, child: ChildKey, days: &[Date]) -> Vec<TableStatuses> {
        let Some(enrolment) = self.school().enrolments.iter().find(|enrolment| enrolment.key == Some(child)) else {
            return Vec::new();
        };
        let on = |date: &Date| {
            let rows = self.office.entries(enrolment.child).iter().filter(|row| row.days.contains(date));
            TableStatuses {
                all: rows.filter_map(|row| row.status).filter(|status| *status != Status::Withdrawn).collect(),
                standing: self.office.word(enrolment.child, *date).and_then(|heard| heard.word.status),
            }
        };
        days.iter().map(on).collect()
    }
}
