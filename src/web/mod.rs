//! The page: a loopback server that keeps nothing, and runs the same jobs as the commands.

mod guard;
mod pages;
mod run;

use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};
use axum::{Router, middleware};

use crate::diagnostic::Result;
use crate::page::form::UPLOAD_LIMIT;

/// Listens until the process is stopped. `ready` is told the address.
pub(crate) fn serve(port: u16, ready: impl FnOnce(&str) -> Result<()>) -> Result<()> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
        let id = if error.kind() == std::io::ErrorKind::AddrInUse { "serve-port-used" } else { "serve-port" };
        fault!(id, port, reason = error).option("--port N")
    })?;
    let failed = |reason: std::io::Error| fault!("serve-failed", reason);
    let address = listener.local_addr().map_err(failed)?;
    // It owns runtimes, so it must outlive the one below.
    let room = Arc::new(run::Room::new().map_err(failed)?);
    let router = Router::new()
        .route("/run/{job}", post(run::handle))
        .fallback(get(pages::handle))
        .with_state(room.clone())
        // Past the upload limit a body is only discarded, so that its sender can read the refusal.
        .layer(DefaultBodyLimit::max(4 * UPLOAD_LIMIT))
        .layer(middleware::from_fn_with_state(address.port(), guard::own_address_only));
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(failed)?;
    ready(&format!("http://{address}/"))?;
    let served = runtime.block_on(async {
        listener.set_nonblocking(true)?;
        axum::serve(tokio::net::TcpListener::from_std(listener)?, router).await
    });
    Ok(served.map_err(failed)?)
}
