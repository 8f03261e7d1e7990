//! Registers, rosters, tallies and counted text.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for job in ["roll-call", "term", "messages", "classes", "seatings"] {
        homeroom_fuzz::run(job, &[], &[("files", "7A", bytes)]);
    }
});
