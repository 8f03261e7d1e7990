//! What the quiz prints: one password, or a schedule of puzzles.

pub(crate) mod password;
pub(crate) mod puzzles;
pub(crate) mod qr;
