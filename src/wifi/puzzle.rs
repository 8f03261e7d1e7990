//! Dealing puzzles from a bank.
//!
//! Teachers print a term's sheets once and rely on the same passwords ever after, so nothing here
//! may change what is dealt. Every draw comes from BLAKE3, keyed by the secret and the schedule's
//! start, and goes by a question's place in the bank and never by its text.

use std::collections::VecDeque;

use jiff::civil::Date;

use super::bank::Question;
use super::rule::{Answer, password};
use super::schedule::Schedule;
use super::text::Text;

/// Letters that are not mistaken for one another or for a password's digits, and spell no words.
const CODE_LETTERS: &[u8; 16] = b"CDFHJKMNPRTVWXYL";

/// A question with its options in the order dealt.
pub(crate) struct Dealt<'a> {
    pub(super) question: &'a Question,
    pub(super) options: Vec<&'a Text>,
    pub(super) answer: Answer,
    in_bank: usize,
}

pub(crate) struct Puzzle<'a> {
    pub(crate) from: Date,
    pub(super) until: Date,
    pub(super) questions: Vec<Dealt<'a>>,
    pub(super) password: String,
    /// Printed on the sheet and in the key, to show that they belong together.
    pub(super) code: String,
    /// Kept orders left no choice but the previous puzzle's password.
    pub(crate) repeats: bool,
}

/// Deals the schedule's puzzles in order, without end.
pub(crate) struct Dealer<'a> {
    bank: &'a [Question],
    schedule: Schedule,
    size: usize,
    keep_order: bool,
    key: [u8; 32],
    deck: VecDeque<usize>,
    decks_used: usize,
    number: usize,
    previous: String,
}

impl<'a> Dealer<'a> {
    /// The bank has at least `size` questions.
    pub(crate) fn new(bank: &'a [Question], secret: &str, schedule: Schedule, size: usize, keep_order: bool) -> Self {
        let key = blake3::derive_key("homeroom puzzles 1", format!("{} {secret}", schedule.start).as_bytes());
        let (deck, previous) = Default::default();
        Self { bank, schedule, size, keep_order, key, deck, decks_used: 0, number: 0, previous }
    }

    fn draws(&self, purpose: &str, numbers: &[usize]) -> impl FnMut(usize) -> usize + use<> {
        let mut hasher = blake3::Hasher::new_keyed(&self.key);
        hasher.update(purpose.as_bytes());
        for number in numbers {
            hasher.update(&(*number as u64).to_le_bytes());
        }
        let mut stream = hasher.finalize_xof();
        move |below| {
            let mut bytes = [0; 8];
            stream.fill(&mut bytes);
            (u64::from_le_bytes(bytes) % below as u64) as usize
        }
    }

    fn shuffled(&self, length: usize, purpose: &str, numbers: &[usize]) -> Vec<usize> {
        let (mut order, mut draw) = ((0..length).collect::<Vec<_>>(), self.draws(purpose, numbers));
        (1..length).rev().for_each(|last| order.swap(last, draw(last + 1)));
        order
    }

    /// The next questions off the deck. One that is already in the hand waits for the next puzzle.
    fn hand(&mut self) -> Option<Vec<usize>> {
        let mut hand = Vec::new();
        while hand.len() < self.size {
            if self.deck.is_empty() {
                self.deck = self.shuffled(self.bank.len(), "deck", &[self.decks_used]).into();
                self.decks_used += 1;
            }
            hand.extend(self.deck.remove(self.deck.iter().position(|card| !hand.contains(card))?));
        }
        Some(hand)
    }

    fn keeps_order(&self, question: &Question) -> bool {
        self.keep_order || question.has_fixed_order()
    }

    fn lay_out(&self, hand: &[usize], redraw: usize) -> Vec<Dealt<'a>> {
        let deal = |&in_bank: &usize| {
            let question = &self.bank[in_bank];
            let order = match question.options.len() {
                length if self.keeps_order(question) => (0..length).collect(),
                length => self.shuffled(length, "options", &[self.number, in_bank, redraw]),
            };
            let answer =
                order.iter().position(|option| *option == question.answer.index()).and_then(Answer::from_index);
            let options = order.into_iter().map(|option| &question.options[option]).collect();
            Dealt { question, options, answer: answer.unwrap_or(question.answer), in_bank }
        };
        hand.iter().map(deal).collect()
    }
}

impl<'a> Iterator for Dealer<'a> {
    type Item = Puzzle<'a>;

    fn next(&mut self) -> Option<Puzzle<'a>> {
        let password_of = |dealt: &[Dealt]| password(&dealt.iter().map(|dealt| dealt.answer).collect::<Vec<_>>());
        let hand = self.hand()?;
        let mut questions = self.lay_out(&hand, 0);
        if hand.iter().any(|card| !self.keeps_order(&self.bank[*card])) {
            for redraw in 1.. {
                if password_of(&questions) != self.previous {
                    break;
                }
                questions = self.lay_out(&hand, redraw);
            }
        } else if password_of(&questions) == self.previous {
            // Moving the first question last changes any password but one of a single digit repeated.
            questions.rotate_left(1);
        }
        let password = password_of(&questions);
        let dealt = questions.iter().flat_map(|dealt| [dealt.in_bank, dealt.answer.index()]);
        let mut draw = self.draws("code", &dealt.chain([self.number]).collect::<Vec<_>>());
        let code = (0..4).map(|_| char::from(CODE_LETTERS[draw(CODE_LETTERS.len())])).collect();
        let (from, until) = self.schedule.days_of(self.number);
        let repeats = std::mem::replace(&mut self.previous, password.clone()) == password;
        self.number += 1;
        Some(Puzzle { from, until, questions, password, code, repeats })
    }
}

/// A secret of 80 bits that is easy to copy by hand.
pub(crate) fn random_secret() -> Result<String, getrandom::Error> {
    let mut bytes = [0; 20];
    getrandom::fill(&mut bytes)?;
    let letter = |byte: &u8| char::from(CODE_LETTERS[usize::from(byte % 16)].to_ascii_lowercase());
    Ok(bytes.chunks(5).map(|group| group.iter().map(letter).collect()).collect::<Vec<String>>().join("-"))
}
