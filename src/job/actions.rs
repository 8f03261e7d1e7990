//! `make actions`: the after-school sheet, and notes to take home.

use std::collections::BTreeSet;
use std::path::PathBuf;

use crate::diagnostic::{OnFault, Result};
use crate::job::shared::output::Folder;
use crate::job::shared::output::Output;
use crate::language::Language;
use crate::roll_call::handout::Shown;
use crate::roll_call::report::actions::Actions;
use crate::school::School;
use crate::school::context::Context;
use crate::school::load::{self, Loaded};
use crate::school::reading;
use crate::school::values::Day;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// A school's folder
    #[arg(value_name = "SCHOOL")]
    school_folder: PathBuf,

    /// The day: YYYY-MM-DD or today
    #[arg(long, value_name = "DATE", default_value = "today")]
    on: Day,

    /// Only this class; may be repeated
    #[arg(long = "class", value_name = "CLASS")]
    classes: Vec<String>,

    /// Set aside what cannot be read, print the rest, and exit with 3
    #[arg(long)]
    keep_going: bool,

    /// The school's name
    #[arg(long = "school", value_name = "NAME")]
    name: Option<String>,

    /// The language of the pages and of messages: en, es, ko or zh
    #[arg(long, value_name = "CODE", default_value = "en", value_parser = reading::language)]
    language: Language,

    /// A TOML file whose keys are the commands' flags
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,

    #[command(flatten)]
    folder: Folder,
}

pub(super) fn run(options: &Options, context: &Context) -> Result<Output> {
    let date = options.on.date(context.today);
    let school = School::new(&options.school_folder, options.language, context)?;
    let query = school.day(date, &options.classes, OnFault::new(options.keep_going));
    let Loaded { days, questions, mut reading, .. } = load::load(&query, context)?;
    let notes = &mut reading.notes;
    let actions = Actions::gather(&days, date, notes)?;
    actions.gaps.explain(false, notes)?;
    let questions = questions.shown_on(&BTreeSet::from([date]), notes, Shown::plain(options.language));
    notes.check()?;
    let school = options.name.as_deref().unwrap_or_default();
    let files =
        actions.files(questions.get(&date).and_then(Option::as_ref), school, &notes.warnings, options.language)?;
    let is_partial = !actions.gaps.unread.is_empty();
    Ok(Output { files, folder: Some(options.folder.clone()), is_partial, ..reading.into() })
}
