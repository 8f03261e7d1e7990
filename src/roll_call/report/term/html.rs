//! The term on paper, and the geometry of its grids.

use askama::Template;

use super::needs::{self, Need};
use super::overview::{GOING_WELL, Overview, Table, shade};
use super::weeks::{HEIGHT, WIDTH, in_school};
use crate::diagnostic::{Batch, Result};
use crate::output::page::{self, filters};
use crate::people::classes::by_class;
use crate::roll_call::day::{Day, Presence};
use crate::roll_call::model::flags::percent;
use crate::roll_call::model::gaps::{Gaps, Heading};
use crate::roll_call::model::learning::{TOO_EASY, TOO_HARD};
use crate::roll_call::model::record::Record;
use crate::roll_call::model::term::{Term, Totals};
use crate::roll_call::model::watch::LATELY;
use crate::roll_call::report::Style;

use crate::roll_call::rule::Outcome;

/// The most days that stay legible across a portrait page. A longer term is cut into bands.
const BAND: usize = 65;

/// A day is 10 units square. Each kind has its own shape, so that colour is never needed.
struct Glyph {
    class: &'static str,
    label: &'static str,
    /// Where in the square its path starts, and the rest of the path, from the height of that start.
    path: (usize, &'static str),
}

const GLYPHS: [Glyph; 7] = [
    Glyph { class: "present", label: "outcome-present", path: (5, " 5h0") },
    Glyph { class: "study_at_home", label: "outcome-study", path: (2, " 8l6-6") },
    Glyph { class: "remedial", label: "outcome-remedial", path: (2, " 2l6 6m0-6l-6 6") },
    Glyph { class: "absent", label: "outcome-absent", path: (1, " 5h8") },
    Glyph { class: "excused", label: "list-excused", path: (1, " 1m.5.5h7v7h-7z") },
    Glyph { class: "unmarked", label: "list-unmarked", path: (1, " 9h8v-8z") },
    Glyph { class: "late", label: "list-late", path: (1, " 9.4h8") },
];

/// The places among the glyphs of those that show a day.
fn glyphs_of(day: Day) -> impl Iterator<Item = usize> {
    let (first, second) = match day.presence {
        Presence::Excused => (4, None),
        Presence::Unmarked => (5, None),
        Presence::Late => (day.outcome() as usize, Some(6)),
        Presence::Here | Presence::OffSite | Presence::Absent => (day.outcome() as usize, None),
    };
    [first].into_iter().chain(second)
}

type Missing<'a> = Vec<(String, Vec<&'a Heading<'a>>)>;

#[derive(Template)]
#[template(path = "roll_call/term.html")]
struct Page<'a> {
    school: &'a str,
    term: &'a Term<'a>,
    overview: &'a Overview<'a>,
    tables: Vec<Table<'a>>,
    needs: Vec<(Need, Vec<&'a Record<'a>>)>,
    gaps: &'a Gaps<'a>,
    totals: Totals,
    missing: [(&'static str, Missing<'a>); 2],
    warnings: &'a Batch,
    /// Those of the glyphs, in words.
    labels: [String; GLYPHS.len()],
    names_children: bool,
}

pub(super) fn render(overview: &Overview, warnings: &Batch, style: Style) -> Result<Vec<u8>> {
    pages(overview, warnings, style, true)
}

/// The page that names no child, alone. So it has no warning either.
pub(crate) fn first_page(overview: &Overview, style: Style) -> Result<Vec<u8>> {
    pages(overview, &Batch::default(), style, false)
}

fn pages(overview: &Overview, warnings: &Batch, style: Style, names_children: bool) -> Result<Vec<u8>> {
    let Style { school, language, .. } = style;
    let term = overview.term;
    let gaps = &term.gaps;
    let missing = [("list-not-taken", &gaps.not_taken), ("list-not-expected", &gaps.not_expected)];
    let missing = missing.map(|(title, headings)| (title, by_class(headings, |heading| heading.class)));
    let totals = term.totals();
    let mut labels = GLYPHS.map(|glyph| language.word(glyph.label));
    if totals.asked > 0 {
        labels[Outcome::Present as usize] = language.word("outcome-right-or-unasked");
    }
    let (tables, needs) = (overview.tables(), needs::groups(term));
    page::render(
        &Page { school, term, overview, tables, needs, gaps, totals, missing, warnings, labels, names_children },
        language,
    )
}

impl Page<'_> {
    fn date(&self, at: &usize) -> &jiff::civil::Date {
        &self.term.dates[*at]
    }

    fn was_asked(&self) -> bool {
        self.totals.asked > 0
    }

    fn needing_help(&self) -> usize {
        self.needs.iter().filter(|(need, _)| need.is_open()).map(|(_, records)| records.len()).sum()
    }

    /// A class's own days, in bands of even length.
    fn bands(days: &[usize]) -> impl Iterator<Item = &[usize]> {
        days.chunks(days.len().div_ceil(days.len().div_ceil(BAND).max(1)).max(1))
    }

    /// How many days wide a band is drawn: a short term is not stretched to fill the page.
    fn width(band: &[usize]) -> usize {
        band.len().max(40)
    }

    /// The columns of a band that begin a week, and whether each has room for its date.
    fn weeks(&self, band: &[usize]) -> Vec<(usize, bool)> {
        let week = |column: usize| self.term.dates[band[column]].iso_week_date().first_of_week().ok();
        let starts: Vec<usize> =
            (0..band.len()).filter(|&column| column == 0 || week(column) != week(column - 1)).collect();
        let ends = starts.iter().skip(1).copied().chain([Self::width(band)]);
        starts.iter().zip(ends).map(|(&start, end)| (start, end - start >= 4)).collect()
    }

    /// Each glyph that a pupil has in a band, with its label, how often it comes, and the path that draws them all.
    fn marks(&self, record: &Record, band: &[usize]) -> Vec<(&'static Glyph, &str, usize, String)> {
        let mut marks: Vec<_> =
            GLYPHS.iter().zip(&self.labels).map(|(glyph, label)| (glyph, &**label, 0, String::new())).collect();
        for (column, at) in band.iter().enumerate() {
            for shown in record.day(*at).into_iter().flat_map(glyphs_of) {
                let (Glyph { path: (x, rest), .. }, _, count, path) = &mut marks[shown];
                path.extend(["M", itoa::Buffer::new().format(column * 10 + *x), rest]);
                *count += 1;
            }
        }
        marks.retain(|(_, _, count, _)| *count > 0);
        marks
    }
}
