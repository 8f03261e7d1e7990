//! A teacher's bank as it was read, so that it can be checked before anything is dealt.

use crate::diagnostic::Result;
use crate::job::shared::deal;
use crate::job::shared::output::Output;
use crate::output::json;
use crate::questions::bank::QUESTIONS;

use crate::questions::sift::Bank;
use crate::questions::tries::Try;
use crate::roll_call::handout::Shown;
use crate::school::context::Context;

pub(super) fn preview(options: &deal::Options, is_for_puzzles: bool, context: &Context) -> Result<Output> {
    let mut reading = options.reading.start(&[QUESTIONS])?;
    let (_, found) = options.read(QUESTIONS, None, &mut reading, context)?;
    let bank = if is_for_puzzles { Bank::of_choices(found) } else { Bank::new(found) };
    let too_few = bank.usable.is_empty().then(|| fault!("bank-none-usable"));
    bank.review(too_few, false, true, &mut reading.notes);
    reading.check()?;
    let questions: Vec<Try> = bank.usable.iter().map(Try::as_written).collect();
    let report = json::document(&Shown::all(&questions, reading.language)?)?;
    Ok(Output { report, ..reading.into() })
}
