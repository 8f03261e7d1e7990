//! What goes to standard error.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use crate::diagnostic::{Batch, Diagnostic, plural, printable};

pub(super) fn note(text: &str) {
    say(&format!("{}\n", printable(text)));
}

/// `level` is `error` or `warning`.
pub(super) fn diagnostics(level: &str, batch: &Batch) {
    let mut text: String = batch.kept.iter().map(|diagnostic| layout(level, diagnostic)).collect();
    if batch.more > 0 {
        text += &format!("{level}: and {}\n", plural(batch.more, &format!("more {level}")));
    }
    say(&text);
}

fn layout(level: &str, diagnostic: &Diagnostic) -> String {
    let mut text = format!("{level}: {}\n", diagnostic.headline());
    if let Some([before, fault, after]) = diagnostic.excerpt.as_deref() {
        text += &format!(
            "  | {before}{fault}{after}\n  | {}{}\n",
            " ".repeat(before.width()),
            "^".repeat(fault.width().max(1))
        );
    }
    let option = diagnostic.option.map(|option| format!(" ({option})")).unwrap_or_default();
    text + &format!("  help: {}{option}\n", printable(&diagnostic.remedy))
}

fn say(text: &str) {
    // With standard error closed there is nobody left to tell.
    let _ = io::stderr().write_all(text.as_bytes());
}
