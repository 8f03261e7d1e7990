//! The children who need help, by what there is to do about each.

use crate::roll_call::model::flags::Concern;
use crate::roll_call::model::record::Record;
use crate::roll_call::model::term::Term;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Need {
    New,
    Contacted,
    /// Named only for absence, of which there has been none lately.
    DoingBetter,
    HasLeft,
}

impl Need {
    fn of(record: &Record) -> Self {
        match record.lately {
            lately if lately.has_left => Self::HasLeft,
            lately if !lately.was_absent && record.reasons().all(|it| it.concern == Concern::Absence) => {
                Self::DoingBetter
            }
            lately if lately.contacted.is_some() => Self::Contacted,
            _ => Self::New,
        }
    }

    pub(crate) fn title(self) -> &'static str {
        ["need-new", "need-contacted", "need-better", "need-left"][self as usize]
    }

    pub(crate) fn is_open(self) -> bool {
        matches!(self, Self::New | Self::Contacted)
    }
}

/// Each group that has anyone in it, worst first.
pub(crate) fn groups<'a>(term: &'a Term) -> Vec<(Need, Vec<&'a Record<'a>>)> {
    let all = term.needing_help();
    let group = |need| (need, all.iter().copied().filter(|record| Need::of(record) == need).collect::<Vec<_>>());
    let groups = [Need::New, Need::Contacted, Need::DoingBetter, Need::HasLeft].map(group);
    groups.into_iter().filter(|(_, records)| !records.is_empty()).collect()
}
