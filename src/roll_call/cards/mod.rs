//! Answer cards. A pupil holds one up with a letter at the top, and a camera reads the whole room.
//!
//! Printed cards depend on this, so nothing here may change which marker a card has.

pub(crate) mod printing;
pub(crate) mod reading;

use crate::people::roster::CARDS;

/// Upright is the first, and each quarter turn anticlockwise gives the next.
pub(crate) const LETTERS: [char; 4] = ['A', 'B', 'C', 'D'];

/// Clutter often looks like this card's marker, so it has marker 0.
const MISREAD_CARD: u8 = 17;

/// The first markers of ArUco's 4×4 dictionary of 100. A set bit is a white cell, and the lowest is the top left.
const MARKERS: [u16; 61] = [
    0x4CAD, 0x59F0, 0xB4CC, 0x6299, 0x792A, 0xB39E, 0x7479, 0x4F23, 0x5B7F, 0x6AF3, 0x899F, 0xE588, 0xED70, 0xF054,
    0x8D24, 0x7C64, 0xA662, 0x0066, 0x7A36, 0xF56E, 0xD161, 0xD40D, 0xAB33, 0x41BB, 0xE27F, 0x8E29, 0x2735, 0x2AA5,
    0xC484, 0xF62C, 0xA822, 0x4DEA, 0xF379, 0xD30F, 0x7510, 0x9490, 0xAE18, 0xFF20, 0x6FB0, 0x5A38, 0x18E8, 0x1454,
    0x314C, 0x4D1C, 0x1724, 0xD774, 0xFCB4, 0x26D2, 0x740A, 0xC80A, 0x298A, 0x16AA, 0x82BA, 0xE9FA, 0x8016, 0xE616,
    0x2486, 0x9786, 0x48D6, 0xA7F6, 0xFBE6,
];

fn marker_of(card: u8) -> u8 {
    if card == MISREAD_CARD { 0 } else { card }
}

fn card_with(marker: u32) -> Option<u8> {
    CARDS.into_iter().find(|card| u32::from(marker_of(*card)) == marker)
}

/// The column and row of each white cell, counted from the corner of the black border.
fn white_cells(card: u8) -> Vec<(u8, u8)> {
    let bits = MARKERS.get(usize::from(marker_of(card))).copied().unwrap_or_default();
    (0..16).filter(|cell| bits & (1 << cell) != 0).map(|cell| (cell % 4 + 1, cell / 4 + 1)).collect()
}
