//! Making a school: in an empty folder, or in a tab from whatever files a teacher has.

use std::path::{Path, PathBuf};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::desk::in_school;
use super::faults::About;
use super::folder::{Folder, root};
use super::preview::kind_of;
use super::tab::{Files, InTab, Tab};
use super::upload::{Kind, Upload};
use crate::calendar::Calendar;
use crate::diagnostic::Result;
use crate::input::source::split_name;
use crate::language::Language;
use crate::output::file::safe_stem;
use crate::school::backup::restore;
use crate::school::change::{Change, set_up};
use crate::school::host::Host;
use crate::school::journal::writer::Writer;
use crate::school::load::{self, Purpose};
use crate::school::settings::SCHOOL_FILE;
use crate::school::settings::edit::{self, Edit, Value};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct NewSchool {
    name: String,
    list: Upload,
    #[cfg_attr(test, ts(type = "string"))]
    first_day: Date,
    weekdays: bool,
    #[cfg_attr(test, ts(type = "string[]"))]
    closed: Vec<Date>,
}

impl NewSchool {
    pub(super) fn record(self, language: Language, writer: &Writer, host: &dyn Host) -> Result<Change> {
        let open = Calendar::new(self.weekdays, Vec::new());
        let calendar = self.closed.iter().fold(open, |calendar, day| calendar.with_day(*day, true));
        let new = set_up::NewSchool { name: self.name, first_day: self.first_day, calendar };
        set_up::record(root(), (new, language), self.list.pupils(language)?.0, writer, host)
    }
}

/// Where the page begins.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Opened {
    screen: FirstScreen,
    /// The last that has marks, if the school is made of registers.
    #[cfg_attr(test, ts(type = "string | null"))]
    day: Option<Date>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum FirstScreen {
    Today,
    Roll,
    Circle,
}

pub(super) fn open(mut files: Vec<Upload>, language: Language, world: &dyn Host) -> Result<(Tab, Opened)> {
    let today = Opened { screen: FirstScreen::Today, day: None };
    if files.is_empty() {
        return Ok((Tab::example(), today));
    }
    if files.iter().any(|file| Path::new(&file.name).ends_with(SCHOOL_FILE)) {
        let named = files.into_iter().map(|file| (file.name.into(), file.bytes.0.into()));
        return Ok((Tab::new(restore::within_school(named.collect())?), today));
    }
    files.iter_mut().for_each(|file| file.kind = Some(kind_of(file)));
    let has = |kind| files.iter().any(|file| file.kind == Some(kind));
    match &files[..] {
        [only] if has(Kind::Backup) => return Ok((Tab::new(restore::unpacked(&only.bytes.0)?), today)),
        _ if has(Kind::Backup) => return Err(fault!("request-backup-alone").into()),
        _ => {}
    }
    let (has_marks, has_tallies) = (has(Kind::Register), has(Kind::Tally));
    let tab = Tab::new(loose_files(files, language, world)?);
    let last_day = in_school(&InTab { tab: &tab, world }, language, |school| {
        Ok(load::load(&school.all_days(Purpose::Days), school.context)?.days.dates().last().copied())
    });
    let screen = match (has_marks, has_tallies) {
        (true, _) => FirstScreen::Today,
        (false, true) => FirstScreen::Circle,
        (false, false) => FirstScreen::Roll,
    };
    Ok((tab, Opened { screen, day: last_day.ok().flatten() }))
}

/// Each file keeps its name, which may give its class or its month. So a second of one name gets a folder of its own.
fn place_for(file: &Upload, folder: &str, files: &Files) -> String {
    let (stem, extension) = split_name(&file.name);
    let name =
        format!("{}.{}", safe_stem(stem), if extension.is_empty() { "txt".into() } else { safe_stem(&extension) });
    let path = |copy: usize| if copy == 1 { format!("{folder}/{name}") } else { format!("{folder}/{copy}/{name}") };
    (1..).map(path).find(|path| !files.contains_key(Path::new(path))).unwrap_or_default()
}

/// A school's folder that has these registers, tallies and lists.
pub(super) fn loose_files(uploads: Vec<Upload>, language: Language, world: &dyn Host) -> Result<Files> {
    let of_kind = |kind| uploads.iter().filter(move |file| file.kind == Some(kind));
    let (mut files, mut settled, mut edits) = (Files::new(), Vec::new(), Vec::new());
    let mut add = |file: &Upload, folder: &str, files: &mut Files| -> Result<String> {
        let path = place_for(file, folder, files);
        settled.extend(file.settled(&path)?.iter().map(ToString::to_string));
        files.insert(PathBuf::from(&path), file.bytes.0[..].into());
        Ok(path)
    };
    let has_marks = of_kind(Kind::Register).next().is_some();
    match of_kind(Kind::List).collect::<Vec<_>>()[..] {
        [] => {}
        // Those who have left are needed for the registers' earlier days.
        [list] if has_marks => edits.push(Edit::at_top("roster", Value::One(add(list, "roster", &mut files)?))),
        [list] => files = set_up_from(list, language, world)?,
        _ => return Err(fault!("request-one-list").into()),
    }
    for (kind, folder) in [(Kind::Register, "registers"), (Kind::Tally, "tallies")] {
        of_kind(kind).try_for_each(|file| add(file, folder, &mut files).map(drop))?;
    }
    let marks = uploads.iter().flat_map(|file| &file.answers).filter(|answer| answer.about == About::Mark);
    edits.push(Edit::at_top("mark", Value::Several(marks.map(|answer| answer.written()).collect())));
    edits.push(Edit::at_top("settled", Value::Several(settled)));
    edits.push(Edit::at_top("language", Value::One(language.code().into())));
    edits.extend(has_marks.then(|| Edit::at_top("assume-date", Value::One(world.now().date().to_string()))));
    let so_far = files.get(Path::new(SCHOOL_FILE)).and_then(|bytes| str::from_utf8(bytes).ok()?.parse().ok());
    let mut settings = so_far.unwrap_or_default();
    edit::apply(&mut settings, edits);
    files.insert(SCHOOL_FILE.into(), settings.to_string().as_bytes().into());
    Ok(files)
}

fn set_up_from(list: &Upload, language: Language, world: &dyn Host) -> Result<Files> {
    let tab = Tab::new(Files::new());
    let folder = InTab { tab: &tab, world };
    let (first_day, closed) = (world.now().date(), Vec::new());
    let school = NewSchool { name: String::new(), list: list.clone(), first_day, weekdays: false, closed };
    folder.store(&mut school.record(language, &Writer::new("homeroom", world)?, &folder)?)?;
    Ok(tab.into_files())
}
