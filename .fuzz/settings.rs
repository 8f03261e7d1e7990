//! A school's settings, and then a roster.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let marks: (_, &[u8]) = ("registers/7A.csv", b"Name,2026-09-14,2026-09-15\nAda Alder,y,L\n");
    let report = [homeroom_fuzz::term_report()];
    homeroom_fuzz::read(&[("homeroom.toml", bytes), marks], &report);
    homeroom_fuzz::read(&[("homeroom.toml", b"roster = 'roster.csv'"), ("roster.csv", bytes), marks], &report);
});
