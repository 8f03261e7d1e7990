//! Keeps other sites out, and keeps the page from reaching them.

use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

/// Inline style is allowed because a report, which has its own, is shown within the page.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; \
    connect-src 'self'; form-action 'none'; base-uri 'none'; frame-ancestors 'none'";

/// Any site that the teacher has open can aim a request at 127.0.0.1, or point its own name there.
pub(super) async fn own_address_only(State(port): State<u16>, request: Request, next: Next) -> Response {
    let is_own = |value: &HeaderValue, scheme: &str| {
        ["127.0.0.1", "localhost"].iter().any(|host| {
            let is = |text: String| value.as_bytes().eq_ignore_ascii_case(text.as_bytes());
            is(format!("{scheme}{host}:{port}")) || (port == 80 && is(format!("{scheme}{host}")))
        })
    };
    let headers = request.headers();
    let allowed = headers.get(header::HOST).is_some_and(|host| is_own(host, ""))
        && headers.get_all(header::ORIGIN).iter().all(|origin| is_own(origin, "http://"));
    let mut response = if allowed {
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
