//! What a job sends back to the page: files and warnings, or errors.

use serde::Serialize;
use serde_json::{Value, json};

use crate::diagnostic::{Batch, Diagnostic, Error, Level};
use crate::job::context::Output;
use crate::language::Language;
use crate::output::file::File;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Verdict {
    Done,
    Refused,
    NoSuchJob,
}

pub(crate) struct Answer {
    pub(crate) verdict: Verdict,
    /// An object. Each host adds the files to it in its own way.
    pub(crate) json: Value,
    pub(crate) files: Vec<File>,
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
        let [what, remedy] = language.explain(diagnostic);
        let id = diagnostic.wording.phrase.as_ref().map(|phrase| &*phrase.id);
        let flag = diagnostic.option.and_then(|flag| flag.strip_prefix("--")?.split(' ').next());
        let setting =
            flag.or(subjects.first().map(String::as_str).filter(|_| id.is_some_and(|id| id.starts_with("setting-"))));
        let shown = place.as_ref().map(|place| match (&place.sheet, place.line) {
            (None, line @ 1..) => language.say(&msg!("form-line", file = place.file, line)),
            _ => place.to_string(),
        });
        let file = place.as_ref().map(|place| &*place.file);
        let excerpt = diagnostic.excerpt.as_deref();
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
    pub(super) fn done(output: Output, language: Language) -> Self {
        let Output { files, warnings, new_secret, contents, .. } = output;
        let json = json!({
            "warnings": language.lines(&warnings),
            // The warnings again, in parts.
            "faults": faults(&warnings, language),
            "more": warnings.more,
            "secret": new_secret,
            "contents": contents,
        });
        Self { verdict: Verdict::Done, json, files }
    }

    pub(crate) fn refusal(verdict: Verdict, error: &Error, language: Language) -> Self {
        let json = json!({ "errors": faults(&error.faults, language), "more": error.faults.more });
        Self { verdict, json, files: Vec::new() }
    }
}
