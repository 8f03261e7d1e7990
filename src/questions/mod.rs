//! Question banks, the text and maths in them, and a generator. The roll-call and the Wi-Fi quiz both deal from here.

pub(crate) mod bank;
pub(crate) mod daily;
pub(crate) mod deck;
mod fences;
pub(crate) mod generate;
mod html;
mod kinds;
mod markup;
pub(crate) mod maths;
mod order;
pub(crate) mod question;
pub(crate) mod sift;
pub(crate) mod stored;
pub(crate) mod text;
pub(crate) mod topic;
pub(crate) mod tries;
