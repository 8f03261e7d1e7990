//! The page, its style and its scripts, all of which are inside the binary.

use axum::http::{StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Response};

/// Each file in `assets/`, by its path there.
const ASSETS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));

pub(super) async fn handle(uri: Uri) -> Response {
    let path = uri.path();
    let Some((_, text)) = ASSETS.iter().find(|(asset, _)| path.strip_prefix('/') == Some(asset)) else {
        let status = if path == "/" { StatusCode::OK } else { StatusCode::NOT_FOUND };
        return (status, Html(include_str!("../../assets/index.html"))).into_response();
    };
    let kind = match path.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("html") => "text/html; charset=utf-8",
        _ => "text/javascript; charset=utf-8",
    };
    ([(header::CONTENT_TYPE, kind)], *text).into_response()
}
