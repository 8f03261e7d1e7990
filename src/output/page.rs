//! HTML pages. Each template extends `page.html`, which holds the frame and the shared style.

use super::{unwritable, without_controls};
use crate::diagnostic::Result;
use crate::language::Language;

/// A piece of a page.
pub(crate) fn part(template: &impl askama::Template, language: Language) -> Result<String> {
    let html = template.render_with_values(&("language", &language as &dyn std::any::Any)).map_err(unwritable)?;
    Ok(without_controls(&html).map_or(html, String::from))
}

pub(crate) fn render(page: &impl askama::Template, language: Language) -> Result<Vec<u8>> {
    Ok((part(page, language)? + "\n").into_bytes())
}

/// How templates put things into words. A message is given by its ID, or as a `msg!`.
#[allow(unreachable_pub, reason = "askama makes each filter public")]
pub(crate) mod filters {
    use askama::filters::Safe;
    use askama::{Result, Values};
    use jiff::civil::Date;

    use crate::diagnostic::Batch;
    use crate::language::Language;
    use crate::phrase::Phrase;

    pub(crate) trait Message {
        fn phrase(&self) -> Phrase;
    }

    impl Message for str {
        fn phrase(&self) -> Phrase {
            msg!(self.to_owned())
        }
    }

    impl Message for Phrase {
        fn phrase(&self) -> Phrase {
            self.clone()
        }
    }

    impl<T: Message + ?Sized> Message for &T {
        fn phrase(&self) -> Phrase {
            (**self).phrase()
        }
    }

    fn language(values: &dyn Values) -> Result<Language> {
        askama::get_value(values, "language").copied()
    }

    /// As HTML.
    #[askama::filter_fn]
    pub(crate) fn t(message: impl Message, values: &dyn Values) -> Result<Safe<String>> {
        Ok(Safe(language(values)?.html(&message.phrase())))
    }

    /// As text, for a title or an attribute.
    #[askama::filter_fn]
    pub(crate) fn plain(message: impl Message, values: &dyn Values) -> Result<String> {
        Ok(language(values)?.say(&message.phrase()))
    }

    #[askama::filter_fn]
    pub(crate) fn day(date: &Date, values: &dyn Values, form: &str) -> Result<String> {
        Ok(language(values)?.say(&crate::date::shown(form, date)))
    }

    #[askama::filter_fn]
    pub(crate) fn lines(batch: &Batch, values: &dyn Values) -> Result<Vec<String>> {
        Ok(language(values)?.lines(batch))
    }
}
