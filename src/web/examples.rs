//! `GET /example/{job}`: the files and settings that "Try the example" fills a form with.

use std::collections::BTreeMap;

use axum::Json;
use axum::extract::Path;
use axum::http::StatusCode;
use serde::Serialize;

use super::reply::Download;

/// Each by the name of its control.
#[derive(Serialize)]
pub(super) struct Example {
    files: BTreeMap<&'static str, Vec<Download>>,
    settings: BTreeMap<&'static str, &'static str>,
}

macro_rules! examples {
    ($folder:literal: $($name:literal),+) => {
        vec![$(Download::new($name, include_bytes!(concat!("../../examples/", $folder, $name)))),+]
    };
}

pub(super) async fn handle(Path(job): Path<String>) -> Result<Json<Example>, StatusCode> {
    let roster = || examples!("school/": "roster.csv");
    let (files, settings) = match job.as_str() {
        "roll-call" => {
            let registers = examples!("school/registers/": "7A.csv", "7B.csv", "8A.csv");
            (vec![("files", registers), ("roster", roster())], vec![("on", "2026-10-09")])
        }
        "register" => (vec![("files", roster())], vec![("from", "2026-09-14"), ("until", "2026-10-09")]),
        "classes" => (vec![("files", roster())], vec![]),
        "puzzles" => (vec![("files", examples!("": "maths.gift"))], vec![("ssid", "Example School")]),
        "wifi" => (vec![("files", examples!("": "wifi.txt"))], vec![("ssid", "Example School")]),
        "circle" => (vec![("files", examples!("": "names.txt"))], vec![]),
        "messages" | "seatings" => (vec![("files", examples!("": "tally.csv"))], vec![]),
        _ => return Err(StatusCode::NOT_FOUND),
    };
    Ok(Json(Example { files: files.into_iter().collect(), settings: settings.into_iter().collect() }))
}
