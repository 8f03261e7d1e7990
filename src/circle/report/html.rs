//! The teacher's confidential report. It describes messages, and never labels or ranks a child.

use askama::Template;

use super::Unread;
use super::ring::Ring;
use crate::circle::history::HurtAgain;
use crate::circle::rule::Written;
use crate::circle::tally::Tallied;
use crate::diagnostic::{Batch, Result};
use crate::language::Language;
use crate::output::page::{self, filters};

#[derive(Template)]
#[template(path = "circle/report.html")]
struct Page<'a> {
    groups: Vec<Group<'a>>,
    hurt_again: &'a [HurtAgain<'a>],
    unread: &'a [Unread],
    warnings: &'a Batch,
}

struct Group<'a> {
    tallied: &'a Tallied,
    /// By seat, the positions of the hurtful messages on that child's sheet.
    received: Vec<Vec<usize>>,
    /// By seat, the sheet and position of each hurtful message traced to it.
    traced: Vec<Vec<(usize, usize)>>,
    left: Vec<&'a str>,
    ring: Option<Ring>,
}

impl Page<'_> {
    fn sheets_to_hold(&self) -> usize {
        self.groups.iter().flat_map(|group| &group.received).filter(|positions| !positions.is_empty()).count()
    }
}

pub(super) fn render(
    circles: &[Tallied],
    hurt_again: &[HurtAgain],
    unread: &[Unread],
    warnings: &Batch,
    language: Language,
) -> Result<Vec<u8>> {
    let groups = circles.iter().map(|tallied @ Tallied { circle, written, left, .. }| {
        let children = circle.children().len();
        let mut received = vec![Vec::new(); children];
        let mut traced = vec![Vec::new(); children];
        for (seat, position) in circle.slots() {
            received[seat].push(position);
        }
        let mut arrows = Vec::new();
        if left.is_empty() {
            for (seat, position) in circle.slots() {
                let writer = written.writer(seat, position, children);
                traced[writer].push((seat, position));
                arrows.push((writer, seat));
            }
        }
        let ring = Ring::new(circle.children(), arrows.into_iter());
        Group { tallied, received, traced, left: left.iter().map(|seat| circle.child(*seat)).collect(), ring }
    });
    page::render(&Page { groups: groups.collect(), hurt_again, unread, warnings }, language)
}
