//! The page's own words.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::language::Language;

/// The page uses these reports' messages as well as its own.
const PREFIXES: [&str; 6] = ["page-", "list-", "level-", "column-", "term-by", "term-year"];

/// The most bytes in the files of one request.
pub(crate) const UPLOAD_LIMIT: usize = 64 << 20;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Words {
    language: String,
    /// Each one's code and name.
    languages: Vec<(String, String)>,
    /// With `{$name}` where each argument goes.
    messages: BTreeMap<String, String>,
    /// Those that have a `count`, as they are when it is one.
    singulars: BTreeMap<String, String>,
    upload_limit: usize,
    /// What draws a question's maths, on a screen as on paper.
    question_style: String,
}

pub(crate) fn all(language: Language) -> Words {
    let messages: Vec<_> = PREFIXES.iter().flat_map(|prefix| language.messages(prefix)).collect();
    let counted = messages.iter().filter(|(_, text)| text.contains("{$count}") && text.matches("{$").count() == 1);
    Words {
        language: language.asked_as().into(),
        languages: Language::all().map(|it| (it.code().into(), it.word("language-name"))).collect(),
        singulars: counted.map(|(id, _)| ((*id).into(), language.say(&msg!(*id, count = 1_usize)))).collect(),
        messages: messages.into_iter().map(|(id, text)| (id.into(), text)).collect(),
        upload_limit: UPLOAD_LIMIT,
        question_style: include_str!("../../templates/style/question.css").into(),
    }
}
