//! Who is who: turns the ledger's spellings into the school's classes, enrolments and children.

use std::borrow::Cow;

use foldhash::{HashMap, HashSet};

use super::doubts::{check_copies, check_moves, check_name, mark_namesakes};
use super::matching::Index;
use super::school::{Child, ChildId, Class, ClassId, Enrolment, EnrolmentId, School};
use crate::diagnostic::{Notes, Place, Result};
use crate::people::classes::natural_order;
use crate::people::name::key;
use crate::people::person::{Key, Person};
use crate::people::roster::Member;
use crate::roll_call::ledger::{Ledger, Sheet, Spelling};
use crate::typed::quoted;

/// The enrolment that each spelling is. More than one where the roster moves a child between classes.
pub(super) type Spelled = Vec<Vec<EnrolmentId>>;

#[derive(PartialEq, Eq, Hash)]
enum Known {
    OnRoster(usize),
    By(Key),
}

#[derive(Default)]
struct Builder<'a> {
    roster: Option<&'a [Member]>,
    /// The members who have a class so far.
    placed: HashSet<usize>,
    classes: Vec<String>,
    class_ids: HashMap<String, ClassId>,
    enrolments: Vec<Enrolment<'a>>,
    known: HashMap<(ClassId, Known), EnrolmentId>,
}

pub(super) fn school<'a>(
    ledger: &Ledger,
    roster: Option<&'a [Member]>,
    notes: &mut Notes,
) -> Result<(School<'a>, Spelled)> {
    let members = roster.unwrap_or_default();
    let index = Index::new(members);
    let mut builder = Builder { roster, ..Builder::default() };
    for (number, member) in members.iter().enumerate().filter(|(_, member)| !member.person.class.is_empty()) {
        builder.member(number, member, "");
    }
    let names = Names::new(ledger, members);
    let mut spelled = Vec::new();
    for spellings in ledger.spellings.chunk_by(|one, other| one.sheet == other.sheet) {
        let sheet = &ledger.sheets[spellings[0].sheet];
        let same_ids = !(index.has_loose_ids || spellings.iter().any(|it| it.person.has_loose_id))
            || spellings.iter().filter(|it| index.agrees(&it.person)).count() * 2 >= spellings.len();
        for Spelling { person, place, .. } in spellings {
            let person = names.usual(person, sheet);
            spelled.push(if sheet.is_set_aside {
                Vec::new()
            } else {
                builder.spelling(&person, place, sheet, (&index, same_ids), notes)
            });
        }
    }
    builder.place_the_rest(notes);
    check_copies(&builder.classes, &builder.enrolments, notes);
    notes.check()?;
    check_moves(&builder.classes, &builder.enrolments, notes);
    mark_namesakes(&mut builder.enrolments, notes);
    notes.check()?;
    Ok(builder.sorted(spelled))
}

/// What one table leaves out of a child that another gives.
struct Names<'a> {
    /// For each form of a name that is joined family name first, the one to use.
    forms: HashMap<String, &'a str>,
    /// By class and name, the one child with a roll number, if there is no roster.
    numbered: HashMap<(String, String), Option<&'a Person>>,
}

fn class_of<'a>(person: &'a Person, sheet: &'a Sheet) -> &'a str {
    if person.class.is_empty() { &sheet.class } else { &person.class }
}

impl<'a> Names<'a> {
    fn new(ledger: &'a Ledger, members: &'a [Member]) -> Self {
        let mut forms = HashMap::default();
        let mut numbered = HashMap::default();
        let people = ledger.spellings.iter().map(|it| &it.person).chain(members.iter().map(|it| &it.person));
        let joined: Vec<&Person> = people.filter(|person| !person.alias.is_empty()).collect();
        let on_roster: HashSet<String> =
            members.iter().filter(|_| !joined.is_empty()).map(|it| key(&it.person.name)).collect();
        for Person { name, alias, .. } in joined {
            let usual = if on_roster.contains(&key(alias)) { alias } else { name };
            forms.extend([(key(name), usual.as_str()), (key(alias), usual)]);
        }
        for Spelling { person, sheet, .. } in
            ledger.spellings.iter().filter(|it| it.person.has_loose_id && members.is_empty())
        {
            let only = numbered
                .entry((key(class_of(person, &ledger.sheets[*sheet])), key(&person.name)))
                .or_insert(Some(person));
            only.take_if(|only| only.key() != person.key());
        }
        Self { forms, numbered }
    }

    fn usual<'p>(&self, person: &'p Person, sheet: &Sheet) -> Cow<'p, Person> {
        let mut person = Cow::Borrowed(person);
        if self.forms.is_empty() && self.numbered.is_empty() {
            return person;
        }
        if let Some(name) = self.forms.get(&key(&person.name)) {
            person.to_mut().name = (*name).to_owned();
        }
        if let Some(Some(same)) =
            self.numbered.get(&(key(class_of(&person, sheet)), key(&person.name))).filter(|_| person.id.is_empty())
        {
            person.to_mut().id.clone_from(&same.id);
        }
        person
    }
}

impl<'a> Builder<'a> {
    /// The enrolment or enrolments that a spelling is: those it fits on the roster, else its own.
    fn spelling(
        &mut self,
        person: &Person,
        place: &Place,
        sheet: &Sheet,
        (index, same_ids): (&Index, bool),
        notes: &mut Notes,
    ) -> Vec<EnrolmentId> {
        let class = class_of(person, sheet);
        let Some(fits) = notes.keep(index.find(person, class, same_ids).map_err(|fault| fault.at(place.clone())))
        else {
            return Vec::new();
        };
        let members = self.roster.unwrap_or_default();
        let mut ids: Vec<EnrolmentId> =
            fits.into_iter().map(|number| self.member(number, &members[number], class)).collect();
        if ids.is_empty() {
            let new = self.enrolments.len();
            ids.push(self.enrol(class, Known::By(person.key()), person, None, place));
            if let Some(Enrolment { person, .. }) = self.enrolments.get(new).filter(|_| self.roster.is_some()) {
                let detail = if person.detail().is_empty() { String::new() } else { format!(" ({})", person.detail()) };
                notes.warn(
                    fault!("pupil-stranger", name = quoted(&person.name) + &detail, class = quoted(class))
                        .at(place.clone()),
                );
            }
        }
        for id in &ids {
            let enrolment = &mut self.enrolments[id.0 as usize];
            let has_class =
                !person.class.is_empty() || enrolment.member.is_some_and(|member| !member.person.class.is_empty());
            if sheet.class_is_file_name && !has_class {
                enrolment.file.get_or_insert_with(|| Place::file(&sheet.place.file));
            }
            check_name(enrolment, person, place, notes);
        }
        ids
    }

    /// Those on a roster with no classes who have no marks either can be placed only if there is one class.
    fn place_the_rest(&mut self, notes: &mut Notes) {
        for (number, member) in self.roster.unwrap_or_default().iter().enumerate() {
            match self.classes.as_slice() {
                _ if self.placed.contains(&number) => {}
                [only] => _ = self.member(number, member, &only.clone()),
                _ => notes.warn(fault!("pupil-no-class", name = quoted(&member.person.name)).at(member.place.clone())),
            }
        }
    }

    /// `class` serves if the roster gives none.
    fn member(&mut self, number: usize, member: &'a Member, class: &str) -> EnrolmentId {
        self.placed.insert(number);
        let class = if member.person.class.is_empty() { class } else { &member.person.class };
        self.enrol(class, Known::OnRoster(number), &member.person, Some(member), &member.place)
    }

    fn enrol(
        &mut self,
        class: &str,
        known: Known,
        person: &Person,
        member: Option<&'a Member>,
        place: &Place,
    ) -> EnrolmentId {
        let class = *self.class_ids.entry(key(class)).or_insert_with(|| {
            self.classes.push(class.to_owned());
            ClassId(self.classes.len() as u32 - 1)
        });
        *self.known.entry((class, known)).or_insert_with(|| {
            let mut person = person.clone();
            if person.name.is_empty() {
                person.name.clone_from(&person.email);
            }
            self.enrolments.push(Enrolment {
                class,
                child: ChildId(0),
                person,
                member,
                has_namesake: false,
                place: place.clone(),
                file: None,
            });
            EnrolmentId(self.enrolments.len() as u32 - 1)
        })
    }

    /// Renumbers classes and enrolments into report order, so that sorting entries sorts the report.
    fn sorted(self, mut spelled: Spelled) -> (School<'a>, Spelled) {
        let mut names: Vec<(usize, String)> = self.classes.into_iter().enumerate().collect();
        names.sort_by(|(_, one), (_, other)| natural_order(one, other));
        let new_class = inverse(names.iter().map(|(old, _)| *old));
        let mut enrolments: Vec<(usize, Enrolment)> = self.enrolments.into_iter().enumerate().collect();
        for (_, it) in enrolments.iter_mut() {
            it.class = ClassId(new_class[it.class.0 as usize]);
        }
        enrolments.sort_by_key(|(_, it)| (it.class, it.member.map_or(u64::MAX, |member| member.place.line)));
        let new_id = inverse(enrolments.iter().map(|(old, _)| *old));
        for id in spelled.iter_mut().flatten() {
            id.0 = new_id[id.0 as usize];
        }
        let mut enrolments: Vec<Enrolment> = enrolments.into_iter().map(|(_, it)| it).collect();
        let start = |class| enrolments.partition_point(|it| it.class.0 < class) as u32;
        let classes =
            (0..).zip(names).map(|(id, (_, name))| Class { name, enrolments: start(id)..start(id + 1) }).collect();
        let children = link(&mut enrolments);
        (School { classes, enrolments, children }, spelled)
    }
}

fn link(enrolments: &mut [Enrolment]) -> Vec<Child> {
    let mut children = Vec::<Child>::new();
    let mut known = HashMap::default();
    for (id, enrolment) in (0..).zip(enrolments) {
        let new = ChildId(children.len() as u32);
        enrolment.child = match enrolment.person.key() {
            Key::Name(_) => new,
            sure => *known.entry((sure, key(&enrolment.person.name))).or_insert(new),
        };
        children.extend((enrolment.child == new).then(|| Child { enrolments: Vec::new() }));
        children[enrolment.child.0 as usize].enrolments.push(EnrolmentId(id));
    }
    children
}

fn inverse(order: impl ExactSizeIterator<Item = usize>) -> Vec<u32> {
    let mut inverse = vec![0; order.len()];
    for (new, old) in (0..).zip(order) {
        inverse[old] = new;
    }
    inverse
}
