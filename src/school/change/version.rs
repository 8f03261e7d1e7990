//! Choosing between two versions of the roster or the settings.

use super::{Change, Replacement};
use crate::diagnostic::Result;
use crate::school::journal::entry::{Body, hash};
use crate::school::journal::shelf::Shelf;
use crate::school::journal::writer::Writer;
use crate::school::settings::SCHOOL_FILE;
use crate::school::{School, versions};

/// `chosen` is the hash of one of the versions that [`versions::rivals`] gives for the file.
pub(crate) fn record(school: &School, file: &str, chosen: &str, writer: &Writer) -> Result<Change> {
    let (host, day) = (school.context.host, school.context.today);
    let rivals = versions::rivals(school)?.into_iter().filter(|rivals| rivals.file == file);
    let version = rivals.flat_map(|rivals| rivals.versions).find(|version| hash(&version.bytes) == chosen);
    let after = version.ok_or_else(|| fault!("record-changed-meanwhile"))?.bytes;
    let path = school.folder().join(file);
    if file == SCHOOL_FILE {
        super::settings::check(&after, host)?;
    } else {
        school.roster_in(after.clone(), &path)?;
    }
    let replacement = Replacement { file: file.into(), before: host.bytes(&path).ok(), after };
    let body = |files| if file == SCHOOL_FILE { Body::Settings { files } } else { Body::Roster { day, files } };
    Change::replacing(vec![replacement], &school.journal()?.open([Shelf::School]), body, writer, host)
}
