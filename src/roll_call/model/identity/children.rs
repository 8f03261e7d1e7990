//! Gives each enrolment its child.

use crate::people::children;
use crate::roll_call::model::school::{Child, ChildId, Enrolment, EnrolmentId};

pub(super) fn link(enrolments: &mut [Enrolment]) -> Vec<Child> {
    let people: Vec<_> =
        enrolments.iter().map(|enrolment| (&enrolment.person, enrolment.member.as_deref(), enrolment.key)).collect();
    let numbers = children::numbers(&people);
    let mut children = Vec::<Child>::new();
    for ((id, enrolment), number) in (0..).map(EnrolmentId).zip(enrolments).zip(numbers) {
        if number == children.len() {
            children.push(Child { enrolments: Vec::new() });
        }
        enrolment.child = ChildId(number as u32);
        children[number].enrolments.push(id);
    }
    children
}
