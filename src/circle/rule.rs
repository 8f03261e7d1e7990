//! The circle's rule: a message's place on a sheet tells who wrote it.
//!
//! Sheets pass from each seat to the next. The last child to get a sheet sits just before its
//! owner, and children write from the bottom upward, so the top message is that child's.

use std::collections::HashMap;

use crate::diagnostic::{Diagnostic, Error};
use crate::input::count::plural;
use crate::people::name::key;
use crate::phrase::Phrase;

/// How many children a circle may have.
pub(crate) const CIRCLE_SIZE: std::ops::RangeInclusive<usize> = 2..=1000;

/// The end of the sheet at which the children began to write.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Written {
    /// The first message written is at the bottom, as on the sheets that homeroom prints.
    #[default]
    BottomUp,
    /// The first message written is at the top.
    TopDown,
}

impl Written {
    /// The seat of whoever wrote message `position` (from 1 at the top) on the sheet of `seat`.
    #[inline]
    pub(crate) fn writer(self, seat: usize, position: usize, children: usize) -> usize {
        let writer = match self {
            Self::BottomUp => seat + children - position,
            Self::TopDown => seat + position,
        };
        if writer < children { writer } else { writer - children }
    }
}

/// What the teacher made of one message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Message {
    /// Marked `P`.
    Kind,
    /// Marked `N`.
    Hurtful,
    /// Marked `-`: the child wrote nothing.
    Skipped,
}

impl Message {
    pub(crate) fn from_mark(mark: char) -> Option<Self> {
        match mark {
            'P' | 'p' => Some(Self::Kind),
            'N' | 'n' => Some(Self::Hurtful),
            '-' => Some(Self::Skipped),
            _ => None,
        }
    }
}

/// A hurtful message, traced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hurtful<'a> {
    /// Who wrote it.
    pub writer: &'a str,
    /// Whose sheet it is on.
    pub about: &'a str,
    /// Its place on the sheet, from 1 at the top.
    pub position: usize,
}

/// Children in seat order, and the hurtful messages on their sheets.
///
/// ```
/// use homeroom::{Circle, Message::{Hurtful, Kind}, Written};
///
/// let circle = Circle::new([("Alder", [Hurtful, Kind]), ("Birch", [Kind, Kind]), ("Cedar", [Kind, Kind])])?;
/// let writers = |written| circle.hurtful(written).map(|message| message.writer).collect::<Vec<_>>();
/// assert_eq!(writers(Written::BottomUp), ["Cedar"]);
/// assert_eq!(writers(Written::TopDown), ["Birch"]);
/// # Ok::<(), homeroom::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Circle {
    /// Every name, end to end, so that refilling the circle allocates nothing.
    pub(crate) names: String,
    seats: Vec<std::ops::Range<usize>>,
    /// The seat (from 0) and position (from 1) of each hurtful message, in report order.
    slots: Vec<(u16, u16)>,
}

impl Circle {
    /// Takes each child's name and sheet, in the order that sheets were passed. A sheet lists its
    /// messages from the top.
    ///
    /// # Errors
    /// Unless there are 2 to 1,000 children, and each sheet has a message from every other child.
    pub fn new<N, S>(sheets: impl IntoIterator<Item = (N, S)>) -> Result<Self, Error>
    where
        N: AsRef<str>,
        S: AsRef<[Message]>,
    {
        let sheets: Vec<_> = sheets.into_iter().collect();
        check_size(sheets.len())?;
        let mut circle = Self::empty();
        for (name, sheet) in &sheets {
            check_marks(sheet.as_ref().len(), sheets.len())?;
            circle.seat(name.as_ref(), hurtful_positions(sheet.as_ref()));
        }
        Ok(circle)
    }

    /// The children's names, in seat order.
    pub fn children(&self) -> impl ExactSizeIterator<Item = &str> {
        self.seats.iter().map(|name| &self.names[name.clone()])
    }

    /// The hurtful messages, by sheet and then from the top.
    pub fn hurtful(&self, written: Written) -> impl Iterator<Item = Hurtful<'_>> {
        self.slots().map(move |(seat, position)| Hurtful {
            writer: self.child(written.writer(seat, position, self.seats.len())),
            about: self.child(seat),
            position,
        })
    }

    #[inline(always)]
    pub(crate) fn child(&self, seat: usize) -> &str {
        &self.names[self.seats[seat].clone()]
    }

    pub(crate) fn slots(&self) -> impl ExactSizeIterator<Item = (usize, usize)> {
        self.slots.iter().map(|&(seat, position)| (seat.into(), position.into()))
    }

    /// Each seat whose child has an earlier child's name, after that earlier seat.
    pub(super) fn namesakes(&self) -> Vec<(usize, usize)> {
        // Folding names is slow, and ASCII names differ if their lengths do, or their first two or last letters.
        let mut outlines = [0_u32; 32];
        let names = self.names.as_bytes();
        for (outline, name) in outlines.iter_mut().zip(&self.seats) {
            let letter = |at: usize| names.get(at.min(name.end.wrapping_sub(1))).map_or(0, |byte| byte | 0x20);
            *outline =
                u32::from_le_bytes([name.len() as u8, letter(name.start), letter(name.start + 1), letter(usize::MAX)]);
        }
        let alike = |outline: &u32| outlines.iter().map(|other| u32::from(other == outline)).sum::<u32>();
        let may_clash = outlines.iter().take(self.seats.len()).any(|outline| alike(outline) > 1);
        if !may_clash && self.seats.len() <= outlines.len() && names.is_ascii() {
            return Vec::new();
        }
        let mut seats = HashMap::new();
        self.children().enumerate().filter_map(|(seat, name)| Some((seats.insert(key(name), seat)?, seat))).collect()
    }

    pub(super) fn empty() -> Self {
        Self { names: String::new(), seats: Vec::new(), slots: Vec::new() }
    }

    /// Seats the next child. The caller has checked the sheet against the size of the circle.
    #[inline]
    pub(super) fn seat(&mut self, name: &str, hurtful: impl Iterator<Item = usize>) {
        let seat = self.seats.len() as u16;
        let start = self.names.len();
        self.names.push_str(name);
        self.seats.push(start..self.names.len());
        for position in hurtful {
            self.slots.push((seat, position as u16));
        }
    }

    pub(super) fn clear(&mut self) {
        self.names.clear();
        self.seats.clear();
        self.slots.clear();
    }
}

pub(super) fn hurtful_positions(sheet: &[Message]) -> impl Iterator<Item = usize> {
    (1..).zip(sheet).filter(|(_, message)| **message == Message::Hurtful).map(|(position, _)| position)
}

pub(super) fn check_size(children: usize) -> Result<(), Diagnostic> {
    if CIRCLE_SIZE.contains(&children) {
        return Ok(());
    }
    let what = format!("a circle has at least 2 children and at most 1,000, but this one has {children}");
    Err(Diagnostic::english(what, "check who is in it").translated(msg!("counted-circle-size", count = children)))
}

pub(super) fn check_marks(marks: usize, children: usize) -> Result<(), Diagnostic> {
    if marks + 1 == children {
        return Ok(());
    }
    let what = format!("this sheet has {}, but a circle of {children} needs {}", plural(marks, "mark"), children - 1);
    Err(Diagnostic::english(what, "give every child a sheet, and mark every message: P kind, N hurtful, - skipped")
        .translated(sheet_size(marks, children)))
}

pub(super) fn sheet_size(marks: usize, children: usize) -> Phrase {
    msg!("counted-sheet", count = marks, children, needed = children - 1)
}
