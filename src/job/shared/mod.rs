//! What the commands share.

pub(crate) mod class_list;
pub(crate) mod context;
pub(crate) mod deal;
pub(crate) mod folder;
pub(crate) mod host;
pub(crate) mod marks;
pub(crate) mod options;
pub(crate) mod reading;
pub(crate) mod settings;
