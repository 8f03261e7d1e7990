//! The one owner of a school's folder: its settings, and loading its records.

pub(crate) mod context;
mod copies;
pub(crate) mod folder;
pub(crate) mod host;
pub(crate) mod load;
mod open;
pub(crate) mod reading;
pub(crate) mod settings;
pub(crate) mod values;

pub(crate) use open::School;
