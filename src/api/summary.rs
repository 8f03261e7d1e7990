//! What the page's frame shows of a school.

use jiff::civil::Date;
use serde::Serialize;

use super::access::User;
use super::desk::in_school;
use super::folder::{Folder, Kept, root};
use crate::diagnostic::Result;
use crate::language::Language;
use crate::people::classes::{UNNAMED_CLASS, by_class, natural_order};
use crate::people::roster::Member;
use crate::school::change::set_up::records_in;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Summary {
    kept: Kept,
    is_set_up: bool,
    name: String,
    language: Option<String>,
    #[cfg_attr(test, ts(type = "string"))]
    today: Date,
    user: User,
    /// Those of the user's that have pupils now, or are still to.
    classes: Vec<String>,
}

/// In their natural order.
pub(super) fn class_names<'a>(rows: impl Iterator<Item = &'a Member>) -> Vec<String> {
    let named = |(name, _): (String, _)| if name.is_empty() { UNNAMED_CLASS.into() } else { name };
    let mut names: Vec<String> = by_class(rows, |row| &row.person.class).into_iter().map(named).collect();
    names.sort_unstable_by(|one, other| natural_order(one, other));
    names
}

pub(super) fn read(user: &User, language: Language, folder: &dyn Folder) -> Result<Summary> {
    let today = folder.now().date();
    let (name, classes, user) = (String::new(), Vec::new(), user.clone());
    let bare = Summary { kept: folder.kind(), is_set_up: false, name, language: None, today, user, classes };
    if records_in(root(), folder).next().is_none() {
        return Ok(bare);
    }
    in_school(folder, language, |school| {
        // What is wrong with the roster is said on each screen that needs it.
        let rows = school.members().unwrap_or_default();
        let mut classes = class_names(rows.iter().filter(|row| row.stay().left >= today && !row.is_gone()));
        classes.retain(|class| bare.user.has_class(class));
        let language = school.context.settings.table("").text("language").map(String::from);
        Ok(Summary { is_set_up: true, name: school.name().into(), language, classes, ..bare })
    })
}
