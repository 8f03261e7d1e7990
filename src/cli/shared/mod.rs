//! What the commands share.

pub(crate) mod class_list;
pub(crate) mod deal;
pub(crate) mod output;
pub(crate) mod planned;
pub(crate) mod reporting;
