//! `make puzzles`: a schedule of puzzles dealt from question banks.

use std::ops::RangeInclusive;

use crate::diagnostic::{Notes, Result};
use crate::job::shared::deal::reprint::{Deal, Reprint};
use crate::job::shared::deal::{self, FORMATS};
use crate::job::shared::output::Output;
use crate::output::Format;
use crate::questions::bank::CHOICES;
use crate::questions::question::{Found, Question};
use crate::questions::sift::Bank;
use crate::school::context::Context;
use crate::school::values::{Day, check_span, count};
use crate::wifi::puzzle::{Dealer, Puzzle};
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
    pub(crate) deal: deal::Options,
}

pub(super) fn run(options: &Options, context: &Context) -> Result<Output> {
    let deal = &options.deal;
    let (schedule, wanted) = options.schedule(context)?;
    let format = deal.to.format(FORMATS)?;
    let mut reading = deal.reading.start(&[CHOICES])?;
    let (origin, found) = deal.read(CHOICES, None, &mut reading, context)?;
    reading.check()?;
    let bank = options.sift(found, &mut reading.notes)?;

    let dealer = Dealer {
        bank: &bank.usable,
        secret: &origin.secret,
        schedule: &schedule,
        size: options.questions,
        keep_order: deal.keep_order,
    };
    let code = dealer.code();
    deal.check(&code)?;
    let dealt: Vec<Puzzle> = dealer.puzzles().take(wanted.end() + 1).skip(*wanted.start()).collect();
    review(&dealt, deal.has_pages() || format == Format::Json, &mut reading.notes)?;
    let mut files = Vec::new();
    if deal.has_pages() {
        let until = dealt.last().map_or(schedule.start, |last| last.until);
        let calendar = &schedule.calendar;
        let reprint = options.reprint(&Deal {
            command: "puzzles",
            origin: &origin,
            bank: &bank,
            from: schedule.start,
            until,
            calendar,
            code: &code,
        });
        let settings = (&reprint.words[..], &reprint.command_line[..]);
        files = puzzles::pages(&dealt, options.ssid.as_deref(), settings, &reading.notes.warnings, reading.language)?;
        files.push(reprint.file());
    }
    let listing = match format {
        Format::Json => puzzles::json(&origin.secret, &code, &dealt, deal::skipped(&bank))?,
        _ => puzzles::text(&dealt),
    };
    deal.output(origin, listing, files, reading)
}

fn review(dealt: &[Puzzle], shows_questions: bool, notes: &mut Notes) -> Result<()> {
    for puzzle in dealt.iter().filter(|puzzle| puzzle.repeats) {
        notes.warn(fault!("puzzle-repeats", date = puzzle.from));
    }
    if shows_questions && puzzles::size(dealt) > SIZE_LIMIT {
        notes.error(fault!("puzzles-large").option("--until DATE"));
    }
    notes.check()
}

impl Options {
    /// The questions that are multiple choice, of which there must be enough for a puzzle.
    fn sift(&self, found: Vec<Found>, notes: &mut Notes) -> Result<Bank> {
        let bank = Bank::new(found.into_iter().map(|found| found.and_then(Question::with_options)).collect());
        let count = bank.usable.len();
        let too_few = (count < self.questions).then(|| fault!("bank-too-small", needed = self.questions, count));
        bank.review(too_few, !self.deal.keep_order, self.deal.has_pages(), notes);
        notes.check()?;
        Ok(bank)
    }

    fn reprint(&self, deal: &Deal) -> Reprint {
        let mut reprint = Reprint::new(deal, &self.deal);
        reprint.set("every", self.every as u32);
        reprint.set("questions", self.questions as u32);
        if let Some(ssid) = &self.ssid {
            reprint.set("ssid", ssid.as_str());
        }
        reprint.words.insert(1, msg!("reprint-every", every = self.every, questions = self.questions));
        reprint
    }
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
