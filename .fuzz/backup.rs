//! A backup, which is added to a school.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| homeroom::fuzzing::backup(bytes));
