//! What Today says besides the pupils: the password, the backup, and a file that has two versions.

use jiff::civil::Date;
use serde::Serialize;

use super::{Asked, wifi};
use crate::diagnostic::Result;
use crate::school::journal::entry::hash;
use crate::school::versions::{self, Rivals, Version};
use crate::school::{School, backup};

const DAYS_BETWEEN_BACKUPS: i32 = 7;
const MOST_LINES: usize = 30;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Reminders {
    /// Whether the router's password is to be changed on the day, if there are puzzles.
    is_password_due: Option<bool>,
    /// In words, if one is due.
    backup: Option<String>,
    rivals: Vec<RivalFile>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RivalFile {
    file: String,
    /// The one that is in place comes first.
    versions: Vec<FileVersion>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct FileVersion {
    hash: String,
    from: String,
    /// The first few that some other version lacks.
    lines: Vec<String>,
}

impl From<Rivals> for RivalFile {
    fn from(Rivals { file, versions }: Rivals) -> Self {
        let texts: Vec<_> = versions.iter().map(|version| String::from_utf8_lossy(&version.bytes)).collect();
        let sets: Vec<foldhash::HashSet<&str>> = texts.iter().map(|text| text.lines().collect()).collect();
        let describe = |(Version { bytes, from }, text): (&Version, &std::borrow::Cow<str>)| {
            let own = text.lines().filter(|line| sets.iter().any(|other| !other.contains(line)));
            FileVersion {
                hash: hash(bytes),
                from: from.clone(),
                lines: own.take(MOST_LINES).map(String::from).collect(),
            }
        };
        Self { file, versions: versions.iter().zip(&texts).map(describe).collect() }
    }
}

fn backup_due(school: &School) -> Result<Option<String>> {
    let age = |day: Date| (school.context.today - day).get_days();
    let words = match backup::last_day(school)? {
        Some(last) => (age(last) > DAYS_BETWEEN_BACKUPS).then(|| msg!("page-backup-old", count = age(last) as usize)),
        None => {
            let first = school.journal()?.days().next();
            first.filter(|first| age(*first) > DAYS_BETWEEN_BACKUPS).map(|_| msg!("page-backup-none"))
        }
    };
    Ok(words.map(|words| school.language().say(&words)))
}

pub(super) fn read(day: Option<Date>, asked: &mut Asked) -> Result<Reminders> {
    let school = asked.school;
    let day = day.unwrap_or(school.context.today);
    Ok(Reminders {
        // What is wrong with the puzzles is said on their own screen.
        is_password_due: wifi::on(school, day).ok().flatten().map(|password| password.due == day),
        backup: backup_due(school)?,
        rivals: versions::rivals(school)?.into_iter().map(RivalFile::from).collect(),
    })
}
