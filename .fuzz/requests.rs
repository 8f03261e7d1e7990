//! Asks what the page asks, of files that are opened in a tab. A panic is the only failure.

use base64::prelude::{BASE64_STANDARD, Engine};
use homeroom::wasm::Program;
use serde_json::{Value, json};

fn ask(tab: Option<&str>, requests: &[Value]) {
    let mut program = Program::new();
    program.begin(1.8e12, "UTC", &[7; 20]);
    for request in requests {
        let call = json!({"language": "en", "tab": tab, "request": request});
        assert!(program.answer(&call.to_string()).starts_with('{'));
    }
}

fn upload(name: &str, bytes: &[u8], kind: Option<&str>) -> Value {
    json!({"name": name, "bytes": BASE64_STANDARD.encode(bytes), "kind": kind, "answers": []})
}

/// The file is read as each of these kinds, all the way to its report or its answer.
pub fn preview(name: &str, bytes: &[u8], kinds: &[&str]) {
    let preview = |kind: &&str| json!({"general": {"kind": "preview", "file": upload(name, bytes, Some(kind))}});
    ask(None, &kinds.iter().map(preview).collect::<Vec<_>>());
}

/// The files are a school's folder, from which each of these is read.
pub fn read(files: &[(&str, &[u8])], readings: &[Value]) {
    let files: Vec<Value> = files.iter().map(|(name, bytes)| upload(&format!("school/{name}"), bytes, None)).collect();
    let open = json!({"general": {"kind": "open", "files": files}});
    ask(Some("tab"), &[open].into_iter().chain(readings.iter().map(|it| json!({"read": it}))).collect::<Vec<_>>());
}

pub fn term_report() -> Value {
    let period = json!({"dates": {"from": "2020-01-01", "until": "2027-12-31"}});
    json!({"kind": "report", "report": "term", "period": period, "format": "html"})
}

pub fn bank_preview(name: &str, bytes: &[u8], routine: &str) -> Value {
    json!({"kind": "bank-preview", "bank": upload(name, bytes, Some("quiz")), "routine": routine})
}
