//! The rules of three school routines, and readers for their counted text.
//!
//! | Routine | Rule | Reader |
//! | --- | --- | --- |
//! | Roll-call question | [`Attempts::outcome`] | [`read_roll_calls`] |
//! | Wi-Fi quiz | [`password`] | [`read_answers`] |
//! | Message circle | [`Circle::hurtful`] | [`read_circles`] |
//!
//! Readers take UTF-8, or what a byte-order mark says, with any line ends, and buffer for themselves.
//! The default feature `cli` holds the `homeroom` program; turn it off to compile only this API.

// The modules that the library shares with the program keep a few items for the program alone.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_macros))]

#[macro_use]
mod phrase;

mod circle;
mod diagnostic;
mod input;
mod people;
mod roll_call;
mod typed;
mod wifi;

#[cfg(feature = "jobs")]
mod api;
#[cfg(feature = "jobs")]
mod calendar;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "jobs")]
mod code;
#[cfg(feature = "jobs")]
mod date;
#[cfg(feature = "cli")]
mod disk;
#[cfg(feature = "jobs")]
mod language;
#[cfg(feature = "jobs")]
mod output;
#[cfg(feature = "jobs")]
mod questions;
#[cfg(feature = "jobs")]
mod school;
#[cfg(feature = "wasm")]
#[doc(hidden)]
pub mod wasm;
#[cfg(feature = "cli")]
mod web;

pub use circle::counted::read_circles;
pub use circle::rule::{Circle, Hurtful, Message, Written};
#[cfg(feature = "cli")]
pub use cli::run;
pub use diagnostic::Error;
pub use roll_call::counted::read_roll_calls;
pub use roll_call::roll::{Pupil, RollCall};
pub use roll_call::rule::{Attempt, Attempts, Outcome};
#[cfg(fuzzing)]
pub use school::fuzzing;
pub use wifi::counted::read_answers;
pub use wifi::rule::{Answer, password};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

/// Property tests try the same cases on every run.
#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
