//! Every kind of question bank, as far as its questions' markup.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    homeroom_fuzz::preview("bank", bytes, &["quiz"]);
    let previews = ["questions", "puzzles"].map(|routine| homeroom_fuzz::bank_preview("bank", bytes, routine));
    homeroom_fuzz::read(&[("homeroom.toml", b"")], &previews);
});
