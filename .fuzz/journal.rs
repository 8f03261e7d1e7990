//! The files of a journal.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| homeroom::fuzzing::journal(bytes));
