//! Slides, named slips and the tutors' key.

use askama::Template;
use jiff::civil::Date;

use super::{ByClass, Shown};
use crate::diagnostic::{Batch, Result};
use crate::language::Language;
use crate::output::Format;
use crate::output::file::{File, safe_stem};
use crate::output::page::{self, filters};
use crate::people::classes::by_class;
use crate::people::person::shown_names;
use crate::people::roster::Member;
use crate::phrase::Phrase;
use crate::questions::tries::Asking;

/// The most bytes of slips, which is several terms' for a large school.
const SLIPS_LIMIT: usize = 50 << 20;

/// Each with its tries, and how many a pupil has.
type Days = Vec<(Date, Vec<Shown>, usize)>;

#[derive(Template)]
#[template(path = "roll_call/slides.html")]
struct Slides<'a> {
    /// Each day's questions, with no answers.
    days: Vec<(Date, Vec<&'a str>, usize)>,
}

#[derive(Template)]
#[template(path = "roll_call/slips.html")]
struct Slips<'a> {
    /// The class, the date, the question, its tries and the pupils.
    pages: Vec<(&'a str, Date, &'a str, usize, Vec<&'a str>)>,
}

#[derive(Template)]
#[template(path = "roll_call/key.html")]
struct Key<'a> {
    /// Empty for the school's usual questions.
    class: &'a str,
    days: &'a Days,
    settings: &'a [Phrase],
    command: &'a str,
    warnings: &'a Batch,
}

/// What the pages have besides the questions.
pub(crate) struct Printing<'a> {
    pub(crate) roster: Option<&'a [Member]>,
    /// The settings in words, and the command that prints the pages again.
    pub(crate) settings: &'a [Phrase],
    pub(crate) command: &'a str,
    pub(crate) warnings: &'a Batch,
    pub(crate) language: Language,
}

impl Printing<'_> {
    /// `slides.html` and `key.html`, two more for each class that has its own level, and with a roster `slips.html`.
    pub(crate) fn files(&self, dealt: &ByClass<Vec<Asking>>) -> Result<Vec<File>> {
        let show = |day: &Asking| Ok((day.date, Shown::all(&day.plain, self.language)?, day.allowed()));
        let shown = dealt.try_map(|days| days.iter().map(show).collect::<Result<Days>>())?;
        let mut files = self.slides_and_key("", &shown.usual)?;
        for (class, days) in &shown.own {
            files.extend(self.slides_and_key(class, days)?);
        }
        if let Some(roster) = self.roster {
            files.push(self.slips(roster, &shown)?);
        }
        Ok(files)
    }

    fn slides_and_key(&self, class: &str, days: &Days) -> Result<Vec<File>> {
        if days.is_empty() {
            return Ok(Vec::new());
        }
        let suffix = if class.is_empty() { String::new() } else { format!("-{}", safe_stem(class)) };
        let questions = days
            .iter()
            .map(|(date, tries, allowed)| (*date, tries.iter().map(|one| &*one.question).collect(), *allowed));
        let slides = page::render(&Slides { days: questions.collect() }, self.language)?;
        let key = Key { class, days, settings: self.settings, command: self.command, warnings: self.warnings };
        Ok(vec![
            File::new(&format!("slides{suffix}"), Format::Html, slides),
            File::new(&format!("key{suffix}"), Format::Html, page::render(&key, self.language)?).private(),
        ])
    }

    fn slips(&self, roster: &[Member], shown: &ByClass<Days>) -> Result<File> {
        let bytes_for_pupil: usize = shown.usual.iter().map(|(_, tries, _)| tries[0].question.len() + 200).sum();
        if bytes_for_pupil.saturating_mul(roster.len()) > SLIPS_LIMIT {
            return Err(fault!("slips-large").option("--until DATE").into());
        }
        let classes = by_class(roster, |member| &member.person.class);
        let names: Vec<Vec<String>> = classes
            .iter()
            .map(|(_, members)| shown_names(&members.iter().map(|it| &it.person).collect::<Vec<_>>()))
            .collect();
        let mut pages = Vec::new();
        for ((class, members), names) in classes.iter().zip(&names) {
            for (date, tries, allowed) in shown.of(class) {
                let expected = members.iter().zip(names).filter(|(member, _)| member.is_enrolled(*date));
                let pupils: Vec<&str> = expected.map(|(_, name)| name.as_str()).collect();
                if !pupils.is_empty() {
                    pages.push((class.as_str(), *date, tries[0].question.as_str(), *allowed, pupils));
                }
            }
        }
        Ok(File::new("slips", Format::Html, page::render(&Slips { pages }, self.language)?))
    }
}
