//! The examples in the README, the docs and `--help` do what they show.

use crate::support::{Folder, between};

#[test]
fn the_manuals_examples_hold() {
    trycmd::TestCases::new().env("HOMEROOM_SECRET", "").case("README.md").case("docs/*.md");
}

#[test]
fn each_commands_help_has_a_worked_example_that_holds() {
    let folder = Folder::new();
    for command in ["roll-call", "term", "wifi", "messages"] {
        let help = folder.ok(&format!("{command} --help"));
        let (input, example) = between(&help, "printf '", "\n\n")[0].split_once("' | homeroom ").unwrap();
        let (arguments, shown) = example.split_once('\n').unwrap();
        let printed = folder.pipe(arguments, input.replace(r"\n", "\n").as_bytes()).out;
        assert_eq!(printed.trim().lines().collect::<Vec<_>>(), shown.lines().map(str::trim).collect::<Vec<_>>());
    }
    for command in ["make register", "make puzzles", "make circle", "serve", "completions"] {
        assert!(folder.ok(&format!("{command} --help")).contains(&format!("  homeroom {command} ")), "{command}");
    }
}
