//! Who sits where.

use foldhash::HashMap;
use jiff::civil::Date;

use super::rule::CIRCLE_SIZE;
use crate::code;
use crate::diagnostic::{Notes, Result};
use crate::people::classes::by_class;
use crate::people::name::key;
use crate::people::person::shown_names;
use crate::people::roster::Member;
use crate::typed::quoted;

/// The most children in one circle, unless the teacher says otherwise.
pub(crate) const USUAL_MOST: usize = 20;

/// One circle, in the order that sheets are passed.
pub(crate) struct Seating {
    pub(crate) group: String,
    pub(crate) date: Option<Date>,
    pub(crate) children: Vec<String>,
}

/// Letters that any change to the names or their order changes. Stored tallies depend on them.
pub(super) fn code<'a>(children: impl Iterator<Item = &'a str>) -> String {
    code::of("homeroom circle 1", &children.map(key).collect::<Vec<_>>().join("\n"))
}

impl Seating {
    pub(crate) fn code(&self) -> String {
        code(self.children.iter().map(String::as_str))
    }
}

/// How a class is to be seated.
pub(crate) struct Plan<'a> {
    /// Each is one child's name, ID or e-mail.
    pub(crate) absent: &'a [String],
    /// Others of those to be seated who are away.
    pub(crate) away: &'a [&'a Member],
    pub(crate) most: usize,
    pub(crate) date: Date,
    pub(crate) shuffles: bool,
}

impl Plan<'_> {
    /// Seats each class in the fewest circles, as even as can be and larger first.
    pub(crate) fn seat(&self, members: &[Member], notes: &mut Notes) -> Result<Vec<Seating>> {
        let mut away: Vec<&Member> =
            self.absent.iter().filter_map(|wanted| notes.keep(absentee(wanted, members))).collect();
        notes.check()?;
        away.extend(self.away);
        let mut seatings = Vec::new();
        for (class, members) in by_class(members, |member| &member.person.class) {
            // A namesake who is away, or in another circle, could still be taken for the child who is meant.
            let names = shown_names(&members.iter().map(|member| &member.person).collect::<Vec<_>>());
            let is_here = |child: &usize| !away.iter().any(|away| std::ptr::eq(*away, members[*child]));
            let mut order: Vec<usize> = (0..members.len()).filter(is_here).collect();
            let mut circle_of = HashMap::default();
            if self.shuffles {
                order.sort_by_cached_key(|child| {
                    code::of("homeroom seats 1", &format!("{} {}", self.date, key(&names[*child])))
                });
            }
            let circles = order.len().div_ceil(self.most);
            let mut rest = &order[..];
            for number in 1..=circles {
                let own;
                (own, rest) = rest.split_at(rest.len().div_ceil(circles + 1 - number));
                let group = match (class.as_str(), circles) {
                    ("", _) => number.to_string(),
                    (_, 1) => class.clone(),
                    _ => format!("{class} ({number})"),
                };
                if !CIRCLE_SIZE.contains(&own.len()) {
                    return Err(fault!("circle-too-few", count = own.len()).at(members[own[0]].place.clone()).into());
                }
                circle_of.extend(own.iter().map(|child| (*child, number)));
                seatings.push(Seating {
                    group,
                    date: Some(self.date),
                    children: own.iter().map(|child| names[*child].clone()).collect(),
                });
            }
            let mut first_of = HashMap::default();
            for (child, name) in names.iter().enumerate() {
                let Some(earlier) = first_of.insert(key(name), child) else { continue };
                let fault = fault!("circle-namesakes", name = quoted(name), place = members[earlier].place)
                    .at(members[child].place.clone());
                if is_here(&child) && circle_of.get(&child) == circle_of.get(&earlier) {
                    notes.warn(fault)
                } else {
                    notes.note(fault)
                }
            }
        }
        if seatings.is_empty() {
            Err(fault!("circle-too-few", count = 0_usize).into())
        } else {
            notes.check().map(|()| seatings)
        }
    }
}

fn absentee<'a>(wanted: &str, members: &'a [Member]) -> Result<&'a Member> {
    let fault = match members.iter().filter(|member| member.person.answers_to(wanted)).collect::<Vec<_>>()[..] {
        [child] => return Ok(child),
        [] => fault!("absentee-unknown", name = quoted(wanted)),
        [one, other, ..] => fault!("absentee-two", name = quoted(wanted), one = one.place, other = other.place),
    };
    Err(fault.option("--absent NAME").into())
}
