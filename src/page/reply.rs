//! What a job sends back to the page: files and warnings, or errors.

use serde::Serialize;
use serde_json::{Value, json};

use crate::diagnostic::{Batch, Cause, Diagnostic, Error, Level, Place, flag_in};
use crate::job::shared::output::Output;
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
    lacks_header: bool,
    is_bad_setting: bool,
}

impl<'a> Fault<'a> {
    fn new(diagnostic: &'a Diagnostic, language: Language) -> Self {
        let [what, remedy] = language.explain(diagnostic);
        let place = diagnostic.place.as_ref();
        let setting = match &diagnostic.cause {
            Cause::BadSetting(flag) => flag.as_deref(),
            _ => diagnostic.option.and_then(flag_in),
        };
        Self {
            place: place.map(|place| in_words(place, language)),
            what,
            remedy,
            excerpt: diagnostic.excerpt.as_deref(),
            setting,
            subjects: &diagnostic.wording.subjects,
            file: place.map(|place| &*place.file),
            id: diagnostic.wording.phrase.as_ref().map(|phrase| &*phrase.id),
            is_note: diagnostic.level == Level::Note,
            lacks_header: diagnostic.cause == Cause::NoHeader,
            is_bad_setting: matches!(diagnostic.cause, Cause::BadSetting(_)),
        }
    }
}

fn in_words(place: &Place, language: Language) -> String {
    match (&place.sheet, place.line) {
        (None, line @ 1..) => language.say(&msg!("form-line", file = place.file, line)),
        _ => place.to_string(),
    }
}

fn faults(batch: &Batch, language: Language) -> Vec<Fault<'_>> {
    batch.kept.iter().map(|diagnostic| Fault::new(diagnostic, language)).collect()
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
