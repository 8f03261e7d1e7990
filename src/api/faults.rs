//! A message as the page shows it, with the questions that would settle it.

use serde::{Deserialize, Serialize};

use crate::date::stamp::DateOrder;
use crate::diagnostic::{Batch, Cause, Diagnostic, Level, Place, flag_in};
use crate::language::Language;
use crate::roll_call::read::vocabulary::Meaning;

const ENCODINGS: [&str; 9] =
    ["utf-8", "windows-1252", "gbk", "big5", "euc-kr", "windows-1250", "windows-1251", "shift_jis", "utf-16le"];

/// Each role that the page offers for a column, and the message that names it.
pub(super) const ROLES: [(&str, &str); 22] = [
    ("name", "column-name"),
    ("first", "page-role-first"),
    ("last", "page-role-last"),
    ("id", "column-id"),
    ("email", "column-email"),
    ("class", "column-class"),
    ("year", "page-role-year"),
    ("phone", "column-phone"),
    ("joined", "column-joined"),
    ("left", "column-left"),
    ("formerly", "column-formerly"),
    ("card", "column-card"),
    ("date", "column-date"),
    ("marks", "column-marks"),
    ("score", "page-role-score"),
    ("status", "column-status"),
    ("note", "column-note"),
    ("seat", "column-seat"),
    ("hurtful", "column-hurtful"),
    ("code", "column-code"),
    ("question", "column-question"),
    ("answer", "column-answer"),
];

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Fault {
    place: Option<String>,
    what: String,
    remedy: String,
    /// The line at fault: the text before, the fault itself, and the text after.
    excerpt: Option<[String; 3]>,
    is_note: bool,
    /// That which its doubts are about.
    file: Option<String>,
    doubts: Vec<Doubt>,
    /// The ID by which an undo dismisses it, if it is a flaw in the journal.
    flaw: Option<String>,
}

/// Something that a teacher can say about a file.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Doubt {
    label: String,
    about: About,
    /// A mark or a header.
    subject: String,
    /// Each value and its name. A month is typed.
    options: Vec<(String, String)>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum About {
    Mark,
    Column,
    Month,
    DateOrder,
    Encoding,
}

#[derive(Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Answer {
    pub(super) about: About,
    subject: String,
    value: String,
}

impl About {
    const ALL: [Self; 5] = [Self::Mark, Self::Column, Self::Month, Self::DateOrder, Self::Encoding];

    pub(super) fn of_flag(flag: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|about| about.flag() == flag)
    }

    pub(super) fn flag(self) -> &'static str {
        ["mark", "column", "month", "date-order", "encoding"][self as usize]
    }

    pub(super) fn options(self, language: Language) -> Vec<(String, String)> {
        let named = |value: &str, id: String| (value.to_owned(), language.say(&msg!(id)));
        match self {
            Self::Mark => {
                Meaning::ALL.map(|(name, _)| named(name, format!("page-means-{}", name.replace('/', "-")))).into()
            }
            Self::Column => ROLES.map(|(role, id)| named(role, id.into())).into(),
            Self::Month => Vec::new(),
            Self::DateOrder => DateOrder::ALL.map(|it| named(it.name(), format!("page-order-{}", it.name()))).into(),
            Self::Encoding => ENCODINGS.map(|label| (label.into(), label.into())).into(),
        }
    }

    pub(super) fn label(self, subject: &str, language: Language) -> String {
        language.say(&msg!(format!("page-ask-{}", self.flag()), subject))
    }
}

impl Answer {
    /// As its flag takes it.
    pub(super) fn written(&self) -> String {
        match self.about {
            About::Mark => format!("{}={}", self.subject, self.value),
            About::Column => format!("{}={}", self.value, self.subject),
            About::Month | About::DateOrder | About::Encoding => self.value.clone(),
        }
    }
}

fn doubts(diagnostic: &Diagnostic, file: &str, language: Language) -> Vec<Doubt> {
    let flag = diagnostic.option.and_then(flag_in).filter(|_| !matches!(diagnostic.cause, Cause::BadSetting(_)));
    let Some(about) = flag.and_then(About::of_flag) else { return Vec::new() };
    let doubt = |subject: &str| Doubt {
        label: about.label(subject, language),
        about,
        subject: subject.into(),
        options: about.options(language),
    };
    match about {
        About::Mark | About::Column => {
            diagnostic.wording.subjects.iter().filter(|it| !it.is_empty()).map(|it| doubt(it)).collect()
        }
        About::Month | About::DateOrder | About::Encoding => vec![doubt(file)],
    }
}

fn in_words(place: &Place, language: Language) -> String {
    match (&place.sheet, place.line) {
        (None, line @ 1..) => language.say(&msg!("request-line", file = place.file, line)),
        _ => place.to_string(),
    }
}

fn flaw_in(diagnostic: &Diagnostic) -> Option<String> {
    let phrase = diagnostic.wording.phrase.as_ref().filter(|phrase| phrase.id.starts_with("journal-"))?;
    phrase.args.iter().find_map(|(name, value)| match value {
        crate::phrase::Arg::Text(id) if *name == "id" => Some(id.clone()),
        _ => None,
    })
}

pub(super) fn all(batch: &Batch, language: Language) -> Vec<Fault> {
    let fault = |diagnostic: &Diagnostic| {
        let [what, remedy] = language.explain(diagnostic);
        let file = diagnostic.place.as_ref().map(|place| place.file.to_string());
        Fault {
            place: diagnostic.place.as_ref().map(|place| in_words(place, language)),
            what,
            remedy,
            excerpt: diagnostic.excerpt.as_deref().cloned(),
            is_note: diagnostic.level == Level::Note,
            doubts: file.as_ref().map(|file| doubts(diagnostic, file, language)).unwrap_or_default(),
            flaw: flaw_in(diagnostic),
            file,
        }
    };
    batch.kept.iter().map(fault).collect()
}
