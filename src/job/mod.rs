//! A file for each command: its options, their checks, and its work. What they share is in `shared`.
//!
//! The command line, the page and settings files all parse their options with the definitions here, so each
//! default and check exists once. A job touches no file, clock or stream: it asks its `host`.

mod actions;
mod bank;
mod cards;
pub(crate) mod circle;
pub(crate) mod messages;
mod puzzles;
mod questions;
mod register;
pub(crate) mod roll_call;
pub(crate) mod roster;

mod scan;
pub(crate) mod shared;
pub(crate) mod term;
mod wifi;

use clap::Subcommand;

use crate::diagnostic::Result;
use crate::job::shared::output::Output;
use crate::output::Format;
use crate::school::context::Context;
use shared::{deal, output, reporting};

#[derive(Subcommand)]
pub(crate) enum Job {
    /// Who is present, should study at home, needs remedial work or is absent
    #[command(after_help = include_str!("help/roll-call.txt"), mut_arg("format", offers(reporting::FORMATS)))]
    RollCall(roll_call::Options),
    /// Each pupil's record over many days, with flags for absence and remedial work
    #[command(after_help = include_str!("help/term.txt"), mut_arg("format", offers(reporting::FORMATS)))]
    Term(term::Options),
    /// The password that a quiz's answers make
    #[command(after_help = include_str!("help/wifi.txt"), mut_arg("format", offers(wifi::FORMATS)))]
    Wifi(wifi::Options),
    /// Who wrote a hurtful message in a circle, and about whom
    #[command(after_help = include_str!("help/messages.txt"), mut_arg("format", offers(messages::FORMATS)))]
    Messages(messages::Options),
    /// Read the answer cards that pupils hold up in a photo

    #[command(after_help = include_str!("help/scan.txt"), mut_arg("format", offers(scan::FORMATS)))]
    Scan(scan::Options),
    /// Prepare the paper for a routine
    #[command(subcommand, after_help = "Example:\n  homeroom make circle names.txt --out-dir circle")]
    Make(Make),
}

#[derive(Subcommand)]
pub(crate) enum Make {
    /// A blank register for each class on a roster
    #[command(after_help = include_str!("help/register.txt"))]
    Register(register::Options),
    /// The roster as it is once a new list of pupils takes effect, with no history lost
    #[command(after_help = include_str!("help/roster.txt"), mut_arg("format", offers(roster::FORMATS)))]
    #[command(mut_arg("format", |arg| arg.help("The roster as CSV, or its changes as JSON [default: csv]")))]
    #[command(mut_arg("output", |arg| arg.help("Write it to this file, which may not be an input")))]
    Roster(roster::Options),
    /// The roll-call's question for each school day, with slides, a key and slips
    #[command(after_help = include_str!("help/questions.txt"), mut_arg("format", offers(deal::FORMATS)))]
    #[command(mut_arg("out_dir", |arg| arg.help("Also write the pages and reprint.toml, into this folder")))]
    Questions(questions::Options),
    /// An answer card for each pupil, which a camera can read
    #[command(after_help = include_str!("help/cards.txt"))]
    Cards(cards::Options),
    /// A day's after-school sheet, and notes for pupils to take home
    #[command(after_help = include_str!("help/actions.txt"))]
    Actions(actions::Options),
    /// A schedule of Wi-Fi puzzles, dealt from question banks
    #[command(after_help = include_str!("help/puzzles.txt"), mut_arg("format", offers(deal::FORMATS)))]
    #[command(mut_arg("out_dir", |arg| arg.help("Also write the pages and reprint.toml, into this folder")))]
    Puzzles(puzzles::Options),
    /// A bank of different maths questions, in GIFT
    #[command(after_help = "Example:\n  homeroom make bank --level primary --count 200 -o bank.gift")]
    Bank(bank::Options),
    /// The seating plan, sheets and blank tally for a message circle
    #[command(after_help = include_str!("help/circle.txt"))]
    Circle(circle::Options),
}

pub(crate) fn offers(formats: &'static [Format]) -> impl FnOnce(clap::Arg) -> clap::Arg {
    move |format| format.value_parser(output::one_of(formats))
}

impl Job {
    pub(super) fn run(&self, context: &Context) -> Result<Output> {
        match self {
            Self::RollCall(options) => roll_call::run(options, context),
            Self::Term(options) => term::run(options, context),
            Self::Wifi(options) => wifi::run(options, context),
            Self::Messages(options) => messages::run(options, context),

            Self::Scan(options) => scan::run(options, context),
            Self::Make(Make::Cards(options)) => cards::run(options, context),
            Self::Make(Make::Register(options)) => register::run(options, context),
            Self::Make(Make::Roster(options)) => roster::run(options, context),
            Self::Make(Make::Questions(options)) => questions::run(options, context),
            Self::Make(Make::Actions(options)) => actions::run(options, context),
            Self::Make(Make::Puzzles(options)) => puzzles::run(options, context),
            Self::Make(Make::Bank(options)) => Ok(bank::run(options)),
            Self::Make(Make::Circle(options)) => circle::run(options, context),
        }
    }
}

/// The language that a command's words ask for, so that even a fault in its settings can be put in it.
pub(crate) fn language_in(words: &[std::ffi::OsString]) -> crate::language::Language {
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    let mut codes = words
        .windows(2)
        .filter_map(|pair| pair[1].strip_prefix("--language=").or((pair[0] == "--language").then_some(&pair[1])));
    codes.next_back().and_then(crate::language::Language::find).unwrap_or_default()
}
