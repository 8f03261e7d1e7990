//! Everyone who is on a roster on a day, or is still to join.

use jiff::civil::Date;
use serde::Serialize;

use crate::diagnostic::Result;
use crate::job::circle;
use crate::job::shared::output::Output;
use crate::output::json;
use crate::people::changes::rows_from;
use crate::people::child_key::ChildKey;
use crate::people::classes::by_class;
use crate::school::context::Context;

#[derive(Serialize)]
struct Enrolled<'a> {
    classes: Vec<Class>,
    /// Each once, in their class on that day.
    pupils: Vec<Pupil<'a>>,
}

#[derive(Serialize)]
struct Class {
    name: String,
    size: usize,
}

#[derive(Serialize)]
struct Pupil<'a> {
    class: &'a str,
    name: &'a str,
    id: &'a str,
    email: &'a str,
    former_names: &'a [String],
    card: Option<u8>,
    phone: &'a str,
    key: ChildKey,
    /// For one who is still to join.
    joins: Option<Date>,
}

pub(super) fn list(options: &circle::Options, context: &Context) -> Result<Output> {
    let day = options.on.date(context.today);
    let (members, _, reading) = options.list.read(day, context)?;
    let members = rows_from(members, day);
    let classes = by_class(&members, |member| &member.person.class);
    let mut classes: Vec<Class> = classes.into_iter().map(|(name, own)| Class { name, size: own.len() }).collect();
    classes.sort_by(|one, other| alphanumeric_sort::compare_str(&one.name, &other.name));
    let pupils = members.iter().map(|member| Pupil {
        class: &member.person.class,
        name: &member.person.name,
        id: &member.person.id,
        email: &member.person.email,
        former_names: &member.details.former_names,
        card: member.details.card_number(),
        phone: &member.details.phone,
        key: member.key,
        joins: Some(member.stay().joined).filter(|joined| *joined > day),
    });
    let report = json::document(&Enrolled { classes, pupils: pupils.collect() })?;
    Ok(Output { report, ..reading.into() })
}
