//! Each roll-call with its pupils' days, and the roll-calls that are missing or set aside.

use std::collections::BTreeSet;

use foldhash::HashMap;
use jiff::civil::Date;

use super::calls::{self, Call, is_away, who};
use super::filter::Filter;
use super::gaps::{Gaps, Heading, Unread};
use super::identity;
use super::merge::{Merger, Unsettled};
use super::school::{ClassId, Enrolment, EnrolmentId, School};
use crate::diagnostic::{Notes, Result};
use crate::people::name::key;
use crate::people::roster::{Member, Stay};
use crate::roll_call::day::{Day, Presence};
use crate::roll_call::ledger::{Ledger, needs_date, set_aside::SetAsideFile};
use crate::typed::quoted;

/// One pupil at a roll-call.
#[derive(Clone, Copy)]
pub(crate) struct PupilDay<'a> {
    pub(crate) who: EnrolmentId,
    pub(crate) day: Day,
    pub(crate) note: &'a str,
    /// How many roll-calls running the child has been absent from, in any class.
    pub(crate) running: u32,
}

/// A class's day, to be marked or corrected.
pub(crate) struct Draft<'a> {
    /// Each with the day, which is `None` for `n/a`, and the note.
    pub(crate) pupils: Vec<(&'a Enrolment<'a>, Option<Day>, &'a str)>,
    /// The files in which it was taken.
    pub(crate) files: Vec<&'a str>,
}

/// A child's latest day so far.
#[derive(Clone, Copy, Default)]
struct Latest {
    seen: Option<(Date, ClassId)>,
    running: u32,
    is_doubted: bool,
}

pub(crate) struct Days<'a> {
    pub(crate) school: School<'a>,
    ledger: Ledger,
    calls: Vec<Call>,
    pub(crate) filter: Filter,
    keep_going: bool,
}

impl<'a> Days<'a> {
    /// `dated` is the ID of the message for a roll-call with no date, if each needs one.
    /// With `keep_going`, a fault sets aside its file, or only its roll-call.
    pub(crate) fn new(
        mut ledger: Ledger,
        roster: Option<&'a [Member]>,
        filter: Filter,
        dated: Option<&'static str>,
        keep_going: bool,
        notes: &mut Notes,
    ) -> Result<Self> {
        let (school, spelled) = loop {
            let error = match notes.apart(|notes| {
                if let Some(id) = dated {
                    ledger.undated().for_each(|place| notes.error(needs_date(fault!(id), place.place.clone())))
                }
                identity::school(&ledger, roster, notes)
            }) {
                Ok(found) => break found,
                Err(error) => error,
            };
            let is_read =
                |file: &str| ledger.sheets.iter().any(|sheet| !sheet.is_set_aside && *sheet.place.file == *file);
            let files: Option<BTreeSet<_>> = error
                .faults
                .kept
                .iter()
                .map(|fault| Some(fault.place.clone()?.file).filter(|file| is_read(file)))
                .collect();
            let Some(files) = files.filter(|_| keep_going) else { return Err(error) };
            for file in files {
                let date = crate::date::split_dated_name(file.rsplit(['/', '\\']).next().unwrap_or_default()).1;
                ledger.set_aside(SetAsideFile {
                    file: crate::diagnostic::Place::file(&file),
                    class: String::new(),
                    date,
                });
            }
            notes.tolerate(error);
        };
        if ledger.set_aside.is_empty() {
            filter.check_classes(|wanted| school.classes.iter().any(|class| key(&class.name) == wanted))?;
        }
        let calls = calls::sort(&mut ledger, &school, &spelled, filter.due)?;
        Ok(Self { school, ledger, calls, filter, keep_going })
    }

    /// The chosen dates on which any class, or with `chosen` any chosen class, took its roll-call.
    pub(crate) fn dates(&self, chosen: bool) -> BTreeSet<Date> {
        let classes = self.chosen_classes();
        let taken = self.calls.iter().filter(|call| call.taken && (!chosen || classes[call.class.0 as usize]));
        taken.filter_map(|call| call.date).filter(|date| self.filter.has_date(Some(*date))).collect()
    }

    /// A class's day as it stands, taken or not, unless it cannot be settled.
    pub(crate) fn draft(&self, class: usize, date: Date) -> Option<Draft<'_>> {
        let call = self.calls.iter().find(|call| call.date == Some(date) && call.class.0 as usize == class)?;
        let ledger = &self.ledger;
        let mut lines = Vec::new();
        let mut unexpected = Vec::new();
        self.fill(call, &mut lines, &mut unexpected, &mut Merger::new(ledger), &mut Notes::default())
            .is_empty()
            .then_some(())?;
        let pupils = self.school[call.class].enrolments.clone().map(EnrolmentId).filter_map(|id| {
            let enrolment = &self.school[id];
            match lines.iter().find(|line| line.who == id) {
                Some(line) => Some((enrolment, Some(line.day), line.note)),
                None if unexpected.contains(&id) => enrolment.is_expected(Some(date)).then_some((enrolment, None, "")),
                None => (enrolment.member.is_none() && call.entries.is_empty()).then_some((
                    enrolment,
                    Some(Presence::Unmarked.into()),
                    "",
                )),
            }
        });
        let sheets: BTreeSet<usize> =
            ledger.entries[call.entries.clone()].iter().map(|entry| ledger[entry.when].sheet).collect();
        let took = sheets
            .into_iter()
            .filter(|sheet| call.is_taken(ledger, &self.school, |entry| ledger[entry.when].sheet == *sheet));
        Some(Draft { pupils: pupils.collect(), files: took.map(|sheet| &*ledger.sheets[sheet].place.file).collect() })
    }

    /// Lends each roll-call that was taken on a chosen day, with whether its class is chosen.
    pub(crate) fn lend<'d>(
        &'d self,
        notes: &mut Notes,
        mut each: impl FnMut(Heading<'d>, bool, &[PupilDay<'d>]),
    ) -> Result<Gaps<'d>> {
        let chosen = self.chosen_classes();
        let asides = self.ledger.set_aside.iter().map(|aside| self.classes_in(aside)).collect::<Vec<_>>();
        let school_days: BTreeSet<_> = self.calls.iter().filter(|call| call.taken).map(|call| call.date).collect();
        let is_empty = !school_days.iter().any(|date| self.filter.has_date(*date));
        let mut gaps = Gaps { is_empty, due: self.filter.due, ..Gaps::default() };
        let mut lines = Vec::new();
        let mut unexpected = Vec::new();
        let mut merger = Merger::new(&self.ledger);
        let mut latest = vec![Latest::default(); self.school.children.len()];
        let mut unheard = BTreeSet::new();
        for call in &self.calls {
            let heading = Heading { class: &self.school[call.class].name, date: call.date };
            let is_chosen = chosen[call.class.0 as usize] && self.filter.has_date(call.date);
            let mut own = Notes { strict: notes.strict && !self.keep_going, ..Notes::default() };
            let unsettled = self.fill(call, &mut lines, &mut unexpected, &mut merger, &mut own);
            notes.keep(own.check());
            if is_chosen {
                notes.warnings.absorb(own.warnings, None);
            }
            if let Some(Unsettled(place, _)) = unsettled.first().filter(|_| is_chosen) {
                let file = place.file.to_string();
                let class = Some(heading.class.to_owned());
                gaps.unread.push(Unread { file, class, date: call.date, place: Some(place.clone()) });
            }
            let is_sound = unsettled.is_empty();
            for fault in unsettled.into_iter().filter_map(|Unsettled(place, fault)| Some(fault?.at(place))) {
                if self.keep_going { notes.tolerate(fault) } else { notes.error(fault) }
            }
            // A pupil with no mark here may have one in a file that was set aside.
            let unmarked = lines.iter().filter(|line| line.day.presence == Presence::Unmarked).count();
            let mut holders = self
                .ledger
                .set_aside
                .iter()
                .zip(&asides)
                .filter(|(aside, _)| aside.date.is_none() || aside.date == call.date);
            if !is_sound
                || ((unmarked > 0 || !call.taken)
                    && holders.clone().any(|(_, classes)| classes.contains(heading.class)))
            {
                continue;
            }
            if call.taken {
                self.follow(call, &mut lines, &mut latest, is_chosen, notes);
                if is_chosen && lines.len() >= 5 && unmarked * 2 > lines.len() {
                    let fault =
                        fault!("day-mostly-unmarked", unmarked, expected = lines.len(), class = heading.to_string());
                    notes.warn(fault.at(self.ledger.place(&self.ledger.entries[call.entries.start]).line(0)));
                }
                if self.filter.has_date(call.date) {
                    each(heading, is_chosen, &lines);
                }
                continue;
            }
            let entries = &self.ledger.entries[call.entries.clone()];
            if let Some(ahead) = entries
                .iter()
                .find(|entry| is_chosen && is_away(entry.mark) && self.school[who(entry)].is_expected(call.date))
            {
                notes.note(fault!("day-not-yet", class = heading.to_string()).at(self.ledger.place(ahead)));
            }
            let is_listed = self.school[EnrolmentId(self.school[call.class].enrolments.start)].member.is_some();
            if !is_chosen
                || !(school_days.contains(&call.date) || (call.date.is_some() && call.date == self.filter.due))
            {
            } else if lines.is_empty() && !unexpected.is_empty() {
                gaps.not_expected.push(heading);
            } else if lines.is_empty() && (is_listed || !entries.is_empty()) {
            } else if entries.is_empty() && holders.any(|(_, classes)| classes.is_empty()) {
                unheard.insert(call.class);
            } else {
                gaps.not_taken.push(heading);
            }
        }
        notes.check()?;
        gaps.unheard = unheard.into_iter().map(|class| self.school[class].name.as_str()).collect();
        let all_heard = gaps.unheard.is_empty()
            && self
                .filter
                .check_classes(|wanted| self.school.classes.iter().any(|class| key(&class.name) == wanted))
                .is_ok();
        let whole_files = self.ledger.set_aside.iter().zip(asides).filter(|(aside, classes)| {
            let is_chosen = self.filter.classes.is_empty() || classes.iter().any(|class| self.filter.has_class(class));
            self.filter.has_date(aside.date) && (is_chosen || (classes.is_empty() && !all_heard))
        });
        let whole_files = whole_files.map(|(aside, classes)| {
            Unread::whole_file(
                &aside.file.file,
                classes.first().filter(|_| classes.len() == 1).map(|class| (*class).to_owned()),
                aside.date,
            )
        });
        gaps.unread.splice(..0, whole_files.collect::<Vec<_>>());
        Ok(gaps)
    }

    /// The classes that a file is known to hold: by its rows, as far as they were read, or else by its name.
    fn classes_in<'d>(&'d self, aside: &'d SetAsideFile) -> BTreeSet<&'d str> {
        let by_key: HashMap<String, &str> =
            self.school.classes.iter().map(|class| (key(&class.name), class.name.as_str())).collect();
        let rows = self.ledger.spellings.iter().filter(|spelling| spelling.place.file == aside.file.file);
        let classes = rows.filter_map(|it| match it.person.class.as_str() {
            "" => by_key.get(&key(&self.ledger.sheets[it.sheet].class)).copied(),
            class => Some(by_key.get(&key(class)).copied().unwrap_or(class)),
        });
        classes.chain(by_key.get(&key(&aside.class)).copied()).collect()
    }

    /// Fills `lines` with the pupils who were expected, and returns the days that could not be settled.
    fn fill<'d>(
        &'d self,
        call: &Call,
        lines: &mut Vec<PupilDay<'d>>,
        unexpected: &mut Vec<EnrolmentId>,
        merger: &mut Merger,
        notes: &mut Notes,
    ) -> Vec<Unsettled> {
        let ledger = &self.ledger;
        let mut unsettled = Vec::new();
        let mut took = HashMap::default();
        lines.clear();
        unexpected.clear();
        for (who, own) in call.pupils(ledger, &self.school) {
            let enrolment = &self.school[who];
            let took = |sheet| {
                *took
                    .entry(sheet)
                    .or_insert_with(|| call.is_taken(ledger, &self.school, |entry| ledger[entry.when].sheet == sheet))
            };
            let day = match merger.day(own, &enrolment.person, took, notes) {
                Ok(Some(day)) if day.is_in_school() || enrolment.is_expected(call.date) => day,
                Ok(Some(_)) => continue,
                Ok(None) => {
                    unexpected.push(who);
                    continue;
                }
                Err(fault) => {
                    unsettled.push(*fault);
                    continue;
                }
            };
            if call.date.is_none()
                && call.taken
                && !day.is_in_school()
                && enrolment.member.is_some_and(|member| member.stays != [Stay::ALWAYS])
            {
                let place = ledger.place(&ledger.entries[call.entries.start]).line(0);
                unsettled.push(Unsettled(
                    place.clone(),
                    Some(needs_date(fault!("undated-roster", name = quoted(&enrolment.person.name)), place)),
                ));
            }
            let note = own
                .iter()
                .take_while(|_| !ledger.remarks.is_empty())
                .find_map(|entry| ledger.remarks.get(&(entry.when, entry.line)));
            lines.push(PupilDay { who, day, note: note.map_or("", String::as_str), running: 0 });
        }
        unsettled
    }

    /// Counts each child's absences running, and notes a child who is both in school and absent on one day.
    fn follow(&self, call: &Call, lines: &mut [PupilDay], latest: &mut [Latest], is_chosen: bool, notes: &mut Notes) {
        let Some(date) = call.date else { return };
        for line in lines {
            let enrolment = &self.school[line.who];
            let is_in = line.day.is_in_school();
            let latest = &mut latest[enrolment.child.0 as usize];
            match latest.seen.replace((date, call.class)) {
                Some((before, other)) if before == date => {
                    if is_in == (latest.running > 0) && is_chosen && !std::mem::replace(&mut latest.is_doubted, true) {
                        let [here, there] = [call.class, other].map(|class| quoted(&self.school[class].name));
                        let (within, out) = if is_in { (here, there) } else { (there, here) };
                        notes.note(
                            fault!("day-two-classes", date, name = quoted(&enrolment.person.name), within, out)
                                .at(enrolment.place.clone()),
                        );
                    }
                    latest.running = if is_in { 0 } else { latest.running };
                }
                _ => latest.running = if is_in { 0 } else { latest.running + 1 },
            }
            line.running = latest.running;
        }
    }

    fn chosen_classes(&self) -> Vec<bool> {
        self.school.classes.iter().map(|class| self.filter.has_class(&class.name)).collect()
    }
}
