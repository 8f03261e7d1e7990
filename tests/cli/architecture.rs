//! The table of modules in `docs/architecture.md` is true of the imports.

use std::collections::BTreeMap;
use std::fs;

use regex::Regex;

use crate::support::{between, files_in, project};

#[test]
fn a_module_imports_only_from_rows_below_its_own() {
    let manual = fs::read_to_string(project("docs/architecture.md")).unwrap();
    let table = between(&manual, "| In `src/`", "\n\n")[0].lines().skip(2).map(|line| line.split('|').nth(1).unwrap());
    let names = |(row, cell): (usize, &str)| {
        cell.split(',').map(|name| (name.trim().trim_matches(['`', '/']).replace(".rs", ""), row)).collect::<Vec<_>>()
    };
    let rows: BTreeMap<String, usize> = table.enumerate().flat_map(names).collect();
    let import = Regex::new(r"[^$]crate::([a-z_]+|\{[^;]*\};)").unwrap();
    let (inner_paths, word) = (Regex::new(r"::(\w+|\{[^{}]*\})").unwrap(), Regex::new("[a-z_]+").unwrap());
    for path in files_in(&project("src")) {
        let top =
            path.strip_prefix(project("src")).unwrap().iter().next().unwrap().to_str().unwrap().replace(".rs", "");
        let source = fs::read_to_string(&path).unwrap();
        for found in import.captures_iter(source.split("#[cfg(test)]").next().unwrap()) {
            for module in word.find_iter(&inner_paths.replace_all(&found[1], "")).map(|it| it.as_str()) {
                assert!(module == top || rows[module] > rows[&top], "{} imports {module}", path.display());
            }
        }
    }
}

#[test]
fn each_step_from_a_cell_to_the_report_is_a_function_in_its_file() {
    let manual = fs::read_to_string(project("docs/architecture.md")).unwrap();
    let steps: Vec<&str> = between(&manual, "| Step | Function", "\n\n")[0].lines().skip(2).collect();
    assert!(steps.len() > 5);
    for step in steps {
        let cells: Vec<&str> = step.split('|').map(|cell| cell.trim().trim_matches('`')).collect();
        let function = cells[2].rsplit("::").next().unwrap();
        let source = fs::read_to_string(project(&format!("src/{}", cells[3]))).unwrap();
        assert!(Regex::new(&format!(r"fn {function}[(<]")).unwrap().is_match(&source), "{step}");
    }
}
