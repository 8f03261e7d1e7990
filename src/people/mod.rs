//! Names, and the lists that hold them.

pub(crate) mod name;

#[cfg(feature = "jobs")]
pub(crate) mod changes;
#[cfg(feature = "jobs")]
pub(crate) mod child_key;
#[cfg(feature = "jobs")]
pub(crate) mod children;
#[cfg(feature = "jobs")]
pub(crate) mod classes;
#[cfg(feature = "jobs")]
pub(crate) mod columns;
#[cfg(feature = "jobs")]
mod non_pupils;
#[cfg(feature = "jobs")]
pub(crate) mod person;
#[cfg(feature = "jobs")]
pub(crate) mod roster;
