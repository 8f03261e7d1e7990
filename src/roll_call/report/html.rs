//! The page that the principal prints each morning.

use askama::Template;

use super::morning::{ACTIONS, Morning};
use crate::diagnostic::{Batch, Result};
use crate::output::page;
use crate::roll_call::rule::Outcome;

#[derive(Template)]
#[template(path = "roll_call/morning.html")]
struct Page<'a> {
    mornings: &'a [Morning],
    warnings: &'a Batch,
}

pub(super) fn render(mornings: &[Morning], warnings: &Batch) -> Result<Vec<u8>> {
    page::render(&Page { mornings, warnings })
}
