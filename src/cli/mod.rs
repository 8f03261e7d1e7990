//! The command line: arguments in, files and streams out, and every exit code.

mod computer;
mod save;
mod show;
mod signals;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::diagnostic::Result;
use crate::job::{Job, language_in};
use crate::school::context::Context;
use crate::school::settings::Settings;
use computer::Computer;

/// Three school routines, offline: the roll-call question, the Wi-Fi quiz and the message circle
#[derive(Parser)]
#[command(name = "homeroom", version, max_term_width = 110, after_help = "Example:\n  homeroom serve")]
enum Command {
    #[command(flatten)]
    Job(Box<Job>),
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

/// Runs the program. This is for `main.rs`, and is no part of the library's API.
#[doc(hidden)]
pub fn run() -> ExitCode {
    let mut words: Vec<OsString> = std::env::args_os().collect();
    ExitCode::from(execute(&mut words).unwrap_or_else(|error| {
        show::diagnostics(&error.faults, language_in(&words));
        if error.usage { 2 } else { 1 }
    }))
}

fn execute(words: &mut Vec<OsString>) -> Result<u8> {
    let computer = Computer::default();
    let mut root = Command::command();
    let settings = Settings::apply(&root, words, &computer)?;
    let language = language_in(words);
    let matches = root.try_get_matches_from_mut(&*words);
    match matches
        .and_then(|matches| clap::FromArgMatches::from_arg_matches(&matches))
        .unwrap_or_else(|error| error.exit())
    {
        Command::Job(job) => {
            let output = job.run(&Context::new(&computer, settings))?;
            show::diagnostics(&output.warnings, language);
            show::diagnostics(&output.asides, language);
            save::all(&output, &computer, language)?;
            return Ok(if output.is_partial { 3 } else { 0 });
        }
        Command::Serve { port, no_open } => crate::web::serve(port, |address| {
            save::to_stdout(format!("homeroom is at {address}\n").as_bytes())?;
            show::line("Leave this running while you use the page. Press Ctrl-C to stop.");
            if !no_open && open::that_detached(address).is_err() {
                show::line("No browser could be opened, so go to that address in yours.");
            }
            Ok(())
        })?,
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Command::command(), "homeroom", &mut script);
            save::to_stdout(&script)?;
        }
    }
    Ok(0)
}
