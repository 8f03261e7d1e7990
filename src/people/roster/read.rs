//! A roster, or a new list of pupils, from its table.

use jiff::civil::Date;

use super::ends::{EndColumns, Ends};
use super::standing::StandingColumns;
use super::unread_dates::UnreadDates;
use super::{Details, Listed, Member, Stay};
use crate::date::order::Evidence;
use crate::date::stamp::DateOrder;
use crate::diagnostic::{Notes, Result, column_letters};
use crate::input::row::Row;
use crate::input::source::Input;
use crate::input::table::body::Table;
use crate::input::table::header::{Header, Rename};
use crate::input::table::wanted::Wanted;
use crate::language::words;
use crate::people::child_key::ChildKey;
use crate::people::children;
use crate::people::classes::choose_groups;
use crate::people::columns::{self, Columns, has_name, without_guard};
use crate::people::name::{key, tidy};
use crate::typed::quoted;

pub(crate) const ROSTER: Wanted = Wanted {
    roles: &[columns::ROLES, &["joined", "left", "enrolment", "formerly", "card", "phone"]],
    lacks: |header| (!has_name(header)).then_some("needs-name"),
    needs: "needs-name",
    lone: Some("name"),
    empty_corner: None,
    mistaken: |_| None,
};

/// What a school's own column is called, once the roster has homeroom's Keys.
const OLD_KEY: &str = "Old key";

/// A member for each row, with its child's Key. In a workbook of several, a worksheet's name stands in for a Class column.
pub(crate) fn read(input: Input, renames: &[Rename], order: Option<DateOrder>, notes: &mut Notes) -> Result<Listed> {
    read_rows(input, renames, order, Date::MIN, notes)
}

/// The same without the rows that ended before `first`, of which an old school has ten times as many.
///
/// It only accepts. If there is anything to say, or a row's Key must be worked out from the others, it gives nothing.
pub(crate) fn read_from(input: Input, renames: &[Rename], order: Option<DateOrder>, first: Date) -> Option<Listed> {
    let mut notes = Notes::default();
    let listed = read_rows(input, renames, order, first, &mut notes).ok()?;
    super::distinct(listed.members.clone(), &mut notes);
    let has_keys = listed.members.iter().all(|row| row.details.written_key.is_some());
    (has_keys && notes.check().is_ok() && notes.warnings.kept.is_empty()).then_some(listed)
}

fn read_rows(
    input: Input,
    renames: &[Rename],
    order: Option<DateOrder>,
    first: Date,
    notes: &mut Notes,
) -> Result<Listed> {
    let order = input.said.date_order.or(order);
    let mut reader = Reader { listed: Listed::default(), ends: Vec::new(), dates: Evidence::new(order), first };
    for table in ROSTER.tables(input, renames, notes)? {
        reader.read_table(table, notes)?;
    }
    let Reader { mut listed, ends, dates, .. } = reader;
    let order = dates.settle()?;
    for (member, ends) in listed.members.iter_mut().zip(ends) {
        let stay = ends.map_or(Some(Stay::ALWAYS), |ends| ends.stay(order));
        if stay.is_none() {
            notes.error(fault!("roster-left-early", name = quoted(&member.person.name)).at(member.place.clone()));
        }
        member.stays.push(stay.unwrap_or(Stay::ALWAYS));
    }
    children::group(&mut listed.members, notes);
    Ok(listed)
}

struct Reader {
    listed: Listed,
    /// Each row's, unless they are at fault.
    ends: Vec<Option<Ends>>,
    dates: Evidence,
    /// Rows that ended before this day are passed over.
    first: Date,
}

/// A column that homeroom has no use for.
struct OtherColumn {
    column: usize,
    /// No other in the table has it.
    header: String,
    dates: UnreadDates,
}

/// The last column that is headed Key, and mostly holds them or nothing.
fn key_column(header: &Header) -> Option<usize> {
    let holds_keys = |column: &usize| {
        let filled = || header.below().iter().map(|row| row.cell(*column)).filter(|cell| !cell.is_empty());
        filled().next().is_none() || filled().filter_map(ChildKey::parse).count() * 2 > filled().count()
    };
    header.headed("key-header").filter(holds_keys).last()
}

impl Reader {
    fn read_table(&mut self, mut table: Table, notes: &mut Notes) -> Result<()> {
        let mut people = Columns::find(&mut table, notes)?;
        let ends = EndColumns::find(&table.header)?;
        let mut standing = StandingColumns::find(&table.header);
        let [formerly, card, phone] = ["formerly", "card", "phone"].map(|role| table.header.first(role));
        let keys = key_column(&table.header);
        table.guard(ends.all().chain(keys));
        let used = people.of_person().chain(ends.all()).chain([formerly, card, phone, keys].into_iter().flatten());
        let mut others = self.other_columns(&table, &used.collect::<Vec<usize>>());
        self.listed.has_email |= people.email.is_some();
        self.listed.has_phone |= phone.is_some();
        self.listed.has_keys |= keys.is_some();
        self.listed.card_header = table.header.row().get(card).into();
        self.listed.id_header = table.header.row().get(people.id).into();
        if people.has_roll_numbers {
            self.listed.roll_number_header = Some(table.header.row().get(people.id).into());
        }
        let first = self.listed.members.len();
        let mut row = Row::default();
        while table.next(&mut row, notes)? {
            if self.first != Date::MIN && ends.are_plainly_before(self.first, &row) {
                continue;
            }
            let Some(mut person) = people.admit(&mut table, &row, &[], notes)? else { continue };
            if person.class.is_empty() {
                person.class = tidy(table.telling_tab().unwrap_or_default());
            }
            let text = |column| tidy(&without_guard(row.get(column)));
            let gone_in = standing.gone_in(&table, &row, &person.name, notes);
            let says_gone = others.iter().filter(|other| gone_in.contains(&other.column));
            let details = Details {
                phone: text(phone),
                former_names: text(formerly).split([';', '；']).map(tidy).filter(|name| !name.is_empty()).collect(),
                card: text(card),
                written_key: keys.and_then(|column| read_key(&table, &row, column, notes)),
                is_newcomer: false,
                gone_under: says_gone.map(|other| other.header.clone()).collect(),
                others: other_cells(&mut others, &row),
            };
            self.ends.push(notes.keep(ends.read(&table, &row, &mut self.dates)));
            let place = table.place.cell(row.line, people.lead());
            self.listed.members.push(Member { key: ChildKey::default(), person, stays: Vec::new(), details, place });
        }
        let may_bear = others.into_iter().filter(|other| !words::is("not-enrolment", &other.header));
        self.listed.unread_dates.extend(may_bear.map(|other| other.dates));
        choose_groups(self.listed.members[first..].iter_mut().map(|member| (&mut member.person, &member.place)), notes);
        people.finish(&table, notes);
        Ok(())
    }

    /// One that lacks a header takes its letter.
    fn other_columns(&mut self, table: &Table, used: &[usize]) -> Vec<OtherColumn> {
        let mut others = Vec::<OtherColumn>::new();
        for column in (0..table.width).filter(|column| !used.contains(column)) {
            let mut header = without_guard(table.header.row().cell(column));
            let below = table.header.below();
            if header.is_empty() && below.iter().all(|row| row.cell(column).is_empty()) && below.len() < 20 {
                continue;
            }
            if words::is("key-header", &header) {
                header = OLD_KEY.into();
            }
            if header.is_empty() || others.iter().any(|other| key(&other.header) == key(&header)) {
                header = format!("{header} ({})", column_letters(column)).trim().to_owned();
            }
            if !self.listed.other_headers.contains(&header) {
                self.listed.other_headers.push(header.clone());
            }
            let dates = UnreadDates::new(&header, table.place.cell(table.header.row().line, column));
            others.push(OtherColumn { column, header, dates });
        }
        others
    }
}

fn other_cells(others: &mut [OtherColumn], row: &Row) -> Vec<(String, String)> {
    let mut cells = Vec::new();
    for other in others.iter_mut().filter(|other| !row.cell(other.column).is_empty()) {
        other.dates.see(row.cell(other.column));
        cells.push((other.header.clone(), without_guard(row.cell(other.column))));
    }
    cells
}

fn read_key(table: &Table, row: &Row, column: usize, notes: &mut Notes) -> Option<ChildKey> {
    let cell = row.cell(column);
    let key = ChildKey::parse(cell);
    if key.is_none() && !cell.is_empty() {
        notes.error(table.fault(row, column, fault!("roster-not-key", cell = quoted(cell))));
    }
    key
}
