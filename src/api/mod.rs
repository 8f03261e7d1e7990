//! What the page asks of a school, and what it is told. Both of the page's hosts answer through [`desk::Desk`].
//!
//! Each request is answered by the functions of `school/` that the commands call. Replies are in words and in order,
//! so that the page only draws them. `page/api/types.ts` is generated from the types here.

pub(crate) mod access;
mod backups;
mod cards;
mod circles;
mod day;
pub(crate) mod desk;
pub(crate) mod devices;
mod documents;
pub(crate) mod faults;
pub(crate) mod folder;
mod history;
mod memo;
mod needs;
mod opening;
mod plans;
mod preview;
mod pupils;
mod questions;
mod reminders;
mod reports;
pub(crate) mod request;
mod roll;
mod roster;
mod settings;
mod summary;
pub(crate) mod tab;
#[cfg(test)]
mod tests;
mod today;
mod upload;
mod wifi;
pub(crate) mod words;

use crate::diagnostic::{Notes, Result};
use crate::school::School;
use crate::school::change::{self, Change};
use crate::school::journal::writer::Writer;
use access::User;
use request::{Changing, Reading, Response};

/// What every request about a school is answered with.
struct Asked<'a> {
    school: &'a School<'a>,
    user: &'a User,
    /// What the reply shows as things to check.
    notes: Notes,
}

impl Reading {
    fn answer(self, asked: &mut Asked) -> Result<Response> {
        Ok(match self {
            Self::Today { day } => Response::Today(today::read(day, asked)?),
            Self::Reminders { day } => Response::Reminders(reminders::read(day, asked)?),
            Self::Classes { day } => Response::Classes(day::classes(day, asked)?),
            Self::Roll { day, class } => Response::Roll(roll::read(day, &class, asked)?),
            Self::ClassNames => Response::ClassNames(summary::class_names(asked.school.members()?.iter())),
            Self::Pupils => Response::Pupils(pupils::everyone(asked)?),
            Self::Pupil { key } => Response::Pupil(pupils::year(key, asked)?),
            Self::PupilDay { key, day } => Response::PupilDay(pupils::day(key, day, asked)?),
            Self::History { days } => Response::History(history::latest(days, asked)?),
            Self::Needs { class } => Response::Needs(needs::read(class, asked)?),
            Self::Report(wanted) => Response::Report(reports::make(&wanted, asked)?),
            Self::Plans => Response::Plans(plans::in_force(asked)?),
            Self::Week { class, day } => Response::Week(questions::week(&class, day, asked)?),
            Self::Cards { class, day } => Response::Cards(cards::print(&class, day, asked)?),
            Self::Passwords => Response::Passwords(wifi::passwords(asked)?),
            Self::Puzzles { from, until } => Response::Puzzles(wifi::print(&(from..=until), asked)?),
            Self::Circles { class } => Response::Circles(circles::list(&class, asked)?),
            Self::Sheets(which) => Response::Sheets(circles::sheets(&which, asked)?),
            Self::Tally(which) => Response::Tally(circles::marks::read(&which, asked)?),
            Self::FollowUp(wanted) => Response::FollowUp(circles::follow_up(&wanted, asked)?),
            Self::Settings => Response::Settings(settings::read(asked)?),
            Self::RosterPreview(change) => Response::RosterPreview(roster::preview(change, asked)?),
            Self::BankPreview { bank, routine } => Response::BankPreview(questions::preview(&bank, routine, asked)?),
            Self::Backup => Response::Backup(backups::make(asked)?),
            Self::BackupPreview { zip } => Response::BackupPreview(backups::preview(&zip, asked)?),
        })
    }
}

impl Changing {
    fn work_out(self, asked: &mut Asked, writer: &Writer) -> Result<Change> {
        let school = asked.school;
        match self {
            Self::Step(step) => change::roll::record_step(school, &step, asked.user.is_office(), writer),
            Self::Office(entering) => change::office::record(school, &entering, writer),
            Self::Undo { entry, pupil } => {
                change::undo::record(school, &entry, pupil.as_ref().map(|key| key.as_str()), writer)
            }
            Self::Roster { change, version } => roster::record(change, &version, asked, writer),
            Self::GiveCards { day } => change::roster::record(school, None, day, false, Notes::default(), writer),
            Self::CardsPrinted { class } => change::circle::record_cards(school, class, writer),
            Self::Setting(setting) => settings::record(setting, school, writer),
            Self::Version { file, hash } => change::version::record(school, &file, &hash, writer),
            Self::Plan(plan) => plan.record(school, writer),
            Self::Seat(seats) => circles::seat(&seats, asked, writer),
            Self::KeepCircle { circle, groups } => circles::keep(&circle, &groups, asked, writer),
            Self::BackedUp => crate::school::backup::record(school, writer),
            Self::AddFromBackup { zip, ticked } => backups::add(&zip, &ticked, school, writer),
        }
    }
}
