//! Which column plays which role. Routines bring their own roles.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;

use super::row::Row;
use crate::diagnostic::{Diagnostic, Place, Result, quoted};
use crate::typed::is_blank;

/// A part that a column can play.
#[derive(Clone, Copy)]
pub(crate) struct Role {
    pub(crate) name: &'static str,
    /// Its headers, in lower case with no spaces. One that ends in `/` may have anything after it.
    pub(crate) headers: &'static [&'static str],
    /// What may come before the number, where the role is spread over numbered columns.
    pub(crate) numbered: &'static [&'static str],
}

impl Role {
    pub(crate) const fn new(name: &'static str, headers: &'static [&'static str]) -> Self {
        Self { name, headers, numbered: &[] }
    }
}

/// The user's word that a role's column is headed otherwise.
#[derive(Debug)]
pub(crate) struct Rename {
    pub(crate) role: String,
    pub(crate) header: String,
    /// Whether any table had that header. One that none had is a slip.
    pub(crate) used: AtomicBool,
}

/// The columns of a role, in order.
pub(crate) struct Series {
    pub(crate) columns: Vec<usize>,
    pub(crate) numbered: bool,
}

pub(crate) struct Header {
    pub(crate) row: Row,
    pub(super) place: Place,
    /// A role, a column that plays it, and the column's number if it has one.
    roles: Vec<(&'static str, usize, Option<u16>)>,
}

/// `First name`, `first_name` and `FIRSTNAME:` are one header.
fn key(header: &str) -> String {
    let worded = header.contains(char::is_alphabetic);
    let noise = |c: char| is_blank(c) || (worded && "_-#:*".contains(c));
    header.nfc().default_case_fold().filter(|c| !noise(*c)).collect()
}

fn number_after(key: &str, stem: &str) -> Option<u16> {
    let number = key.strip_prefix(stem)?;
    number.strip_suffix(".0").unwrap_or(number).parse().ok().filter(|number| (1..=1024).contains(number))
}

impl Header {
    pub(super) fn new(row: Row, place: &Place, roles: &[&[Role]], renames: &[Rename]) -> Self {
        let keys: Vec<(usize, String)> = row.filled().map(|(column, text)| (column, key(text))).collect();
        let roles = roles.concat();
        let mut named = Vec::new();
        for role in &roles {
            let given: Vec<_> = renames.iter().filter(|rename| rename.role == role.name).collect();
            let may_repeat = !role.numbered.is_empty();
            for (order, rename) in (1..).zip(&given) {
                let wanted = key(&rename.header);
                for (column, key) in &keys {
                    // Several headers given for one role are its numbered columns, in that order.
                    let number = if *key == wanted {
                        Some(order).filter(|_| may_repeat && given.len() > 1)
                    } else if let Some(number) = number_after(key, &wanted).filter(|_| may_repeat) {
                        Some(number)
                    } else {
                        continue;
                    };
                    rename.used.store(true, Relaxed);
                    named.push((role.name, *column, number));
                }
            }
        }
        let mut found = named.clone();
        for role in roles.iter().filter(|role| named.iter().all(|(name, ..)| *name != role.name)) {
            for (column, key) in keys.iter().filter(|(column, _)| named.iter().all(|(_, taken, _)| taken != column)) {
                if role.headers.iter().any(|header| key == header || (header.ends_with('/') && key.starts_with(header)))
                {
                    found.push((role.name, *column, None));
                } else if let Some(number) = role.numbered.iter().find_map(|stem| number_after(key, stem)) {
                    found.push((role.name, *column, Some(number)));
                }
            }
        }
        Self { row, place: place.clone(), roles: found }
    }

    pub(crate) fn has(&self, role: Role) -> bool {
        self.columns(role).next().is_some()
    }

    /// Every column headed for this role.
    pub(crate) fn columns(&self, role: Role) -> impl Iterator<Item = usize> {
        self.roles.iter().filter(move |(name, ..)| *name == role.name).map(|(_, column, _)| *column)
    }

    /// How many columns have a role.
    pub(super) fn recognised(&self) -> usize {
        self.roles.len()
    }

    /// The role's column, if there is one. Two are an error.
    pub(crate) fn one(&self, role: Role) -> Result<Option<usize>> {
        let mut columns = self.columns(role);
        match (columns.next(), columns.next()) {
            (Some(first), Some(second)) => Err(self.rivals(role.name, first, second).into()),
            (column, _) => Ok(column),
        }
    }

    /// The role's one column, or its numbered columns, which must run from 1 with no gap.
    pub(crate) fn series(&self, role: Role) -> Result<Series> {
        let mut found: Vec<_> = self.roles.iter().filter(|(name, ..)| *name == role.name).collect();
        found.sort_by_key(|(_, _, number)| *number);
        if let Some(pair) = found.windows(2).find(|pair| pair[0].2.is_none() || pair[0].2 == pair[1].2) {
            return Err(self.rivals(role.name, pair[0].1, pair[1].1).into());
        }
        if let Some((missing, (_, column, _))) = (1..).zip(&found).find(|(n, found)| found.2.is_some_and(|m| m != *n)) {
            let what = format!("the numbered columns skip number {missing}");
            return Err(self.fault(*column, Diagnostic::new(what, "number them from 1, with no gap")).into());
        }
        let numbered = found.iter().any(|(_, _, number)| number.is_some());
        Ok(Series { columns: found.iter().map(|(_, column, _)| *column).collect(), numbered })
    }

    /// Two columns could each be the one that `role` wants.
    pub(crate) fn rivals(&self, role: &str, first: usize, second: usize) -> Diagnostic {
        let [one, other] = [first, second].map(|column| quoted(self.row.cell(column)));
        let what = format!("{one} and {other} could each be the {role} column");
        self.fault(second, Diagnostic::new(what, "rename one, or say which is meant").option("--column ROLE=HEADER"))
    }

    pub(crate) fn fault(&self, column: usize, fault: Diagnostic) -> Diagnostic {
        self.row.locate(&self.place, column, fault)
    }
}
