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
    let (mut seen, mut clash) = ([0_u64; 128], 0);
    for name in circle.children().map(str::as_bytes) {
        let letter = |byte: Option<&u8>| byte.map_or(0, |byte| byte | 0x20);
        let outline = [name.len() as u8, letter(name.first()), letter(name.get(1)), letter(name.last())];
        let hash = u32::from_le_bytes(outline).wrapping_mul(0x9E37_79B1) as usize >> 19;
        clash |= seen[hash / 64] & (1 << (hash % 64));
        seen[hash / 64] |= 1 << (hash % 64);
    }
    clash == 0 && circle.names.is_ascii()
}
