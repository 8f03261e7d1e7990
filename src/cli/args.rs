//! The commands, with the paths that only a command line has.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use crate::job::{self, one_of};
use crate::output::Format;

/// Three school routines, offline: the roll-call question, the Wi-Fi quiz and the message circle
#[derive(Parser)]
#[command(name = "homeroom", version, max_term_width = 110, after_help = "Example:\n  homeroom serve")]
pub(super) enum Command {
    /// Who is present, should study at home, needs remedial work or is absent
    #[command(after_help = include_str!("help/roll-call.txt"), mut_arg("format", offers(job::roll_call::FORMATS)))]
    RollCall {
        #[command(flatten)]
        marks: Marks,
        #[command(flatten)]
        to: Destination,
        #[command(flatten)]
        options: job::roll_call::Options,
    },
    /// Each pupil's record over many days, with flags for absence and remedial work
    #[command(after_help = include_str!("help/term.txt"), mut_arg("format", offers(job::roll_call::FORMATS)))]
    Term {
        #[command(flatten)]
        marks: Marks,
        #[command(flatten)]
        to: Destination,
        #[command(flatten)]
        options: job::term::Options,
    },
    /// The password that a quiz's answers make
    #[command(after_help = include_str!("help/wifi.txt"), mut_arg("format", offers(job::wifi::FORMATS)))]
    Wifi {
        /// Counted text, or a quiz in Aiken, GIFT or a table; - is standard input
        #[arg(default_value = "-", hide_default_value = true)]
        file: PathBuf,
        #[command(flatten)]
        to: Destination,
        #[command(flatten)]
        options: job::wifi::Options,
    },
    /// Who wrote a hurtful message in a circle, and about whom
    #[command(after_help = include_str!("help/messages.txt"), mut_arg("format", offers(job::messages::FORMATS)))]
    Messages {
        /// Counted text or tallies; none or - is standard input
        #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
        files: Vec<PathBuf>,
        #[command(flatten)]
        to: Destination,
        #[command(flatten)]
        options: job::messages::Options,
    },
    /// Prepare the paper for a routine
    #[command(subcommand, after_help = "Example:\n  homeroom make circle names.txt --out-dir circle")]
    Make(Make),
    /// Do all of this in a browser, on this computer only
    #[command(after_help = "Example:\n  homeroom serve --port 8080 --no-open")]
    Serve {
        /// The port on 127.0.0.1 [default: any that is free]
        #[arg(long, value_name = "N", default_value = "0", hide_default_value = true)]
        port: u16,
        /// Print the address, but do not open the browser
        #[arg(long)]
        no_open: bool,
    },
    /// Print completions for a shell
    #[command(
        after_help = "Example:\n  homeroom completions bash > ~/.local/share/bash-completion/completions/homeroom"
    )]
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
}

#[derive(Subcommand)]
pub(super) enum Make {
    /// A blank register for each class on a roster
    #[command(after_help = include_str!("help/register.txt"))]
    Register {
        /// A table of names, with optional Class, ID, Email, Joined and Left
        #[arg(default_value = "-", hide_default_value = true)]
        roster: PathBuf,
        #[command(flatten)]
        folder: Folder,
        #[command(flatten)]
        options: job::register::Options,
    },
    /// A schedule of Wi-Fi puzzles, dealt from question banks
    #[command(after_help = include_str!("help/puzzles.txt"), mut_arg("format", offers(job::puzzles::FORMATS)))]
    #[command(mut_arg("out_dir", |arg| arg.help("Also write sheets.html and key.html, into this folder")))]
    Puzzles {
        /// Questions in Aiken, GIFT or a table; none or - is standard input
        #[arg(value_name = "BANK", default_value = "-", hide_default_value = true)]
        banks: Vec<PathBuf>,
        #[command(flatten)]
        folder: Folder,
        #[command(flatten)]
        to: Destination,
        #[command(flatten)]
        options: job::puzzles::Options,
    },
    /// The seating plan, sheets and blank tally for a message circle
    #[command(after_help = include_str!("help/circle.txt"))]
    Circle {
        /// A roster, or a name per line
        #[arg(default_value = "-", hide_default_value = true)]
        names: PathBuf,
        #[command(flatten)]
        folder: Folder,
        #[command(flatten)]
        options: job::circle::Options,
    },
}

#[derive(Args)]
pub(super) struct Marks {
    /// Tables, counted text, or folders of them; none or - is standard input
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    pub(super) files: Vec<PathBuf>,

    /// Who is expected: a table of names, with optional Class, ID, Email, Joined and Left
    #[arg(long, value_name = "FILE")]
    pub(super) roster: Option<PathBuf>,
}

#[derive(Args, Default)]
pub(super) struct Destination {
    /// Write the report to this file
    #[arg(short, long, value_name = "FILE")]
    pub(super) output: Option<PathBuf>,

    /// The report's format [default: the output file's extension, else text]
    #[arg(long, ignore_case = true)]
    pub(super) format: Option<Format>,
}

#[derive(Args, Default)]
pub(super) struct Folder {
    /// Write the files into this folder [default: the current one]
    #[arg(long, value_name = "DIR")]
    pub(super) out_dir: Option<PathBuf>,

    /// Replace files that are already there
    #[arg(long)]
    pub(super) force: bool,
}

fn offers(formats: &'static [Format]) -> impl FnOnce(clap::Arg) -> clap::Arg {
    move |format| format.value_parser(one_of(formats))
}
