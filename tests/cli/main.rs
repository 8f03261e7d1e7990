//! The program, run as its users run it.

mod architecture;
mod calendars;
mod cards;
mod children;
mod circle;
mod costs;
mod damage;
mod docs;
mod faulty_school;
mod files;
mod home;
mod languages;
mod layouts;
mod made_bank;
mod page;
mod puzzles;
mod questions;
mod released;
mod roster;
mod school;
mod slips;
mod snapshots;
mod support;
mod two_years;
mod typed_banks;
mod workbooks;
