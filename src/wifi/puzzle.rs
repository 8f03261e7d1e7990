//! Dealing puzzles from a bank.
//!
//! Teachers print a term's sheets once and rely on the same passwords ever after, so nothing here
//! may change what is dealt. Every draw is keyed by the secret and the schedule's start, and goes
//! by a question's place in the bank and never by its text.

use std::collections::VecDeque;

use jiff::civil::Date;

use super::rule::{Answer, password};
use super::schedule::Schedule;
use crate::code::{self, Chance};
use crate::questions::question::Question;
use crate::questions::text::Text;

/// A question with its options in the order dealt.
pub(crate) struct Dealt<'a> {
    pub(super) question: &'a Question,
    pub(super) options: Vec<&'a Text>,
    pub(super) answer: Answer,
    in_bank: usize,
}

pub(crate) struct Puzzle<'a> {
    pub(crate) from: Date,
    pub(crate) until: Date,
    pub(super) questions: Vec<Dealt<'a>>,
    pub(crate) password: String,
    /// Printed on the sheet and in the key, to show that they belong together.
    pub(super) code: String,
    /// Kept orders left no choice but the previous puzzle's password.
    pub(crate) repeats: bool,
}

/// What decides the deal. The bank is all multiple choice, and has at least `size` questions.
pub(crate) struct Dealer<'a> {
    pub(crate) bank: &'a [Question],
    pub(crate) secret: &'a str,
    pub(crate) schedule: &'a Schedule,
    pub(crate) size: usize,
    pub(crate) keep_order: bool,
}

impl<'a> Dealer<'a> {
    fn keeps_order(&self, question: &Question) -> bool {
        self.keep_order || question.has_fixed_order()
    }

    /// Changes with anything that would change a password or its days, and not with a question's wording.
    pub(crate) fn code(&self) -> String {
        let Schedule { start, every, calendar } = self.schedule;
        let closed: String = calendar.closed().iter().map(|days| format!("{days},")).collect();
        let bank: String = self
            .bank
            .iter()
            .map(|it| format!("{}{}{}", it.options.len(), it.right(), u8::from(self.keeps_order(it))))
            .collect();
        code::of(
            "homeroom puzzles deal 1",
            &format!("{start} {every} {} {closed} {} {bank} {}", calendar.weekdays, self.size, self.secret),
        )
    }

    /// The schedule's puzzles, in order.
    pub(crate) fn puzzles(&self) -> impl Iterator<Item = Puzzle<'a>> {
        let chance = Chance::new("homeroom puzzles 1", &format!("{} {}", self.schedule.start, self.secret));
        let mut deck = VecDeque::new();
        let mut decks_used = 0;
        let mut previous = String::new();
        self.schedule.spans().enumerate().map_while(move |(number, (from, until))| {
            // A question that is already in the hand waits for the next puzzle.
            let mut hand = Vec::new();
            while hand.len() < self.size {
                if deck.is_empty() {
                    deck = chance.draws("deck", &[decks_used]).order(self.bank.len()).into();
                    decks_used += 1;
                }
                hand.extend(deck.remove(deck.iter().position(|card| !hand.contains(card))?));
            }
            let password_of = |dealt: &[Dealt]| password(&dealt.iter().map(|dealt| dealt.answer).collect::<Vec<_>>());
            let mut questions = self.lay_out(&hand, chance, [number, 0]);
            if hand.iter().any(|card| !self.keeps_order(&self.bank[*card])) {
                for redraw in 1.. {
                    if password_of(&questions) != previous {
                        break;
                    }
                    questions = self.lay_out(&hand, chance, [number, redraw]);
                }
            } else if password_of(&questions) == previous {
                // Moving the first question last changes any password but one of a single digit repeated.
                questions.rotate_left(1);
            }
            let password = password_of(&questions);
            let dealt = questions.iter().flat_map(|dealt| [dealt.in_bank, dealt.answer.index()]);
            let code = chance.draws("code", &dealt.chain([number]).collect::<Vec<_>>()).code(4);
            let repeats = std::mem::replace(&mut previous, password.clone()) == password;
            Some(Puzzle { from, until, questions, password, code, repeats })
        })
    }

    fn lay_out(&self, hand: &[usize], chance: Chance, [number, redraw]: [usize; 2]) -> Vec<Dealt<'a>> {
        let deal = |&in_bank: &usize| {
            let question = &self.bank[in_bank];
            let order = match question.options.len() {
                length if self.keeps_order(question) => (0..length).collect(),
                length => chance.draws("options", &[number, in_bank, redraw]).order(length),
            };
            let answer = Answer::from_index(order.iter().position(|option| *option == question.right())?)?;
            Some(Dealt {
                question,
                options: order.into_iter().map(|option| &question.options[option]).collect(),
                answer,
                in_bank,
            })
        };
        hand.iter().filter_map(deal).collect()
    }
}
