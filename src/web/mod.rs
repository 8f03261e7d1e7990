//! `homeroom serve`: holds a school's folder, and answers the devices that the office has let in.

mod addresses;
mod calls;
mod certificate;
mod devices;
mod folder;
mod guard;
mod home;
mod joining;
mod pages;

use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use axum::routing::{get, post};
use axum::{Router, middleware};
use axum_server::tls_rustls::{RustlsAcceptor, RustlsConfig};

use crate::api::desk::Desk;
use crate::diagnostic::Result;
use addresses::Addresses;
use devices::Register;
use folder::Held;
use home::Home;

/// How long a request's head, or a part of its body, may take to come.
const PATIENCE: Duration = Duration::from_secs(10);
/// The most requests that are worked on at once, which bounds the server's memory.
const WORKERS: usize = 4;

pub(crate) struct Options {
    /// With none, the example is served.
    pub(crate) school: Option<PathBuf>,
    pub(crate) port: u16,
    /// With none, only this computer is answered, and over plain HTTP.
    pub(crate) listen: Option<SocketAddr>,
    pub(crate) names: Vec<String>,
    /// A certificate, and its key.
    pub(crate) certificate: Option<(PathBuf, PathBuf)>,
}

pub(crate) struct Server {
    desk: Desk,
    folder: Held,
    devices: Register,
    addresses: Addresses,
    cookie_name: String,
    slowing: joining::Slowing,
    pub(crate) fingerprint: Option<String>,
}

impl Server {
    /// It lets one more of the office's browsers in.
    pub(crate) fn office_link(&self) -> Result<String> {
        Ok(format!("{}/#/office/{}", self.addresses.for_devices(), self.devices.invite(None)?))
    }
}

fn bind(address: SocketAddr, option: &'static str) -> Result<TcpListener> {
    let listener = TcpListener::bind(address).and_then(|listener| listener.set_nonblocking(true).map(|()| listener));
    Ok(listener.map_err(|error| {
        let id = if error.kind() == io::ErrorKind::AddrInUse { "serve-port-used" } else { "serve-port" };
        fault!(id, port = address.port(), reason = error).option(option)
    })?)
}

/// Listens until the process is stopped. `ready` is called once it does.
pub(crate) fn serve(options: &Options, ready: impl FnOnce(Arc<Server>) -> Result<()>) -> Result<()> {
    let failed = |reason: io::Error| fault!("serve-failed", reason);
    let names = addresses::names(options)?;
    let listener = match options.listen {
        Some(address) => bind(address, "--listen ADDRESS:PORT")?,
        None => bind((Ipv4Addr::LOCALHOST, options.port).into(), "--port N")?,
    };
    let folder = Held::new(options.school.as_deref())?;
    let home = Home::of(&folder)?;
    let certificate = options.listen.map(|_| certificate::find(options, &names, &home)).transpose()?;
    let server = Arc::new(Server {
        desk: Desk::default(),
        cookie_name: format!("homeroom-{}", home.code),
        devices: Register::open(home)?,
        addresses: Addresses::new(names, listener.local_addr().map_err(failed)?, certificate.is_some()),
        slowing: joining::Slowing::default(),
        fingerprint: certificate.as_ref().map(|certificate| certificate.fingerprint.clone()),
        folder,
    });
    let router = Router::new()
        .route("/api", post(calls::handle))
        .route("/join", post(joining::handle))
        .fallback(get(pages::handle))
        .layer(middleware::from_fn_with_state(server.clone(), guard::own_address_only))
        .with_state(server.clone());
    let service = router.into_make_service_with_connect_info::<SocketAddr>();
    let runtime = tokio::runtime::Builder::new_current_thread().max_blocking_threads(WORKERS).enable_all().build();
    let runtime = runtime.map_err(failed)?;
    ready(server)?;
    let served = runtime.block_on(async {
        let mut plain =
            axum_server::from_tcp(listener)?.acceptor(axum_server::accept::NoDelayAcceptor::new()).http1_only();
        plain.http_builder().http1().timer(hyper_util::rt::TokioTimer::new()).header_read_timeout(PATIENCE);
        match certificate {
            Some(certificate) => {
                let secure = RustlsAcceptor::new(RustlsConfig::from_config(certificate.config.into()));
                plain.map(|inner| secure.acceptor(inner)).serve(service).await
            }
            None => plain.serve(service).await,
        }
    });
    Ok(served.map_err(failed)?)
}
