//! Runs the cases in `tests/cases/`.
//!
//! | Field | Meaning |
//! | --- | --- |
//! | `run` | The program's arguments |
//! | `stdin`, `files`, `encoding` | Its input, and how that text is saved |
//! | `exit` | The exit code, 0 unless given. Any other means that no report may be printed |
//! | `stdout`, `has`, `lacks` | The whole report, or pieces that it must or must not hold |
//! | `json` | The report as JSON; objects in it may have further keys |
//! | `says` | Pieces of standard error, ignoring case. Without it, a success must print none |

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use crate::support::{Folder, project};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Case {
    name: String,
    run: String,
    stdin: String,
    files: BTreeMap<String, String>,
    encoding: Option<String>,
    exit: i32,
    stdout: Option<String>,
    has: Vec<String>,
    lacks: Vec<String>,
    json: Option<String>,
    says: Vec<String>,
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

fn fault(case: &Case) -> Option<String> {
    let encoding = encoding_rs::Encoding::for_label(case.encoding.as_deref().unwrap_or("utf-8").as_bytes()).unwrap();
    let folder =
        case.files.iter().fold(Folder::new(), |folder, (name, text)| folder.with(name, encoding.encode(text).0));
    let run = folder.pipe(&case.run, &encoding.encode(&case.stdin).0);
    let passed = run.exit == Some(case.exit)
        && if case.exit == 0 {
            run.err.is_empty() || !case.says.is_empty()
        } else {
            run.out.is_empty() && !run.err.is_empty()
        }
        && case.stdout.as_ref().is_none_or(|stdout| *stdout == run.out)
        && case.says.iter().all(|text| run.err.to_lowercase().contains(&text.to_lowercase()))
        && case.has.iter().all(|text| run.out.contains(text))
        && !case.lacks.iter().any(|text| run.out.contains(text))
        && case.json.as_ref().is_none_or(|json| {
            within(&serde_json::from_str(json).unwrap(), &serde_json::from_str(&run.out).unwrap_or_default())
        });
    (!passed).then(|| format!("{}: {run:?}", case.name))
}

#[test]
fn every_case_passes() {
    let read = |entry: std::io::Result<std::fs::DirEntry>| std::fs::read_to_string(entry.unwrap().path()).unwrap();
    let files = std::fs::read_dir(project("tests/cases")).unwrap().map(read);
    let cases: Vec<Case> = files
        .flat_map(|text| toml::from_str::<BTreeMap<String, Vec<Case>>>(&text).unwrap().remove("case").unwrap())
        .collect();
    let faults: Vec<String> = cases.iter().filter_map(fault).collect();
    assert!(!cases.is_empty() && faults.is_empty(), "{}", faults.join("\n\n"));
}
