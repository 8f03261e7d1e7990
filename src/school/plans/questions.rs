//! A class's question on a day: the one that its roll recorded, or else the one that the plan in force deals.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use jiff::civil::Date;

use super::{Plans, Routine, not_arrived};
use crate::diagnostic::{Notes, Result};
use crate::people::name::key;
use crate::questions::daily::Rules;
use crate::questions::deck::Deck;
use crate::questions::sift::Bank;
use crate::questions::stored;
use crate::questions::tries::Asking;
use crate::roll_call::handout::ByClass;
use crate::school::context::Context;
use crate::school::journal::Journal;
use crate::school::journal::entry::Body;
use crate::school::journal::opened::Opened;
use crate::school::journal::plan::{Asked, Dealing};
use crate::school::journal::standing::Undos;

/// For each day, the classes whose roll is in the journal, and what each was asked, if anything.
#[derive(Default)]
pub(crate) struct Recorded(BTreeMap<Date, Vec<(String, Option<Asked>)>>);

impl Recorded {
    /// The first entry that has a question decides.
    pub(crate) fn add(&mut self, opened: &Opened) {
        let undos = Undos::among(&opened.entries);
        let mut rolls = Vec::new();
        for entered in &opened.entries {
            if let Body::Roll(roll) = &entered.entry.body
                && (roll.everyone || roll.asked.is_some())
                && !undos.cancel(&entered.entry.id, None)
            {
                rolls.push((roll.asked.is_none(), entered.by_clock(), roll));
            }
        }
        rolls.sort_unstable_by_key(|(is_unasked, clock, _)| (*is_unasked, *clock));
        for (.., roll) in rolls {
            let classes = self.0.entry(roll.day).or_default();
            if classes.iter().all(|(class, _)| *class != roll.class) {
                classes.push((roll.class.clone(), roll.asked.clone()));
            }
        }
    }

    pub(crate) fn of(&self, class: &str, day: Date) -> Option<Option<&Asked>> {
        let classes = self.0.get(&day)?;
        let found = classes
            .iter()
            .find(|(own, _)| own == class)
            .or_else(|| classes.iter().find(|(own, _)| key(own) == key(class)));
        found.map(|(_, asked)| asked.as_ref())
    }

    pub(crate) fn has_question(&self) -> bool {
        self.0.values().flatten().any(|(_, asked)| asked.is_some())
    }

    /// A day that was marked with no question may still be printed for.
    pub(crate) fn forget_unasked(&mut self) {
        self.0.values_mut().for_each(|classes| classes.retain(|(_, asked)| asked.is_some()));
    }
}

pub(crate) struct Questions<'a> {
    pub(crate) plans: Plans,
    pub(crate) recorded: Recorded,
    journal: Journal<'a>,
    context: &'a Context<'a>,
    /// Each plan's, once it is needed.
    decks: Vec<OnceCell<Deck>>,
}

pub(crate) fn deck(bank: Bank, from: Date, dealing: &Dealing) -> Deck {
    let &Dealing { keep_order, hide_options, .. } = dealing;
    let rules = Rules { secret: dealing.secret.clone(), from, calendar: dealing.calendar(), keep_order, hide_options };
    Deck::new(bank, dealing.level(), rules)
}

impl<'a> Questions<'a> {
    /// `opened` has the school's shelf.
    pub(crate) fn new(
        journal: Journal<'a>,
        opened: &Opened,
        recorded: Recorded,
        context: &'a Context<'a>,
    ) -> Result<Self> {
        let plans = Plans::new(Routine::Questions, opened, context)?;
        Ok(Self { decks: plans.all.iter().map(|_| OnceCell::new()).collect(), plans, recorded, journal, context })
    }

    /// With no `class`, it is that of a class with no plan of its own.
    pub(crate) fn deck_on(&self, class: Option<&str>, day: Date) -> Result<Option<&Deck>> {
        self.plans.in_force(class, day).map_or(Ok(None), |at| self.deck(at))
    }

    fn deck(&self, at: usize) -> Result<Option<&Deck>> {
        let planned = &self.plans.all[at];
        let (None, Some(dealing)) = (self.decks[at].get(), &planned.plan.dealing) else {
            return Ok(self.decks[at].get());
        };
        let bank = Bank::new(self.plans.questions_of(planned, dealing, &self.journal, self.context)?);
        let deck = deck(bank.on_topics(&dealing.topics)?, planned.plan.from, dealing);
        match (&planned.id, at) {
            (None, 0) => self.plans.check_first(&deck.code(), self.context)?,
            (None, _) => _ = self.deck(0)?,
            (Some(_), _) => {}
        }
        Ok(Some(self.decks[at].get_or_init(|| deck)))
    }

    pub(crate) fn asking(&self, class: Option<&str>, day: Date) -> Result<Option<Asking>> {
        match class.and_then(|class| self.recorded.of(class, day)) {
            Some(Some(Asked { topic, kept })) => {
                let asking = self.journal.kept(kept).and_then(|bytes| stored::read_day(&bytes, day, topic));
                asking.map(Some).ok_or_else(|| not_arrived(kept))
            }
            Some(None) => Ok(None),
            None => Ok(self.deck_on(class, day)?.and_then(|deck| deck.deal(&(day..=day)).pop())),
        }
    }

    /// Those that may have a question of their own on any of these days.
    pub(crate) fn classes(&self, days: impl IntoIterator<Item = Date>) -> BTreeSet<&str> {
        let recorded = days.into_iter().filter_map(|day| self.recorded.0.get(&day)).flatten();
        recorded.map(|(class, _)| class.as_str()).chain(self.plans.classes()).collect()
    }

    /// What is asked on each of the days that have a question. One that cannot be worked out has `None`, and a warning.
    pub(crate) fn shown_on<T: Default + Clone>(
        &self,
        dates: &BTreeSet<Date>,
        notes: &mut Notes,
        show: impl Fn(&Asking) -> Result<T>,
    ) -> BTreeMap<Date, Option<ByClass<T>>> {
        let mut all = BTreeMap::new();
        let mut first_error = None;
        for &date in dates {
            match self.shown(date, &show) {
                Ok(shown) => all.extend(shown.map(|shown| (date, Some(shown)))),
                Err(error) => {
                    first_error.get_or_insert(error);
                    all.insert(date, None);
                }
            }
        }
        first_error.into_iter().for_each(|error| notes.tolerate(error));
        all
    }

    fn shown<T: Default + Clone>(&self, date: Date, show: impl Fn(&Asking) -> Result<T>) -> Result<Option<ByClass<T>>> {
        // Most classes have the same question, which is fetched and shown once.
        let mut known = Vec::<(Source, Option<T>)>::new();
        let mut shown = |class: Option<&str>| -> Result<Option<T>> {
            let source = self.source(class, date);
            if let Some((_, shown)) = known.iter().find(|(other, _)| *other == source) {
                return Ok(shown.clone());
            }
            let shown = self.asking(class, date)?.as_ref().map(&show).transpose()?;
            known.push((source, shown.clone()));
            Ok(shown)
        };
        let mut own = Vec::new();
        for class in self.classes([date]) {
            own.push((class.to_owned(), shown(Some(class))?.unwrap_or_default()));
        }
        // What a roll recorded holds, even if its plan can no longer be dealt.
        let usual =
            shown(None).or_else(|error| if self.recorded.0.contains_key(&date) { Ok(None) } else { Err(error) })?;
        Ok(known.iter().any(|(_, shown)| shown.is_some()).then(|| ByClass { usual: usual.unwrap_or_default(), own }))
    }

    fn source(&self, class: Option<&str>, day: Date) -> Source<'_> {
        match class.and_then(|class| self.recorded.of(class, day)) {
            Some(asked) => Source::Roll(asked.map(|asked| (asked.kept.as_str(), asked.topic.as_str()))),
            None => Source::Plan(self.plans.in_force(class, day)),
        }
    }

    /// Gives a class's topic on any of these days. Each plan is dealt once, and one that cannot be has a warning.
    pub(crate) fn topics<'q>(
        &'q self,
        days: RangeInclusive<Date>,
        notes: &mut Notes,
    ) -> impl FnMut(&str, Date) -> Option<&'q str> {
        let mut dealt: Vec<Option<BTreeMap<Date, &str>>> = vec![None; self.decks.len()];
        move |class, day| {
            let topic = match self.source(Some(class), day) {
                Source::Roll(asked) => asked?.1,
                Source::Plan(at) => {
                    let at = at?;
                    let topics = dealt[at].get_or_insert_with(|| {
                        let deck = self.deck(at).unwrap_or_else(|error| {
                            notes.tolerate(error);
                            None
                        });
                        let dailies = deck.into_iter().flat_map(|deck| deck.rules.deal(&deck.bank.usable, &days));
                        dailies.map(|day| (day.date, day.question.topic.as_str())).collect()
                    });
                    topics.get(&day)?
                }
            };
            (!topic.is_empty()).then_some(topic)
        }
    }
}

/// Where a class's question for a day comes from.
#[derive(PartialEq)]
enum Source<'a> {
    /// With its hash and its topic.
    Roll(Option<(&'a str, &'a str)>),
    /// With its place.
    Plan(Option<usize>),
}
