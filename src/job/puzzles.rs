//! `make puzzles`: a schedule of puzzles dealt from question banks.

use std::ops::RangeInclusive;

use super::shared::context::{Context, Output};
use super::shared::deal::{self, FORMATS};
use super::shared::options::{Day, check_span, count};
use crate::diagnostic::Result;
use crate::output::Format;
use crate::questions::bank::CHOICES;
use crate::questions::question::Question;
use crate::questions::sift::Bank;
use crate::wifi::puzzle::Dealer;
use crate::wifi::report::puzzles;
use crate::wifi::rule::WPA_LENGTH;
use crate::wifi::schedule::Schedule;

/// The most puzzles in a run, the most in a schedule, and the most bytes of questions in a run.
const RUN_LIMIT: usize = 1000;
const SCHEDULE_LIMIT: usize = 10_000;
const SIZE_LIMIT: usize = 10 << 20;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The schedule's first day: YYYY-MM-DD or today [default: today]
    #[arg(long, value_name = "DATE")]
    from: Option<Day>,

    /// Deal up to the puzzle that covers this day [default: just one]
    #[arg(long, value_name = "DATE")]
    until: Option<Day>,

    /// Only the schedule's puzzle for this day; needs --from and the secret
    #[arg(long, value_name = "DATE")]
    on: Option<Day>,

    /// How many school days a puzzle lasts
    #[arg(long, value_name = "DAYS", default_value = "2", value_parser = count(1, u16::MAX.into()))]
    every: usize,

    /// Questions in a puzzle: 8 to 63, as WPA requires
    #[arg(long, value_name = "COUNT", default_value = "8", value_parser = count(*WPA_LENGTH.start(), *WPA_LENGTH.end()))]
    questions: usize,

    /// The network's name, for the sheets and for QR codes in the key
    #[arg(long, value_name = "NAME", value_parser = super::wifi::ssid)]
    ssid: Option<String>,

    #[command(flatten)]
    deal: deal::Options,
}

pub(super) fn run(options: &Options, context: &Context) -> Result<Output> {
    let deal = &options.deal;
    let size = options.questions;
    let (schedule, wanted) = options.schedule(context)?;
    let format = deal.to.format(FORMATS)?;
    let mut reading = deal.reading.start(&[CHOICES])?;
    let (start, found) = deal.read(CHOICES, None, &mut reading, context)?;
    reading.check()?;
    let bank = Bank::new(found.into_iter().map(|found| found.and_then(Question::with_options)).collect());
    let too_few =
        (bank.usable.len() < size).then(|| fault!("bank-too-small", needed = size, count = bank.usable.len()));
    let notes = &mut reading.notes;
    let has_pages = deal.folder.out_dir.is_some();
    bank.review(too_few, !deal.keep_order, has_pages, notes);
    notes.check()?;

    let dealer =
        Dealer { bank: &bank.usable, secret: &start.secret, schedule: &schedule, size, keep_order: deal.keep_order };
    let code = dealer.code();
    deal.check(&code)?;
    let dealt: Vec<_> = dealer.puzzles().take(wanted.end() + 1).skip(*wanted.start()).collect();
    for puzzle in dealt.iter().filter(|puzzle| puzzle.repeats) {
        notes.warn(fault!("puzzle-repeats", date = puzzle.from));
    }
    if (has_pages || format == Format::Json) && puzzles::size(&dealt) > SIZE_LIMIT {
        notes.error(fault!("puzzles-large").option("--until DATE"));
    }
    notes.check()?;
    let mut files = Vec::new();
    if has_pages {
        let span = (schedule.start, dealt.last().map_or(schedule.start, |last| last.until));
        let mut reprint = deal.reprint("puzzles", &start, &bank, span, &schedule.calendar, &code);
        reprint.set("every", options.every as u32);
        reprint.set("questions", size as u32);
        if let Some(ssid) = &options.ssid {
            reprint.set("ssid", ssid.as_str());
        }
        reprint.words.insert(1, msg!("reprint-every", every = options.every, questions = size));
        let differs = !deal.keep_order && bank.usable.iter().any(Question::release_1_shuffled_it);
        reprint.words.extend(differs.then(|| msg!("reprint-order-kept")));
        files = puzzles::pages(
            &dealt,
            options.ssid.as_deref(),
            (&reprint.words, &reprint.command(&start)),
            &notes.warnings,
            reading.language,
        )?;
        files.push(reprint.file());
    }
    let listing = if format == Format::Json {
        puzzles::json(&start.secret, &code, &dealt, deal::skipped(&bank))?
    } else {
        puzzles::text(&dealt)
    };
    Ok(deal.output(start, (listing, format), files, reading))
}

impl Options {
    /// The schedule, and the numbers of the puzzles that are asked for.
    fn schedule(&self, context: &Context) -> Result<(Schedule, RangeInclusive<usize>)> {
        let from = self.from.unwrap_or(Day::Today).date(context.today);
        let schedule = Schedule::new(from, self.every, self.deal.school_days.calendar());
        let Some(on) = self.on else {
            let until = self.until.map_or(from, |day| day.date(context.today));
            check_span(from, until)?;
            return match schedule.puzzle_on(until).unwrap_or(0) {
                last @ ..RUN_LIMIT => Ok((schedule, 0..=last)),
                last => Err(fault!("puzzles-too-many", count = last + 1).option("--until DATE").usage()),
            };
        };
        let fault = match schedule.puzzle_on(on.date(context.today)) {
            _ if self.from.is_none() => fault!("puzzle-needs-from").option("--from DATE"),
            _ if self.deal.given_secret(context).is_none() => fault!("puzzle-needs-secret").option("--secret TEXT"),
            Some(number @ ..SCHEDULE_LIMIT) => return Ok((schedule, number..=number)),
            Some(_) => fault!("puzzle-too-late").option("--on DATE"),
            None => fault!("puzzle-too-early", date = schedule.start).option("--on DATE"),
        };
        Err(fault.usage())
    }
}
