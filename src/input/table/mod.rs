//! The one table reader: `search` finds the header in delimited text or a workbook, and a `body::Table` streams the rows.

pub(crate) mod body;
pub(crate) mod header;
mod open;
pub(crate) mod partly_filled;
mod rows;
mod search;
pub(crate) mod wanted;
