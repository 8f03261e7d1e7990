//! Bytes to lines and tables. Nothing here knows a routine.

pub(crate) mod count;
pub(crate) mod lines;
pub(crate) mod memo;
pub(crate) mod window;

#[cfg(feature = "cli")]
pub(crate) mod source;
#[cfg(feature = "cli")]
pub(crate) mod table;
