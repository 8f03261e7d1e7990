//! A stem or an option as Moodle stores it, in GIFT or XML.

use crate::language::Language;
use crate::questions::html;
use crate::questions::question::{Question, is_too_large};
use crate::questions::text::Text;
use crate::typed::{clip, escape_html};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Markup {
    Html,
    /// Moodle's own format: HTML whose line ends are line breaks.
    HtmlWithLines,
    Markdown,
    Plain,
    /// Moodle shows it as HTML, but it is often typed as plain text.
    Untagged,
}

/// Reads a question's texts, and gathers what they show about printing it.
#[derive(Default)]
pub(super) struct Texts {
    pub(super) has_media: bool,
    is_undrawable: bool,
    has_tags: bool,
}

impl Texts {
    pub(super) fn read(&mut self, source: &str, markup: Markup) -> Text {
        self.has_media |= markup != Markup::Plain && has_media(source);
        self.has_media |=
            markup == Markup::Markdown && source.split_once("![").is_some_and(|(_, rest)| rest.contains("]("));
        self.has_tags |= matches!(markup, Markup::Untagged | Markup::Markdown) && html::has_tags(source);
        self.is_undrawable |= matches!(markup, Markup::Html | Markup::HtmlWithLines) && !html::is_drawable(source);
        match markup {
            // Only a question with a picture in it gets here, for its key.
            _ if is_too_large(source) => {
                Text::typed(&(clip(source, 200) + &crate::code::of("homeroom text 1", source)))
            }
            Markup::Html => Text::from_html(source),
            Markup::HtmlWithLines => Text::from_html_with_lines(source),
            _ => Text::typed(source),
        }
    }

    pub(super) fn finish(&self, mut question: Question) -> Question {
        question.doubts.extend(self.has_tags.then_some("question-tags"));
        question.unprintable(self.is_undrawable.then(|| msg!("why-undrawable")))
    }
}

/// True, then False, each with whether it is right.
pub(super) fn true_and_false(is_true: bool, language: Language) -> Vec<(Text, bool)> {
    let option = |english, id| Text { html: escape_html(&language.word(id)), ..Text::typed(english) };
    vec![(option("True", "option-true"), is_true), (option("False", "option-false"), !is_true)]
}

/// Moodle also turns a link to a sound or a film into a player.
pub(super) fn has_media(html: &str) -> bool {
    const ELEMENTS: [&str; 8] = ["img", "svg", "picture", "audio", "video", "iframe", "object", "embed"];
    const FILES: [&str; 8] = [".mp3", ".wav", ".ogg", ".m4a", ".flac", ".mp4", ".webm", "@@pluginfile@@"];
    html.split('<').skip(1).any(|tag| {
        let tag = tag.split('>').next().unwrap_or_default().to_ascii_lowercase();
        let name = tag.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
        ELEMENTS.contains(&name) || (name == "a" && FILES.iter().any(|file| tag.contains(file)))
    })
}
