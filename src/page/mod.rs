//! A form in, a reply out. `web` and `wasm` both call this, so the page is the same in each.
//!
//! A form becomes a command's words, and its files a folder that exists only in memory.

mod bank;

mod day;
mod enrolled;
mod examples;
pub(crate) mod form;
mod frame;
mod jobs;
mod marking;
mod pupil;
pub(crate) mod reply;
mod request;
mod settings;

mod words;

use std::ffi::OsString;

use clap::{Command, FromArgMatches, Subcommand};

use crate::diagnostic::{Cause, Result, flag_in};
use crate::job::shared::output::Output;
use crate::job::{Job, Make, language_in};
use crate::language::Language;

use crate::output::Format;
use crate::output::file::{File, archive};
use crate::school::context::Context;
use crate::school::settings::{Settings, misfit};
use form::{Form, Uploads, World};
use jobs::{CommandJob, PageJob};
use reply::{Answer, Verdict};

fn commands() -> Command {
    Job::augment_subcommands(Command::new("homeroom"))
}

pub(crate) fn answer(job: &str, mut form: Form, world: World) -> Answer {
    let mut language = form.field("language").and_then(Language::find).unwrap_or_default();
    let files = |files| Output { files, ..Output::default() };
    let Some(job) = PageJob::named(job) else {
        return Answer::refusal(Verdict::NoSuchJob, &fault!("form-no-job").into(), language);
    };
    let wanted = form.wanted.clone();
    let output = match job {
        PageJob::Command(job) => run(job, form, world, &mut language),
        PageJob::Words => words::file(&commands(), language).map(|file| files(vec![file])),
        PageJob::Request => request::answer(form, world, language, commands),
        PageJob::Examples => Ok(files(examples::all())),
        PageJob::Settings => settings::read(&mut form, &commands()).map(|file| files(vec![file])),
        PageJob::Frame => frame::cards(&mut form).map(|file| files(vec![file])),
    };
    let mut answer = match output {
        Ok(output) => Answer::done(output, language),
        Err(error) => Answer::refusal(Verdict::Refused, &error, language),
    };
    answer.json["wanted"] = wanted.paths().into();
    answer
}

/// The form's settings may change the `language` of the reply.
fn run(job: CommandJob, mut form: Form, world: World, language: &mut Language) -> Result<Output> {
    if let Some((_, format)) = job.report().filter(|_| job != CommandJob::Enrolled) {
        form.assume("format", format.extension());
    }
    if matches!(job, CommandJob::Puzzles | CommandJob::Questions) {
        form.assume("out-dir", ".");
    }
    let is_for_puzzles = form.field("questions").is_some();
    let is_for_families = matches!(job, CommandJob::Actions | CommandJob::Questions) || form.field("letters").is_some();
    let root = commands();
    let command = job.command().iter().try_fold(&root, |parent, name| parent.find_subcommand(name)).unwrap_or(&root);
    let (flags, host): (Vec<OsString>, Uploads) = form.into_words(command, world, *language)?;
    let mut words: Vec<OsString> = ["homeroom"].iter().chain(job.command()).map(Into::into).chain(flags).collect();
    let settings = Settings::apply(&root, &mut words, &host)?;
    *language = language_in(&words);
    if let Some(own) = settings.table("").text("language").filter(|_| is_for_families) {
        words.retain(|word| !word.to_string_lossy().starts_with("--language="));
        words.insert(1 + job.command().len(), format!("--language={own}").into());
    }
    check_reprint(job, &settings)?;
    let context = Context::new(&host, settings);
    let output = match (job, parse(root, words)?) {
        (CommandJob::Classes, Job::RollCall(options)) => marking::classes(&options.school, &context),
        (CommandJob::Seatings, Job::Messages(options)) => marking::seatings(&options, &context),
        (CommandJob::Day, Job::RollCall(options)) => day::classes(&options.school, &context),
        (CommandJob::Pupil, Job::Term(options)) => pupil::year(&options, &context),
        (CommandJob::Enrolled, Job::Make(Make::Circle(options))) => enrolled::list(&options, &context),
        (CommandJob::Preview, Job::Make(Make::Puzzles(options))) => {
            bank::preview(&options.deal, is_for_puzzles, &context)
        }
        (_, command) => command.run(&context),
    };
    with_downloads(job, output?)
}

/// With only the other routine's `reprint.toml`, a reprint would be dealt afresh.
fn check_reprint(job: CommandJob, settings: &Settings) -> Result<()> {
    let (own, other) = match job {
        CommandJob::Puzzles => ("puzzles", "questions"),
        CommandJob::Questions => ("questions", "puzzles"),
        _ => return Ok(()),
    };
    let is_kept = |table| settings.table(table).has_own("deal");
    if settings.is_from_reprint() && is_kept(other) && !is_kept(own) {
        return Err(fault!("form-other-reprint").into());
    }
    Ok(())
}

fn parse(root: Command, words: Vec<OsString>) -> Result<Job> {
    let parsed = root.try_get_matches_from(words).and_then(|matches| Job::from_arg_matches(&matches));
    parsed.map_err(|error| {
        let usage = error.get(clap::error::ContextKind::InvalidArg).map(ToString::to_string).unwrap_or_default();
        let mut fault = misfit(&error);
        fault.cause = Cause::BadSetting(flag_in(&usage).map(Into::into));
        fault.into()
    })
}

/// The report becomes the last of the files, as `-o` would save it. Several registers also come as one archive.
fn with_downloads(job: CommandJob, mut output: Output) -> Result<Output> {
    let report = std::mem::take(&mut output.report);
    if let Some((stem, _)) = job.report() {
        output.files.push(File::new(stem, output.format.unwrap_or(Format::Json), report));
    } else if job == CommandJob::Bank {
        output.files.push(File { name: "bank.gift".into(), bytes: report, is_private: false });
    } else if job == CommandJob::Register && output.files.len() > 1 {
        output.files.insert(0, archive("registers", &output.files)?);
    }
    Ok(output)
}
