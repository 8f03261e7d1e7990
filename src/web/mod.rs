//! The page: a loopback server that keeps nothing, and runs the same jobs as the commands.

mod examples;
mod form;
mod guard;
mod pages;
mod reply;
mod run;

use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};
use axum::{Router, middleware};
use tokio::sync::Semaphore;

use crate::diagnostic::{Diagnostic, Result};

/// How many uploads are held and worked on at once, which bounds memory. Others wait their turn.
const JOBS_AT_ONCE: usize = 4;

/// Listens until the process is stopped. `ready` is told the address.
pub(crate) fn serve(port: u16, ready: impl FnOnce(&str) -> Result<()>) -> Result<()> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
        let what = match error.kind() {
            std::io::ErrorKind::AddrInUse => format!("port {port} is already in use"),
            _ => format!("port {port} cannot be opened: {error}"),
        };
        Diagnostic::new(what, "choose another port").option("--port N")
    })?;
    let failed = |error| Diagnostic::new(format!("the page cannot be served: {error}"), "start it again");
    let address = listener.local_addr().map_err(failed)?;
    let router = Router::new()
        .route("/run/{job}", post(run::handle))
        .route("/example/{job}", get(examples::handle))
        .fallback(get(pages::handle))
        .with_state(Arc::new(Semaphore::new(JOBS_AT_ONCE)))
        // Past the upload limit a body is only discarded, so that its sender can read the refusal.
        .layer(DefaultBodyLimit::max(4 * form::UPLOAD_LIMIT))
        .layer(middleware::from_fn_with_state(address.port(), guard::own_address_only));
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(failed)?;
    ready(&format!("http://{address}/"))?;
    let served = runtime.block_on(async {
        listener.set_nonblocking(true)?;
        axum::serve(tokio::net::TcpListener::from_std(listener)?, router).await
    });
    Ok(served.map_err(failed)?)
}
