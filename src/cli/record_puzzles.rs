//! `record puzzles`: plans the Wi-Fi puzzles.

use super::in_school::Run;
use super::planning;
use crate::diagnostic::{Notes, Result};
use crate::school::change::plan;
use crate::school::journal::plan::PuzzleShape;
use crate::school::plans::Routine;
use crate::school::values::count;
use crate::wifi::rule::WPA_LENGTH;

#[derive(clap::Args)]
pub(super) struct Flags {
    /// How many school days a puzzle lasts [default: as in the last plan, else 2]
    #[arg(long, value_name = "DAYS", value_parser = count(1, u16::MAX.into()))]
    every: Option<usize>,
    /// Questions in a puzzle: 8 to 63, as WPA requires [default: as in the last plan, else 8]
    #[arg(long, value_name = "COUNT", value_parser = count(*WPA_LENGTH.start(), *WPA_LENGTH.end()))]
    questions: Option<usize>,
    /// The network's name, for the sheets and for QR codes in the key [default: as in the last plan]
    #[arg(long, value_name = "NAME", value_parser = crate::school::values::ssid)]
    ssid: Option<String>,
    #[command(flatten)]
    plan: planning::Flags,
}

pub(super) fn run(flags: &Flags, run: Run) -> Result<()> {
    flags.plan.school.record(&flags.plan.author, run, |school, writer| {
        let (mut planning, notes) = flags.plan.planning(Routine::Puzzles, school)?;
        let usual = school.plans(Routine::Puzzles, &mut Notes::default())?.usual_shape(school.context)?;
        if let Some(choice) = &mut planning.choice {
            choice.puzzles = Some(PuzzleShape {
                every: flags.every.unwrap_or(usual.every),
                questions: flags.questions.unwrap_or(usual.questions),
                ssid: flags.ssid.clone().or(usual.ssid),
            });
        }
        plan::record(school, planning, notes, writer)
    })
}
