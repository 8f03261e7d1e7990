//! Dealing the roll-call's question for each day. Printed slips depend on this, so nothing here may change what is dealt.

use std::ops::RangeInclusive;

use jiff::civil::Date;

use super::order::points_at_options;
use super::question::{Key, Question};
use super::text::Text;
use crate::calendar::Calendar;
use crate::code::{self, Chance};

/// What decides the deal, besides the bank.
#[derive(Clone)]
pub(crate) struct Rules {
    pub(crate) secret: String,
    pub(crate) from: Date,
    pub(crate) calendar: Calendar,
    pub(crate) keep_order: bool,
    pub(crate) hide_options: bool,
}

pub(crate) struct Daily<'a> {
    pub(crate) date: Date,
    pub(crate) question: &'a Question,
    /// In the order dealt. None where the pupil gives the answer itself.
    pub(crate) options: Vec<&'a Text>,
    /// The right one's place among them.
    pub(crate) right: Option<usize>,
}

impl Rules {
    /// Changes with anything that would change a day's question.
    pub(crate) fn code(&self, bank: &[Question]) -> String {
        let texts = bank
            .iter()
            .flat_map(|it| [&it.stem, it.answer()].into_iter().chain(&it.options))
            .map(|text| text.identity.as_str());
        let Self { secret, from, calendar, keep_order, hide_options } = self;
        let rules = format!("{from} {} {keep_order} {hide_options} {secret}", calendar.weekdays);
        code::of("homeroom questions deal 1", &[rules.as_str()].into_iter().chain(texts).collect::<Vec<_>>().join("\0"))
    }

    /// The question for each of these school days. A closed day loses its own, and shifts no other.
    pub(crate) fn deal<'a>(&self, bank: &'a [Question], days: &RangeInclusive<Date>) -> Vec<Daily<'a>> {
        let chance = Chance::new("homeroom questions 1", &format!("{} {}", self.from, self.secret));
        let mut deck = Vec::new();
        let mut dealt = Vec::new();
        let all_days = Calendar::new(self.calendar.weekdays, Vec::new());
        for (number, date) in
            all_days.days(self.from).take_while(|day| day <= days.end() && !bank.is_empty()).enumerate()
        {
            if number % bank.len() == 0 {
                let last = deck.last().copied();
                deck = chance.draws("deck", &[number / bank.len()]).order(bank.len());
                if deck.first().copied() == last {
                    deck.rotate_left(1);
                }
            }
            if date < *days.start() || !self.calendar.is_open(date) {
                continue;
            }
            let question = &bank[deck[number % bank.len()]];
            // "All of the above" is no answer without the others, nor is "True" without its choice.
            let needs_options =
                question.has_fixed_order() || question.options.first().is_some_and(|first| first.plain == "True");
            let order = match question.options.len() {
                _ if self.hide_options && !needs_options && !points_at_options(&question.stem.plain) => Vec::new(),
                length if self.keep_order || needs_options => (0..length).collect(),
                length => chance.draws("options", &[number]).order(length),
            };
            let right = order.iter().position(|option| matches!(question.key, Key::Option(right) if right == *option));
            let options = order.into_iter().map(|option| &question.options[option]).collect();
            dealt.push(Daily { date, question, options, right });
        }
        dealt
    }
}
