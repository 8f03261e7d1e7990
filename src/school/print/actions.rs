//! A day's after-school sheet, and its notes to take home.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::Printed;
use crate::diagnostic::Result;
use crate::language::Language;
use crate::output::file::File;
use crate::roll_call::handout::Shown;
use crate::roll_call::report::actions::Actions;
use crate::school::context::Context;
use crate::school::load::{self, Loaded, Query};

pub(crate) fn files(
    query: &Query,
    date: Date,
    (school_name, language): (&str, Language),
    context: &Context,
) -> Result<Printed<Vec<File>>> {
    let Loaded { days, questions, mut reading, .. } = load::load(query, context)?;
    let notes = &mut reading.notes;
    let actions = Actions::gather(&days, date, notes)?;
    actions.gaps.explain(false, notes)?;
    let questions = questions.shown_on(&BTreeSet::from([date]), notes, Shown::plain(language));
    notes.check()?;
    let made = actions.files(questions.get(&date).and_then(Option::as_ref), school_name, &notes.warnings, language)?;
    Ok(Printed { made, is_partial: !actions.gaps.unread.is_empty(), reading })
}
