//! A form in, a reply out. `web` and `wasm` both call this, so the page is the same in each.
//!
//! A form becomes a command's words, and its files a folder that exists only in memory.

pub(crate) mod examples;
pub(crate) mod form;
pub(crate) mod reply;
mod settings;
mod words;

use std::ffi::OsString;

use clap::{Command, FromArgMatches, Subcommand};

use crate::diagnostic::Result;
use crate::job::context::{Context, Output};
use crate::job::settings::{Settings, misfit};
use crate::job::{Job, language_in};
use crate::language::Language;
use crate::output::csv::Csv;
use crate::output::file::{File, archive};
use crate::output::{Cell, Format};
use form::{Form, Uploads, World};
use reply::{Answer, Verdict};

/// Each job's command, the stem of its report's name, and its usual format.
const JOBS: [(&str, &str, &str, Option<&str>); 11] = [
    ("roll-call", "roll-call", "roll-call", Some("html")),
    ("term", "term", "term", Some("html")),
    ("wifi", "wifi", "password", Some("html")),
    ("messages", "messages", "follow-up", Some("html")),
    ("puzzles", "make puzzles", "passwords", Some("json")),
    ("questions", "make questions", "questions", Some("json")),
    ("register", "make register", "", None),
    ("circle", "make circle", "", None),
    ("bank", "make bank", "bank", None),
    ("classes", "roll-call", "classes", Some("json")),
    ("seatings", "messages", "seatings", Some("json")),
];

fn commands() -> Command {
    Job::augment_subcommands(Command::new("homeroom"))
}

pub(crate) fn answer(job: &str, mut form: Form, world: World) -> Answer {
    let mut language = form.field("language").and_then(Language::find).unwrap_or_default();
    let files = |files| Output { files, ..Output::default() };
    let output = match (job, JOBS.iter().find(|(name, ..)| *name == job)) {
        (_, Some(known)) => run(known, form, world, &mut language),
        ("words", _) => words::file(&commands(), language).map(|file| files(vec![file])),
        ("examples", _) => Ok(files(examples::all())),
        ("settings", _) => settings::change(&mut form, &commands()).map(files),
        ("table", _) => table(&form).map(|file| files(vec![file])),
        _ => return Answer::refusal(Verdict::NoSuchJob, &fault!("form-no-job").into(), language),
    };
    output.map_or_else(
        |error| Answer::refusal(Verdict::Refused, &error, language),
        |output| Answer::done(output, language),
    )
}

fn run(
    &(job, command, stem, format): &(&str, &str, &str, Option<&str>),
    mut form: Form,
    world: World,
    language: &mut Language,
) -> Result<Output> {
    let root = commands();
    if let Some(format) = format {
        form.assume("format", format);
    }
    if matches!(job, "puzzles" | "questions") {
        form.assume("out-dir", ".");
    }
    let leaf = command.split(' ').try_fold(&root, |parent, name| parent.find_subcommand(name)).unwrap_or(&root);
    let (flags, host): (Vec<OsString>, Uploads) = form.into_words(leaf, world, *language)?;
    let mut words: Vec<OsString> =
        ["homeroom"].into_iter().chain(command.split(' ')).map(Into::into).chain(flags).collect();
    let settings = Settings::apply(&root, &mut words, &host)?;
    *language = language_in(&words);
    let parsed =
        root.try_get_matches_from(words).and_then(|matches| Job::from_arg_matches(&matches)).map_err(|error| {
            let flag = error.get(clap::error::ContextKind::InvalidArg).map(ToString::to_string).unwrap_or_default();
            // The page finds the control by the first subject.
            misfit(&error).about(flag.strip_prefix("--").and_then(|flag| flag.split(' ').next()))
        })?;
    let context = Context::new(&host, settings);
    let mut output =
        if matches!(job, "classes" | "seatings") { parsed.prepare_marking(&context) } else { parsed.run(&context) }?;
    let report = std::mem::take(&mut output.report);
    match job {
        "register" if output.files.len() > 1 => output.files.insert(0, archive("registers", &output.files)?),
        "bank" => output.files.push(File { name: "bank.gift".into(), bytes: report, is_private: false }),
        _ if stem.is_empty() => {}
        // The report is the last of the files, as `-o` would save it.
        _ => output.files.push(File::new(stem, output.format.unwrap_or(Format::Json), report)),
    }
    Ok(output)
}

/// Rows of text, the header first, as a CSV file. This is one of release 1's routes.
fn table(form: &Form) -> Result<File> {
    let rows: Vec<Vec<String>> =
        serde_json::from_str(form.field("rows").unwrap_or_default()).map_err(|_| fault!("form-broken"))?;
    let mut rows = rows.iter().map(|row| row.iter().map(|cell| Cell::Text(cell)));
    Ok(File::new(
        form.field("name").unwrap_or_default(),
        Format::Csv,
        Csv::of(rows.next().into_iter().flatten(), rows)?,
    ))
}
