//! The single file's host: a browser's worker, which passes in each form with the time and some chance.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::page::form::{Form, World};

/// A form for one job. This is for the page's worker, and is no part of the library's API.
#[wasm_bindgen]
#[derive(Default)]
pub struct Request(Form);

#[wasm_bindgen]
impl Request {
    /// An empty form.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a field, or with `file_name` a file.
    pub fn add(&mut self, field: &str, file_name: Option<String>, bytes: Vec<u8>) {
        self.0.add(field, file_name.as_deref(), bytes);
    }

    /// Runs the job, and returns the reply as JSON.
    pub fn answer(self, job: &str, milliseconds: f64, zone: &str, random: &[u8]) -> String {
        let now = Timestamp::from_millisecond(milliseconds as i64)
            .unwrap_or_default()
            .to_zoned_datetime(TimeZone::get(zone).unwrap_or(TimeZone::UTC));
        crate::page::answer(job, self.0, World { now, random: random.try_into().ok() }).json
    }
}
