//! Keeps other sites out, and keeps the page from reaching them.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::Server;

/// Inline style is allowed because a report, which has its own, is shown within the page.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; \
    connect-src 'self'; form-action 'none'; base-uri 'none'; frame-ancestors 'none'";

/// Any site that a teacher has open can aim a request at the server, or point its own name there.
pub(super) async fn own_address_only(State(server): State<Arc<Server>>, request: Request, next: Next) -> Response {
    let (headers, addresses) = (request.headers(), &server.addresses);
    let is_allowed = headers.get(header::HOST).is_some_and(|host| addresses.has_host(host.as_bytes()))
        && headers.get_all(header::ORIGIN).iter().all(|origin| addresses.has_origin(origin.as_bytes()));
    let mut response = if is_allowed {
        next.run(request).await
    } else {
        (StatusCode::FORBIDDEN, "homeroom answers only its own page, at the address that it printed.\n").into_response()
    };
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::CACHE_CONTROL, "no-store"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
