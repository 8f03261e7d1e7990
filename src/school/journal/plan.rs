//! What the journal holds of a plan, and of the question that a roll asked.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::entry::{YEARS, is_hash};
use crate::calendar::{Calendar, Closed};
use crate::people::name::key;
use crate::questions::generate::Level;
use crate::wifi::rule::WPA_LENGTH;

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Plan {
    pub(crate) from: Date,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) until: Option<Date>,
    /// With none, it is for them all.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) classes: Vec<String>,
    /// The latest plans of its kind that its author had seen.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) follows: Vec<String>,
    /// With none, nothing is dealt on its days.
    pub(crate) dealing: Option<Dealing>,
}

/// All that decides a deal, besides the plan's first day.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Dealing {
    pub(crate) secret: String,
    pub(crate) weekdays: bool,
    pub(crate) closed: Vec<Closed>,
    pub(crate) bank: Stock,
    pub(crate) topics: Vec<String>,
    pub(crate) keep_order: bool,
    pub(crate) hide_options: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) puzzles: Option<PuzzleShape>,
}

/// Where a plan's questions are.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) enum Stock {
    /// A level and a secret give the same questions in every release.
    Made(Level),
    /// As they were read from these files.
    Kept { hash: String, files: Vec<String> },
    /// Only the settings' plans read their banks afresh.
    #[serde(skip)]
    Files(Vec<PathBuf>),
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PuzzleShape {
    /// In school days.
    pub(crate) every: usize,
    pub(crate) questions: usize,
    pub(crate) ssid: Option<String>,
}

/// A roll's question.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Asked {
    pub(crate) topic: String,
    /// The hash under which its tries are kept.
    pub(crate) kept: String,
}

impl Default for PuzzleShape {
    fn default() -> Self {
        Self { every: 2, questions: *WPA_LENGTH.start(), ssid: None }
    }
}

impl Plan {
    pub(crate) fn days(&self) -> RangeInclusive<Date> {
        self.from..=self.until.unwrap_or(Date::MAX)
    }

    /// With no `class`, whether it is for every class.
    pub(crate) fn is_for(&self, class: Option<&str>) -> bool {
        self.classes.is_empty() || class.is_some_and(|class| self.classes.iter().any(|own| key(own) == key(class)))
    }

    pub(super) fn is_sound(&self) -> bool {
        let is_sound = |dealing: &Dealing| {
            dealing.puzzles.as_ref().is_none_or(|shape| shape.every > 0 && WPA_LENGTH.contains(&shape.questions))
                && !matches!(&dealing.bank, Stock::Kept { hash, .. } if !is_hash(hash))
        };
        !self.days().is_empty()
            && self.until.iter().chain([&self.from]).all(|day| YEARS.contains(&day.year()))
            && self.dealing.as_ref().is_none_or(is_sound)
    }
}

impl Dealing {
    pub(crate) fn calendar(&self) -> Calendar {
        Calendar::new(self.weekdays, self.closed.clone())
    }

    pub(crate) fn level(&self) -> Option<Level> {
        if let Stock::Made(level) = self.bank { Some(level) } else { None }
    }
}
