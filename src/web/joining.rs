//! `POST /join`: spends a link's secret, and gives the browser its cookie.

use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::body::Body;
use axum::extract::{ConnectInfo, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use cookie::{Cookie, SameSite};
use foldhash::HashMap;
use tokio::time::Instant;

use super::Server;
use super::calls::{self, Refused};
use super::devices::DAYS_KEPT;
use crate::api::tab::locked;

const BODY_LIMIT: usize = 4096;
/// What each wrong secret adds to its address's wait, and the longest wait.
const STEP: Duration = Duration::from_millis(250);
const LONGEST: Duration = Duration::from_secs(10);

/// For each address that has sent a wrong secret, when it is next answered. No other address waits.
#[derive(Default)]
pub(super) struct Slowing(Mutex<HashMap<IpAddr, Instant>>);

impl Slowing {
    pub(super) async fn after_wrong_secret(&self, address: IpAddr) {
        tokio::time::sleep_until(self.add(address, Instant::now())).await;
    }

    fn add(&self, address: IpAddr, now: Instant) -> Instant {
        let mut all = locked(&self.0);
        all.retain(|_, until| *until > now);
        let until = all.entry(address).or_insert(now);
        *until = (*until + STEP).min(now + LONGEST);
        *until
    }
}

#[derive(serde::Deserialize)]
struct Joining {
    secret: String,
    /// The office's own link asks for one. Any other has its device's.
    name: String,
}

async fn join(server: &Server, from: SocketAddr, body: Body) -> Result<String, Refused> {
    let text = calls::read(body, BODY_LIMIT).await?;
    let Joining { secret, name } =
        serde_json::from_str(&text).map_err(|_| (StatusCode::BAD_REQUEST, "request-broken"))?;
    let joined = server.devices.join(&secret, &name, jiff::Timestamp::now());
    if joined.as_ref().is_err_and(|(status, _)| *status == StatusCode::UNAUTHORIZED) {
        server.slowing.after_wrong_secret(from.ip()).await;
    }
    let cookie = Cookie::build((&server.cookie_name, joined?))
        .path("/")
        .max_age(cookie::time::Duration::days(DAYS_KEPT))
        .http_only(true)
        .same_site(SameSite::Strict)
        .secure(server.addresses.is_secure);
    Ok(cookie.to_string())
}

pub(super) async fn handle(
    State(server): State<Arc<Server>>,
    ConnectInfo(from): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    body: Body,
) -> Response {
    match join(&server, from, body).await {
        Ok(cookie) => (StatusCode::NO_CONTENT, [(header::SET_COOKIE, cookie)]).into_response(),
        Err(refused) => calls::refuse(refused, &headers),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrong_secrets_slow_their_own_address_and_no_other() {
        let (slowing, now) = (Slowing::default(), Instant::now());
        let [one, other] = [[127, 0, 0, 2], [127, 0, 0, 3]].map(IpAddr::from);
        let waits: Vec<Duration> = (0..100).map(|_| slowing.add(one, now) - now).collect();
        assert_eq!([waits[0], waits[3], waits[99]], [STEP, 4 * STEP, LONGEST]);
        assert_eq!(slowing.add(other, now) - now, STEP);
    }
}
