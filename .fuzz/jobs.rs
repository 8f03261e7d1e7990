//! Runs a job as the page does, in memory.

/// Each file is a field, a name and its bytes. A panic is the only failure.
pub fn run(job: &str, fields: &[(&str, &str)], files: &[(&str, &str, &[u8])]) {
    let mut request = homeroom::wasm::Request::new();
    fields.iter().for_each(|(field, value)| request.add(field, None, value.as_bytes().into()));
    files.iter().for_each(|(field, name, bytes)| request.add(field, Some((*name).into()), (*bytes).into()));
    assert!(request.answer(job, 1.8e12, "UTC", &[7; 20]).starts_with('{'));
}
