//! Registers, rosters, tallies and counted text.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    homeroom_fuzz::preview("7A", bytes, &["register", "list", "tally", "counted"]);
    homeroom_fuzz::read(&[("homeroom.toml", b""), ("registers/7A.csv", bytes)], &[homeroom_fuzz::term_report()]);
});
