//! A circle seen from above. Seats run clockwise, which is to the left of a child who faces inward.

use askama::Template;
use unicode_width::UnicodeWidthChar;

use crate::output::page::filters;

/// How many seats a page can show legibly with their names, and with only their numbers.
const MOST_NAMED: usize = 24;
const MOST_SEATS: usize = 60;
const SEAT_RADIUS: f64 = 13.0;
/// The room beside the ring for a name, and how many characters fit in it.
const NAME_ROOM: f64 = 215.0;
const NAME_WIDTH: usize = 24;

#[derive(Template)]
#[template(path = "circle/ring.html")]
pub(super) struct Ring {
    radius: f64,
    named: bool,
    seats: Vec<Seat>,
    /// Each hurtful message, from its writer's seat to the seat that it is about.
    arrows: Vec<Arrow>,
}

struct Seat {
    name: String,
    at: (f64, f64),
    label: (f64, f64),
    anchor: &'static str,
    /// Where the arc to the next seat begins and ends, and its direction at the end, in degrees.
    passing: ((f64, f64), (f64, f64), f64),
}

/// A curve that bends towards the middle, so that it never touches a seat in between.
struct Arrow {
    from: (f64, f64),
    bend: (f64, f64),
    to: (f64, f64),
    degrees: f64,
}

fn rounded(value: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (value * 10.0).round() / 10.0 + 0.0
}

fn point(radius: f64, angle: f64) -> (f64, f64) {
    (rounded(radius * angle.sin()), rounded(-radius * angle.cos()))
}

impl Ring {
    pub(super) fn new<'a>(
        names: impl ExactSizeIterator<Item = &'a str>,
        messages: impl Iterator<Item = (usize, usize)>,
    ) -> Option<Self> {
        if names.len() > MOST_SEATS {
            return None;
        }
        let step = std::f64::consts::TAU / names.len() as f64;
        let named = names.len() <= MOST_NAMED;
        // Names are closest at the top and bottom, where this radius keeps them a line apart.
        let radius = (8.0 * names.len() as f64).max(if named { 20.0 / (step * step) } else { 0.0 }).max(105.0).round();
        let clear = (SEAT_RADIUS + 4.0) / radius;
        let seats = names.enumerate().map(|(seat, name)| {
            let angle = (seat as f64 + 0.5) * step;
            let (x, y) = point(radius + SEAT_RADIUS + 9.0, angle);
            let (anchor, drop) = if x > 0.0 {
                ("start", 4.0)
            } else if x < 0.0 {
                ("end", 4.0)
            } else {
                ("middle", 14.0)
            };
            let end = angle + step - clear;
            let passing = (point(radius, angle + clear), point(radius, end), rounded(end.to_degrees()));
            Seat { name: shortened(name), at: point(radius, angle), label: (x, rounded(y + drop)), anchor, passing }
        });
        let seats: Vec<Seat> = seats.collect();
        let arrows = messages.map(|(writer, about)| {
            let from = seats[writer].at;
            let to = seats[about].at;
            let bend = (rounded((from.0 + to.0) * 0.3), rounded((from.1 + to.1) * 0.3));
            let heading = (to.1 - bend.1).atan2(to.0 - bend.0);
            let short = SEAT_RADIUS + 9.0;
            let to = (rounded(to.0 - short * heading.cos()), rounded(to.1 - short * heading.sin()));
            Arrow { from, bend, to, degrees: rounded(heading.to_degrees()) }
        });
        Some(Self { radius, named, arrows: arrows.collect(), seats })
    }
}

/// The seat list beside each drawing has the names in full.
fn shortened(name: &str) -> String {
    let mut width = 0;
    let overflow = name.char_indices().find(|(_, c)| {
        width += c.width().unwrap_or(0);
        width > NAME_WIDTH
    });
    overflow.map_or_else(|| name.to_owned(), |(end, _)| format!("{}…", &name[..end]))
}
