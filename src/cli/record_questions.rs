//! `record questions`: plans the roll-call's questions.

use super::in_school::Run;
use super::planning;
use crate::diagnostic::Result;
use crate::school::change::plan;
use crate::school::plans::Routine;

#[derive(clap::Args)]
pub(super) struct Flags {
    /// Only for this class; may be repeated
    #[arg(long = "class", value_name = "CLASS")]
    classes: Vec<String>,
    /// Ask for the answer itself, so that a question with options has all five tries
    #[arg(long)]
    hide_options: bool,
    #[command(flatten)]
    plan: planning::Flags,
}

pub(super) fn run(flags: &Flags, run: Run) -> Result<()> {
    flags.plan.school.record(&flags.plan.author, run, |school, writer| {
        let (mut planning, notes) = flags.plan.planning(Routine::Questions, school)?;
        planning.classes.clone_from(&flags.classes);
        if let Some(choice) = &mut planning.choice {
            choice.hide_options = flags.hide_options;
        }
        plan::record(school, planning, notes, writer)
    })
}
