//! The examples in the README, the docs and `--help` do what they show.

use std::fs;

use crate::support::{Folder, between, project};

/// Runs each `$` line of each `console` block, beside a copy of `examples/`. Standard error comes
/// first in what is shown, and `…` stands for the rest. Only an example that shows an error may fail.
#[test]
fn the_manuals_examples_hold() {
    let pages = fs::read_dir(project("docs")).unwrap().map(|entry| entry.unwrap().path()).chain([project("README.md")]);
    let mut examples = 0;
    for page in pages.filter(|page| page.extension().is_some_and(|extension| extension == "md")) {
        let text = fs::read_to_string(&page).unwrap();
        let folder = Folder::new().with_examples();
        for example in between(&text, "```console", "```").iter().flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
            let printed = match command.split_once(' ').unwrap() {
                ("cat", name) => folder.read(name),
                (_, arguments) => {
                    let run = folder.run(arguments.trim_start_matches("run -q -- "));
                    assert_eq!(run.exit != Some(0), shown.contains("error"), "{command}: {run:?}");
                    run.err + &run.out
                }
            };
            let holds = shown
                .split_once('…')
                .map_or(printed.trim_end() == shown.trim_end(), |(start, _)| printed.starts_with(start));
            assert!(holds, "{}: {command} printed:\n{printed}", page.display());
            examples += 1;
        }
    }
    assert!(examples > 10);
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
    for command in [
        "make register",
        "make roster",
        "make actions",
        "make cards",
        "make puzzles",
        "make questions",
        "make bank",
        "make circle",
        "record roll",
        "record office",
        "record roster",
        "record questions",
        "record puzzles",
        "record undo",
        "history",
        "backup",
        "scan",
        "serve",
        "completions",
    ] {
        assert!(folder.ok(&format!("{command} --help")).contains(&format!("  homeroom {command} ")), "{command}");
    }
}
