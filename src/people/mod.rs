//! Names, and the lists that hold them.

pub(crate) mod name;

#[cfg(feature = "cli")]
pub(crate) mod class_list;
#[cfg(feature = "cli")]
pub(crate) mod columns;
#[cfg(feature = "cli")]
pub(crate) mod person;
#[cfg(feature = "cli")]
pub(crate) mod roster;
