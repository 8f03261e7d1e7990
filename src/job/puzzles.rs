//! `make puzzles`: a schedule of puzzles dealt from question banks.

use std::ops::RangeInclusive;

use clap::builder::NonEmptyStringValueParser;
use jiff::civil::Date;

use super::{Context, Day, Output, check_span, reading};
use crate::diagnostic::{Diagnostic, Error, Result, plural};
use crate::input::source::Source;
use crate::output::Format;
use crate::wifi::bank::{self, BANK, Unusable};
use crate::wifi::puzzle::{Dealer, random_secret};
use crate::wifi::report::puzzles::{self, About};
use crate::wifi::report::qr;
use crate::wifi::rule::WPA_LENGTH;
use crate::wifi::schedule::Schedule;

pub(crate) const FORMATS: &[Format] = &[Format::Text, Format::Json];
const MOST_PUZZLES: usize = 1000;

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

    /// How many days a puzzle lasts
    #[arg(long, value_name = "DAYS", default_value = "2", value_parser = clap::value_parser!(u16).range(1..))]
    every: u16,

    /// Count Monday to Friday only
    #[arg(long)]
    weekdays: bool,

    /// Questions in a puzzle: 8 to 63, as WPA requires
    #[arg(long, value_name = "COUNT", default_value = "8", value_parser = wpa_length)]
    questions: usize,

    /// What the deal is drawn from [default: HOMEROOM_SECRET, else a random one]
    #[arg(long, value_name = "TEXT", value_parser = NonEmptyStringValueParser::new())]
    pub(crate) secret: Option<String>,

    /// Keep every question's options in the bank's order
    #[arg(long)]
    keep_order: bool,

    /// The network's name, for the sheets and for QR codes in the key
    #[arg(long, value_name = "NAME", value_parser = qr::parse_ssid)]
    ssid: Option<String>,

    #[command(flatten)]
    reading: reading::Options,
}

fn wpa_length(text: &str) -> Result<usize, &'static str> {
    text.parse().ok().filter(|length| WPA_LENGTH.contains(length)).ok_or("a WPA password has 8 to 63 characters")
}

/// The listing in `format`, and with `pages` the sheets and the key.
pub(crate) fn run(
    options: &Options,
    sources: Vec<Source>,
    format: Format,
    pages: bool,
    context: &Context,
) -> Result<Output> {
    let (schedule, wanted) = options.schedule(context)?;
    let new_secret = options.secret.is_none().then(random_secret).transpose().map_err(|error| {
        Diagnostic::new(format!("no random secret could be made: {error}"), "give one").option("--secret TEXT")
    })?;
    let secret = options.secret.as_deref().or(new_secret.as_deref()).unwrap_or_default();
    let reprint = options.reprint(&sources, secret, schedule, &wanted);

    let (mut reading, mut found) = (options.reading.start(&[BANK])?, Vec::new());
    reading.each(sources, |input, renames, notes| bank::read(input, renames, notes).map(|bank| found.extend(bank)));
    reading.check()?;
    let (notes, all) = (&mut reading.notes, found.len());
    let (bank, skipped) = bank::sift(found);
    let skips = skipped.iter().map(|Unusable { place, reason }| {
        Diagnostic::new(format!("this question is skipped: {reason}"), "mend it or remove it").at(place.clone())
    });
    if bank.len() < options.questions {
        let what = format!(
            "a puzzle needs {} questions, but the bank has {}",
            options.questions,
            plural(bank.len(), "usable one")
        );
        notes.error(Diagnostic::new(what, "add different multiple-choice questions"));
        skips.for_each(|skip| notes.error(skip));
    } else {
        skips.for_each(|skip| notes.list(skip));
    }
    notes.check()?;

    let dealer = Dealer::new(&bank, secret, schedule, options.questions, options.keep_order);
    let dealt: Vec<_> = dealer.take(wanted.end() + 1).skip(*wanted.start()).collect();
    for puzzle in dealt.iter().filter(|puzzle| puzzle.repeats) {
        let what = format!(
            "the puzzle from {} has the same password as the one before, since its options keep their order",
            puzzle.from
        );
        notes.warn(Diagnostic::new(what, "vary the right letters in the bank"));
    }
    notes.check()?;
    let (ssid, bank_size) = (options.ssid.as_deref(), bank.len());
    let about =
        About { ssid, secret, start: schedule.start, reprint, bank_size, repeated: all - bank_size - skipped.len() };
    let files = if pages { puzzles::pages(&dealt, &about, notes)? } else { Vec::new() };
    let listing = if format == Format::Json { puzzles::json(secret, &dealt, &skipped)? } else { puzzles::text(&dealt) };
    Ok(Output { files, new_secret, ..reading.output(listing) })
}

impl Options {
    /// The schedule, and the numbers of the puzzles that are asked for.
    fn schedule(&self, context: &Context) -> Result<(Schedule, RangeInclusive<usize>)> {
        let usage =
            |what: &str, remedy: &str, option| -> Error { Diagnostic::new(what, remedy).option(option).usage() };
        let from = self.from.unwrap_or(Day::Today).date(context);
        let schedule = Schedule::new(from, self.every, self.weekdays);
        let Some(on) = self.on else {
            let until = self.until.map_or(from, |day| day.date(context));
            check_span(from, until)?;
            let last = schedule.puzzle_on(until).unwrap_or(0);
            if last >= MOST_PUZZLES {
                return Err(usage(
                    &format!("{} puzzles are past the limit of 1,000 in a run", last + 1),
                    "stop sooner",
                    "--until DATE",
                ));
            }
            return Ok((schedule, 0..=last));
        };
        if self.from.is_none() {
            return Err(usage(
                "one day's puzzle depends on when the schedule began",
                "give its first day",
                "--from DATE",
            ));
        }
        if self.secret.is_none() {
            return Err(usage(
                "one day's puzzle depends on the schedule's secret",
                "give the one in its key",
                "--secret TEXT",
            ));
        }
        let early = || {
            usage(&format!("the schedule does not begin until {}", schedule.start), "choose a later day", "--on DATE")
        };
        let number = schedule.puzzle_on(on.date(context)).ok_or_else(early)?;
        Ok((schedule, number..=number))
    }

    /// The command that deals the same puzzles on any later day.
    fn reprint(&self, banks: &[Source], secret: &str, schedule: Schedule, wanted: &RangeInclusive<usize>) -> String {
        let last: Date = schedule.days_of(*wanted.end()).1;
        let mut options = vec![
            ("--from", schedule.start.to_string()),
            (if self.on.is_some() { "--on" } else { "--until" }, last.to_string()),
            ("--every", self.every.to_string()),
            ("--questions", self.questions.to_string()),
            ("--secret", secret.into()),
        ];
        options.extend(self.ssid.clone().map(|ssid| ("--ssid", ssid)));
        options.extend(self.reading.columns.iter().map(|(role, header)| ("--column", format!("{role}={header}"))));
        options.extend(
            (self.reading.encoding != encoding_rs::UTF_8).then(|| ("--encoding", self.reading.encoding.name().into())),
        );

        let quote = |word: &str| shlex::try_quote(word).unwrap_or_default().into_owned();
        let mut words = vec!["homeroom make puzzles".to_owned()];
        words.extend(banks.iter().map(|bank| if bank.file_name.is_empty() { "-".into() } else { quote(&bank.name) }));
        words.extend(
            options.iter().map(|(flag, value)| {
                format!("{flag}{}{}", if value.starts_with('-') { "=" } else { " " }, quote(value))
            }),
        );
        words.extend(
            [(self.weekdays, "--weekdays"), (self.keep_order, "--keep-order")]
                .iter()
                .filter(|(set, _)| *set)
                .map(|(_, flag)| flag.to_string()),
        );
        words.join(" ") + " --out-dir reprint"
    }
}
