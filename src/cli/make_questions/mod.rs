//! `make questions`: the roll-call's question for each school day.

mod planned;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::rc::Rc;

use jiff::ToSpan;
use jiff::civil::Date;

use crate::cli::shared::deal::reprint::{Deal, Reprint};
use crate::cli::shared::deal::{self, FORMATS, Origin};
use crate::cli::shared::output::Output;
use crate::cli::shared::planned::check_length;
use crate::date::stamp::DateOrder;
use crate::diagnostic::{Notes, Result};
use crate::output::Format;
use crate::people::name::key;
use crate::people::roster::Member;
use crate::people::roster::ROSTER;
use crate::questions::bank::QUESTIONS;
use crate::questions::daily::Rules;
use crate::questions::deck::Deck;
use crate::questions::generate::{self, Level};
use crate::questions::sift::Bank;
use crate::roll_call::handout::pages::Printing;
use crate::roll_call::handout::{ByClass, listing};
use crate::roll_call::model::filter::Filter;
use crate::school::context::Context;
use crate::school::reading::Reading;
use crate::school::values::{Day, class_level};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The first day: YYYY-MM-DD or today; a school's plans have their own
    #[arg(long, value_name = "DATE")]
    from: Option<Day>,

    /// The last day
    #[arg(long, value_name = "DATE")]
    until: Option<Day>,

    /// Only this day's question, for a reprint
    #[arg(long, value_name = "DATE")]
    on: Option<Day>,

    /// Only the schedule's week, Monday to Sunday, that has this day
    #[arg(long, value_name = "DATE", conflicts_with = "on")]
    week: Option<Day>,

    /// Only this class's questions and slips; may be repeated
    #[arg(long = "class", value_name = "CLASS")]
    classes: Vec<String>,

    /// Give a class a made bank of its own level, like 7A=primary; may be repeated
    #[arg(long = "class-level", value_name = "CLASS=LEVEL", value_parser = class_level)]
    class_levels: Vec<(String, Level)>,

    /// Also write a slip for each pupil on this roster
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,

    /// Ask for the answer itself, so that a question with options has all five tries
    #[arg(long)]
    hide_options: bool,

    #[command(flatten)]
    deal: deal::Options,

    /// How to read 3/9/26 when the roster's other dates do not settle it
    #[arg(long, value_name = "ORDER", ignore_case = true)]
    date_order: Option<DateOrder>,
}

/// One that is dealt from the flags.
struct Schedule {
    origin: Origin,
    decks: ByClass<Rc<Deck>>,
}

pub(super) fn run(options: &Options, context: &Context) -> Result<Output> {
    let deal = &options.deal;
    if let Some(school) = deal.school(context)?
        && let Some(output) = planned::run(options, &school)?
    {
        return Ok(output);
    }
    let from =
        options.from.ok_or_else(|| fault!("questions-no-from").option("--from DATE").usage())?.date(context.today);
    let wanted = options.wanted_days(from, context)?;
    let format = deal.to.format(FORMATS)?;
    let mut reading = deal.reading.start(&[QUESTIONS, ROSTER])?;
    let schedule = options.schedule(from, &mut reading, context)?;
    let roster = options.read_roster(from, &mut reading, context)?;
    reading.check()?;
    schedule.decks.usual.review(deal.has_pages(), &mut reading.notes)?;
    // The classes' own levels are no part of it.
    let code = schedule.decks.usual.code();
    deal.check(&code)?;

    let decks = options.chosen_decks(&schedule.decks)?;
    let dealt = decks.try_map(|deck| Ok(deck.deal(&wanted)))?;
    if dealt.usual.is_empty() {
        let fault = fault!("questions-no-days", from = wanted.start(), until = wanted.end());
        return Err(fault.option("--until DATE").usage());
    }
    note_if_options_show(&decks.usual, &wanted, &mut reading.notes);
    let mut files = Vec::new();
    if deal.has_pages() {
        let until = options.until.map_or(*wanted.end(), |until| until.date(context.today).max(*wanted.end()));
        let reprint = options.reprint(&schedule, until, &code);
        let printing = Printing {
            roster: roster.as_deref(),
            settings: &reprint.words,
            command: &reprint.command_line,
            warnings: &reading.notes.warnings,
            language: reading.language,
        };
        files = printing.files(&dealt)?;
        files.push(reprint.file());
    }
    let listing = match format {
        Format::Json => {
            listing::json(&schedule.origin.secret, &code, &dealt.usual, deal::skipped(&decks.usual.bank.skipped))?
        }
        _ => listing::text(&dealt.usual),
    };
    deal.output(Some(schedule.origin), listing, files, reading)
}

impl Options {
    fn schedule(&self, from: Date, reading: &mut Reading, context: &Context) -> Result<Schedule> {
        let deal = &self.deal;
        let (origin, found) = deal.read(QUESTIONS, Some(Level::Middle), reading, context)?;
        let (secret, calendar) = (origin.secret.clone(), deal.school_days.calendar());
        let rules = Rules { secret, from, calendar, keep_order: deal.keep_order, hide_options: self.hide_options };
        let mut made = BTreeMap::new();
        for (_, level) in &self.class_levels {
            if !made.contains_key(level) {
                let bank = Bank::new(generate::bank(*level, &origin.secret));
                made.insert(*level, Rc::new(Deck::new(bank, Some(*level), rules.clone())));
            }
        }
        let mut own = Vec::<(String, Rc<Deck>)>::new();
        for (class, level) in &self.class_levels {
            own.retain(|(earlier, _)| earlier != class);
            own.push((class.clone(), Rc::clone(&made[level])));
        }
        let usual = Rc::new(Deck::new(Bank::new(found).on_topics(&deal.topics)?, origin.level, rules));
        Ok(Schedule { origin, decks: ByClass { usual, own } })
    }

    /// Those that `--on` or `--week` gives.
    fn day_or_week(&self, today: Date) -> Option<RangeInclusive<Date>> {
        let week = |day: Date| {
            let monday = day.saturating_sub(day.weekday().to_monday_zero_offset().days());
            monday..=monday.saturating_add(6.days())
        };
        self.on.map(|on| on.date(today)..=on.date(today)).or(self.week.map(|day| week(day.date(today))))
    }

    fn wanted_days(&self, from: Date, context: &Context) -> Result<RangeInclusive<Date>> {
        let until = self.until.map(|day| day.date(context.today));
        let (first, last) = match self.day_or_week(context.today).map(RangeInclusive::into_inner) {
            Some((monday, sunday)) if self.week.is_some() => {
                (monday, until.filter(|until| *until >= from).map_or(sunday, |until| until.min(sunday)))
            }
            Some(day) => day,
            None => (from, until.ok_or_else(|| fault!("plan-no-last-day").option("--until DATE").usage())?),
        };
        check_length(from, last)?;
        if self.on.or(self.week).is_some() && self.deal.given_secret(context).is_none() {
            return Err(fault!("puzzle-needs-secret").option("--secret TEXT").usage());
        }
        Ok(first..=last)
    }

    /// Only the chosen classes' pupils.
    fn read_roster(&self, from: Date, reading: &mut Reading, context: &Context) -> Result<Option<Vec<Member>>> {
        let Some(path) = &self.roster else { return Ok(None) };
        let listed = reading.roster(context.host.source(path), self.date_order)?;
        listed.note_unread_dates(from, &mut reading.notes);
        let mut members = listed.members;
        let has_class = |class: &str| members.iter().any(|member| key(&member.person.class) == key(class));
        let filter = Filter { classes: self.classes.clone(), ..Filter::default() };
        filter.check_classes(has_class)?;
        for (class, _) in self.class_levels.iter().filter(|(class, _)| !has_class(class)) {
            let fault = fault!("questions-level-unused", class = crate::typed::quoted(class));
            reading.notes.note(fault.option("--class-level CLASS=LEVEL"));
        }
        members.retain(|member| filter.has_class(&member.person.class));
        Ok(Some(members))
    }

    /// The chosen classes' deck stands for the school's, so they must share one.
    fn chosen_decks(&self, decks: &ByClass<Rc<Deck>>) -> Result<ByClass<Rc<Deck>>> {
        let Some(first) = self.classes.first() else { return Ok(decks.clone()) };
        if self.classes.iter().any(|class| !Rc::ptr_eq(decks.of(class), decks.of(first))) {
            return Err(fault!("questions-levels-differ").option("--class CLASS").usage());
        }
        Ok(ByClass { usual: Rc::clone(decks.of(first)), own: Vec::new() })
    }

    fn reprint(&self, Schedule { origin, decks }: &Schedule, until: Date, code: &str) -> Reprint {
        let Deck { bank, rules, .. } = &*decks.usual;
        let deal =
            Deal { command: "questions", origin, bank, from: rules.from, until, calendar: &rules.calendar, code };
        let mut reprint = Reprint::new(&deal, &self.deal);
        reprint.set("hide-options", rules.hide_options);
        if rules.hide_options {
            reprint.words.push(msg!("reprint-hide-options"));
        }
        let levels = self.class_levels.iter().map(|(class, level)| format!("{class}={}", level.name()));
        reprint.set("class-level", levels.collect::<Vec<_>>());
        for (class, level) in &self.class_levels {
            reprint.words.push(msg!("reprint-class-level", class, level = level.label()));
        }
        reprint
    }
}

fn note_if_options_show(Deck { bank, rules, .. }: &Deck, wanted: &RangeInclusive<Date>, notes: &mut Notes) {
    if rules.hide_options {
        return;
    }
    let dealt = rules.deal(&bank.usable, wanted);
    if let Some(day) = dealt.iter().find(|day| !day.options.is_empty()) {
        notes.note(fault!("questions-have-options").option("--hide-options").at(day.question.place.clone()));
    }
}
