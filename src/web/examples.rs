//! `GET /example/{job}`: the files and settings of a job's example, by the names of their fields. One of release 1's routes.

use std::collections::BTreeMap;

use axum::Json;
use axum::extract::Path;
use axum::http::StatusCode;
use serde_json::{Value, json};

use super::run::download;
use crate::output::file::File;
use crate::page::examples;

pub(super) async fn handle(Path(job): Path<String>) -> Result<Json<Value>, StatusCode> {
    let (files, settings): (&[_], &[_]) = match job.as_str() {
        "roll-call" => (&[("files", "school/registers/"), ("roster", "school/roster")], &[("on", "2026-10-09")]),
        "register" => (&[("files", "school/roster")], &[("from", "2026-09-14"), ("until", "2026-10-09")]),
        "classes" => (&[("files", "school/roster")], &[]),
        "puzzles" => (&[("files", "maths")], &[("ssid", "Example School")]),
        "wifi" => (&[("files", "wifi")], &[("ssid", "Example School")]),
        "circle" => (&[("files", "names")], &[]),
        "messages" | "seatings" => (&[("files", "tally")], &[]),
        _ => return Err(StatusCode::NOT_FOUND),
    };
    let starting = |start: &str| {
        let files = examples::all().into_iter().filter(|file| file.name.starts_with(start));
        files
            .map(|file| download(File { name: file.name.rsplit('/').next().unwrap_or_default().into(), ..file }))
            .collect::<Value>()
    };
    let files: BTreeMap<_, _> = files.iter().map(|(field, start)| (*field, starting(start))).collect();
    Ok(Json(json!({ "files": files, "settings": settings.iter().copied().collect::<BTreeMap<_, _>>() })))
}
