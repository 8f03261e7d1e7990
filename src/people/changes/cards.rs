//! The number of each pupil's answer card, which no classmate shares.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use super::Row;
use super::career::Career;
use crate::diagnostic::Notes;
use crate::people::name::key;
use crate::people::roster::CARDS;
use crate::typed::quoted;

struct Holder<'a> {
    row: &'a mut Row,
    /// From an earlier time in the same class.
    old_card: Option<u8>,
}

/// Gives one to each pupil who is enrolled on `day`.
pub(super) fn deal(careers: &mut [Career], day: Date, notes: &mut Notes) {
    let mut classes = BTreeMap::<String, Vec<Holder>>::new();
    for career in careers {
        let mut rows = career.rows_mut().iter_mut().rev();
        let Some(row) = rows.find(|row| row.stay.has(day) && !row.member.is_gone()) else { continue };
        let class = key(row.class());
        let old_card = rows.filter(|old| key(old.class()) == class).find_map(|old| old.member.details.card_number());
        classes.entry(class).or_default().push(Holder { row, old_card });
    }
    let rows = classes.values().flatten().map(|holder| &holder.row.member);
    if let Some(member) = rows.into_iter().find(|member| member.details.has_other_card()) {
        let (cell, most) = (quoted(&member.details.card), usize::from(*CARDS.end()));
        return notes.error(fault!("roster-other-card", cell, most).at(member.place.clone()));
    }
    for holders in classes.values_mut() {
        deal_to_class(holders, notes);
    }
}

/// Of two who claim one number, it stays with whoever has been in the class longer.
fn deal_to_class(holders: &mut [Holder], notes: &mut Notes) {
    holders.sort_by_key(|holder| (holder.row.stay.joined, holder.row.order));
    let mut free: BTreeSet<u8> = CARDS.collect();
    let mut cards: Vec<Option<u8>> =
        holders.iter().map(|holder| free.take(&holder.row.member.details.card_number()?)).collect();
    for (card, holder) in cards.iter_mut().zip(&*holders) {
        *card = card.or_else(|| free.take(&holder.old_card?));
    }
    for (card, holder) in cards.iter_mut().zip(&mut *holders) {
        *card = card.or_else(|| free.pop_first());
        holder.row.member.details.card = card.map(|number| number.to_string()).unwrap_or_default();
    }
    if let Some(holder) = holders.first().filter(|_| cards.contains(&None)) {
        let (class, most) = (quoted(holder.row.class()), usize::from(*CARDS.end()));
        notes.note(fault!("roster-cards-out", class, most));
    }
}
