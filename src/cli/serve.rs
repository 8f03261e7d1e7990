//! `serve`: the page, for this computer or for the staff's devices.

use std::net::SocketAddr;
use std::path::PathBuf;

use super::{save, show};
use crate::diagnostic::Result;
use crate::web::{self, Options, Server};

#[derive(clap::Args)]
pub(super) struct Flags {
    /// A school's folder; an empty or new one is set up [default: the example school]
    #[arg(value_name = "SCHOOL")]
    school: Option<PathBuf>,
    /// The port on 127.0.0.1 [default: any that is free]
    #[arg(long, value_name = "N", default_value = "0", hide_default_value = true, conflicts_with = "listen")]
    port: u16,
    /// Print the office's link, but do not open the browser
    #[arg(long)]
    no_open: bool,
    /// Also answer the staff's devices, over HTTPS, like 192.168.1.20:8443
    #[arg(long, value_name = "ADDRESS:PORT")]
    listen: Option<SocketAddr>,
    /// The name or address by which they reach this computer; may be repeated [default: that address]
    #[arg(long = "name", value_name = "HOST", requires = "listen")]
    names: Vec<String>,
    /// The school's own certificate, with its chain, as PEM [default: one is made]
    #[arg(long, value_name = "FILE", requires_all = ["key", "listen"])]
    cert: Option<PathBuf>,
    /// Its private key, as PEM
    #[arg(long, value_name = "FILE", requires = "cert")]
    key: Option<PathBuf>,
}

fn print_link(server: &Server) -> Result<String> {
    let link = server.office_link()?;
    save::to_stdout(format!("{link}\n").as_bytes()).map(|()| link)
}

pub(super) fn run(Flags { school, port, no_open, listen, names, cert, key }: Flags) -> Result<()> {
    web::serve(&Options { school, port, listen, names, certificate: cert.zip(key) }, |server| {
        let link = print_link(&server)?;
        show::line("That is the office's link. It works once, for ten minutes; press Enter here for another.");
        if let Some(fingerprint) = &server.fingerprint {
            show::line(&format!("The certificate's SHA-256 fingerprint is {fingerprint}"));
        }
        show::line("Leave this running while the page is used. Press Ctrl-C to stop.");
        if !no_open && open::that_detached(link).is_err() {
            show::line("No browser could be opened, so go to that link in yours.");
        }
        std::thread::spawn(move || {
            std::io::stdin().lines().map_while(Result::ok).try_for_each(|_| print_link(&server).map(drop))
        });
        Ok(())
    })
}
