//! The command line: arguments in, files and streams out, and every exit code.

mod args;
mod inputs;
mod save;
mod show;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::diagnostic::Result;
use crate::input::source::Source;
use crate::job::{self, Context};
use crate::output::Format;
use args::{Command, Destination, Folder, Make, Marks};
use inputs::Inputs;

/// Runs the program. This is for `main.rs`, and is no part of the library's API.
#[doc(hidden)]
pub fn run() -> ExitCode {
    // The workbook reader turns calamine's panics on damaged files into ordinary errors.
    let report_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if !panic.location().is_some_and(|at| at.file().contains("calamine")) {
            report_panic(panic);
        }
    }));
    match execute(Command::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            show::diagnostics("error", &error.faults);
            ExitCode::from(if error.usage { 2 } else { 1 })
        }
    }
}

fn execute(command: Command) -> Result<()> {
    let context = || Context::from(jiff::ZonedDateTime::now());
    let (mut inputs, mut format) = (Inputs::default(), Format::Text);
    let (output, to, folder) = match command {
        Command::RollCall { marks, to, options } => {
            let (sources, roster) = marks.sources(&mut inputs)?;
            format = to.format(job::roll_call::FORMATS, &inputs)?;
            (job::roll_call::run(&options, sources, roster, format, &context())?, to, Folder::default())
        }
        Command::Term { marks, to, options } => {
            let (sources, roster) = marks.sources(&mut inputs)?;
            format = to.format(job::roll_call::FORMATS, &inputs)?;
            (job::term::run(&options, sources, roster, format, &context())?, to, Folder::default())
        }
        Command::Wifi { file, to, options } => {
            let source = inputs.file(file, "the quiz");
            format = to.format(job::wifi::FORMATS, &inputs)?;
            (job::wifi::run(&options, source, format)?, to, Folder::default())
        }
        Command::Messages { files, to, options } => {
            let sources = inputs.files(files, "the circles' marks");
            format = to.format(job::messages::FORMATS, &inputs)?;
            (job::messages::run(&options, sources, format)?, to, Folder::default())
        }
        Command::Make(Make::Register { roster, folder, options }) => (
            job::register::run(&options, inputs.file(roster, "the roster"), &context())?,
            Destination::default(),
            folder,
        ),
        Command::Make(Make::Puzzles { banks, folder, to, mut options }) => {
            let sources = inputs.files(banks, "the question bank");
            format = to.format(job::puzzles::FORMATS, &inputs)?;
            options.secret =
                options.secret.or(std::env::var("HOMEROOM_SECRET").ok().filter(|secret| !secret.is_empty()));
            (job::puzzles::run(&options, sources, format, folder.out_dir.is_some(), &context())?, to, folder)
        }
        Command::Make(Make::Circle { names, folder, options }) => (
            job::circle::run(&options, inputs.file(names, "a name per line"), &context())?,
            Destination::default(),
            folder,
        ),
        Command::Serve { port, no_open } => return serve(port, !no_open),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Command::command(), "homeroom", &mut script);
            return save::to_stdout(&script);
        }
    };
    show::diagnostics("warning", &output.warnings);
    save::all(&output, format, &to, &folder, &inputs)?;
    if let Some(secret) = &output.new_secret {
        show::note(&format!("The secret is {secret}; keep it, to deal these puzzles again with --secret."));
    }
    Ok(())
}

fn serve(port: u16, open_browser: bool) -> Result<()> {
    crate::web::serve(port, |address| {
        save::to_stdout(format!("homeroom is at {address}\n").as_bytes())?;
        show::note("Leave this running while you use the page. Press Ctrl-C to stop.");
        if open_browser && open::that_detached(address).is_err() {
            show::note("No browser could be opened, so go to that address in yours.");
        }
        Ok(())
    })
}

impl Marks {
    fn sources(self, inputs: &mut Inputs) -> Result<(Vec<Source>, Option<Source>)> {
        let files = inputs::with_folders_listed(self.files, self.roster.as_deref())?;
        Ok((inputs.files(files, "the marks"), self.roster.map(|roster| inputs.file(roster, "the roster"))))
    }
}
