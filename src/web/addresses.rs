//! The names by which the server is reached.

use std::net::{IpAddr, SocketAddr};

use super::Options;
use crate::diagnostic::Result;

pub(super) const LOOPBACK: [&str; 3] = ["127.0.0.1", "localhost", "::1"];

/// Those that other computers use. There are none without `--listen`.
pub(super) fn names(options: &Options) -> Result<Vec<String>> {
    let plain = |name: &String| name.trim().trim_matches(['[', ']']).to_ascii_lowercase();
    let names: Vec<String> = options.names.iter().map(plain).collect();
    if let Some(name) = names.iter().find(|name| rustls::pki_types::ServerName::try_from(name.as_str()).is_err()) {
        return Err(fault!("serve-name-bad", name = crate::typed::quoted(name)).option("--name HOST").usage());
    }
    match options.listen.map(|address| address.ip()).filter(|_| names.is_empty()) {
        Some(address) if address.is_unspecified() => Err(fault!("serve-name-needed").option("--name HOST").usage()),
        Some(address) => Ok(vec![address.to_string()]),
        None => Ok(names),
    }
}

pub(super) struct Addresses {
    names: Vec<String>,
    bound: SocketAddr,
    pub(super) is_secure: bool,
}

impl Addresses {
    pub(super) fn new(names: Vec<String>, bound: SocketAddr, is_secure: bool) -> Self {
        Self { names, bound, is_secure }
    }

    /// As a browser writes it in Host.
    fn host(&self, name: &str) -> String {
        let name = match name.parse() {
            Ok(IpAddr::V6(address)) => format!("[{address}]"),
            _ => name.into(),
        };
        let usual_port = if self.is_secure { 443 } else { 80 };
        if self.bound.port() == usual_port { name } else { format!("{name}:{}", self.bound.port()) }
    }

    fn origin(&self, name: &str) -> String {
        format!("{}://{}", if self.is_secure { "https" } else { "http" }, self.host(name))
    }

    fn all(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(String::as_str).chain(LOOPBACK)
    }

    pub(super) fn has_host(&self, host: &[u8]) -> bool {
        self.all().any(|name| host.eq_ignore_ascii_case(self.host(name).as_bytes()))
    }

    pub(super) fn has_origin(&self, origin: &[u8]) -> bool {
        self.all().any(|name| origin.eq_ignore_ascii_case(self.origin(name).as_bytes()))
    }

    /// The office's browser uses it too, since a real certificate is for that name alone.
    pub(super) fn for_devices(&self) -> String {
        self.origin(self.all().next().unwrap_or_default())
    }
}
