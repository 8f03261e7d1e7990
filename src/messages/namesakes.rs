//! Two children of one name in a circle, whom a report could not tell apart.

use std::collections::HashMap;

use super::rule::Circle;
use crate::diagnostic::{Diagnostic, Notes, Place, quoted};
use crate::people::name::key;

/// Warns at each child who has an earlier child's name. `place` finds a seat in the input.
pub(super) fn warn(circle: &Circle, place: impl Fn(usize) -> Place, notes: &mut Notes) {
    if plainly_different(circle) {
        return;
    }
    let mut seats = HashMap::new();
    for (seat, name) in circle.children().enumerate() {
        if let Some(earlier) = seats.insert(key(name), seat) {
            let what = format!("seats {} and {} have the same name, {}", earlier + 1, seat + 1, quoted(name));
            notes.warn(Diagnostic::new(what, "add an initial, so that the report tells them apart").at(place(seat)));
        }
    }
}

/// Spares most circles the folding of their names: ASCII names differ if their lengths do, or
/// their first two or last letters.
fn plainly_different(circle: &Circle) -> bool {
    let mut outlines = [0; 32];
    if circle.children().len() > outlines.len() || !circle.names.is_ascii() {
        return false;
    }
    let mut clash = false;
    for (seat, name) in circle.children().map(str::as_bytes).enumerate() {
        let letter = |byte: Option<&u8>| byte.map_or(0, |byte| byte | 0x20);
        let outline =
            u32::from_le_bytes([name.len() as u8, letter(name.first()), letter(name.get(1)), letter(name.last())]);
        clash |= outlines.iter().fold(false, |found, other| found | (*other == outline));
        outlines[seat] = outline;
    }
    !clash
}
