//! Bytes to lines and tables. Nothing here knows a routine.

pub(crate) mod count;
pub(crate) mod lines;
pub(crate) mod memo;
pub(crate) mod window;

#[cfg(feature = "jobs")]
mod delimited;
#[cfg(feature = "jobs")]
pub(crate) mod json;
#[cfg(feature = "cli")]
pub(crate) mod photo;
#[cfg(feature = "jobs")]
pub(crate) mod picture;
#[cfg(feature = "jobs")]
pub(crate) mod row;
#[cfg(feature = "jobs")]
pub(crate) mod source;
#[cfg(feature = "jobs")]
pub(crate) mod table;
#[cfg(feature = "jobs")]
pub(crate) mod workbook;
#[cfg(feature = "jobs")]
pub(crate) mod xml;
