//! `cards.html`: a page for each pupil.

use askama::Template;

use super::{LETTERS, white_cells};
use crate::diagnostic::{Notes, Result};
use crate::language::Language;
use crate::output::Format;
use crate::output::file::File;
use crate::output::page::{self, filters};
use crate::people::classes::by_class;
use crate::people::person::shown_names;
use crate::people::roster::Member;
use crate::typed::quoted;

#[derive(Template)]
#[template(path = "roll_call/cards.html")]
struct Cards {
    cards: Vec<Card>,
}

struct Card {
    number: u8,
    name: String,
    class: String,
    /// The white cells, as an SVG path.
    cells: String,
}

pub(crate) fn file(members: &[Member], language: Language, notes: &mut Notes) -> Result<File> {
    let mut cards = Vec::new();
    for (class, classmates) in by_class(members, |member| &member.person.class) {
        cards.extend(cards_of(&class, &classmates, notes));
    }
    notes.check()?;
    if cards.is_empty() {
        return Err(fault!("cards-none").into());
    }
    let cardless = members.iter().filter(|member| member.details.card_number().is_none());
    let names: Vec<&str> = cardless.map(|member| member.person.name.as_str()).collect();
    if !names.is_empty() {
        notes.warn(fault!("cards-lacking", names));
    }
    Ok(File::new("cards", Format::Html, page::render(&Cards { cards }, language)?))
}

/// Two classmates with one number would answer for each other.
fn cards_of(class: &str, classmates: &[&Member], notes: &mut Notes) -> Vec<Card> {
    let people: Vec<_> = classmates.iter().map(|member| &member.person).collect();
    let mut cards = Vec::<Card>::new();
    for (member, name) in classmates.iter().zip(shown_names(&people)) {
        let Some(number) = member.details.card_number() else { continue };
        if let Some(holder) = cards.iter().find(|card| card.number == number) {
            let fault = fault!("cards-shared", name = quoted(&name), other = quoted(&holder.name));
            notes.error(fault.at(member.place.clone()));
        }
        let cells = white_cells(number).iter().map(|(column, row)| format!("M{column} {row}h1v1h-1z")).collect();
        cards.push(Card { number, name, class: class.into(), cells });
    }
    cards
}
