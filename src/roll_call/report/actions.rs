//! What follows from a day's roll-calls: who stays after school, and a note for each pupil to take home.

use askama::Template;
use jiff::civil::Date;

use crate::diagnostic::{Batch, Notes, Result};
use crate::language::Language;
use crate::output::Format;
use crate::output::file::File;
use crate::output::page::{self, filters};
use crate::roll_call::handout::{ByClass, Shown};
use crate::roll_call::model::days::Days;
use crate::roll_call::model::gaps::Gaps;
use crate::roll_call::rule::Outcome;
use crate::typed::quoted;

struct Pupil<'a> {
    name: String,
    class: &'a str,
    attempts: usize,
    stays: bool,
}

pub(crate) struct Actions<'a> {
    date: Date,
    /// Those who should study at home or stay after school, by class.
    pupils: Vec<Pupil<'a>>,
    pub(crate) gaps: Gaps<'a>,
}

/// The pupils who had one question. Its first try is the question, and any others are for practice.
struct Group<'a> {
    tries: &'a [Shown],
    pupils: Vec<&'a Pupil<'a>>,
}

#[derive(Template)]
#[template(path = "roll_call/after_school.html")]
struct AfterSchool<'a> {
    school: &'a str,
    date: Date,
    groups: Vec<Group<'a>>,
    gaps: &'a Gaps<'a>,
    warnings: &'a Batch,
}

/// It has no messages, since one may name a classmate.
#[derive(Template)]
#[template(path = "roll_call/notes_home.html")]
struct NotesHome<'a> {
    school: &'a str,
    date: Date,
    slips: Vec<(&'a Pupil<'a>, &'a [Shown])>,
}

impl<'a> Actions<'a> {
    pub(crate) fn gather(days: &'a Days, date: Date, notes: &mut Notes) -> Result<Self> {
        let mut pupils = Vec::new();
        let mut still_asking = Vec::new();
        let gaps = days.lend(notes, |taken| {
            let class = taken.heading.class;
            if !taken.is_chosen {
                return;
            }
            if taken.still_trying > 0 {
                still_asking.push(fault!("actions-still-asking", class = quoted(class), count = taken.still_trying));
            }
            for pupil in taken.pupils {
                let outcome = pupil.day.outcome();
                if matches!(outcome, Outcome::StudyAtHome | Outcome::Remedial) {
                    let name = days.school()[pupil.who].shown_name();
                    let attempts = pupil.day.attempts.count();
                    pupils.push(Pupil { name, class, attempts, stays: outcome == Outcome::Remedial });
                }
            }
        })?;
        for warning in still_asking {
            notes.warn(warning);
        }
        Ok(Self { date, pupils, gaps })
    }

    /// With no `questions`, both pages have names alone.
    pub(crate) fn files(
        &self,
        questions: Option<&ByClass<Vec<Shown>>>,
        school: &str,
        warnings: &Batch,
        language: Language,
    ) -> Result<Vec<File>> {
        let tries_of = |pupil: &Pupil| questions.map_or(&[][..], |questions| questions.of(pupil.class));
        let mut groups = Vec::<Group>::new();
        for pupil in self.pupils.iter().filter(|pupil| pupil.stays) {
            match groups.iter_mut().find(|group| group.tries == tries_of(pupil)) {
                Some(group) => group.pupils.push(pupil),
                None => groups.push(Group { tries: tries_of(pupil), pupils: vec![pupil] }),
            }
        }
        let date = self.date;
        let sheet = AfterSchool { school, date, groups, gaps: &self.gaps, warnings };
        let slips = self.pupils.iter().map(|pupil| (pupil, tries_of(pupil))).collect();
        Ok(vec![
            File::new("after-school", Format::Html, page::render(&sheet, language)?),
            File::new("notes-home", Format::Html, page::render(&NotesHome { school, date, slips }, language)?),
        ])
    }
}
