//! The empty page, its script and its style. They hold nothing of a school, so they need no cookie.

use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Response};

use crate::api::words;
use crate::language::Language;

const PAGE: &str = include_str!("../../page/index.html");
const SCRIPT: &str = include_str!("../../page/dist/page.js");
const STYLE: &str = include_str!("../../page/dist/page.css");

/// The first that the browser asks for and homeroom has.
pub(super) fn language_of(headers: &HeaderMap) -> Language {
    let asked = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok()).unwrap_or_default();
    asked.split([',', ';']).find_map(|code| Language::find(code.trim())).unwrap_or_default()
}

pub(super) async fn handle(uri: Uri, headers: HeaderMap) -> Response {
    match uri.path() {
        "/" => {
            // A device needs words before it is let in.
            let words = serde_json::to_string(&words::all(language_of(&headers))).unwrap_or_default();
            Html(PAGE.replace("WORDS", &words.replace('<', "\\u003c"))).into_response()
        }
        "/page.js" => ([(header::CONTENT_TYPE, "text/javascript; charset=utf-8")], SCRIPT).into_response(),
        "/page.css" => ([(header::CONTENT_TYPE, "text/css; charset=utf-8")], STYLE).into_response(),
        _ => StatusCode::NOT_FOUND.into_response(),
    }
}
