//! The made-up school and the other examples, which the page offers to try.

use crate::output::file::File;

const SCHOOL: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/school.rs"));

macro_rules! examples {
    ($($name:literal),+) => { [$(($name, include_str!(concat!("../../examples/", $name)))),+] };
}

/// Each by its path within `examples/`.
pub(crate) fn all() -> Vec<File> {
    let others = examples!("maths.gift", "wifi.txt", "names.txt", "tally.csv");
    let file = |(name, text): &(&str, &str)| File { name: (*name).into(), bytes: (*text).into(), is_private: false };
    SCHOOL.iter().chain(&others).map(file).collect()
}
