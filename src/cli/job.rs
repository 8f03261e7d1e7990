//! The commands that only read. A settings file may give any of their flags.
//!
//! None touches a file, the clock or a stream: it asks its host, and gives back what is to be written.

use clap::Subcommand;

use super::shared::{deal, output, reporting};
use super::{
    make_actions, make_bank, make_cards, make_circle, make_puzzles, make_questions, make_register, make_roster,
};
use super::{messages, roll_call, scan, term, wifi};
use crate::cli::shared::output::Output;
use crate::diagnostic::Result;
use crate::output::Format;
use crate::school::context::Context;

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
    Register(make_register::Options),
    /// The roster as it is once a new list of pupils takes effect, with no history lost
    #[command(after_help = include_str!("help/roster.txt"), mut_arg("format", offers(make_roster::FORMATS)))]
    #[command(mut_arg("format", |arg| arg.help("The roster as CSV, or its changes as JSON [default: csv]")))]
    #[command(mut_arg("output", |arg| arg.help("Write it to this file, which may not be an input")))]
    Roster(make_roster::Options),
    /// The roll-call's question for each school day, with slides, a key and slips
    #[command(after_help = include_str!("help/questions.txt"), mut_arg("format", offers(deal::FORMATS)))]
    #[command(mut_arg("out_dir", |arg| arg.help("Also write the pages and reprint.toml, into this folder")))]
    Questions(make_questions::Options),
    /// An answer card for each pupil, which a camera can read
    #[command(after_help = include_str!("help/cards.txt"))]
    Cards(make_cards::Options),
    /// A day's after-school sheet, and notes for pupils to take home
    #[command(after_help = include_str!("help/actions.txt"))]
    Actions(make_actions::Options),
    /// A schedule of Wi-Fi puzzles, dealt from question banks
    #[command(after_help = include_str!("help/puzzles.txt"), mut_arg("format", offers(deal::FORMATS)))]
    #[command(mut_arg("out_dir", |arg| arg.help("Also write the pages and reprint.toml, into this folder")))]
    Puzzles(make_puzzles::Options),
    /// A bank of different maths questions, in GIFT
    #[command(after_help = "Example:\n  homeroom make bank --level primary --count 200 -o bank.gift")]
    Bank(make_bank::Options),
    /// The seating plan, sheets and blank tally for a message circle
    #[command(after_help = include_str!("help/circle.txt"))]
    Circle(make_circle::Options),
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
            Self::Make(Make::Cards(options)) => make_cards::run(options, context),
            Self::Make(Make::Register(options)) => make_register::run(options, context),
            Self::Make(Make::Roster(options)) => make_roster::run(options, context),
            Self::Make(Make::Questions(options)) => make_questions::run(options, context),
            Self::Make(Make::Actions(options)) => make_actions::run(options, context),
            Self::Make(Make::Puzzles(options)) => make_puzzles::run(options, context),
            Self::Make(Make::Bank(options)) => Ok(make_bank::run(options)),
            Self::Make(Make::Circle(options)) => make_circle::run(options, context),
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
