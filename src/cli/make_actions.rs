//! `make actions`: the after-school sheet, and notes to take home.

use std::path::PathBuf;

use crate::cli::shared::output::Folder;
use crate::cli::shared::output::Output;
use crate::diagnostic::{OnFault, Result};
use crate::language::Language;
use crate::school::School;
use crate::school::context::Context;
use crate::school::print::{Printed, actions};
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
    let school_name = options.name.as_deref().unwrap_or_default();
    let Printed { made: files, is_partial, reading } =
        actions::files(&query, date, (school_name, options.language), context)?;
    Ok(Output { files, folder: Some(options.folder.clone()), is_partial, ..reading.into() })
}
