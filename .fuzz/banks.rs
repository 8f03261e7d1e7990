//! Every kind of question bank, as far as its printed pages.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    homeroom_fuzz::run("wifi", &[], &[("files", "bank", bytes)]);
    homeroom_fuzz::run("questions", &[("from", "2026-09-14"), ("until", "2026-09-18")], &[("files", "bank", bytes)]);
});
