//! The teacher's confidential report. It describes messages, and never labels a child.

use askama::Template;

use super::ring::Ring;
use crate::diagnostic::{Batch, Result, plural};
use crate::messages::rule::{Circle, Written};
use crate::output::page;

#[derive(Template)]
#[template(path = "messages/report.html")]
struct Page<'a> {
    groups: Vec<Group<'a>>,
    written: Written,
    warnings: &'a Batch,
}

struct Group<'a> {
    name: &'a str,
    circle: &'a Circle,
    /// By seat, the positions of the hurtful messages on that child's sheet.
    received: Vec<Vec<usize>>,
    /// By seat, the sheet and position of each hurtful message traced to it.
    traced: Vec<Vec<(usize, usize)>>,
    ring: Option<Ring>,
}

impl Page<'_> {
    fn sheets_to_hold(&self) -> usize {
        self.groups.iter().flat_map(|group| &group.received).filter(|positions| !positions.is_empty()).count()
    }
}

pub(super) fn render(circles: &[(String, Circle)], written: Written, warnings: &Batch) -> Result<Vec<u8>> {
    let groups = circles.iter().map(|(name, circle)| {
        let children = circle.children().len();
        let (mut received, mut traced) = (vec![Vec::new(); children], vec![Vec::new(); children]);
        for (seat, position) in circle.slots() {
            received[seat].push(position);
            traced[written.writer(seat, position, children)].push((seat, position));
        }
        let arrows = circle.slots().map(|(seat, position)| (written.writer(seat, position, children), seat));
        Group { name, circle, received, traced, ring: Ring::new(circle.children(), arrows) }
    });
    page::render(&Page { groups: groups.collect(), written, warnings })
}
