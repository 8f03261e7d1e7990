//! The right answers of one quiz, which make a password.

use crate::diagnostic::Result;
use crate::input::count;
use crate::input::source::Source;
use crate::questions::bank::{self, CHOICES};
use crate::questions::question::Question;
use crate::school::reading::Reading;
use crate::wifi::counted;
use crate::wifi::rule::Answer;

#[derive(Default)]
pub(crate) struct Quiz {
    pub(crate) answers: Vec<Answer>,
    /// It is counted text whose count is written in words.
    pub(crate) is_in_words: bool,
}

pub(crate) fn read(source: Source, reading: &mut Reading) -> Result<Quiz> {
    let mut quiz = Quiz::default();
    let language = reading.language;
    reading.all(vec![source], |mut input, renames, notes| {
        if let Some(lines) = input.counted(counted::parse_count) {
            quiz.is_in_words = count::parse(lines.peek_first()?).is_none();
            quiz.answers = counted::read(lines, notes.strict)?;
            return Ok(());
        }
        for found in bank::read(input, CHOICES, renames, language, notes)? {
            let question = found.and_then(Question::with_options).map_err(|it| it.fault("question-unusable"));
            quiz.answers.extend(notes.keep(question).and_then(|question| Answer::from_index(question.right())));
        }
        Ok(())
    })?;
    Ok(quiz)
}
