//! What a job sends back to the page: files and warnings, or errors.

use base64::Engine;
use serde::Serialize;

use crate::diagnostic::{Batch, Diagnostic, Error, Level};
use crate::job::context::Output;
use crate::language::Language;
use crate::output::file::File;
use crate::roll_call::ledger::Contents;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Verdict {
    Done,
    Refused,
    NoSuchJob,
}

pub(crate) struct Answer {
    pub(crate) verdict: Verdict,
    pub(crate) json: String,
}

#[derive(Serialize)]
pub(crate) struct Download {
    name: String,
    base64: String,
}

impl From<File> for Download {
    fn from(File { name, bytes, .. }: File) -> Self {
        Self { name, base64: base64::prelude::BASE64_STANDARD.encode(bytes) }
    }
}

#[derive(Serialize)]
struct Fault<'a> {
    place: Option<String>,
    what: String,
    remedy: String,
    excerpt: Option<&'a [String; 3]>,
    /// The name of the form's control that mends it, and what that control offers.
    setting: Option<&'a str>,
    subjects: &'a [String],
    file: Option<&'a str>,
    id: Option<&'a str>,
    is_note: bool,
}

fn faults(batch: &Batch, language: Language) -> Vec<Fault<'_>> {
    let faults = batch.kept.iter().map(|diagnostic @ Diagnostic { place, subjects, .. }| {
        let ([what, remedy], id) =
            (language.explain(diagnostic), diagnostic.wording.phrase.as_ref().map(|phrase| &*phrase.id));
        let flag = diagnostic.option.and_then(|flag| flag.strip_prefix("--")?.split(' ').next());
        let setting =
            flag.or(subjects.first().map(String::as_str).filter(|_| id.is_some_and(|id| id.starts_with("setting-"))));
        let shown = place.as_ref().map(|place| match (&place.sheet, place.line) {
            (None, line @ 1..) => language.say(&msg!("form-line", file = place.file, line)),
            _ => place.to_string(),
        });
        let (file, excerpt) = (place.as_ref().map(|place| &*place.file), diagnostic.excerpt.as_deref());
        Fault {
            place: shown,
            what,
            remedy,
            excerpt,
            setting,
            subjects,
            file,
            id,
            is_note: diagnostic.level == Level::Note,
        }
    });
    faults.collect()
}

impl Answer {
    fn new(verdict: Verdict, value: &impl Serialize) -> Self {
        Self { verdict, json: serde_json::to_string(value).unwrap_or_default() }
    }

    pub(super) fn done(output: Output, language: Language) -> Self {
        #[derive(Serialize)]
        struct Reply<'a> {
            files: Vec<Download>,
            warnings: Vec<String>,
            secret: Option<String>,
            /// The warnings again, in parts.
            faults: Vec<Fault<'a>>,
            more: usize,
            contents: Vec<Contents>,
        }
        let Output { files, warnings, new_secret: secret, contents, .. } = output;
        let files = files.into_iter().map(Download::from).collect();
        let (faults, more) = (faults(&warnings, language), warnings.more);
        Self::new(Verdict::Done, &Reply { files, warnings: language.lines(&warnings), secret, faults, more, contents })
    }

    pub(crate) fn refusal(verdict: Verdict, error: &Error, language: Language) -> Self {
        #[derive(Serialize)]
        struct Refusal<'a> {
            errors: Vec<Fault<'a>>,
            more: usize,
        }
        Self::new(verdict, &Refusal { errors: faults(&error.faults, language), more: error.faults.more })
    }
}
