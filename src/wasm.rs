//! The single file's host: a browser's worker, which passes in each form with the time and some chance.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::page::form::{Form, World};
use crate::page::reply::Answer;

/// A form for one job. This is for the page's worker, and is no part of the library's API.
#[wasm_bindgen]
#[derive(Default)]
pub struct Request {
    form: Form,
    files: std::vec::IntoIter<crate::output::file::File>,
}

#[wasm_bindgen]
impl Request {
    /// An empty form.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a field, or with `file_name` a file.
    pub fn add(&mut self, field: &str, file_name: Option<String>, bytes: Vec<u8>) {
        self.form.add(field, file_name.as_deref(), bytes);
    }

    /// Runs the job, and returns the reply as JSON, with only the names of its files.
    pub fn answer(&mut self, job: &str, milliseconds: f64, zone: &str, random: &[u8]) -> String {
        let now = Timestamp::from_millisecond(milliseconds as i64)
            .unwrap_or_default()
            .to_zoned_datetime(TimeZone::get(zone).unwrap_or(TimeZone::UTC));
        let world = World { now, random: random.try_into().ok() };
        let Answer { mut json, files, .. } = crate::page::answer(job, std::mem::take(&mut self.form), world);
        json["files"] = files.iter().map(|file| file.name.as_str()).collect();
        self.files = files.into_iter();
        json.to_string()
    }

    /// The bytes of the reply's next file.
    pub fn next_file(&mut self) -> Vec<u8> {
        self.files.next().map(|file| file.bytes).unwrap_or_default()
    }
}
