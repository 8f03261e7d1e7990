//! Catalogues for what is written, and word tables for what is read. Both are the files in `languages/`.

pub(crate) mod pattern;
pub(crate) mod words;

use std::borrow::Cow;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::diagnostic::{Batch, Diagnostic};
use crate::phrase::{Arg, Phrase};
use crate::typed::{escape_html, printable};

struct Files {
    code: &'static str,
    words: &'static str,
    /// None for a language that is only read.
    catalogues: &'static [&'static str],
}

const FILES: &[Files] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// English with every letter blotted out, which shows up any text that is in no catalogue.
const PSEUDO: &str = "qps";

/// A language that has a catalogue. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Language {
    index: usize,
    blotted: bool,
}

impl Language {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..FILES.len())
            .filter(|index| !FILES[*index].catalogues.is_empty())
            .map(|index| Self { index, blotted: false })
    }

    /// From a code like `es` or `es-MX`.
    pub(crate) fn find(code: &str) -> Option<Self> {
        match code.split(['-', '_']).next()?.to_ascii_lowercase().as_str() {
            PSEUDO => Some(Self { index: 0, blotted: true }),
            code => Self::all().find(|language| language.code() == code),
        }
    }

    pub(crate) fn code(self) -> &'static str {
        FILES[self.index].code
    }

    /// The code that [`Self::find`] takes for it.
    pub(crate) fn asked_as(self) -> &'static str {
        if self.blotted { PSEUDO } else { self.code() }
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [[OnceLock<FluentBundle<FluentResource>>; 2]; FILES.len()] =
            [const { [OnceLock::new(), OnceLock::new()] }; FILES.len()];
        BUNDLES[self.index][usize::from(self.blotted)].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.code().parse().into_iter().collect());
            // HTML has `<bdi>` for this, and a terminal would show the marks.
            bundle.set_use_isolating(false);
            bundle.set_transform(self.blotted.then_some(blot));
            for text in FILES[self.index].catalogues {
                let resource = FluentResource::try_new((*text).to_owned());
                bundle.add_resource_overriding(resource.unwrap_or_else(|(sound_part, _)| sound_part));
            }
            bundle
        })
    }

    /// The message, or one of its attributes. `cite` is applied to each user's text among the arguments.
    fn format(self, phrase: &Phrase, attribute: Option<&str>, cite: fn(&str) -> String) -> Option<String> {
        let bundle = self.bundle();
        let message = bundle.get_message(&phrase.id)?;
        let pattern = attribute.map_or(message.value(), |name| Some(message.get_attribute(name)?.value()))?;
        let args: FluentArgs = phrase.args.iter().map(|(name, arg)| (*name, self.value(arg, cite))).collect();
        Some(bundle.format_pattern(pattern, Some(&args), &mut Vec::new()).into_owned())
    }

    fn value(self, arg: &Arg, cite: fn(&str) -> String) -> FluentValue<'static> {
        match arg {
            Arg::Text(text) => cite(text).into(),
            Arg::Number(number) => number.into(),
            Arg::Phrase(phrase) => self.format(phrase, None, cite).unwrap_or_default().into(),
            Arg::List(items) => {
                let items = items.iter().map(|item| match self.value(item, cite) {
                    FluentValue::Number(number) => number.as_string(),
                    FluentValue::String(text) => text,
                    _ => Cow::default(),
                });
                items.collect::<Vec<_>>().join(&self.word("list-separator")).into()
            }
        }
    }

    pub(crate) fn say(self, phrase: &Phrase) -> String {
        self.format(phrase, None, str::to_owned).unwrap_or_else(|| phrase.id.to_string())
    }

    /// A message that has no arguments.
    pub(crate) fn word(self, id: &'static str) -> String {
        self.say(&msg!(id))
    }

    /// A message may hold markup of its own. Users' text is escaped, and kept from turning the line round.
    pub(crate) fn html(self, phrase: &Phrase) -> String {
        let cite = |text: &str| format!("<bdi>{}</bdi>", escape_html(&printable(text)));
        self.format(phrase, None, cite).unwrap_or_else(|| phrase.id.to_string())
    }

    /// Whether a line begins as this message does, whatever its arguments. What follows the last may be a plural.
    pub(crate) fn could_say(self, id: &'static str, line: &str) -> bool {
        let message = self.word(id);
        let mut pieces: Vec<&str> =
            message.split('{').map(|piece| piece.split_once('}').map_or(piece, |(_, text)| text)).collect();
        if pieces.len() > 2 {
            pieces.pop();
        }
        let after_first = line.strip_prefix(pieces[0]);
        after_first
            .and_then(|rest| pieces[1..].iter().try_fold(rest, |rest, piece| Some(rest.split_once(piece)?.1)))
            .is_some()
    }

    /// What is wrong, and the remedy.
    pub(crate) fn explain(self, diagnostic: &Diagnostic) -> [String; 2] {
        let [mut what, remedy] = match &diagnostic.wording.phrase {
            Some(phrase) => [self.say(phrase), self.format(phrase, Some("help"), str::to_owned).unwrap_or_default()],
            None => diagnostic.wording.english.clone(),
        };
        let repeats = &diagnostic.wording.repeats;
        if repeats.count > 0 {
            what = self.say(&msg!("fault-repeats", what, count = repeats.count + 1, places = repeats.places));
        }
        [what, remedy].map(|text| printable(&text).into_owned())
    }

    /// A line for each, and one for the rest.
    pub(crate) fn lines(self, batch: &Batch) -> Vec<String> {
        let lines = batch.kept.iter().map(|diagnostic| {
            let [what, remedy] = self.explain(diagnostic);
            self.say(&msg!("fault-line", what = diagnostic.headline(&what), remedy))
        });
        lines.chain((batch.more > 0).then(|| self.say(&msg!("fault-more", count = batch.more)))).collect()
    }

    /// Every message whose ID starts with `prefix`, with `{$name}` where each argument goes.
    pub(crate) fn messages(self, prefix: &str) -> impl Iterator<Item = (&'static str, String)> {
        let lines = FILES[0].catalogues.iter().flat_map(|text| text.lines());
        let ids = lines.filter_map(|line| Some(line.split_once(" =")?.0)).filter(move |id| id.starts_with(prefix));
        ids.map(move |id| (id, self.word(id)))
    }
}

fn blot(text: &str) -> Cow<'_, str> {
    let mut in_tag = false;
    let blotted = text.chars().map(|c| {
        in_tag = c == '<' || (in_tag && c != '>');
        if c.is_ascii_alphabetic() && !in_tag { 'ж' } else { c }
    });
    blotted.collect()
}
