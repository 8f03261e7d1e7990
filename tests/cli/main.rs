//! The program, run as its users run it.

mod circle;
mod damage;
mod docs;
mod files;
mod layouts;
mod page;
mod puzzles;
mod released;
mod snapshots;
mod support;
mod workbooks;
