//! What a job sends back to the page: files and warnings, or errors.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use base64::Engine;
use serde::Serialize;

use crate::diagnostic::{Diagnostic, Error, printable};
use crate::job::Output;
use crate::output::file::File;

#[derive(Serialize)]
pub(super) struct Download {
    name: String,
    base64: String,
}

impl Download {
    pub(super) fn new(name: &str, bytes: &[u8]) -> Self {
        Self { name: name.into(), base64: base64::prelude::BASE64_STANDARD.encode(bytes) }
    }
}

#[derive(Serialize)]
pub(super) struct Reply {
    files: Vec<Download>,
    warnings: Vec<String>,
    secret: Option<String>,
}

impl From<Output> for Reply {
    fn from(output: Output) -> Self {
        let files = output.files.into_iter().map(|File { name, bytes }| Download::new(&name, &bytes)).collect();
        Self { files, warnings: output.warnings.lines(), secret: output.new_secret }
    }
}

#[derive(Serialize)]
struct Fault {
    place: Option<String>,
    what: String,
    remedy: String,
    excerpt: Option<[String; 3]>,
    /// The name of the form's control that mends it.
    setting: Option<String>,
}

impl Fault {
    fn new(diagnostic: &Diagnostic, flag: Option<&str>) -> Self {
        let place = diagnostic.place.as_ref().map(|place| match (&place.sheet, place.line) {
            (None, 1..) => format!("{}, line {}", place.file, place.line),
            _ => place.to_string(),
        });
        Self {
            place,
            what: printable(&diagnostic.what).into_owned(),
            remedy: diagnostic.remedy.clone(),
            excerpt: diagnostic.excerpt.as_deref().cloned(),
            setting: flag.and_then(|flag| Some(flag.strip_prefix("--")?.split(' ').next()?.to_owned())),
        }
    }
}

#[derive(Serialize)]
pub(super) struct Refusal {
    #[serde(skip)]
    status: StatusCode,
    errors: Vec<Fault>,
    more: usize,
}

impl Refusal {
    pub(super) fn new(status: StatusCode, what: &str, remedy: &str) -> Self {
        Self { status, ..Error::from(Diagnostic::new(what, remedy)).into() }
    }

    pub(super) fn of_setting(diagnostic: &Diagnostic, flag: Option<&str>) -> Self {
        Self { status: StatusCode::UNPROCESSABLE_ENTITY, errors: vec![Fault::new(diagnostic, flag)], more: 0 }
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        let errors = error.faults.kept.iter().map(|fault| Fault::new(fault, fault.option)).collect();
        Self { status: StatusCode::UNPROCESSABLE_ENTITY, errors, more: error.faults.more }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status, Json(self)).into_response()
    }
}
