//! A bank, and how it is dealt as the day's question.

use std::ops::RangeInclusive;

use jiff::civil::Date;

use super::daily::Rules;
use super::generate::Level;
use super::sift::Bank;
use super::tries::{Asking, Maker};
use crate::diagnostic::{Notes, Result};

pub(crate) struct Deck {
    pub(crate) bank: Bank,
    pub(crate) rules: Rules,
    /// That of a made bank.
    level: Option<Level>,
    maker: std::cell::OnceCell<Maker>,
}

impl Deck {
    pub(crate) fn new(bank: Bank, level: Option<Level>, rules: Rules) -> Self {
        let rules = Rules { hide_options: rules.hide_options || level.is_some(), ..rules };
        Self { bank, rules, level, maker: Default::default() }
    }

    pub(crate) fn deal(&self, days: &RangeInclusive<Date>) -> Vec<Asking> {
        let maker = self.level.map(|level| self.maker.get_or_init(|| Maker::new(level, &self.rules.secret)));
        let dealt = self.rules.deal(&self.bank.usable, days);
        dealt.iter().map(|day| maker.map_or_else(|| Asking::own(day), |maker| maker.asking(day))).collect()
    }

    pub(crate) fn code(&self) -> String {
        self.rules.code(&self.bank.usable)
    }

    /// Names what is amiss in the bank, and refuses one with nothing to deal.
    pub(crate) fn review(&self, is_printed: bool, notes: &mut Notes) -> Result<()> {
        let too_few = self.bank.usable.is_empty().then(|| fault!("bank-none-usable"));
        let shuffles = !self.rules.keep_order && !self.rules.hide_options;
        self.bank.review(too_few, shuffles, is_printed, notes);
        notes.check()
    }
}
