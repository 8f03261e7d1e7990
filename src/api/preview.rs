//! What a file was taken for, column by column, before it is used.

use std::path::Path;

use serde::Serialize;

use super::desk::in_school;
use super::faults::ROLES;
use super::opening::loose_files;
use super::summary::class_names;
use super::tab::{InTab, Tab};
use super::upload::{Kind, Upload};
use crate::circle::tally::{self, SEATED, TALLY};
use crate::diagnostic::{Notes, OnFault, Result};
use crate::input::count;
use crate::input::source::Opening;
use crate::input::table::body::Table;
use crate::input::table::header::LEFT_OUT;
use crate::input::table::wanted::Wanted;
use crate::language::Language;
use crate::output::Format;
use crate::people::roster::ROSTER;
use crate::questions::bank::CHOICES;
use crate::roll_call::read::MARK_SHEET;
use crate::roll_call::report::Style;
use crate::school::host::Host;
use crate::school::load::{self, Purpose};
use crate::school::print::{follow_up, morning, quiz};
use crate::wifi::report::password;

/// A register of a year has far more, which are days.
const MOST_COLUMNS: usize = 40;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Preview {
    kind: Kind,
    /// If not, the reply's faults say why.
    is_usable: bool,
    columns: Vec<Column>,
    /// What a column can be taken for: each role, and its name.
    roles: Vec<(String, String)>,
    /// What was found in it, in a sentence.
    found: String,
    classes: Vec<String>,
    /// What the command prints for it, if it needs no school.
    answer: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Column {
    header: String,
    /// Its first cell.
    sample: String,
    /// Empty for one that is read in some other way, as a day's is.
    role: String,
}

fn first_table(file: &Upload, wanted: Wanted) -> Option<Table> {
    let reading = file.reading(wanted, Language::default()).ok()?;
    wanted.tables(reading.open(file.source()).ok()?, &[], &mut Notes::default()).ok()?.into_iter().next()
}

pub(super) fn kind_of(file: &Upload) -> Kind {
    let has_count = || {
        let mut input = file.reading(ROSTER, Language::default()).ok()?.open(file.source()).ok()?;
        Some(input.counted(count::parse).is_some() || input.counted(crate::wifi::counted::parse_count).is_some())
    };
    let is_tally = |table: Table| table.header.has("hurtful") || (table.header.has("seat") && table.header.has("code"));
    let is_quiz = |(found, _): (Vec<_>, _)| found.iter().any(Result::is_ok);
    match file.kind {
        Some(kind) => kind,
        None if Path::new(&file.name).extension().is_some_and(|end| end.eq_ignore_ascii_case("zip")) => Kind::Backup,
        None if has_count() == Some(true) => Kind::Counted,
        None if first_table(file, SEATED).is_some_and(is_tally) => Kind::Tally,
        None if first_table(file, MARK_SHEET).is_some() => Kind::Register,
        None if file.questions(CHOICES, Language::default()).is_ok_and(is_quiz) => Kind::Quiz,
        None => Kind::List,
    }
}

pub(super) fn of(mut file: Upload, language: Language, world: &dyn Host, notes: &mut Notes) -> Result<Preview> {
    let kind = *file.kind.insert(kind_of(&file));
    let wanted = match kind {
        Kind::List => Some(ROSTER),
        Kind::Register => Some(MARK_SHEET),
        Kind::Tally => Some(SEATED),
        Kind::Quiz | Kind::Counted | Kind::Backup => None,
    };
    let offered = ROLES.iter().filter(|(role, _)| wanted.is_some_and(|wanted| wanted.roles.concat().contains(role)));
    let roles: Vec<_> = offered.map(|(role, id)| ((*role).into(), language.word(id))).collect();
    let table = wanted.and_then(|wanted| first_table(&file, wanted));
    let columns = table.map(|table| columns(&table, &roles, kind)).unwrap_or_default();
    let (found, classes) = Default::default();
    let mut preview = Preview { kind, is_usable: true, columns, roles, found, classes, answer: None };
    if let Err(error) = preview.read(file, language, world, notes) {
        preview.is_usable = false;
        notes.tolerate(error);
    }
    Ok(preview)
}

fn columns(table: &Table, roles: &[(String, String)], kind: Kind) -> Vec<Column> {
    let header = &table.header;
    // A plain list of names has no header to speak of.
    if header.row().filled().nth(1).is_none() {
        return Vec::new();
    }
    let column = |(at, text): (usize, &str)| {
        let mut own = ROLES.iter().map(|(role, _)| *role).filter(|role| roles.iter().any(|(it, _)| it == role));
        let is_day = kind == Kind::Register && text.contains(|c: char| c.is_ascii_digit());
        let is_key = kind == Kind::List && header.headed("key-header").any(|key| key == at);
        let other = if is_day || is_key || header.recognised().any(|known| known == at) { "" } else { LEFT_OUT };
        Column {
            header: text.into(),
            sample: header.below().iter().map(|row| row.cell(at)).find(|it| !it.is_empty()).unwrap_or_default().into(),
            role: own.find(|role| header.columns(role).any(|known| known == at)).unwrap_or(other).into(),
        }
    };
    header.row().filled().map(column).take(MOST_COLUMNS).collect()
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

impl Preview {
    fn read(&mut self, file: Upload, language: Language, world: &dyn Host, notes: &mut Notes) -> Result<()> {
        match self.kind {
            Kind::List => {
                let (list, drawn) = file.pupils(language)?;
                *notes = drawn;
                let today = world.now().date();
                let on_roll = || list.members.iter().filter(|row| !row.is_gone() && row.stay().left >= today);
                self.classes = class_names(on_roll().filter(|row| !row.person.class.is_empty()));
                self.found = language.say(&msg!("page-pupils-found", count = on_roll().count()));
            }
            Kind::Register => self.read_register(file, language, world, notes)?,
            Kind::Quiz => self.answer = Some(password_of(&file, language)?),
            // One that is still to be marked has no report yet.
            Kind::Tally => self.answer = circles_of(&file, language).ok(),
            Kind::Counted => self.answer = Some(counted(file, language, world)?),
            Kind::Backup => _ = crate::school::backup::restore::unpacked(&file.bytes.0)?,
        }
        Ok(())
    }

    fn read_register(&mut self, file: Upload, language: Language, world: &dyn Host, notes: &mut Notes) -> Result<()> {
        let tab = Tab::new(loose_files(vec![file], language, world)?);
        in_school(&InTab { tab: &tab, world }, language, |school| {
            let query = load::Query { on_fault: OnFault::Stop, ..school.all_days(Purpose::Days) };
            let mut loaded = load::load(&query, school.context)?;
            loaded.days.lend(&mut loaded.reading.notes, |_| ())?;
            let dates = loaded.days.dates();
            self.classes = loaded.days.school().classes.iter().map(|class| class.name.clone()).collect();
            if let Some((first, last)) = dates.first().zip(dates.last()) {
                let [first, last] = [first, last].map(|day| crate::date::shown("long", day));
                self.found = language.say(&msg!("date-range", first, last));
            }
            *notes = loaded.reading.notes;
            Ok(())
        })
    }
}

fn password_of(file: &Upload, language: Language) -> Result<String> {
    let quiz = quiz::read(file.source(), &mut file.reading(CHOICES, language)?)?;
    Ok(text(&password::text(&quiz.answers, quiz.is_in_words)?))
}

fn circles_of(file: &Upload, language: Language) -> Result<String> {
    let assumptions = tally::Assumptions { written: None, date_order: None, is_draft: false };
    let (sources, reading) = (vec![file.source()], file.reading(TALLY, language)?);
    Ok(text(&follow_up::report(sources, (assumptions, OnFault::Stop), Format::Text, reading, |_| Ok(Vec::new()))?.made))
}

/// Counted text does not say which routine it is for, but its second line shows it, even if that has a slip.
fn counted(file: Upload, language: Language, world: &dyn Host) -> Result<String> {
    let is_option = |word: &str| ["-T", "-F"].iter().any(|end| word.to_ascii_uppercase().ends_with(end));
    match file.reading(ROSTER, language)?.open(file.source())?.opening() {
        Opening::Lines([_, second]) if second.split_whitespace().any(is_option) => password_of(&file, language),
        Opening::Lines([_, second]) if count::parse(&second).is_some() => roll_calls_of(file, language, world),
        _ => circles_of(&file, language),
    }
}

fn roll_calls_of(file: Upload, language: Language, world: &dyn Host) -> Result<String> {
    let files = [("homeroom.toml".into(), [].into()), ("registers/counted.txt".into(), file.bytes.0.into())];
    in_school(&InTab { tab: &Tab::new(files.into()), world }, language, |school| {
        let query = load::Query { on_fault: OnFault::Stop, ..school.all_days(Purpose::Days) };
        Ok(text(&morning::report(&query, Style::new("", Format::Text, language), school.context)?.made))
    })
}
