//! Runs each case in this folder as a test of its own.
//!
//! | Field | Meaning |
//! | --- | --- |
//! | `run` | The program's arguments |
//! | `before` | Commands that must succeed first. `$1` stands for what the first of them printed, and so on |
//! | `stdin`, `files`, `encoding` | Its input, and how that text is saved |
//! | `copy` | Further input, from `tests/samples/` |
//! | `read` | A file that it writes, to be judged in place of standard output |
//! | `exit` | The exit code, or a list of those allowed; 0 unless given. With 1 or 2 no report may be printed |
//! | `stdout`, `has`, `lacks` | The whole report, or pieces that it must or must not hold |
//! | `json` | The report as JSON; objects in it may have further keys |
//! | `says` | Pieces of standard error, ignoring case. Without it, a success must print none |

#[allow(dead_code)]
#[path = "../cli/support.rs"]
mod support;

use std::collections::BTreeMap;

use libtest_mimic::{Arguments, Trial};
use serde::Deserialize;
use serde_json::Value;

use support::{Folder, project};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Case {
    name: String,
    before: Vec<String>,
    run: String,
    stdin: String,
    files: BTreeMap<String, String>,
    encoding: Option<String>,
    copy: Vec<String>,
    read: Option<String>,
    exit: Option<Value>,
    stdout: Option<String>,
    has: Vec<String>,
    lacks: Vec<String>,
    json: Option<String>,
    says: Option<Vec<String>>,
}

fn within(wanted: &Value, got: &Value) -> bool {
    match (wanted, got) {
        (Value::Object(wanted), Value::Object(got)) => {
            wanted.iter().all(|(key, value)| got.get(key).is_some_and(|got| within(value, got)))
        }
        (Value::Array(wanted), Value::Array(got)) => {
            wanted.len() == got.len() && wanted.iter().zip(got).all(|(wanted, got)| within(wanted, got))
        }
        _ => wanted == got,
    }
}

fn check(case: &Case) -> Result<(), String> {
    let encoding = encoding_rs::Encoding::for_label(case.encoding.as_deref().unwrap_or("utf-8").as_bytes()).unwrap();
    let folder = case.copy.iter().fold(Folder::new(), |folder, name| folder.copying(&format!("tests/samples/{name}")));
    let folder = case.files.iter().fold(folder, |folder, (name, text)| folder.with(name, encoding.encode(text).0));
    let filled = |line: &str, printed: &[String]| {
        (1..).zip(printed).fold(line.to_owned(), |line, (number, text)| line.replace(&format!("${number}"), text))
    };
    let mut printed = Vec::new();
    for line in &case.before {
        printed.push(folder.ok(&filled(line, &printed)).trim().to_owned());
    }
    let mut run = folder.pipe(&filled(&case.run, &printed), &encoding.encode(&case.stdin).0);
    if let Some(name) = case.read.as_ref().filter(|name| folder.path(name).is_file()) {
        run.out = folder.read(name);
    }
    let exit = Value::from(run.exit);
    let allowed = case.exit.clone().unwrap_or(0.into());
    let passed = allowed.as_array().map_or(allowed == exit, |allowed| allowed.contains(&exit))
        && match run.exit {
            Some(0) => run.err.is_empty() || case.says.is_some(),
            Some(1 | 2) => run.out.is_empty() && !run.err.is_empty(),
            _ => true,
        }
        && case.stdout.as_ref().is_none_or(|stdout| *stdout == run.out)
        && case.says.iter().flatten().all(|text| run.err.to_lowercase().contains(&text.to_lowercase()))
        && case.has.iter().all(|text| run.out.contains(text))
        && !case.lacks.iter().any(|text| run.out.contains(text))
        && case.json.as_ref().is_none_or(|json| {
            within(&serde_json::from_str(json).unwrap(), &serde_json::from_str(&run.out).unwrap_or_default())
        });
    if passed { Ok(()) } else { Err(format!("{run:?}")) }
}

fn main() {
    let mut trials = Vec::new();
    for path in std::fs::read_dir(project("tests/cases")).unwrap().map(|entry| entry.unwrap().path()) {
        let Some(topic) = path.file_name().unwrap().to_str().unwrap().strip_suffix(".toml") else { continue };
        let mut file: BTreeMap<String, Vec<Case>> = toml::from_str(&std::fs::read_to_string(&path).unwrap()).unwrap();
        let trial = |case: Case| Trial::test(format!("{topic}: {}", case.name), move || Ok(check(&case)?));
        trials.extend(file.remove("case").unwrap().into_iter().map(trial));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
