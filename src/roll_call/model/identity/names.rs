//! What one table leaves out of a child's name or number that another gives.

use std::borrow::Cow;
use std::rc::Rc;

use foldhash::{HashMap, HashSet};

use crate::people::name::key;
use crate::people::person::Person;
use crate::people::roster::Member;
use crate::roll_call::ledger::Ledger;

/// The keys of a class and of a name in it.
type NameInClass = (String, String);

pub(super) struct Names<'a> {
    /// A Chinese or Korean name may be joined in either order. For the key of each, this has the order to use.
    usual_orders: HashMap<String, &'a str>,
    /// With no roster, the one child of that name who has a roll number. `None` if several have.
    numbered: HashMap<NameInClass, Option<&'a Person>>,
    renamed: Renamed<'a>,
    members: &'a [Rc<Member>],
}

/// The members who have had each former name, by its key.
type Renamed<'a> = HashMap<String, Vec<&'a Member>>;

fn renamed(members: &[Rc<Member>]) -> Renamed<'_> {
    let mut renamed = Renamed::default();
    for member in members {
        for name in &member.details.former_names {
            renamed.entry(key(name)).or_default().push(member);
        }
    }
    renamed
}

/// The family name comes first, unless the roster has it last.
fn usual_orders<'a>(ledger: &'a Ledger, members: &'a [Rc<Member>]) -> HashMap<String, &'a str> {
    let in_tables = ledger.spellings.iter().map(|spelling| &spelling.person);
    let people = in_tables.chain(members.iter().map(|member| &member.person));
    let joined: Vec<&Person> = people.filter(|person| !person.alias.is_empty()).collect();
    let mut orders = HashMap::default();
    if joined.is_empty() {
        return orders;
    }
    let on_roster: HashSet<String> = members.iter().map(|member| key(&member.person.name)).collect();
    for Person { name, alias, .. } in joined {
        let usual = if on_roster.contains(&key(alias)) { alias } else { name };
        orders.insert(key(name), usual.as_str());
        orders.insert(key(alias), usual.as_str());
    }
    orders
}

fn numbered(ledger: &Ledger) -> HashMap<NameInClass, Option<&Person>> {
    let mut numbered = HashMap::default();
    for spelling in ledger.spellings.iter().filter(|spelling| spelling.person.has_loose_id) {
        let person = &spelling.person;
        let only = numbered.entry((key(ledger.written_class(spelling)), key(&person.name))).or_insert(Some(person));
        if only.is_some_and(|earlier| earlier.key() != person.key()) {
            *only = None;
        }
    }
    numbered
}

impl<'a> Names<'a> {
    pub(super) fn new(ledger: &'a Ledger, members: &'a [Rc<Member>]) -> Self {
        let numbered = if members.is_empty() { numbered(ledger) } else { HashMap::default() };
        Self { usual_orders: usual_orders(ledger, members), numbered, renamed: renamed(members), members }
    }

    /// The name that the child has now, if this is a former one. With no ID or e-mail, nobody else may have it now.
    fn current_name(&self, person: &Person) -> Option<&'a str> {
        if self.renamed.is_empty() {
            return None;
        }
        let name = key(&person.name);
        let could_be = |member: &Member| match (person.detail(), member.person.detail()) {
            ("", _) | (_, "") => person.class.is_empty() || key(&person.class) == key(&member.person.class),
            _ => person
                .keys()
                .iter()
                .zip(member.person.keys())
                .take(2)
                .any(|(own, theirs)| own.is_some() && *own == theirs),
        };
        let member = self.renamed.get(&name)?.iter().find(|member| could_be(member))?;
        let is_anothers = self.members.iter().any(|other| key(&other.person.name) == name && could_be(other));
        (!is_anothers).then_some(&member.person.name)
    }

    /// The child by the current name in its usual order, and with any roll number that another table gives.
    pub(super) fn completed<'p>(&self, person: &'p Person, class: &str) -> Cow<'p, Person> {
        let mut person = Cow::Borrowed(person);
        if let Some(name) = self.current_name(&person) {
            person.to_mut().name = name.to_owned();
        }
        if self.usual_orders.is_empty() && self.numbered.is_empty() {
            return person;
        }
        if let Some(name) = self.usual_orders.get(&key(&person.name)) {
            person.to_mut().name = (*name).to_owned();
        }
        if person.id.is_empty()
            && let Some(Some(same)) = self.numbered.get(&(key(class), key(&person.name)))
        {
            person.to_mut().id.clone_from(&same.id);
        }
        person
    }
}
