//! The made-up school and the other examples, which the page offers to try.

use crate::output::file::File;

macro_rules! examples {
    ($($name:literal),+) => { [$(($name, &include_bytes!(concat!("../../examples/", $name))[..])),+] };
}

/// Each by its path within `examples/`.
pub(crate) fn all() -> Vec<File> {
    let files = examples!(
        "school/homeroom.toml",
        "school/roster.csv",
        "school/registers/7A.csv",
        "school/registers/7B.csv",
        "school/registers/8A.csv",
        "maths.gift",
        "wifi.txt",
        "names.txt",
        "tally.csv"
    );
    files.into_iter().map(|(name, bytes)| File { name: name.into(), bytes: bytes.into(), is_private: false }).collect()
}
