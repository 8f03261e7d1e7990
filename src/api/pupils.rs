//! The office's view of the pupils: finding one, their year, and one of their days.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::Serialize;

use super::history::{self, Entry};
use super::roll::{Look, Tone};
use super::today::act_of;
use super::{Asked, day, reports};
use crate::diagnostic::Result;
use crate::language::Language;
use crate::people::child_key::ChildKey;
use crate::people::classes::natural_order;
use crate::people::roster::Member;
use crate::questions::topic;
use crate::roll_call::day::{Day, Presence};
use crate::roll_call::handout::Shown;
use crate::roll_call::model::flags::percent;
use crate::roll_call::model::term::Term;
use crate::roll_call::office;
use crate::roll_call::rule::Outcome;
use crate::school::change::office::ShownDay;
use crate::school::history::Wanted;
use crate::school::journal::entry::Act;
use crate::school::load::{self, Loaded, Purpose};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ListedPupil"))]
pub(crate) struct Listed {
    key: ChildKey,
    name: String,
    class: String,
    id: String,
    phone: String,
    former_names: Vec<String>,
    /// When they left or will join, in words, unless they are on the roll.
    off_roll: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Year {
    pupil: Listed,
    /// Each one's name, its value, and what that is of.
    figures: Vec<[String; 3]>,
    days: Vec<Square>,
    /// The office's, newest first.
    entries: Vec<Entry>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Square {
    #[cfg_attr(test, ts(type = "string"))]
    day: Date,
    sign: String,
    look: Look,
    is_late: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct OneDay {
    name: String,
    class: String,
    /// What the day came to, once the class has been taken.
    outcome: Option<String>,
    question: Option<Shown>,
    topic: Option<String>,
    /// What the office's entry says now.
    status: Option<Act>,
    arrived: Option<String>,
    shown: ShownDay,
    /// Oldest first.
    entries: Vec<Entry>,
}

/// The row that each child has on `day`, or else the next that they will have, or else their last.
fn rows_on(rows: &[Member], day: Date) -> BTreeMap<ChildKey, &Member> {
    let distance =
        |row: &Member| (row.stay().left < day, row.stay().joined.max(day), std::cmp::Reverse(row.stay().left));
    let mut nearest = BTreeMap::<ChildKey, &Member>::new();
    for row in rows {
        let known = nearest.entry(row.key).or_insert(row);
        *known = std::cmp::min_by_key(*known, row, |row| distance(row));
    }
    nearest
}

impl Listed {
    fn new(row: &Member, today: Date, language: Language) -> Self {
        let long = |day: Date| crate::date::shown("long", &day);
        let off_roll = match row.stay() {
            stay if stay.joined > today => Some(msg!("page-joins", date = long(stay.joined))),
            stay if stay.left < today => Some(msg!("page-left-on", date = long(stay.left))),
            _ => row.is_gone().then(|| msg!("need-left")),
        };
        Self {
            key: row.key,
            name: row.person.name.clone(),
            class: row.person.class.clone(),
            id: row.person.id.clone(),
            phone: row.details.phone.clone(),
            former_names: row.details.former_names.clone(),
            off_roll: off_roll.map(|words| language.say(&words)),
        }
    }
}

/// Those who are on the roll come first, class by class.
pub(super) fn everyone(asked: &mut Asked) -> Result<Vec<Listed>> {
    let (rows, today) = (asked.school.members()?, asked.school.context.today);
    let listed = rows_on(&rows, today).into_values().map(|row| Listed::new(row, today, asked.school.language()));
    let mut listed: Vec<Listed> = listed.collect();
    listed.sort_unstable_by(|one, other| {
        let by_standing = one.off_roll.is_some().cmp(&other.off_roll.is_some());
        by_standing.then_with(|| natural_order(&one.class, &other.class)).then_with(|| one.name.cmp(&other.name))
    });
    Ok(listed)
}

fn find(rows: &[Member], key: ChildKey, day: Date) -> Result<&Member> {
    Ok(rows_on(rows, day).remove(&key).ok_or_else(|| fault!("record-pupil-unknown", name = key.as_str()))?)
}

pub(super) fn in_words(day: Day, language: Language) -> String {
    let outcome = match day.presence {
        Presence::Excused => "list-excused",
        Presence::Unmarked => "list-unmarked",
        Presence::OffSite if day.attempts.count() == 0 => "list-off-site",
        _ => day.outcome().printed(day.attempts.count() > 0),
    };
    let late = (day.presence == Presence::Late).then_some("list-late");
    [outcome].into_iter().chain(late).map(|id| language.word(id)).collect::<Vec<_>>().join(" · ")
}

fn square((date, day): (Date, Day), language: Language) -> Square {
    let (tone, sign) = match day.outcome() {
        Outcome::Present => (Tone::Right, "✓".into()),
        Outcome::StudyAtHome => (Tone::Study, day.attempts.count().to_string()),
        Outcome::Remedial => (Tone::Wrong, "✗".into()),
        Outcome::Absent if day.presence == Presence::Excused => (Tone::Excused, "○".into()),
        Outcome::Absent => (Tone::Absent, "–".into()),
    };
    let look = Look { tone, words: in_words(day, language) };
    Square { day: date, sign, look, is_late: day.presence == Presence::Late }
}

fn figures(days: &[(Date, Day)], flags: &[String], language: Language) -> Vec<[String; 3]> {
    let count = |fits: fn(Day) -> bool| days.iter().filter(|(_, day)| fits(*day)).count();
    let (in_school, asked) = (count(Day::is_in_school), count(|day| day.attempts.count() > 0));
    let share = if days.is_empty() { "–".into() } else { percent(in_school, days.len()) };
    let right = count(|day| day.attempts.count() > 0 && day.outcome() == Outcome::Present);
    let this_year = || language.word("page-this-year");
    let figures = [
        ("column-in-school", share, language.say(&msg!("page-of-days", part = in_school, count = days.len()))),
        ("list-late", count(|day| day.presence == Presence::Late).to_string(), this_year()),
        ("page-right-first", right.to_string(), language.say(&msg!("page-of-asked", count = asked))),
        ("page-stays", count(|day| day.outcome() == Outcome::Remedial).to_string(), this_year()),
        ("page-flags", flags.len().to_string(), flags.join(&language.word("list-separator"))),
    ];
    figures.map(|(id, value, about)| [language.word(id), value, about]).into()
}

/// A leaver's is their last.
pub(super) fn year(key: ChildKey, asked: &mut Asked) -> Result<Year> {
    let (school, language, today) = (asked.school, asked.school.language(), asked.school.context.today);
    let rows = school.members()?;
    let row = find(&rows, key, today)?;
    let span = reports::year_up_to(school, today.min(row.stay().left));
    let Loaded { days, mut reading, .. } = load::load(&school.days(Purpose::Term, span.clone()), school.context)?;
    let term = Term::new(&days, school.thresholds()?, None, &mut reading.notes)?;
    let own = || term.records.iter().filter(|record| record.enrolment.key == Some(key));
    let dated = own().next().map(|record| term.days_of_child(record)).unwrap_or_default();
    let flags: Vec<String> = own().flat_map(|it| it.reasons()).map(|flag| language.say(&flag.label())).collect();
    let wanted = Wanted { pupil: Some(key.as_str()), class: None, day: None, since: *span.start() };
    let mut entries = history::entries(&wanted, |told| told.kind == "office", asked)?;
    entries.reverse();
    let mut enrolments = days.school().class_ids().flat_map(|class| days.school().enrolments_in(class));
    let in_tables = enrolments.find(|who| days.school()[*who].key == Some(key)).map(|who| days.office_entries(who));
    entries
        .extend(office::standing(in_tables.unwrap_or_default()).iter().rev().map(|it| Entry::in_table(it, language)));
    asked.notes = reading.notes;
    Ok(Year {
        pupil: Listed::new(row, today, language),
        figures: figures(&dated, &flags, language),
        days: dated.into_iter().map(|day| square(day, language)).collect(),
        entries,
    })
}

pub(super) fn day(key: ChildKey, date: Option<Date>, asked: &mut Asked) -> Result<OneDay> {
    let (school, language) = (asked.school, asked.school.language());
    let date = date.unwrap_or(school.context.today);
    let shown = ShownDay::now(school, date)?;
    let rows = school.members()?;
    let row = find(&rows, key, date)?;
    let Loaded { days, questions, mut reading, .. } = day::load(school, date, None, Purpose::Days)?;
    let classes = day::each_class(&days, date, &mut reading.notes)?;
    let mut all = classes.iter().flat_map(|class| class.pupils.iter().map(move |pupil| (class.name, pupil)));
    let found = all.find(|(_, (pupil, _))| days.school()[pupil.who].key == Some(key));
    let class = found.map_or(row.person.class.as_str(), |(class, _)| class);
    let asking = questions.asking(Some(class), date).unwrap_or_default();
    let word = found.map(|(_, (pupil, _))| days.office_says(pupil.who, date)).unwrap_or_default();
    let wanted = Wanted { pupil: Some(key.as_str()), class: None, day: Some(date), since: date };
    let mut entries = history::entries(&wanted, |told| told.kind != "roster", asked)?;
    let in_tables = office::standing(found.map(|(_, (pupil, _))| days.office_entries(pupil.who)).unwrap_or_default());
    let in_tables = in_tables.iter().filter(|row| (row.from..=row.until).contains(&date));
    entries.splice(..0, in_tables.map(|row| Entry::in_table(row, language)));
    Ok(OneDay {
        name: row.person.name.clone(),
        class: class.into(),
        outcome: found.and_then(|(_, (_, settled))| Some(in_words(settled.as_ref()?.day, language))),
        question: asking.as_ref().map(|it| Shown::all(&it.plain, language)).transpose()?.into_iter().flatten().next(),
        topic: asking.filter(|it| !it.topic.is_empty()).map(|it| language.say(&topic::label(&it.topic))),
        status: word.status.and_then(act_of),
        arrived: word.times.arrived.map(|time| time.to_string()),
        shown,
        entries,
    })
}
