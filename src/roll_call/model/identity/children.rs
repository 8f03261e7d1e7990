//! Which enrolments are one child's.

use foldhash::HashMap;

use crate::people::name::key;
use crate::people::person::Key;
use crate::roll_call::model::school::{Child, ChildId, Enrolment, EnrolmentId};

/// Links those that have one name and one ID, or else e-mail. Neither links them alone, since roll numbers repeat.
pub(super) fn link(enrolments: &mut [Enrolment]) -> Vec<Child> {
    let mut children = Vec::<Child>::new();
    let mut known = HashMap::default();
    for (id, enrolment) in (0..).map(EnrolmentId).zip(enrolments) {
        let new = ChildId(children.len() as u32);
        enrolment.child = match enrolment.person.key() {
            Key::Name(_) => new,
            id_or_email => *known.entry((id_or_email, key(&enrolment.person.name))).or_insert(new),
        };
        if enrolment.child == new {
            children.push(Child { enrolments: Vec::new() });
        }
        children[enrolment.child.0 as usize].enrolments.push(id);
    }
    children
}
