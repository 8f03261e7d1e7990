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
        Self { usual_orders: usual_orders(ledger, members), numbered }
    }

    /// The child, with the usual order of the name and with any roll number that another table gives.
    pub(super) fn completed<'p>(&self, person: &'p Person, class: &str) -> Cow<'p, Person> {
        let mut person = Cow::Borrowed(person);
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
