//! A school's settings, and then a roster.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let marks: (_, _, &[u8]) = ("files", "7A.csv", b"Name,2026-09-14,2026-09-15\nAda Alder,y,L\n");
    homeroom_fuzz::run("term", &[], &[("settings", "homeroom.toml", bytes), marks]);
    homeroom_fuzz::run("term", &[], &[("roster", "roster.csv", bytes), marks]);
});
