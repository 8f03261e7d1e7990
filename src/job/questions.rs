//! `make questions`: the roll-call's question for each school day.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use clap::{Args, FromArgMatches};
use jiff::civil::Date;

use super::shared::context::{Context, Output};
use super::shared::deal::{self, FORMATS, Start};
use super::shared::options::{Day, check_span};
use super::shared::reading::Reading;
use super::shared::settings::misfit;
use crate::calendar::Calendar;
use crate::date::stamp::DateOrder;
use crate::diagnostic::{Notes, Result};
use crate::language::Language;
use crate::output::Format;
use crate::people::roster::{self, ROSTER};
use crate::questions::bank::QUESTIONS;
use crate::questions::daily::Rules;
use crate::questions::generate::Level;
use crate::questions::sift::Bank;
use crate::roll_call::handout;

/// The most days from the first to the last.
const DAY_LIMIT: i64 = 1500;

#[derive(Args)]
pub(crate) struct Options {
    /// The first day: YYYY-MM-DD or today
    #[arg(long, value_name = "DATE")]
    from: Day,

    /// The last day
    #[arg(long, value_name = "DATE", required_unless_present = "on")]
    until: Option<Day>,

    /// Only this day's question, for a reprint
    #[arg(long, value_name = "DATE")]
    on: Option<Day>,

    /// Also write a slip for each pupil on this roster
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,

    /// Ask for the answer itself, since five attempts cannot fail on four options
    #[arg(long)]
    hide_options: bool,

    #[command(flatten)]
    deal: deal::Options,

    /// How to read 3/9/26 when the roster's other dates do not settle it
    #[arg(long, value_name = "ORDER", ignore_case = true)]
    date_order: Option<DateOrder>,
}

impl Options {
    fn read(&self, context: &Context) -> Result<(Start, Bank, Reading)> {
        let mut reading = self.deal.reading.start(&[QUESTIONS, ROSTER])?;
        let (start, found) = self.deal.read(QUESTIONS, Some(Level::Middle), &mut reading, context)?;
        Ok((start, Bank::new(found), reading))
    }

    fn rules<'a>(&self, start: &'a Start, calendar: &'a Calendar, context: &Context) -> Rules<'a> {
        let hide_options = self.hide_options || start.level.is_some();
        Rules {
            secret: &start.secret,
            from: self.from.date(context.today),
            calendar,
            keep_order: self.deal.keep_order,
            hide_options,
        }
    }
}

fn check_length(from: Date, until: Date) -> Result<()> {
    check_span(from, until)?;
    if until.duration_since(from).as_hours() < DAY_LIMIT * 24 {
        Ok(())
    } else {
        Err(fault!("questions-too-long").option("--until DATE").usage())
    }
}

pub(super) fn run(options: &Options, context: &Context) -> Result<Output> {
    let deal = &options.deal;
    let on = options.on.map(|day| day.date(context.today));
    let from = options.from.date(context.today);
    let until = on.or(options.until.map(|day| day.date(context.today))).unwrap_or(context.today);
    check_length(from, until)?;
    if on.is_some() && deal.given_secret(context).is_none() {
        return Err(fault!("puzzle-needs-secret").option("--secret TEXT").usage());
    }
    let format = deal.to.format(FORMATS)?;
    let calendar = deal.school_days.calendar();
    let has_pages = deal.folder.out_dir.is_some();
    let (start, bank, mut reading) = options.read(context)?;
    let mut members = None;
    reading.all(options.roster.iter().map(|path| context.host.source(path)).collect(), |input, renames, notes| {
        members = Some(roster::distinct(roster::read(input, renames, options.date_order, notes)?, notes));
        Ok(())
    })?;
    reading.check()?;
    let rules = options.rules(&start, &calendar, context);
    let notes = &mut reading.notes;
    bank.review(
        bank.usable.is_empty().then(|| fault!("bank-none-usable")),
        !(rules.keep_order || rules.hide_options),
        has_pages,
        notes,
    );
    notes.check()?;
    let code = rules.code(&bank.usable);
    deal.check(&code)?;
    let mut dealt = rules.deal(&bank.usable, until);
    dealt.retain(|day| on.is_none_or(|on| on == day.date));
    if dealt.is_empty() {
        return Err(fault!("questions-no-days", from = on.unwrap_or(from), until).option("--until DATE").usage());
    }
    if let Some(day) = dealt.iter().find(|day| !day.options.is_empty() && !rules.hide_options) {
        notes.note(fault!("questions-have-options").option("--hide-options").at(day.question.place.clone()));
    }
    let mut files = Vec::new();
    if has_pages {
        let mut reprint = deal.reprint("questions", &start, &bank, (from, until), &calendar, &code);
        reprint.set("hide-options", rules.hide_options);
        reprint.words.extend(rules.hide_options.then(|| msg!("reprint-hide-options")));
        files = handout::pages(
            &dealt,
            members.as_deref(),
            (&reprint.words, &reprint.command(&start)),
            &notes.warnings,
            reading.language,
        )?;
        files.push(reprint.file());
    }
    let listing = if format == Format::Json {
        handout::json(&start.secret, &code, &dealt, deal::skipped(&bank))?
    } else {
        handout::text(&dealt)
    };
    Ok(deal.output(start, (listing, format), files, reading))
}

/// The question and its answer on each of `dates`, as HTML, if the settings fix a deal. If they no longer give it,
/// each date has `None`, and there is a warning.
pub(crate) fn of_days(
    dates: &BTreeSet<Date>,
    language: Language,
    context: &Context,
    notes: &mut Notes,
) -> BTreeMap<Date, Option<[String; 2]>> {
    let is_fixed =
        ["from", "secret"].iter().all(|key| ["questions", ""].iter().any(|table| context.settings.has(table, key)));
    let Some(&last) = dates.last().filter(|_| is_fixed && context.settings.has("questions", "deal")) else {
        return BTreeMap::new();
    };
    let find = || {
        let command = Options::augment_args(clap::Command::new("questions")).no_binary_name(true);
        let words = context.settings.words(&command, None).into_iter().chain([format!("--on={last}").into()]);
        let options = command
            .try_get_matches_from(words)
            .and_then(|matches| Options::from_arg_matches(&matches))
            .map_err(|error| misfit(&error))?;
        let (start, bank, _) = options.read(context)?;
        let calendar = options.deal.school_days.calendar();
        let rules = options.rules(&start, &calendar, context);
        options.deal.check(&rules.code(&bank.usable))?;
        let until = options.until.map_or(last, |until| until.date(context.today).min(last));
        check_length(rules.from, until.max(rules.from))?;
        let dealt = rules.deal(&bank.usable, until).into_iter().filter(|day| dates.contains(&day.date));
        dealt
            .map(|day| Ok((day.date, Some([handout::question(&day, language)?, handout::answer(&day)]))))
            .collect::<Result<_>>()
    };
    find().unwrap_or_else(|error| {
        notes.tolerate(error);
        dates.iter().map(|date| (*date, None)).collect()
    })
}
