//! What the commands share.

pub(crate) mod class_list;
pub(crate) mod context;
pub(crate) mod deal;
pub(crate) mod folder;
pub(crate) mod host;
pub(crate) mod options;
pub(crate) mod question_schedule;
pub(crate) mod reading;
pub(crate) mod school;
pub(crate) mod settings;
