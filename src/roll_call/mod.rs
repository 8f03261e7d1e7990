//! The roll-call question: who is present, should study at home, needs remedial work or is absent.

pub(crate) mod counted;
pub(crate) mod roll;
pub(crate) mod rule;
