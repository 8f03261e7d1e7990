//! A file that comes with a request, and what the teacher has said about it.

use serde::{Deserialize, Serialize};

use super::documents::Bytes;
use super::faults::{About, Answer};
use crate::diagnostic::{Notes, Result};
use crate::input::source::Source;
use crate::input::table::wanted::Wanted;
use crate::language::Language;
use crate::people::roster::{Listed, ROSTER};
use crate::questions::question::Found;
use crate::school::reading::{Options, Reading};
use crate::school::settled::{self, Settled};
use crate::school::values::BadValue;

#[derive(Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Upload {
    /// With its folders, if a whole folder is opened. Pasted text has none.
    pub(super) name: String,
    pub(super) bytes: Bytes,
    /// With none, its content tells.
    pub(super) kind: Option<Kind>,
    /// Of two about one thing, the later holds.
    pub(super) answers: Vec<Answer>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "FileKind"))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Kind {
    List,
    Register,
    Quiz,
    Tally,
    Counted,
    Backup,
}

impl Upload {
    pub(super) fn source(&self) -> Source {
        Source::from_bytes(&self.name, &self.name, self.bytes.0.clone())
    }

    /// Its answers, for when it lies at `path`. What a mark means is the whole school's, and is not among them.
    pub(super) fn settled(&self, path: &str) -> Result<Vec<Settled>> {
        let mut all = Vec::<Settled>::new();
        for answer in self.answers.iter().filter(|answer| answer.about != About::Mark) {
            let answer = settled::Answer::parse(answer.about.flag(), &answer.written());
            let answer = answer.map_err(|BadValue(reason)| fault!("setting-bad", reason))?;
            all.retain(|earlier| !earlier.answer.rivals(&answer));
            all.push(Settled::new(path, &self.bytes.0, answer));
        }
        Ok(all)
    }

    /// Nothing that the school has settled about its own files bears on it.
    pub(super) fn reading(&self, wanted: Wanted, language: Language) -> Result<Reading> {
        Options { language, settled: self.settled(&self.name)?, ..Options::default() }.start(&[wanted])
    }

    pub(super) fn pupils(&self, language: Language) -> Result<(Listed, Notes)> {
        let mut reading = self.reading(ROSTER, language)?;
        Ok((reading.new_list(self.source(), None)?, reading.notes))
    }

    pub(super) fn questions(&self, wanted: Wanted, language: Language) -> Result<(Vec<Found>, Notes)> {
        let mut reading = self.reading(wanted, language)?;
        Ok((reading.banks(vec![self.source()], wanted)?, reading.notes))
    }
}
