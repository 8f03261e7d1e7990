//! `make puzzles`: a schedule of puzzles dealt from question banks.

use std::ops::RangeInclusive;

use crate::cli::shared::deal::reprint::{Deal, Reprint};
use crate::cli::shared::deal::{self, FORMATS};
use crate::cli::shared::output::Output;
use crate::cli::shared::planned;
use crate::diagnostic::{Notes, Result};
use crate::output::Format;
use crate::questions::bank::CHOICES;
use crate::questions::sift::Bank;
use crate::school::School;
use crate::school::context::Context;
use crate::school::plans::Routine;
use crate::school::values::{Day, check_span, count};
use crate::wifi::puzzle::{Dealer, Puzzle};
use crate::wifi::report::puzzles;
use crate::wifi::rule::WPA_LENGTH;
use crate::wifi::schedule::{SCHEDULE_LIMIT, Schedule};

/// The most puzzles in a run, and the most bytes of questions.
const RUN_LIMIT: usize = 1000;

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
    #[arg(long, value_name = "NAME", value_parser = crate::school::values::ssid)]
    ssid: Option<String>,

    #[command(flatten)]
    pub(crate) deal: deal::Options,
}

pub(super) fn run(options: &Options, context: &Context) -> Result<Output> {
    let deal = &options.deal;
    let school = deal.school(context)?;
    if let Some(output) = school.as_ref().map(|school| from_plans(options, school)).transpose()?.flatten() {
        return Ok(output);
    }
    let (schedule, wanted) = options.schedule(context)?;
    let format = deal.to.format(FORMATS)?;
    let mut reading = deal.reading.start(&[CHOICES])?;
    let (origin, found) = deal.read(CHOICES, None, &mut reading, context)?;
    reading.check()?;
    let bank = Bank::of_choices(found).on_topics(&deal.topics)?;
    bank.review_for_puzzles(options.questions, !deal.keep_order, deal.has_pages(), &mut reading.notes)?;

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
    let open_days = school.as_ref().map_or(&schedule.calendar, |school| &school.calendar);
    let listing = match format {
        Format::Json => puzzles::json(&origin.secret, &code, (&dealt, open_days), deal::skipped(&bank.skipped))?,
        _ => puzzles::text(&dealt),
    };
    deal.output(Some(origin), listing, files, reading)
}

/// Nothing if the journal has no plan. The settings are then just flags.
fn from_plans(options: &Options, school: &School) -> Result<Option<Output>> {
    let (deal, context) = (&options.deal, school.context);
    let mut reading = deal.reading.start(&[CHOICES])?;
    let plans = school.plans(Routine::Puzzles, &mut reading.notes)?;
    if !plans.has_entered() {
        return Ok(None);
    }
    let wanted = match options.on.map(|day| day.date(context.today)) {
        Some(day) => day..=day,
        None => planned::days(school, &plans, options.from, options.until)?,
    };
    let decks = plans.puzzle_decks(&wanted, &school.journal()?, context)?;
    let mut dealt = Vec::new();
    for deck in &decks {
        dealt.extend(deck.puzzles(&wanted)?);
    }
    let Some(first) = decks.first().filter(|_| !dealt.is_empty()) else {
        return Err(fault!("plan-none", from = wanted.start(), until = wanted.end()).usage());
    };
    let format = deal.to.format(FORMATS)?;
    review(&dealt, deal.has_pages() || format == Format::Json, &mut reading.notes)?;
    let mut files = Vec::new();
    if deal.has_pages() {
        if let Some(other) = decks.iter().find(|deck| deck.shape.ssid != first.shape.ssid) {
            return Err(fault!("plan-networks-differ", date = other.in_force.start()).option("--until DATE").usage());
        }
        let reprint = (&[][..], &planned::command("puzzles", &wanted)[..]);
        files =
            puzzles::pages(&dealt, first.shape.ssid.as_deref(), reprint, &reading.notes.warnings, reading.language)?;
    }
    let listing = match format {
        Format::Json => puzzles::json(
            &first.dealing.secret,
            &first.dealer().code(),
            (&dealt, &school.calendar),
            deal::skipped(&[]),
        )?,
        _ => puzzles::text(&dealt),
    };
    deal.output(None, listing, files, reading).map(Some)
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
