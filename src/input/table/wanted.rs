//! The kind of table that a routine is looking for.

use super::header::{Header, Role};
use crate::diagnostic::Diagnostic;

#[derive(Clone, Copy)]
pub(crate) struct Wanted {
    pub(crate) roles: &'static [&'static [Role]],
    /// The ID of a message that says which needed columns a row lacks, if it lacks any.
    pub(crate) lacks: fn(&Header) -> Option<&'static str>,
    /// The ID of a message that names all the needed columns.
    pub(crate) needs: &'static str,
    /// The role of a lone column that has no header, where that will do.
    pub(crate) lone: Option<Role>,
    pub(crate) empty_corner: Option<EmptyCorner>,
    /// What is wrong with a table that comes near, if naming its columns would not help.
    pub(crate) mistaken: fn(&Header) -> Option<Diagnostic>,
}

/// What an empty cell in the header may stand for, as in the corner of a grid.
#[derive(Clone, Copy)]
pub(crate) struct EmptyCorner {
    pub(crate) role: Role,
    /// Whether the header is of the kind that may leave it out.
    pub(crate) fits: fn(&Header) -> bool,
}
