//! The command line: arguments in, files and streams out, and every exit code.
//!
//! Each command has a file, with its flags and a call into what is below. What several have in common is in `shared`.

mod backup;
mod computer;
mod history;
mod in_school;
mod job;
mod make_actions;
mod make_bank;
mod make_cards;
mod make_circle;
mod make_puzzles;
mod make_questions;
mod make_register;
mod make_roster;
mod messages;
mod planning;
mod record_office;
mod record_puzzles;
mod record_questions;
mod record_roll;
mod record_roster;
mod record_undo;
mod roll_call;
mod save;
mod scan;
mod serve;
mod settings;
mod shared;
mod show;
mod signals;
mod term;
mod wifi;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::diagnostic::Result;
use crate::language::Language;
use crate::school::context::Context;
use crate::school::settings::Settings;
use computer::Computer;
use in_school::Run;
use job::{Job, language_in};

/// Three school routines, offline: the roll-call question, the Wi-Fi quiz and the message circle
#[derive(Parser)]
#[command(name = "homeroom", version, max_term_width = 110, after_help = "Example:\n  homeroom serve")]
enum Command {
    #[command(flatten)]
    Job(Box<Job>),
    /// Enter something in a school's journal
    #[command(subcommand, after_help = "Example:\n  homeroom record roll school --on today --class 7A 102=a --rest y")]
    Record(Box<Record>),
    /// Who entered what in a school's journal, and when
    #[command(after_help = "Example:\n  homeroom history school --pupil 'Ada Alder' --on today")]
    #[command(mut_arg("format", job::offers(history::FORMATS)))]
    History(history::Flags),
    /// Write a school's whole folder as one zip
    #[command(after_help = "Example:\n  homeroom backup school -o school-2026-11-10.zip")]
    Backup(backup::Flags),
    /// Open a school in a browser, on this computer or on the staff's devices
    #[command(after_help = "Example:\n  homeroom serve school --listen 192.168.1.20:8443")]
    Serve(serve::Flags),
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
enum Record {
    /// Take a class's roll, or correct some of its marks
    #[command(
        after_help = "Example:\n  homeroom record roll school --on today --class 7A 102=a 'Cleo Cedar=ny' --rest y"
    )]
    Roll(record_roll::Flags),
    /// An absence, an arrival, a trip, signing out, or a note
    #[command(after_help = "Example:\n  homeroom record office school late --pupil 102 --on today --at 09:40")]
    Office(record_office::Flags),
    /// A new list of pupils, from a day on
    #[command(after_help = "Example:\n  homeroom record roster school export.csv --on 2027-09-06 --new-year")]
    Roster(record_roster::Flags),
    /// Plan the roll-call's questions, from a day on
    #[command(
        after_help = "Example:\n  homeroom record questions school --from today --class 8B --level middle --topic fractions"
    )]
    Questions(record_questions::Flags),
    /// Plan the Wi-Fi puzzles, from a day on
    #[command(
        after_help = "Example:\n  homeroom record puzzles school --from 2027-01-04 --level primary --ssid Pupils"
    )]
    Puzzles(record_puzzles::Flags),
    /// Cancel an entry, wholly or for one pupil
    #[command(after_help = "Example:\n  homeroom record undo school 2026-11-10.k3f9x2qa.1")]
    Undo(record_undo::Flags),
}

/// Runs the program. This is for `main.rs`, and is no part of the library's API.
#[doc(hidden)]
pub fn run() -> ExitCode {
    let mut language = Language::default();
    ExitCode::from(execute(std::env::args_os().collect(), &mut language).unwrap_or_else(|error| {
        show::diagnostics(&error.faults, language);
        if error.usage { 2 } else { 1 }
    }))
}

/// `language` becomes that in which a fault is to be shown.
fn execute(mut words: Vec<OsString>, language: &mut Language) -> Result<u8> {
    let computer = Computer::default();
    *language = language_in(&words);
    // Settings are the flags of the commands that only read. The others take what they need from the school itself.
    let is_job = words.get(1).and_then(|word| word.to_str()).is_some_and(Job::has_subcommand);
    let jobs = || Job::augment_subcommands(clap::Command::new("homeroom"));
    let settings = if is_job { Settings::apply(&jobs(), &mut words, &computer)? } else { Settings::default() };
    *language = language_in(&words);
    let run = Run { computer: &computer, language };
    match Command::parse_from(words) {
        Command::Record(record) => match *record {
            Record::Roll(flags) => record_roll::run(&flags, run)?,
            Record::Office(flags) => record_office::run(&flags, run)?,
            Record::Roster(flags) => record_roster::run(&flags, run)?,
            Record::Questions(flags) => record_questions::run(&flags, run)?,
            Record::Puzzles(flags) => record_puzzles::run(&flags, run)?,
            Record::Undo(flags) => record_undo::run(&flags, run)?,
        },
        Command::History(flags) => history::run(&flags, run)?,
        Command::Backup(flags) => backup::run(&flags, run)?,
        Command::Job(job) => {
            let language = *run.language;
            let output = job.run(&Context::new(&computer, settings))?;
            show::diagnostics(&output.warnings, language);
            show::diagnostics(&output.asides, language);
            save::all(&output, &computer, language)?;
            return Ok(if output.is_partial { 3 } else { 0 });
        }
        Command::Serve(flags) => serve::run(flags)?,
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Command::command(), "homeroom", &mut script);
            save::to_stdout(&script)?;
        }
    }
    Ok(0)
}
