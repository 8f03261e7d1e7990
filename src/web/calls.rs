//! `POST /api`: one of the page's calls, from a device that is known.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::body::{Body, HttpBody};
use axum::extract::{ConnectInfo, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use tokio::time::{Instant, timeout_at};

use super::devices::Asking;
use super::{PATIENCE, Server, pages};
use crate::api::desk::{self, Served};
use crate::api::request::Refusal;
use crate::api::words::UPLOAD_LIMIT;

/// Files come as base64.
const OFFICE_LIMIT: usize = UPLOAD_LIMIT / 3 * 4 + (1 << 20);
/// The largest thing that a tutor sends is a camera's frame.
const TUTOR_LIMIT: usize = 4 << 20;
/// In bytes a second. A body that comes more slowly has stalled.
const LEAST_SPEED: f64 = 20_000.0;

/// A status, and the ID of the message that explains it.
pub(super) type Refused = (StatusCode, &'static str);

fn json(status: StatusCode, text: String) -> Response {
    (status, [(header::CONTENT_TYPE, "application/json")], text).into_response()
}

pub(super) fn refuse((status, id): Refused, headers: &HeaderMap) -> Response {
    let why = match status {
        StatusCode::UNAUTHORIZED => Refusal::Stranger,
        StatusCode::REQUEST_TIMEOUT | StatusCode::INTERNAL_SERVER_ERROR => Refusal::Unsaved,
        _ => Refusal::Input,
    };
    json(status, desk::refusal(why, &fault!(id).into(), pages::language_of(headers)))
}

pub(super) async fn read(mut body: Body, limit: usize) -> Result<String, Refused> {
    const TOO_LARGE: Refused = (StatusCode::PAYLOAD_TOO_LARGE, "request-too-large");
    const BROKEN: Refused = (StatusCode::BAD_REQUEST, "request-broken");
    if body.size_hint().lower() > limit as u64 {
        return Err(TOO_LARGE);
    }
    let (start, mut bytes) = (Instant::now(), Vec::new());
    loop {
        let earned = std::time::Duration::from_secs_f64(bytes.len() as f64 / LEAST_SPEED);
        let deadline = (start + earned).min(Instant::now()) + PATIENCE;
        let next = std::future::poll_fn(|context| std::pin::Pin::new(&mut body).poll_frame(context));
        let next = timeout_at(deadline, next).await.map_err(|_| (StatusCode::REQUEST_TIMEOUT, "request-broken"))?;
        let Some(frame) = next else { return String::from_utf8(bytes).map_err(|_| BROKEN) };
        bytes.extend_from_slice(&frame.map_err(|_| BROKEN)?.into_data().unwrap_or_default());
        if bytes.len() > limit {
            return Err(TOO_LARGE);
        }
    }
}

fn cookie_in(headers: &HeaderMap, name: &str) -> Option<String> {
    let lines = headers.get_all(header::COOKIE).iter().filter_map(|line| line.to_str().ok());
    let mut cookies = lines.flat_map(cookie::Cookie::split_parse).flatten();
    cookies.find(|cookie| cookie.name() == name).map(|cookie| cookie.value().into())
}

async fn answer(server: Arc<Server>, from: SocketAddr, headers: &HeaderMap, body: Body) -> Result<String, Refused> {
    const STRANGER: Refused = (StatusCode::UNAUTHORIZED, "request-stranger");
    let secret = cookie_in(headers, &server.cookie_name).ok_or(STRANGER)?;
    let Some((_, user)) = server.devices.find(&secret) else {
        server.slowing.after_wrong_secret(from.ip()).await;
        return Err(STRANGER);
    };
    let call = read(body, if user.is_office() { OFFICE_LIMIT } else { TUTOR_LIMIT }).await?;
    let work = tokio::task::spawn_blocking(move || {
        // It may have been removed while its body was coming.
        let (id, user) = server.devices.find(&secret).ok_or(STRANGER)?;
        let served = Served { user, devices: &Asking { server: &server, id } };
        Ok(server.folder.with(|folder| server.desk.answer(&call, folder, Some(served))))
    });
    work.await.map_err(|_| (StatusCode::INTERNAL_SERVER_ERROR, "request-failed"))?
}

pub(super) async fn handle(
    State(server): State<Arc<Server>>,
    ConnectInfo(from): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    body: Body,
) -> Response {
    match answer(server, from, &headers, body).await {
        Ok(reply) => json(StatusCode::OK, reply),
        Err(refused) => refuse(refused, &headers),
    }
}
