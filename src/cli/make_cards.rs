//! `make cards`: an answer card for each pupil.

use crate::cli::shared::class_list;
use crate::cli::shared::output::Folder;
use crate::cli::shared::output::Output;
use crate::diagnostic::Result;
use crate::roll_call::cards::printing;
use crate::school::context::Context;
use crate::school::values::Day;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Only this class; may be repeated
    #[arg(long = "class", value_name = "CLASS")]
    classes: Vec<String>,

    /// For those who are on the roll that day: YYYY-MM-DD or today
    #[arg(long, value_name = "DATE", default_value = "today")]
    on: Day,

    #[command(flatten)]
    folder: Folder,

    #[command(flatten)]
    list: class_list::Options,
}

pub(super) fn run(options: &Options, context: &Context) -> Result<Output> {
    let (members, _, mut reading) = options.list.read(options.on.date(context.today), context)?;
    let members = class_list::enrolled(members, &options.classes, options.on.date(context.today))?;
    let file = printing::file(&members, reading.language, &mut reading.notes)?;
    reading.check()?;
    Ok(Output { files: vec![file], folder: Some(options.folder.clone()), ..reading.into() })
}
