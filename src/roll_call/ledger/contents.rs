//! What was read from each file, which the page shows beside the file's name.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::HashSet;
use jiff::civil::Date;

use super::Ledger;
use crate::people::person::Key;

#[derive(serde::Serialize)]
pub(crate) struct Contents {
    file: String,
    pupils: usize,
    classes: Vec<String>,
    days: usize,
    first: Option<Date>,
    last: Option<Date>,
}

#[derive(Default)]
struct Found<'a> {
    pupils: HashSet<(&'a str, Key)>,
    classes: Vec<&'a str>,
    days: BTreeSet<Date>,
}

impl Ledger {
    pub(crate) fn contents(&self) -> Vec<Contents> {
        let mut files = BTreeMap::<&str, Found>::new();
        for spelling in self.spellings.iter().filter(|spelling| !self.sheets[spelling.sheet].is_set_aside) {
            let found = files.entry(&spelling.place.file).or_default();
            let class = self.written_class(spelling);
            found.pupils.insert((class, spelling.person.key()));
            if !found.classes.contains(&class) {
                found.classes.push(class);
            }
        }
        for when in &self.whens {
            if let Some(found) = files.get_mut(&*self.sheets[when.sheet].place.file) {
                found.days.extend(when.date());
            }
        }
        let contents = files.into_iter().map(|(file, found)| Contents {
            file: file.into(),
            pupils: found.pupils.len(),
            classes: found.classes.into_iter().map(String::from).collect(),
            days: found.days.len(),
            first: found.days.first().copied(),
            last: found.days.last().copied(),
        });
        contents.collect()
    }
}
