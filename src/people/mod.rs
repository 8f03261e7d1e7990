//! Names, and the lists that hold them.

pub(crate) mod name;
