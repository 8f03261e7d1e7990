//! What goes to standard error.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use crate::diagnostic::{Batch, Diagnostic, Level};
use crate::language::Language;
use crate::typed::printable;

pub(super) fn line(text: &str) {
    say(&format!("{}\n", printable(text)));
}

pub(super) fn diagnostics(batch: &Batch, language: Language) {
    let mut text: String = batch.kept.iter().map(|diagnostic| layout(diagnostic, language)).collect();
    if let Some(worst) = batch.kept.iter().map(|diagnostic| diagnostic.level).min_by_key(|level| *level as u8)
        && batch.more > 0
    {
        let more = msg!(if worst == Level::Error { "more-errors" } else { "fault-more" }, count = batch.more);
        text += &format!("{}: {}\n", level(worst, language), language.say(&more));
    }
    say(&text);
}

fn level(level: Level, language: Language) -> String {
    language.word(["level-error", "level-warning", "level-note"][level as usize])
}

fn layout(diagnostic: &Diagnostic, language: Language) -> String {
    let language = if diagnostic.wording.phrase.is_some() { language } else { Language::default() };
    let [what, remedy] = language.explain(diagnostic);
    let mut text = format!("{}: {}\n", level(diagnostic.level, language), diagnostic.headline(&what));
    if let Some([before, fault, after]) = diagnostic.excerpt.as_deref() {
        text += &format!(
            "  | {before}{fault}{after}\n  | {}{}\n",
            " ".repeat(before.width()),
            "^".repeat(fault.width().max(1))
        );
    }
    let option = diagnostic.option.map(|option| format!(" ({option})")).unwrap_or_default();
    text + &format!("  {}: {remedy}{option}\n", language.word("level-help"))
}

fn say(text: &str) {
    // With standard error closed there is nobody left to tell.
    let _ = io::stderr().write_all(text.as_bytes());
}
