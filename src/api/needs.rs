//! The principal's screen: the children who need help, then the topics and the weeks.

use serde::Serialize;

use super::{Asked, reports};
use crate::diagnostic::Result;
use crate::language::Language;
use crate::output::Format;
use crate::people::child_key::ChildKey;
use crate::questions::topic;
use crate::roll_call::model::learning::Score;
use crate::roll_call::model::record::Record;
use crate::roll_call::report::term::needs;
use crate::roll_call::report::term::overview::{self, Overview};
use crate::roll_call::report::term::weeks::{self, in_school};
use crate::school::load::Purpose;
use crate::school::print::term::{self, Part, Wanted};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Needs {
    #[cfg_attr(test, ts(type = "string"))]
    today: jiff::civil::Date,
    /// In words. None until a roll has been taken.
    days: Option<String>,
    groups: Vec<NeedGroup>,
    tables: Vec<TopicTable>,
    advice: Vec<Advice>,
    chart: Chart,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct NeedGroup {
    title: String,
    /// There is something to do about them.
    is_open: bool,
    children: Vec<Child>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Child {
    key: Option<ChildKey>,
    name: String,
    class: String,
    phone: String,
    /// Each one's name, and its figures.
    reasons: Vec<(String, String)>,
    contacted: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TopicTable {
    /// The first is for all topics together.
    topics: Vec<String>,
    rows: Vec<TopicRow>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TopicRow {
    class: String,
    /// Each one's percentage right first time, and its shade.
    cells: Vec<Option<(usize, String)>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Advice {
    class: String,
    /// That to teach again. With none, the class needs another level.
    topic: Option<String>,
    words: String,
    action: String,
}

/// In the units of the drawing.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Chart {
    size: (f64, f64),
    /// Each line across, with its height and its percentage.
    scale: Vec<(f64, usize)>,
    ticks: Vec<(f64, String)>,
    /// This year's points, and last year's.
    lines: [Vec<(f64, f64)>; 2],
    /// The same as text: each week, its share, and that of a year before.
    weeks: Vec<(String, String, Option<String>)>,
}

fn child(record: &Record, language: Language) -> Child {
    let contacted = |day| language.say(&msg!("need-contacted-on", date = crate::date::shown("short", &day)));
    Child {
        key: record.enrolment.key,
        name: record.shown_name(),
        class: record.class.into(),
        phone: record.enrolment.phone().into(),
        reasons: record.reasons().map(|flag| (language.say(&flag.label()), language.say(&flag.figures))).collect(),
        contacted: record.lately.contacted.map(contacted),
    }
}

fn tables(overview: &Overview, language: Language) -> Vec<TopicTable> {
    let cell = |score: Option<Score>| score.map(|score| (score.percent(), overview::shade(&score).into()));
    let table = |table: overview::Table| TopicTable {
        topics: [msg!("term-all-topics")].iter().chain(&table.topics).map(|name| language.say(name)).collect(),
        rows: (table.rows.into_iter())
            .map(|(class, _, cells)| TopicRow { class: class.into(), cells: cells.into_iter().map(cell).collect() })
            .collect(),
    };
    if overview.term.totals().asked == 0 { Vec::new() } else { overview.tables().into_iter().map(table).collect() }
}

fn advice(overview: &Overview, language: Language) -> Vec<Advice> {
    let topics = overview.weak_topics().into_iter().map(|(class, name, score)| Advice {
        class: class.into(),
        topic: Some(name.into()),
        words: language.say(&msg!("term-class-topic", class, topic = topic::label(name), percent = score.percent())),
        action: language.word("page-plan-week"),
    });
    let levels = overview.learning.classes.iter().filter_map(|class| {
        let lately = class.lately?;
        let (words, action) = match (lately.is_too_hard(), lately.is_too_easy()) {
            (true, _) => ("page-too-hard", "page-lower-level"),
            (_, true) => ("page-too-easy", "page-higher-level"),
            _ => return None,
        };
        let words = language.say(&msg!(words, class = class.name, percent = lately.percent()));
        Some(Advice { class: class.name.into(), topic: None, words, action: language.word(action) })
    });
    topics.chain(levels).collect()
}

fn chart(overview: &Overview, language: Language) -> Chart {
    let chart = overview.chart();
    let short = |day| language.say(&crate::date::shown("short", &day));
    Chart {
        size: (weeks::WIDTH, weeks::HEIGHT),
        scale: chart.scale().collect(),
        ticks: chart.ticks().map(|(x, monday)| (x, short(monday))).collect(),
        lines: chart.lines(),
        weeks: chart
            .weeks
            .iter()
            .map(|(day, own, was)| (short(*day), in_school(own), was.as_ref().map(in_school)))
            .collect(),
    }
}

pub(super) fn read(class: Option<String>, asked: &mut Asked) -> Result<Needs> {
    let (school, language) = (asked.school, asked.school.language());
    let mut query = school.days(Purpose::Term, reports::year_up_to(school, school.context.today));
    query.choice.classes.extend(class);
    let wanted = Wanted { part: Part::Report, thresholds: school.thresholds()?, pupil: None };
    let printed = term::work_out(&query, &wanted, Format::Html, school.context, |overview, _| {
        let long = |day| crate::date::shown("long", &day);
        let group = |(need, records): (needs::Need, Vec<&Record>)| NeedGroup {
            title: language.word(need.title()),
            is_open: need.is_open(),
            children: records.into_iter().map(|record| child(record, language)).collect(),
        };
        let days = overview.term.span().map(|(first, last)| msg!("date-range", first = long(first), last = long(last)));
        Ok(Needs {
            today: school.context.today,
            days: days.map(|days| language.say(&days)),
            groups: needs::groups(overview.term).into_iter().map(group).collect(),
            tables: tables(overview, language),
            advice: advice(overview, language),
            chart: chart(overview, language),
        })
    })?;
    asked.notes = printed.reading.notes;
    Ok(printed.made)
}
